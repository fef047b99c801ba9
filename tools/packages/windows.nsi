; The Windows setup program. windows.py defines VERSION, APP, ART, OUT and SIZE.
; Players' data is in another folder, so nothing here can touch it.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Moonlit Patience"
!define PROGRAM "$INSTDIR\${NAME}.exe"
; The 64-bit one, as the game is 64-bit and a setup program is not.
!define TASKKILL "$WINDIR\Sysnative\taskkill.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ART}\icon.ico"
!define MUI_UNICON "${ART}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}\panel.bmp"
!define MUI_WELCOMEPAGE_TITLE "${NAME}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE_3LINES
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
; The last page has only one other box to tick, which is meant for a Read Me file.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopIcon)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopIcon
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${ART}\words.nsh"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=${LANG_ENGLISH} ProductName "${NAME}"
VIAddVersionKey /LANG=${LANG_ENGLISH} ProductVersion "${VERSION}"
VIAddVersionKey /LANG=${LANG_ENGLISH} FileVersion "${VERSION}"
VIAddVersionKey /LANG=${LANG_ENGLISH} FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=${LANG_ENGLISH} LegalCopyright ""

; Waits for the program to stop, and leaves the error flag set if it has not.
; A program that is running cannot be opened for writing.
!macro WaitForTheGame seconds
  ${For} $1 0 ${seconds}
    ${IfThen} $1 > 0 ${|} Sleep 1000 ${|}
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${If} $0 != ""
      FileClose $0
      ${Break}
    ${EndIf}
  ${Next}
!macroend

!macro RemoveTheGame
  ${If} ${FileExists} "${PROGRAM}"
    !insertmacro WaitForTheGame 0
    ${If} ${Errors}
      MessageBox MB_OKCANCEL|MB_ICONINFORMATION "$(StillOpen)" /SD IDOK IDOK +2
      Quit
      nsExec::Exec '"${TASKKILL}" /IM "${NAME}.exe"'
      !insertmacro WaitForTheGame 10
      ${If} ${Errors}  ; A kiosk refuses to close.
        nsExec::Exec '"${TASKKILL}" /F /IM "${NAME}.exe"'
        !insertmacro WaitForTheGame 10
        ${If} ${Errors}
          Abort "$(CannotClose)"
        ${EndIf}
      ${EndIf}
    ${EndIf}
    ; Only these are ours, whatever else is in the folder.
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\Licences"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

Function AddDesktopIcon
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${PROGRAM}"
FunctionEnd

Section
  !insertmacro RemoveTheGame
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${SIZE}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheGame
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$SMPROGRAMS\${NAME} Kiosk.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
