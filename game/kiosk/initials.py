"""The letters that a kiosk's visitor may put beside a score."""

from game.engine.text import TextError, tr

MOST_INITIALS = 3
# Rude initials in English, German, Spanish, French, Portuguese and Russian. Staff can remove any
# others from the top tens.
_RUDE = """
ANL ARS ASS AZZ BCH BLY BUM CNT COC COK COQ CUL CUM DCK DIC DIK DIX FAG FAP FCK FDP FGT FIK FKU FOK
FUC FUK FUQ FUU FUX GFY HOE HOR HUI HUY JAP JIZ KKK KUM KYS NGR NIG NTM NZI PIS PNS POO PQP PTA PUT
SEX SHT SOB TIT TWT VAG VSF WOG WOP WTF XUI XUY XXX CU FU
БЛЯ ГЕЙ ЕБА ЕБИ ЕБУ ЁБ ЖИД ЖОП ЛОХ ПЗД СУК ХЕР ХУЙ ХУЯ ЧМО
"""


def checked_initials(letters: str) -> str:
    initials = "".join(filter(str.isprintable, letters))[:MOST_INITIALS]
    if initials.upper() in _RUDE.split():
        raise TextError(tr("Please choose other letters."))
    return initials
