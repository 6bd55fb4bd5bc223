; The installer's own sentences, model-translated. It speaks Windows' language, or else English.

!macro Language NAME WELCOME RUNNING DATA_STAYS UNWRITABLE TOO_OLD
    !insertmacro MUI_LANGUAGE "${NAME}"
    LangString Welcome 0 "${WELCOME}"
    LangString Running 0 "${RUNNING}"
    LangString DataStays 0 "${DATA_STAYS}"
    LangString Unwritable 0 "${UNWRITABLE}"
    LangString TooOld 0 "${TOO_OLD}"
!macroend

!insertmacro Language English \
    "nwp is an editor that predicts the next word. What you write stays on this computer.$\n$\nIf you have nwp already, your documents, settings and learned words are kept." \
    "nwp is still running. Save your work and close the editor. If you use the pad, bring it up with F9 (or the key that you chose) and press Ctrl+Q." \
    "nwp will be removed. Your documents, settings and learned words are kept." \
    "You cannot write to this folder. Choose another." \
    "nwp needs 64-bit Windows 10 or newer."

!insertmacro Language Spanish \
    "nwp es un editor que predice la palabra siguiente. Lo que escribes se queda en este equipo.$\n$\nSi ya tienes nwp, se conservan tus documentos, ajustes y palabras aprendidas." \
    "nwp sigue abierto. Guarda tu trabajo y cierra el editor. Si usas el bloc, ábrelo con F9 (o la tecla que hayas elegido) y pulsa Ctrl+Q." \
    "Se quitará nwp. Se conservan tus documentos, ajustes y palabras aprendidas." \
    "No puedes escribir en esta carpeta. Elige otra." \
    "nwp necesita Windows 10 de 64 bits o posterior."

!insertmacro Language French \
    "nwp est un éditeur qui prédit le mot suivant. Ce que vous écrivez reste sur cet ordinateur.$\n$\nSi vous avez déjà nwp, vos documents, réglages et mots appris sont conservés." \
    "nwp est encore ouvert. Enregistrez votre travail et fermez l’éditeur. Si vous utilisez le bloc-notes, ouvrez-le avec F9 (ou la touche que vous avez choisie) et appuyez sur Ctrl+Q." \
    "nwp va être supprimé. Vos documents, réglages et mots appris sont conservés." \
    "Vous ne pouvez pas écrire dans ce dossier. Choisissez-en un autre." \
    "nwp nécessite Windows 10 64 bits ou plus récent."

!insertmacro Language German \
    "nwp ist ein Editor, der das nächste Wort vorhersagt. Was du schreibst, bleibt auf diesem Computer.$\n$\nWenn du nwp schon hast, bleiben deine Dokumente, Einstellungen und gelernten Wörter erhalten." \
    "nwp läuft noch. Speichere deine Arbeit und schließe den Editor. Wenn du den Notizblock nutzt, öffne ihn mit F9 (oder der Taste, die du gewählt hast) und drücke Strg+Q." \
    "nwp wird entfernt. Deine Dokumente, Einstellungen und gelernten Wörter bleiben erhalten." \
    "In diesen Ordner kannst du nicht schreiben. Wähle einen anderen." \
    "nwp benötigt Windows 10 (64 Bit) oder neuer."

!insertmacro Language PortugueseBR \
    "O nwp é um editor que prevê a próxima palavra. O que você escreve fica neste computador.$\n$\nSe você já tem o nwp, seus documentos, configurações e palavras aprendidas são mantidos." \
    "O nwp ainda está aberto. Salve seu trabalho e feche o editor. Se você usa o bloco, abra-o com F9 (ou a tecla que você escolheu) e pressione Ctrl+Q." \
    "O nwp será removido. Seus documentos, configurações e palavras aprendidas são mantidos." \
    "Você não pode gravar nesta pasta. Escolha outra." \
    "O nwp precisa do Windows 10 de 64 bits ou mais recente."

!insertmacro Language Italian \
    "nwp è un editor che prevede la parola successiva. Ciò che scrivi resta su questo computer.$\n$\nSe hai già nwp, i documenti, le impostazioni e le parole apprese vengono conservati." \
    "nwp è ancora aperto. Salva il lavoro e chiudi l’editor. Se usi il blocco note, aprilo con F9 (o il tasto che hai scelto) e premi Ctrl+Q." \
    "nwp verrà rimosso. I documenti, le impostazioni e le parole apprese vengono conservati." \
    "Non puoi scrivere in questa cartella. Scegline un’altra." \
    "nwp richiede Windows 10 a 64 bit o successivo."
