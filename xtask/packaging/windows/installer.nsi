; Installs for one user, without admin rights. The player's files are elsewhere, and nothing here touches them.

; Wine without 32-bit support needs the 64-bit stub. NSIS for Windows has only the 32-bit one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include LogicLib.nsh

!define INSTALLED_APP "Software\Microsoft\Windows\CurrentVersion\Uninstall\Minesweeper"
!define CLASSES "Software\Classes"
!define GAME "$INSTDIR\minesweeper.exe"

Name "$(NAME)"
OutFile "@OUTPUT@"
BrandingText "$(NAME) @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\Minesweeper"
InstallDirRegKey HKCU "${INSTALLED_APP}" InstallLocation

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses among these.
!insertmacro MUI_LANGUAGE {lang}

LangString NAME ${LANG_{lang}} "{tr:Minesweeper}"
LangString REPLAY ${LANG_{lang}} "{tr:Minesweeper replay}"
LangString BOARD ${LANG_{lang}} "{tr:Minesweeper board}"
LangString POSITION ${LANG_{lang}} "{tr:Minesweeper position}"
LangString RUNNING ${LANG_{lang}} "{tr:Close Minesweeper first.}"

VIProductVersion "@VERSION@.0"
VIAddVersionKey /LANG=0 ProductName "Minesweeper"
VIAddVersionKey /LANG=0 FileDescription "Minesweeper installer"
VIAddVersionKey /LANG=0 FileVersion "@VERSION@"
VIAddVersionKey /LANG=0 LegalCopyright "@AUTHORS@, @LICENSE@"

!macro EachFileType ACTION
  !insertmacro ${ACTION} evf "$(REPLAY)"
  !insertmacro ${ACTION} avf "$(REPLAY)"
  !insertmacro ${ACTION} rmv "$(REPLAY)"
  !insertmacro ${ACTION} evfs "$(REPLAY)"
  !insertmacro ${ACTION} mvf "$(REPLAY)"
  !insertmacro ${ACTION} rawvf "$(REPLAY)"
  !insertmacro ${ACTION} mbf "$(BOARD)"
  !insertmacro ${ACTION} mine "$(POSITION)"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; Adds the game to "Open with", and leaves the default program as it is.
!macro Register EXTENSION DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\Minesweeper.${EXTENSION}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\Minesweeper.${EXTENSION}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\Minesweeper.${EXTENSION}\shell\open\command" "" '"${GAME}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Minesweeper.${EXTENSION}" ""
!macroend

!macro Unregister EXTENSION DESCRIPTION
  DeleteRegKey HKCU "${CLASSES}\Minesweeper.${EXTENSION}"
  DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Minesweeper.${EXTENSION}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}"
!macroend

; A running program cannot be replaced or deleted, and going on would leave the job half done.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${GAME}"
    ClearErrors
    FileOpen $0 "${GAME}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; The shortcut is named in the language of its day, so its path is kept.
!macro DeleteShortcut
  ReadRegStr $0 HKCU "${INSTALLED_APP}" Shortcut
  ${If} $0 != ""
    Delete "$0"
  ${EndIf}
!macroend

Section
  !insertmacro WaitUntilClosed
  SetOutPath "$INSTDIR"
  File "files\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  !insertmacro DeleteShortcut
  CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "${GAME}"
  WriteRegStr HKCU "${INSTALLED_APP}" Shortcut "$SMPROGRAMS\$(NAME).lnk"

  WriteRegStr HKCU "${INSTALLED_APP}" DisplayName "$(NAME)"
  WriteRegStr HKCU "${INSTALLED_APP}" DisplayVersion "@VERSION@"
  WriteRegStr HKCU "${INSTALLED_APP}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${INSTALLED_APP}" Publisher "@AUTHORS@"
  WriteRegStr HKCU "${INSTALLED_APP}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${INSTALLED_APP}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${INSTALLED_APP}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${INSTALLED_APP}" NoModify 1
  WriteRegDWORD HKCU "${INSTALLED_APP}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${INSTALLED_APP}" EstimatedSize $0

  !insertmacro EachFileType Register
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro EachFileType Unregister
  !insertmacro DeleteShortcut
  DeleteRegKey HKCU "${INSTALLED_APP}"

  ; By name, since the player may have chosen a folder that holds other things.
  Delete "${GAME}"
  Delete "$INSTDIR\minesweeper-cli.exe"
  Delete "$INSTDIR\LICENSE-MIT"
  Delete "$INSTDIR\LICENSE-APACHE"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
