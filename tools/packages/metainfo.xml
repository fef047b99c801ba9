<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
    <id>{id}</id>
    <name>Moonlit Patience</name>
    {summaries}
    <metadata_license>CC0-1.0</metadata_license>
    <description>
    {paragraphs}
    </description>
    <launchable type="desktop-id">moonlit-patience.desktop</launchable>
    <provides><binary>moonlit</binary></provides>
    <supports>
        <control>pointing</control>
        <control>touch</control>
        <control>keyboard</control>
        <control>gamepad</control>
    </supports>
    <content_rating type="oars-1.1"/>
    <releases><release version="{version}" date="{date}"/></releases>
</component>
