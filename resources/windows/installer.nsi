; Installs for one user, so it needs no administrator. scripts/windows-package defines VERSION,
; FILES (the folder to install), REMOVALS (the commands that delete just those files) and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include Integration.nsh

!define NAME "In a Row"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\inarow"
!define PROGRAM "$INSTDIR\inarow.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON inarow.ico
!define MUI_UNICON inarow.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The Chinese and Russian texts are model-translated.
!insertmacro MUI_LANGUAGE English
LangString Game 0 "In a Row game"
LangString Running 0 "In a Row is running. Please close it first."
LangString GamesStay 0 "In a Row will be removed. Your games and settings will stay."
!insertmacro MUI_LANGUAGE Russian
LangString Game 0 "Партия In a Row"
LangString Running 0 "Программа In a Row запущена. Сначала закройте её."
LangString GamesStay 0 "Программа In a Row будет удалена. Ваши партии и настройки останутся."
!insertmacro MUI_LANGUAGE SimpChinese
LangString Game 0 "In a Row 棋谱"
LangString Running 0 "In a Row 正在运行，请先将其关闭。"
LangString GamesStay 0 "即将卸载 In a Row。你的棋谱和设置会保留。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The In a Row project"

; A running program can be neither replaced nor deleted, nor opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY'
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAllClosed
    !insertmacro WaitUntilClosed inarow
    !insertmacro WaitUntilClosed inarow-cli
    !insertmacro WaitUntilClosed pbrain-inarow
!macroend

!macro AddClass class description
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "${PROGRAM},0"
    ; After "--", nothing in a link can pass for an option.
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"${PROGRAM}" -- "%1"'
!macroend

!macro AddLink scheme
    !insertmacro AddClass ${scheme} "URL:${NAME}"
    WriteRegStr HKCU "${CLASSES}\${scheme}" "URL Protocol" ""
!macroend

!macro RemoveLink scheme
    DeleteRegKey HKCU "${CLASSES}\${scheme}"
!macroend

; Lists the game under "Open with".
!macro AddSharedType extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" inarow.game ""
!macroend

!macro RemoveSharedType extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" inarow.game
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

; Takes the double click too, unless another program has it.
!macro AddType extension
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ReadRegStr $1 HKLM "${CLASSES}\${extension}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${extension}" "" inarow.game
    ${EndIf}
    !insertmacro AddSharedType ${extension}
!macroend

!macro RemoveType extension
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 == inarow.game
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
    ${EndIf}
    !insertmacro RemoveSharedType ${extension}
!macroend

!macro Associations verb
    !insertmacro ${verb}Link inarow
    !insertmacro ${verb}Link inarows
    !insertmacro ${verb}Type .inarow
    !insertmacro ${verb}Type .psq
    !insertmacro ${verb}Type .rif
    !insertmacro ${verb}SharedType .lib
    !insertmacro ${verb}SharedType .sgf
    ${NotifyShell_AssocChanged}
!macroend

Section
    !insertmacro WaitUntilAllClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; A shortcut starts in the output folder, and nobody should save a game among the programs.
    StrCpy $OUTDIR "$DOCUMENTS"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"
    !insertmacro AddClass inarow.game "$(Game)"
    !insertmacro Associations Add

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" Publisher "The In a Row project"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilAllClosed
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${CLASSES}\inarow.game"
    !insertmacro Associations Remove
    DeleteRegKey HKCU "${ENTRY}"

    ; File by file, since the folder may hold the user's own as well.
    Delete "$INSTDIR\uninstall.exe"
    !include "${REMOVALS}"
SectionEnd
