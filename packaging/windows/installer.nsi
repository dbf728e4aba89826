; The installer for one user. scripts/windows_package.sh defines VERSION, FILES, ICON, PICTURE, KILOBYTES and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
AllowSkipFiles off

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sindarin"
!define CLASSES "Software\Classes"
!define MENU "$SMPROGRAMS\Sindarin"
!define STUDIO "$INSTDIR\sindarin-studio.exe"

Name "Sindarin"
BrandingText "Sindarin ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sindarin"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!include LogicLib.nsh
!include MUI2.nsh
!include TextFunc.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(folder)"
!define MUI_FINISHPAGE_TEXT "$(finished)"
!define MUI_FINISHPAGE_RUN "${STUDIO}"
!define MUI_FINISHPAGE_RUN_TEXT "$(open_studio)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(farewell)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_SUBTEXT "$(where)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows's own language chooses between them, and the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

!include texts.nsh
!include files.nsh
!insertmacro DEFINE_REMOVAL ""
!insertmacro DEFINE_REMOVAL "un."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "CompanyName" "Sindarin"
VIAddVersionKey /LANG=0 "FileDescription" "Sindarin Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT licence"
VIAddVersionKey /LANG=0 "ProductName" "Sindarin"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"

; Its only verb opens the Studio or the panel, so that a double click never runs a macro.
!macro ASSOCIATE root extension kind description flags
  ReadRegStr $0 ${root} "${CLASSES}\${extension}" ""
  ${IfThen} $0 != "${kind}" ${|} WriteRegStr ${root} "${CLASSES}\${kind}" "EarlierKind" $0 ${|}
  WriteRegStr ${root} "${CLASSES}\${extension}" "" "${kind}"
  WriteRegStr ${root} "${CLASSES}\${extension}\OpenWithProgids" "${kind}" ""
  WriteRegStr ${root} "${CLASSES}\${kind}" "" "${description}"
  WriteRegStr ${root} "${CLASSES}\${kind}\DefaultIcon" "" "${STUDIO},0"
  WriteRegStr ${root} "${CLASSES}\${kind}\shell\open\command" "" '"${STUDIO}" ${flags}"%1"'
!macroend

; Another program may have had the extension before, or have taken it since.
!macro DISSOCIATE root extension kind
  ReadRegStr $0 ${root} "${CLASSES}\${extension}" ""
  ReadRegStr $1 ${root} "${CLASSES}\${kind}" "EarlierKind"
  ${If} $0 == "${kind}"
    DeleteRegValue ${root} "${CLASSES}\${extension}" ""
    ${IfThen} $1 != "" ${|} WriteRegStr ${root} "${CLASSES}\${extension}" "" $1 ${|}
  ${EndIf}
  DeleteRegValue ${root} "${CLASSES}\${extension}\OpenWithProgids" "${kind}"
  DeleteRegKey /ifempty ${root} "${CLASSES}\${extension}\OpenWithProgids"
  DeleteRegKey /ifempty ${root} "${CLASSES}\${extension}"
  DeleteRegKey ${root} "${CLASSES}\${kind}"
!macroend

; Wine does not look at a user's own classes, and lets anyone write the machine's.
!macro FOR_EACH_ROOT action
  !insertmacro ${action} HKCU
  EnumRegKey $0 HKLM "Software\Wine" 0
  ${If} $0 != ""
    !insertmacro ${action} HKLM
  ${EndIf}
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

!macro TAKE_EXTENSIONS root
  !insertmacro ASSOCIATE ${root} ".sdr" "Sindarin.Script" "$(script_kind)" ""
  !insertmacro ASSOCIATE ${root} ".wired" "Sindarin.Room" "$(room_kind)" ""
  !insertmacro ASSOCIATE ${root} ".sdz" "Sindarin.Bundle" "$(bundle_kind)" "--panel "
!macroend

!macro GIVE_EXTENSIONS_BACK root
  !insertmacro DISSOCIATE ${root} ".sdr" "Sindarin.Script"
  !insertmacro DISSOCIATE ${root} ".wired" "Sindarin.Room"
  !insertmacro DISSOCIATE ${root} ".sdz" "Sindarin.Bundle"
!macroend

Section
  ${If} ${FileExists} "$INSTDIR\sindarin-files.txt"
    Call AwaitProgramsClosed
    Call RemoveListed
  ${EndIf}
  ClearErrors
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ${If} ${Errors}
    MessageBox MB_OK|MB_ICONSTOP "$(cannot_write)" /SD IDOK
    Abort
  ${EndIf}
  File "${FILES}\sindarin-files.txt"
  File /r /x examples /x docs /x licences /x *.md /x LICENSE.txt "${FILES}\*"
  ; Any of these that is still there is the user's.
  SetOverwrite off
  File /r "${FILES}\examples" "${FILES}\docs" "${FILES}\licences"
  File "${FILES}\*.md" "${FILES}\LICENSE.txt"

  Call RemoveShortcuts
  CreateDirectory "${MENU}"
  CreateShortcut "${MENU}\Sindarin Studio.lnk" "${STUDIO}"
  CreateShortcut "${MENU}\Espacios.lnk" "$INSTDIR\espacios.exe"
  ; They start in the programs' folder, so no path has to pass through the shell.
  CreateShortcut "${MENU}\$(terminal).lnk" "$SYSDIR\cmd.exe" "/k" "$INSTDIR\sindarin.exe"
  CreateShortcut "${MENU}\$(self_test).lnk" "$SYSDIR\cmd.exe" "/k .\sindarin doctor --self-test" "$INSTDIR\sindarin.exe"

  !insertmacro FOR_EACH_ROOT TAKE_EXTENSIONS

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Sindarin"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${STUDIO},0"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "Sindarin"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" $INSTDIR
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
  ${IfNot} ${FileExists} "$INSTDIR\sindarin-files.txt"
    MessageBox MB_OK|MB_ICONSTOP "$(no_list)" /SD IDOK
    Abort
  ${EndIf}
  Call un.AwaitProgramsClosed
  Call un.RemoveListed
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR

  ; The rest belongs to the latest installation, which may be in another folder.
  ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
  ${If} $0 == $INSTDIR
    Call un.RemoveShortcuts
    !insertmacro FOR_EACH_ROOT GIVE_EXTENSIONS_BACK
    DeleteRegKey HKCU "${ENTRY}"
  ${EndIf}
SectionEnd
