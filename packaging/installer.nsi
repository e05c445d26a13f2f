; The Windows installer. scripts/windows gives it VERSION, FILES (a folder) and OUT.
Target amd64-unicode
ManifestDPIAware true
; It installs for one user, so it needs no administrator.
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Divemaster"
!define WEBVIEW "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"
!define MUI_ICON "../src-tauri/icons/icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\divemaster.exe"

Name Divemaster
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Divemaster"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller uninstall.exe
  CreateShortcut "$SMPROGRAMS\Divemaster.lnk" "$INSTDIR\divemaster.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName Divemaster
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\divemaster.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'

  ReadRegStr $0 HKLM "Software\WOW6432Node\${WEBVIEW}" pv
  ReadRegStr $1 HKCU "Software\${WEBVIEW}" pv
  ${If} "$0$1" == ""
    MessageBox MB_ICONINFORMATION "Divemaster's window needs Microsoft's WebView2 Runtime, which this computer lacks. \
      Install it from developer.microsoft.com/microsoft-edge/webview2 before you open Divemaster." /SD IDOK
  ${EndIf}
SectionEnd

; Only what was installed is removed, since the folder may be one that the user keeps other things in.
Section Uninstall
  ClearErrors
  Delete "$INSTDIR\divemaster.exe"
  Delete "$INSTDIR\divemaster-cli.exe"
  ${If} ${Errors}
    Abort "Divemaster is open. Close it, and uninstall it again."
  ${EndIf}
  Delete "$INSTDIR\WebView2Loader.dll"
  Delete "$INSTDIR\Notices.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\Divemaster manual"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Divemaster.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
