; The Windows installer. It installs for one user, and needs no administrator.
; windows.py defines VERSION, WORK, INSTALLER, COMPRESSOR and MANUAL_FOLDER.

Unicode true
; Wine without its 32-bit half runs only this kind. NSIS for Windows comes without it.
!if /FileExists "${NSISDIR}/Stubs/lzma-amd64-unicode"
    Target amd64-unicode
!endif
SetCompressor /SOLID ${COMPRESSOR}
!if ${COMPRESSOR} == lzma
    SetCompressorDictSize 32
!endif
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

; Every name starts with "nwp", so nothing is overwritten in a folder that holds other files.
!define EDITOR "nwp-editor.exe"
!define UNINSTALLER "nwp-uninstall.exe"
!define CLASSES "Software\Classes"
!define APPLICATION "${CLASSES}\Applications\${EDITOR}"
!define DOCUMENT "nwp.Document"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\nwp"
!define ABORTED 2

Name "nwp"
OutFile "${INSTALLER}"
BrandingText "nwp ${VERSION}"
; The writer's data is in $LOCALAPPDATA\nwp, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\nwp"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_ICON "${WORK}/analysis/nwp.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/analysis/banner.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${EDITOR}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "messages.nsh"
; With this first in the archive, the first page need not wait for all the rest to be unpacked.
ReserveFile /plugin System.dll

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "nwp"
VIAddVersionKey /LANG=0 FileDescription "nwp setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The nwp contributors"

!macro ForEachSuffix ACTION
    !insertmacro ${ACTION} ".txt"
    !insertmacro ${ACTION} ".text"
    !insertmacro ${ACTION} ".md"
    !insertmacro ${ACTION} ".docx"
    !insertmacro ${ACTION} ".odt"
!macroend

; nwp is offered under "Open with". The program that a double click opens stays as it was.
!macro Offer SUFFIX
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${DOCUMENT}" ""
    WriteRegStr HKCU "${APPLICATION}\SupportedTypes" "${SUFFIX}" ""
!macroend

!macro Withdraw SUFFIX
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${DOCUMENT}"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${SUFFIX}"
!macroend

; Windows lets nobody write to a running program. nwp is never killed, as it may hold unsaved text.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${ExitDo}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${ABORTED}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitForNwp FOLDER
    !insertmacro WaitUntilClosed "${FOLDER}\${EDITOR}"
    !insertmacro WaitUntilClosed "${FOLDER}\nwp.exe"
!macroend

!macro TellWindows
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${RefreshShellIcons}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

; This comes before the old version is removed. Program Files, for one, is not the user's to write.
Function CheckFolder
    CreateDirectory "$INSTDIR"
    ClearErrors
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(Unwritable)" /SD IDOK
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

; Only the installed version's own uninstaller knows which files it brought.
!macro RemoveOldVersion FOLDER
    ${If} ${FileExists} "${FOLDER}\${UNINSTALLER}"
        !insertmacro WaitForNwp "${FOLDER}"
        ; With _?= it runs in place and can be waited for, but cannot delete itself.
        ExecWait '"${FOLDER}\${UNINSTALLER}" /S _?=${FOLDER}'
        Delete "${FOLDER}\${UNINSTALLER}"
        RMDir "${FOLDER}"
    ${EndIf}
!macroend

Section
    Call CheckFolder ; A silent installation shows no pages.
    ReadRegStr $1 HKCU "${UNINSTALL}" InstallLocation
    ${If} $1 != ""
        !insertmacro RemoveOldVersion $1
    ${EndIf}
    !insertmacro RemoveOldVersion $INSTDIR

    ; The uninstaller comes first, so that an installation that was cut off can be removed.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "nwp"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The nwp contributors"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
    File /r "${WORK}/nwp/*"
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0

    WriteRegStr HKCU "${CLASSES}\${DOCUMENT}\DefaultIcon" "" "$INSTDIR\${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\${DOCUMENT}\shell\open\command" "" '"$INSTDIR\${EDITOR}" edit "%1"'
    WriteRegStr HKCU "${APPLICATION}\shell\open\command" "" '"$INSTDIR\${EDITOR}" edit "%1"'
    WriteRegStr HKCU "${APPLICATION}" FriendlyAppName "nwp"
    !insertmacro ForEachSuffix Offer
    ExecWait '"$INSTDIR\${EDITOR}" --add-to-path'

    ; Shortcuts start in this folder. A document saved beside the program would be hard to find.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\nwp.lnk" "$INSTDIR\${EDITOR}"
    CreateShortcut "$SMPROGRAMS\nwp Pad.lnk" "$INSTDIR\${EDITOR}" "pad"
    CreateShortcut "$SMPROGRAMS\nwp Manual.lnk" "$INSTDIR\${MANUAL_FOLDER}\README.html"
    !insertmacro TellWindows
SectionEnd

Section Uninstall
    !insertmacro WaitForNwp $INSTDIR
    SetOutPath "$TEMP" ; The current folder cannot be removed.
    ExecWait '"$INSTDIR\${EDITOR}" --remove-from-path'
    Delete "$SMPROGRAMS\nwp.lnk"
    Delete "$SMPROGRAMS\nwp Pad.lnk"
    Delete "$SMPROGRAMS\nwp Manual.lnk"
    !insertmacro ForEachSuffix Withdraw
    DeleteRegKey HKCU "${CLASSES}\${DOCUMENT}"
    DeleteRegKey HKCU "${APPLICATION}"
    !include "${WORK}/remove.nsh"
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellWindows
SectionEnd
