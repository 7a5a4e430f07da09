; makensis -DVERSION=0.1.0 -DFILES=FOLDER -DOUTPUT=FILE -INPUTCHARSET UTF8 installer.nsi
;
; Installs for one user, so it needs no administrator. It never touches the data folder.
Unicode true
!include LogicLib.nsh

Name Kansosen
OutFile "${OUTPUT}"
Icon kansosen.ico
UninstallIcon kansosen.ico
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Kansosen"

LoadLanguageFile "${NSISDIR}\Contrib\Language files\English.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Japanese.nlf"
LangString Question ${LANG_ENGLISH} "Install Kansosen ${VERSION} for this user?"
LangString Question ${LANG_JAPANESE} "Kansosen ${VERSION}をこのユーザー用にインストールしますか？"
LangString StillOpen ${LANG_ENGLISH} "Close Kansosen, and then try again."
LangString StillOpen ${LANG_JAPANESE} "Kansosenを終了してから、もう一度お試しください。"
LangString Games ${LANG_ENGLISH} "Kansosen file"
LangString Games ${LANG_JAPANESE} "Kansosenのファイル"

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!define CLASSES Software\Classes
!define TYPE Kansosen.Games
!define ENTRY Software\Microsoft\Windows\CurrentVersion\Uninstall\Kansosen
!define PROGRAM "$INSTDIR\bin\kansosen.exe"

; Programs for Go, chess, draughts and shogi own the last four, so Kansosen is only offered for them.
!macro EachExtension action
    !insertmacro ${action} .kansosen own
    !insertmacro ${action} .kansosen-backup own
    !insertmacro ${action} .ggf own
    !insertmacro ${action} .wtb own
    !insertmacro ${action} .obf own
    !insertmacro ${action} .sgf offer
    !insertmacro ${action} .pgn offer
    !insertmacro ${action} .pdn offer
    !insertmacro ${action} .kif offer
!macroend

!macro Register extension claim
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" ${TYPE} ""
    !if ${claim} == own
        ReadRegStr $0 HKCR ${extension} ""
        ReadRegStr $1 HKCU "${CLASSES}\${extension}" ""
        ${If} "$0$1" == ""
            WriteRegStr HKCU "${CLASSES}\${extension}" "" ${TYPE}
        ${EndIf}
    !endif
!macroend

!macro Unregister extension claim
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" ${TYPE}
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 == ${TYPE}
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
    ${EndIf}
!macroend

; A plugin that an older version bundled must not stay. Only a folder that is ours is emptied.
!macro RemoveFiles
    ${If} ${FileExists} "${PROGRAM}"
        Delete "${PROGRAM}"
        ${If} ${FileExists} "${PROGRAM}"
            MessageBox MB_OK|MB_ICONSTOP "$(StillOpen)" /SD IDOK
            Abort
        ${EndIf}
        RMDir /r "$INSTDIR\bin"
        RMDir /r "$INSTDIR\include"
        RMDir /r "$INSTDIR\lib"
        RMDir /r "$INSTDIR\share"
    ${EndIf}
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Kansosen" ; Not /D's, which may hold others' files.
    MessageBox MB_OKCANCEL "$(Question)" /SD IDOK IDOK +2
    Abort
FunctionEnd

Section
    !insertmacro RemoveFiles
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Kansosen.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(Games)"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro EachExtension Register
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" DisplayName Kansosen
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Kansosen.lnk"
    !insertmacro EachExtension Unregister
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorer
SectionEnd
