; The installer's own sentences, model-translated. It speaks Windows' language, or else English.

!macro Language NAME WELCOME RUNNING DATA_STAYS TOO_OLD
    !insertmacro MUI_LANGUAGE "${NAME}"
    LangString Welcome 0 "${WELCOME}"
    LangString Running 0 "${RUNNING}"
    LangString DataStays 0 "${DATA_STAYS}"
    LangString TooOld 0 "${TOO_OLD}"
!macroend

!insertmacro Language English \
    "nwp is an editor that predicts the next word. What you write stays on this computer.$\n$\nIf you have nwp already, your documents, settings and learned words are kept." \
    "nwp is still running. Save your work, close the editor, and quit the pad with Ctrl+Q. Then try again." \
    "nwp will be removed. Your documents, settings and learned words are kept." \
    "nwp needs 64-bit Windows 10 or newer."

!insertmacro Language Spanish \
    "nwp es un editor que predice la palabra siguiente. Lo que escribes se queda en este equipo.$\n$\nSi ya tienes nwp, se conservan tus documentos, ajustes y palabras aprendidas." \
    "nwp sigue abierto. Guarda tu trabajo, cierra el editor y sal del bloc con Ctrl+Q. Después, vuelve a intentarlo." \
    "Se quitará nwp. Se conservan tus documentos, ajustes y palabras aprendidas." \
    "nwp necesita Windows 10 de 64 bits o posterior."

!insertmacro Language French \
    "nwp est un éditeur qui prédit le mot suivant. Ce que vous écrivez reste sur cet ordinateur.$\n$\nSi vous avez déjà nwp, vos documents, réglages et mots appris sont conservés." \
    "nwp est encore ouvert. Enregistrez votre travail, fermez l’éditeur et quittez le bloc-notes avec Ctrl+Q. Puis réessayez." \
    "nwp va être supprimé. Vos documents, réglages et mots appris sont conservés." \
    "nwp nécessite Windows 10 64 bits ou plus récent."

!insertmacro Language German \
    "nwp ist ein Editor, der das nächste Wort vorhersagt. Was du schreibst, bleibt auf diesem Computer.$\n$\nWenn du nwp schon hast, bleiben deine Dokumente, Einstellungen und gelernten Wörter erhalten." \
    "nwp läuft noch. Speichere deine Arbeit, schließe den Editor und beende den Notizblock mit Strg+Q. Versuche es dann noch einmal." \
    "nwp wird entfernt. Deine Dokumente, Einstellungen und gelernten Wörter bleiben erhalten." \
    "nwp benötigt Windows 10 (64 Bit) oder neuer."

!insertmacro Language PortugueseBR \
    "O nwp é um editor que prevê a próxima palavra. O que você escreve fica neste computador.$\n$\nSe você já tem o nwp, seus documentos, configurações e palavras aprendidas são mantidos." \
    "O nwp ainda está aberto. Salve seu trabalho, feche o editor e saia do bloco com Ctrl+Q. Depois, tente de novo." \
    "O nwp será removido. Seus documentos, configurações e palavras aprendidas são mantidos." \
    "O nwp precisa do Windows 10 de 64 bits ou mais recente."

!insertmacro Language Italian \
    "nwp è un editor che prevede la parola successiva. Ciò che scrivi resta su questo computer.$\n$\nSe hai già nwp, i documenti, le impostazioni e le parole apprese vengono conservati." \
    "nwp è ancora aperto. Salva il lavoro, chiudi l’editor ed esci dal blocco note con Ctrl+Q. Poi riprova." \
    "nwp verrà rimosso. I documenti, le impostazioni e le parole apprese vengono conservati." \
    "nwp richiede Windows 10 a 64 bit o successivo."
