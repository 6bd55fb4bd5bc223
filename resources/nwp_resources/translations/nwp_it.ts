<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> Move it away to start a new one.</source>
        <translation> Spostalo altrove per iniziarne uno nuovo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln abbreviation(s)</source>
        <translation>
            <numerusform>%Ln abbreviazione</numerusform>
            <numerusform>%Ln abbreviazioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln suggerimento</numerusform>
            <numerusform>%Ln suggerimenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be used.</source>
        <translation>
            <numerusform>Non è stato possibile usare %Ln file.</numerusform>
            <numerusform>Non è stato possibile usare %Ln file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key presses saved</source>
        <translation>
            <numerusform>%Ln battuta risparmiata</numerusform>
            <numerusform>%Ln battute risparmiate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln riga</numerusform>
            <numerusform>%Ln righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln risultato</numerusform>
            <numerusform>%Ln risultati</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About nwp</source>
        <translation>&amp;Informazioni su nwp</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Dimensioni reali</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>&amp;Advanced settings</source>
        <translation>&amp;Impostazioni avanzate</translation>
    </message>
    <message>
        <source>&amp;Announce chips to a screen reader</source>
        <translation>&amp;Annuncia i suggerimenti a un lettore di schermo</translation>
    </message>
    <message>
        <source>&amp;Another Language…</source>
        <translation>&amp;Altra lingua…</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>Blo&amp;cca</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Grassetto</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Crea</translation>
    </message>
    <message>
        <source>&amp;Build from My Text…</source>
        <translation>Crea dai miei &amp;testi…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Mo&amp;difica</translation>
    </message>
    <message>
        <source>&amp;Choose encoding…</source>
        <translation>&amp;Scegli la codifica…</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Svuota questo elenco</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>C&amp;hiudi scheda</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Databases…</source>
        <translation>&amp;Database…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Scarta</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Chiudi</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Non salvare</translation>
    </message>
    <message>
        <source>&amp;Download ({size})</source>
        <translation>&amp;Scarica ({size})</translation>
    </message>
    <message>
        <source>&amp;Download Again ({size})</source>
        <translation>Scarica di &amp;nuovo ({size})</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codifica:</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Cancella</translation>
    </message>
    <message>
        <source>&amp;Erase Everything…</source>
        <translation>Ca&amp;ncella tutto…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>Espor&amp;ta</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Tro&amp;va…</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Carattere</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Dimentica</translation>
    </message>
    <message>
        <source>&amp;Forget or Block a Chip</source>
        <translation>Dimentica o &amp;blocca un suggerimento</translation>
    </message>
    <message>
        <source>&amp;Forget “{word}”</source>
        <translation>&amp;Dimentica «{word}»</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>&amp;Get It ({size})</source>
        <translation>&amp;Scarica ({size})</translation>
    </message>
    <message>
        <source>&amp;Go to Notice</source>
        <translation>&amp;Vai all’avviso</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Titolo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Nascondi</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importa…</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Corsivo</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Tieni</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Tieni il mio</translation>
    </message>
    <message>
        <source>&amp;Key for the pad</source>
        <translation>&amp;Tasto del blocco note</translation>
    </message>
    <message>
        <source>&amp;Keys for Chips</source>
        <translation>&amp;Tasti per i suggerimenti</translation>
    </message>
    <message>
        <source>&amp;Keys that take chips</source>
        <translation>&amp;Tasti per scegliere</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>&amp;Learn from My Writing</source>
        <translation>&amp;Impara da ciò che scrivo</translation>
    </message>
    <message>
        <source>&amp;Learn from what I type and keep</source>
        <translation>Impara da ciò che scrivo e &amp;tengo</translation>
    </message>
    <message>
        <source>&amp;Line spacing</source>
        <translation>&amp;Interlinea</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuale</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>Altr&amp;o</translation>
    </message>
    <message>
        <source>&amp;My databases count for</source>
        <translation>&amp;Peso dei miei database</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;Never Suggest</source>
        <translation>Non &amp;suggerire mai</translation>
    </message>
    <message>
        <source>&amp;Never suggest “{word}”</source>
        <translation>&amp;Non suggerire mai «{word}»</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuovo</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Successivo</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>Errore &amp;successivo</translation>
    </message>
    <message>
        <source>&amp;No Thanks</source>
        <translation>&amp;No, grazie</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Non ora</translation>
    </message>
    <message>
        <source>&amp;Numbered List</source>
        <translation>Elenco &amp;numerato</translation>
    </message>
    <message>
        <source>&amp;Open the Pad</source>
        <translation>&amp;Apri il blocco note</translation>
    </message>
    <message>
        <source>&amp;OpenDocument Text…</source>
        <translation>Testo OpenDocu&amp;ment…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sovrascrivi</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Incolla</translation>
    </message>
    <message>
        <source>&amp;Plain Paragraph</source>
        <translation>Pa&amp;ragrafo normale</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Precedente</translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation>&amp;Errore precedente</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Stam&amp;pa…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>&amp;Leggi ad alta voce</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Ricarica</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ri&amp;muovi</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Rimuovi…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Sostituisci</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>&amp;Scan, with steps of</source>
        <translation>&amp;Scansione, a passi di</translation>
    </message>
    <message>
        <source>&amp;Sentence or Selection</source>
        <translation>Frase o &amp;selezione</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>I&amp;mpostazioni…</translation>
    </message>
    <message>
        <source>&amp;Sharpen English suggestions with the neural model</source>
        <translation>&amp;Migliora i suggerimenti in inglese con il modello neurale</translation>
    </message>
    <message>
        <source>&amp;Show Suggestions</source>
        <translation>&amp;Mostra i suggerimenti</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Dimensione</translation>
    </message>
    <message>
        <source>&amp;Subheading</source>
        <translation>&amp;Sottotitolo</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>Su&amp;ggerimenti</translation>
    </message>
    <message>
        <source>&amp;Tab takes the first chip</source>
        <translation>&amp;Tab sceglie il primo suggerimento</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>&amp;Disattivalo</translation>
    </message>
    <message>
        <source>&amp;Unblock</source>
        <translation>&amp;Sblocca</translation>
    </message>
    <message>
        <source>&amp;Underline mistakes</source>
        <translation>&amp;Sottolinea gli errori</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Use It</source>
        <translation>&amp;Usalo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Dove</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>Parole &amp;intere</translation>
    </message>
    <message>
        <source>&amp;Word Document…</source>
        <translation>Documento &amp;Word…</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Parole</translation>
    </message>
    <message>
        <source>1 key press saved</source>
        <translation>1 battuta risparmiata</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 risultato</translation>
    </message>
    <message>
        <source>1 to 9 take a chip by its number. To type a number, press Esc first.</source>
        <translation>I tasti da 1 a 9 scelgono un suggerimento con il suo numero. Per scrivere un numero, premi prima Esc.</translation>
    </message>
    <message>
        <source>1st word</source>
        <translation>1ª parola</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2ª</translation>
    </message>
    <message>
        <source>A PDF cannot be edited again, so save the text as well.</source>
        <translation>Un PDF non si può più modificare, quindi salva anche il testo.</translation>
    </message>
    <message>
        <source>A chip with a dashed edge corrects the spelling of what you typed.</source>
        <translation>Un suggerimento con il bordo tratteggiato corregge l’ortografia di ciò che hai scritto.</translation>
    </message>
    <message>
        <source>A click or a tap takes any chip.</source>
        <translation>Un clic o un tocco sceglie qualsiasi suggerimento.</translation>
    </message>
    <message>
        <source>A database holds phrases of your text. Anyone who has it can read them.</source>
        <translation>Un database contiene pezzi del tuo testo. Chiunque lo abbia può leggerli.</translation>
    </message>
    <message>
        <source>A free download gives better suggestions. Your writing stays private.</source>
        <translation>Un download gratuito migliora i suggerimenti. I tuoi testi restano privati.</translation>
    </message>
    <message>
        <source>A part of nwp that runs the neural model is missing. Install nwp again.</source>
        <translation>Manca una parte di nwp che fa funzionare il modello neurale. Reinstalla nwp.</translation>
    </message>
    <message>
        <source>A save was cut short, and nwp cannot finish it now. The file’s old and new versions are in {path}.</source>
        <translation>Un salvataggio è stato interrotto e nwp non può finirlo ora. La versione vecchia e quella nuova del file sono in {path}.</translation>
    </message>
    <message>
        <source>A word to add</source>
        <translation>Parola da aggiungere</translation>
    </message>
    <message>
        <source>A word to block</source>
        <translation>Parola da bloccare</translation>
    </message>
    <message>
        <source>Abbre&amp;viations</source>
        <translation>Abb&amp;reviazioni</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Abbreviazioni</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accessibilità</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>&amp;Aggiungi file…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>Aggiungi ca&amp;rtella…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Aggiungi file</translation>
    </message>
    <message>
        <source>Add a &amp;space after a chip</source>
        <translation>&amp;Aggiungi uno spazio dopo un suggerimento</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Aggiungi una cartella</translation>
    </message>
    <message>
        <source>Add a file or folder first.</source>
        <translation>Aggiungi prima un file o una cartella.</translation>
    </message>
    <message>
        <source>Add nwp to the &amp;Desktop’s Menu</source>
        <translation>Aggiungi nwp al menu delle applica&amp;zioni</translation>
    </message>
    <message>
        <source>Add things you have written, and nwp will suggest your own words and phrases.</source>
        <translation>Aggiungi testi che hai scritto e nwp ti suggerirà le tue parole ed espressioni.</translation>
    </message>
    <message>
        <source>Add to my words</source>
        <translation>Aggiungi alle mie parole</translation>
    </message>
    <message>
        <source>Added to each count (k)</source>
        <translation>Aggiunto a ogni conteggio (k)</translation>
    </message>
    <message>
        <source>Added “{name}”.</source>
        <translation>Hai aggiunto «{name}».</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Impostazioni avanzate</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;Dopo una pausa</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>An abbreviation must stand for 1 to {number} characters.</source>
        <translation>Il testo di un’abbreviazione deve avere da 1 a {number} caratteri.</translation>
    </message>
    <message>
        <source>An abbreviation that you typed is not saved. Discard it?</source>
        <translation>Hai scritto un’abbreviazione che non è salvata. Scartarla?</translation>
    </message>
    <message>
        <source>An offline editor that predicts the next word. What you write stays on this computer.

The program is under the MIT licence, and its built-in databases under CC BY-SA 4.0. It uses Qt, under the LGPL.

The window’s translations from English were made by a language model.</source>
        <translatorcomment>This whole catalogue is model-translated from the English.</translatorcomment>
        <translation>Un editor offline che prevede la parola successiva. Ciò che scrivi resta su questo computer.

Il programma ha licenza MIT e i database inclusi CC BY-SA 4.0. Usa Qt, con licenza LGPL.

I testi della finestra sono stati tradotti dall’inglese da un modello linguistico.</translation>
    </message>
    <message>
        <source>Another copy of nwp is already getting the neural model.</source>
        <translation>Un’altra copia di nwp sta già scaricando il modello neurale.</translation>
    </message>
    <message>
        <source>Another program is reading the profile, so traces of the removed words remain on the disk. Close it and remove them again.</source>
        <translation>Un altro programma sta leggendo il profilo, quindi sul disco restano tracce delle parole rimosse. Chiudilo e rimuovile di nuovo.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>encoding</comment>
        <translation>Arabo</translation>
    </message>
    <message>
        <source>Are one message each</source>
        <translation>Ognuna è un messaggio</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>Come &amp;testo</translation>
    </message>
    <message>
        <source>As a &amp;Word Document</source>
        <translation>Come documento di &amp;Word</translation>
    </message>
    <message>
        <source>At each letter</source>
        <translation>A ogni lettera</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Subito</translation>
    </message>
    <message>
        <source>At school</source>
        <translation>A scuola</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Automatic gives them more weight while your text is like theirs.</source>
        <translation>In automatico pesano di più quando il tuo testo somiglia al loro.</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>encoding</comment>
        <translation>Baltico</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>Suggerimenti migliori</translation>
    </message>
    <message>
        <source>Between words only</source>
        <translation>Solo tra le parole</translation>
    </message>
    <message>
        <source>Bl&amp;ocked</source>
        <translation>&amp;Bloccate</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Parole bloccate</translation>
    </message>
    <message>
        <source>Blocked “{name}”.</source>
        <translation>Hai bloccato «{name}».</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>I due insieme</translation>
    </message>
    <message>
        <source>Build from My Text</source>
        <translation>Crea dai miei testi</translation>
    </message>
    <message>
        <source>Build or copy it again, or reinstall nwp if it is the shipped one.</source>
        <translation>Crealo o copialo di nuovo, o reinstalla nwp se è il database incluso.</translation>
    </message>
    <message>
        <source>Building “{name}”</source>
        <translation>Creazione di «{name}»</translation>
    </message>
    <message>
        <source>Built from</source>
        <translation>Creato da</translation>
    </message>
    <message>
        <source>Built-in alone</source>
        <translation>Solo quello incluso</translation>
    </message>
    <message>
        <source>Bulleted &amp;List</source>
        <translation>&amp;Elenco puntato</translation>
    </message>
    <message>
        <source>C&amp;apitals at the start of a sentence</source>
        <translation>&amp;Maiuscola a inizio frase</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annullato.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annullato. Non è cambiato nulla.</translation>
    </message>
    <message>
        <source>Cannot make a shortcut to {program} in the Start menu.</source>
        <translation>Impossibile creare un collegamento a {program} nel menu Start.</translation>
    </message>
    <message>
        <source>Cannot open “{name}”: {reason}.</source>
        <translation>Impossibile aprire «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read aloud: {reason}.</source>
        <translation>Impossibile leggere ad alta voce: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {reason}.</source>
        <translation>Impossibile leggere {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot reload “{name}”: it is not on the disk.</source>
        <translation>Impossibile ricaricare «{name}»: non è sul disco.</translation>
    </message>
    <message>
        <source>Cannot remove “{name}”: {reason}.</source>
        <translation>Impossibile rimuovere «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot rename “{name}”: {reason}.</source>
        <translation>Impossibile rinominare «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot save “{name}”: {reason}.</source>
        <translation>Impossibile salvare «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>Impossibile scrivere {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write “{name}”: {reason}.</source>
        <translation>Impossibile scrivere «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Capitals on the &amp;letters that I type, too</source>
        <translation>Maiuscola anche &amp;sulle lettere che scrivo io</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>encoding</comment>
        <translation>Europa centrale</translation>
    </message>
    <message>
        <source>Change Every “{word}” To</source>
        <translation>Sostituisci ogni «{word}» con</translation>
    </message>
    <message>
        <source>Characters that chips wrote and you kept, less the keys and clicks that chose them</source>
        <translation>Caratteri scritti dai suggerimenti e tenuti, meno i tasti e i clic per sceglierli</translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation>Grafico: {title}</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>Controllo dei file</translation>
    </message>
    <message>
        <source>Chinese</source>
        <comment>encoding</comment>
        <translation>Cinese</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Suggerimenti</translation>
    </message>
    <message>
        <source>Choose by &amp;resting for</source>
        <translation>Scegli &amp;restando sopra per</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Chiudi scheda</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Chiudi il consiglio</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgola</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>Parole più comuni</translation>
    </message>
    <message>
        <source>Commonest words and phrases</source>
        <translation>Parole ed espressioni più comuni</translation>
    </message>
    <message>
        <source>Copied all the text</source>
        <translation>Tutto il testo è stato copiato</translation>
    </message>
    <message>
        <source>Copy A&amp;ll</source>
        <translation>C&amp;opia tutto</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Copia tutto</translation>
    </message>
    <message>
        <source>Corrects “{word}”</source>
        <translation>Corregge «{word}»</translation>
    </message>
    <message>
        <source>Counting phrases</source>
        <translation>Conteggio delle espressioni</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Copertura</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Taglia</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>encoding</comment>
        <translation>Cirillico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Database</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Cancella parola</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>Parole diverse</translation>
    </message>
    <message>
        <source>Do not &amp;repeat words that I have passed over</source>
        <translation>&amp;Non ripetere le parole che non ho scelto</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Download del modello</translation>
    </message>
    <message>
        <source>Drop capitals, punctuation and numbers</source>
        <translation>Togli maiuscole, punteggiatura e numeri</translation>
    </message>
    <message>
        <source>Drop files or folders here
Text, Word, PDF, web pages, e-mail or .zip</source>
        <translation>Trascina qui file o cartelle
Testo, Word, PDF, pagine web, e-mail o .zip</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Esporta…</translation>
    </message>
    <message>
        <source>Earlier message</source>
        <translation>Messaggio precedente</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codifica</translation>
    </message>
    <message>
        <source>Encoding and line endings. Click to reopen in another encoding.</source>
        <translation>Codifica e fine riga. Fai clic per riaprire con un’altra codifica.</translation>
    </message>
    <message>
        <source>Erase everything that nwp has learned from you, with your blocked words and abbreviations? This cannot be undone. Your documents and databases are not touched.</source>
        <translation>Cancellare tutto ciò che nwp ha imparato da te, con le parole bloccate e le abbreviazioni? Non si può annullare. I tuoi documenti e database non vengono toccati.</translation>
    </message>
    <message>
        <source>Esc hides the chips until the next key.</source>
        <translation>Esc nasconde i suggerimenti fino al tasto successivo.</translation>
    </message>
    <message>
        <source>Every word in the text is on the block list.</source>
        <translation>Tutte le parole del testo sono nell’elenco di quelle bloccate.</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>È stato cancellato tutto.</translation>
    </message>
    <message>
        <source>Exclamation mark</source>
        <translation>Punto esclamativo</translation>
    </message>
    <message>
        <source>Explicit words are never suggested.</source>
        <translation>Le parole volgari non sono mai suggerite.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Export My Words</source>
        <translation>Esporta le mie parole</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormato</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>il nome del file è troppo lungo</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>File e cartelle</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trova</translation>
    </message>
    <message>
        <source>Folder with the Model’s Files</source>
        <translation>Cartella con i file del modello</translation>
    </message>
    <message>
        <source>For &amp;school: never suggest explicit words</source>
        <translation>&amp;Per la scuola: non suggerire mai parole volgari</translation>
    </message>
    <message>
        <source>Forget {what}? This cannot be undone.</source>
        <translation>Dimenticare {what}? Non si può annullare.</translation>
    </message>
    <message>
        <source>Forgot {what}.</source>
        <translation>nwp ha dimenticato {what}.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Testo completo</translation>
    </message>
    <message>
        <source>Get it in the settings, or run: nwp neural</source>
        <translation>Scaricalo nelle impostazioni o esegui: nwp neural</translation>
    </message>
    <message>
        <source>Getting it ready</source>
        <translation>Preparazione</translation>
    </message>
    <message>
        <source>Getting the model stopped unexpectedly. Close other programs and try again.</source>
        <translation>Il download del modello si è fermato all’improvviso. Chiudi altri programmi e riprova.</translation>
    </message>
    <message>
        <source>Getting the neural model needs {needed} MB of free disk space, and there is {free} MB.</source>
        <translation>Al modello neurale servono {needed} MB liberi sul disco, e ci sono {free} MB.</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>encoding</comment>
        <translation>Greco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>encoding</comment>
        <translation>Ebraico</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>High contrast on white</source>
        <translation>Contrasto elevato su bianco</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Quanti</translation>
    </message>
    <message>
        <source>How to &amp;Get Speech…</source>
        <translation>&amp;Come installare la voce…</translation>
    </message>
    <message>
        <source>I struggle with spelling</source>
        <translation>Faccio fatica con l’ortografia</translation>
    </message>
    <message>
        <source>I type slowly</source>
        <translation>Scrivo lentamente</translation>
    </message>
    <message>
        <source>If you already have {first} and {second}, choose their folder.</source>
        <translation>Se hai già {first} e {second}, scegli la loro cartella.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignora</translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation>Importa parole</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s).</source>
        <translation>
            <numerusform>%Ln elemento importato.</numerusform>
            <numerusform>%Ln elementi importati.</numerusform>
        </translation>
    </message>
    <message>
        <source>In English, underline the &amp;other country’s spelling</source>
        <translation>&amp;In inglese, sottolinea l’ortografia dell’altro paese</translation>
    </message>
    <message>
        <source>In a bar of large buttons</source>
        <translation>In una barra di pulsanti grandi</translation>
    </message>
    <message>
        <source>In folders, read only</source>
        <translation>Nelle cartelle, leggi solo</translation>
    </message>
    <message>
        <source>In folders, skip</source>
        <translation>Nelle cartelle, salta</translation>
    </message>
    <message>
        <source>In the line, after the cursor</source>
        <translation>Nella riga, dopo il cursore</translation>
    </message>
    <message>
        <source>Install the &amp;Input Method</source>
        <translation>&amp;Installa il metodo di input</translation>
    </message>
    <message>
        <source>Installing the libraries that run it</source>
        <translation>Installazione delle librerie necessarie</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>è una cartella</translation>
    </message>
    <message>
        <source>It comes from huggingface.co, and nwp installs the libraries that run it.</source>
        <translation>Viene da huggingface.co e nwp installa le librerie necessarie.</translation>
    </message>
    <message>
        <source>It is one download from huggingface.co.</source>
        <translation>È un solo download da huggingface.co.</translation>
    </message>
    <message>
        <source>It may be faster with other programs closed, or with the computer plugged in.</source>
        <translation>Può essere più veloce se chiudi altri programmi o colleghi il computer alla corrente.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>encoding</comment>
        <translation>Giapponese</translation>
    </message>
    <message>
        <source>Keep phrases seen at least</source>
        <translation>Minimo di volte per espressione</translation>
    </message>
    <message>
        <source>Kept {what} as rightly spelled.</source>
        <translation>Ortografia accettata: {what}.</translation>
    </message>
    <message>
        <source>Key presses saved</source>
        <translation>Battute risparmiate</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Tasto: {key}</translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>encoding</comment>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Large and better, for a fast computer</source>
        <translation>Grande e migliore, per un computer veloce</translation>
    </message>
    <message>
        <source>Learn from what I type and then save or copy</source>
        <translation>Impara da ciò che scrivo e poi salvo o copio</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Sta imparando</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Apprendimento in pausa</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Escludi</translation>
    </message>
    <message>
        <source>Leave out &amp;people’s names</source>
        <translation>&amp;Escludi i nomi di persona</translation>
    </message>
    <message>
        <source>Let the input method &amp;learn from what I type</source>
        <translation>&amp;Lascia che il metodo di input impari da ciò che scrivo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Line {number} of {path} is too long for a list of words. Put one word or term on each line.</source>
        <translation>La riga {number} di {path} è troppo lunga per un elenco di parole. Metti una sola parola o un solo termine per riga.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Elenchi</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Caricamento…</translation>
    </message>
    <message>
        <source>Longest phrase, in words</source>
        <translation>Espressione più lunga, in parole</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Looking for the next mistake…</source>
        <translation>Ricerca del prossimo errore…</translation>
    </message>
    <message>
        <source>Match &amp;case</source>
        <translation>Maiuscole/mi&amp;nuscole</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metodo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Most different words</source>
        <translation>Massimo di parole diverse</translation>
    </message>
    <message>
        <source>Most words after a phrase</source>
        <translation>Massimo di parole dopo un’espressione</translation>
    </message>
    <message>
        <source>Most words and phrases</source>
        <translation>Massimo di parole ed espressioni</translation>
    </message>
    <message>
        <source>My &amp;Words…</source>
        <translation>Le mie &amp;parole…</translation>
    </message>
    <message>
        <source>My Words</source>
        <translation>Le mie parole</translation>
    </message>
    <message>
        <source>My words.json</source>
        <translation>Le mie parole.json</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>I miei testi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Names, special words and mistakes that no database has</source>
        <translation>Nomi, parole speciali ed errori che non sono in nessun database</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>A capo</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nuovo nome</translation>
    </message>
    <message>
        <source>Next &amp;Chip</source>
        <translation>Sugge&amp;rimento successivo</translation>
    </message>
    <message>
        <source>No chips are showing</source>
        <translation>Nessun suggerimento visibile</translation>
    </message>
    <message>
        <source>No database</source>
        <translation>Nessun database</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Nessun limite</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>Nessun errore trovato</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>il disco è pieno</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>il file o la cartella non esiste</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Nessuna prova</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>non è una cartella</translation>
    </message>
    <message>
        <source>Not learning</source>
        <translation>Non impara</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Non ancora salvato</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Niente</translation>
    </message>
    <message>
        <source>Nothing on the disk was changed, and your text is still here.</source>
        <translation>Sul disco non è cambiato nulla e il tuo testo è ancora qui.</translation>
    </message>
    <message>
        <source>Nothing will be learned until nwp is started again.</source>
        <translation>nwp non imparerà nulla finché non lo riavvii.</translation>
    </message>
    <message>
        <source>Number of chips</source>
        <translation>Numero di suggerimenti</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Offensive words</source>
        <translation>Parole offensive</translation>
    </message>
    <message>
        <source>On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2.</source>
        <translation>Su Linux servono speech-dispatcher, espeak-ng, libva2 e libva-drm2.</translation>
    </message>
    <message>
        <source>On the text set aside</source>
        <translation>Sul testo tenuto da parte</translation>
    </message>
    <message>
        <source>One database is always in use. With no other, it is the built-in one.</source>
        <translation>Un database è sempre in uso. Se non ce ne sono altri, è quello incluso.</translation>
    </message>
    <message>
        <source>Only &amp;unknown words</source>
        <translation>Solo parole s&amp;conosciute</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Apr&amp;i recenti</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Documenti aperti</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>Testi OpenDocument</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Altri programmi</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>File PDF</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>permesso negato</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Espressioni</translation>
    </message>
    <message>
        <source>Picking the most useful phrases</source>
        <translation>Scelta delle espressioni più utili</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>Put that text back afterwards</source>
        <translation>Rimetti quel testo alla fine</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Punto interrogativo</translation>
    </message>
    <message>
        <source>Quit the pad</source>
        <translation>Esci dal blocco note</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Sostituisci…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Ricarica</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Ri&amp;nomina…</translation>
    </message>
    <message>
        <source>Read &amp;Each Sentence I Finish</source>
        <translation>&amp;Leggi ogni frase che finisco</translation>
    </message>
    <message>
        <source>Read Chips on &amp;Hover</source>
        <translation>Leggi i suggerimenti che &amp;indico</translation>
    </message>
    <message>
        <source>Read Each &amp;Word I Finish</source>
        <translation>Leggi &amp;ogni parola che finisco</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>il disco è di sola lettura</translation>
    </message>
    <message>
        <source>Reading</source>
        <comment>of files</comment>
        <translation>Lettura</translation>
    </message>
    <message>
        <source>Reading aloud needs the speech extra. In the folder that nwp was installed from, run

    {command}

and start nwp again.</source>
        <translation>Per leggere ad alta voce serve l’extra «speech». Nella cartella da cui è stato installato nwp, esegui

    {command}

e riavvia nwp.</translation>
    </message>
    <message>
        <source>Reading your text</source>
        <translation>Lettura del tuo testo</translation>
    </message>
    <message>
        <source>Reload “{name}” and lose the changes made here?</source>
        <translation>Ricaricare «{name}» e perdere le modifiche fatte qui?</translation>
    </message>
    <message>
        <source>Remove the &amp;Input Method</source>
        <translation>&amp;Rimuovi il metodo di input</translation>
    </message>
    <message>
        <source>Remove {what}? This cannot be undone.</source>
        <translation>Rimuovere {what}? Non si può annullare.</translation>
    </message>
    <message>
        <source>Remove “{name}” for good? The files it was built from are not touched.</source>
        <translation>Rimuovere «{name}» per sempre? I file da cui è stato creato non vengono toccati.</translation>
    </message>
    <message>
        <source>Removed {what}.</source>
        <translation>Hai rimosso {what}.</translation>
    </message>
    <message>
        <source>Removed “{name}”.</source>
        <translation>«{name}» è stato rimosso.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Renamed to “{name}”.</source>
        <translation>Rinominato in «{name}».</translation>
    </message>
    <message>
        <source>Reopen in &amp;Encoding</source>
        <translation>Riapri con la codi&amp;fica</translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation>Sos&amp;tituisci</translation>
    </message>
    <message>
        <source>Replace &amp;all</source>
        <translation>Sostituis&amp;ci tutto</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Sostituisci con</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln</source>
        <comment>a number of matches</comment>
        <translation>
            <numerusform>%Ln sostituzione</numerusform>
            <numerusform>%Ln sostituzioni</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Ripristina i valori predefiniti</translation>
    </message>
    <message>
        <source>Run on as paragraphs</source>
        <translation>Formano paragrafi</translation>
    </message>
    <message>
        <source>S&amp;mall Heading</source>
        <translation>Titolo &amp;piccolo</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Ferma</translation>
    </message>
    <message>
        <source>S&amp;witch to {language}</source>
        <translation>&amp;Passa a {language}</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salva &amp;con nome…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salva con nome</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Salva come &amp;UTF-8</translation>
    </message>
    <message>
        <source>Save the changes to “{name}” before closing?</source>
        <translation>Salvare le modifiche a «{name}» prima di chiudere?</translation>
    </message>
    <message>
        <source>Saved your own words, blocked words and abbreviations in {file}.</source>
        <translation>Le tue parole, le parole bloccate e le abbreviazioni sono salvate in {file}.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>Hai salvato «{name}».</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvataggio</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Search abbreviations</source>
        <translation>Cerca abbreviazioni</translation>
    </message>
    <message>
        <source>Search blocked words</source>
        <translation>Cerca parole bloccate</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Cerca parole</translation>
    </message>
    <message>
        <source>Seed for picking lines</source>
        <translation>Seme per scegliere le righe</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Sele&amp;ziona tutto</translation>
    </message>
    <message>
        <source>Select files or folders in the list, to make them count for more</source>
        <translation>Seleziona file o cartelle nell’elenco per farli contare di più</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Invia</translation>
    </message>
    <message>
        <source>Set &amp;Up for Me</source>
        <translation>&amp;Adatta a me</translation>
    </message>
    <message>
        <source>Set aside for the test</source>
        <translation>Tieni da parte per la prova</translation>
    </message>
    <message>
        <source>Set up for me:</source>
        <translation>Adatta a me:</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Settings cannot be kept in {path}. Changes will last until nwp is closed.</source>
        <translation>Impossibile salvare le impostazioni in {path}. Le modifiche valgono fino alla chiusura di nwp.</translation>
    </message>
    <message>
        <source>Share of lines to use</source>
        <translation>Quota di righe da usare</translation>
    </message>
    <message>
        <source>Short form</source>
        <translation>Sigla</translation>
    </message>
    <message>
        <source>Show Chips &amp;Here</source>
        <translation>Sugge&amp;risci qui</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Di&amp;mensione</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Size of the model</source>
        <translation>Dimensione del modello</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>File saltati</translation>
    </message>
    <message>
        <source>Skipped files ({count})</source>
        <translation>File saltati ({count})</translation>
    </message>
    <message>
        <source>Skipped {name}: {reason}</source>
        <translation>{name} saltato: {reason}</translation>
    </message>
    <message>
        <source>Small, for most computers</source>
        <translation>Piccolo, per quasi tutti i computer</translation>
    </message>
    <message>
        <source>Sorting the words</source>
        <translation>Ordinamento delle parole</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fonti</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Leggi</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Avvio</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Stored, by length ({method})</source>
        <translation>Contenuto, per lunghezza ({method})</translation>
    </message>
    <message>
        <source>Suggestion. Press {key}.</source>
        <translation>Suggerimento. Premi {key}.</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggerimenti</translation>
    </message>
    <message>
        <source>Suggestions &amp;on or off</source>
        <translation>&amp;Attiva o disattiva i suggerimenti</translation>
    </message>
    <message>
        <source>Suggestions carry on without the neural model.</source>
        <translation>I suggerimenti continuano senza il modello neurale.</translation>
    </message>
    <message>
        <source>Suggestions carry on, but they are a little less good.</source>
        <translation>I suggerimenti continuano, ma sono un po’ meno precisi.</translation>
    </message>
    <message>
        <source>Suggestions come from: {names}</source>
        <translation>I suggerimenti vengono da: {names}</translation>
    </message>
    <message>
        <source>Suggestions off</source>
        <translation>Suggerimenti disattivati</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Tab or {key} takes the first chip.</source>
        <translation>Tab o {key} sceglie il primo suggerimento.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prova</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln word(s) set aside from your text.</source>
        <translation>
            <numerusform>Provato su %Ln parola del tuo testo tenuta da parte.</numerusform>
            <numerusform>Provato su %Ln parole del tuo testo tenute da parte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing it on your text</source>
        <translation>Prova sul tuo testo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>File di testo</translation>
    </message>
    <message>
        <source>Texts and documents</source>
        <translation>Testi e documenti</translation>
    </message>
    <message>
        <source>That is too few to be sure.</source>
        <translation>Sono troppo poche per esserne sicuri.</translation>
    </message>
    <message>
        <source>The F keys in the top row take chips in one press. Capitals are automatic.</source>
        <translation>I tasti F della fila in alto scelgono un suggerimento con una sola pressione. Le maiuscole sono automatiche.</translation>
    </message>
    <message>
        <source>The arrow keys</source>
        <translation>Le frecce</translation>
    </message>
    <message>
        <source>The build stopped unexpectedly, and nothing was changed. The computer may have run out of memory: close other programs and try again.</source>
        <translation>La creazione si è fermata all’improvviso e non è cambiato nulla. Forse la memoria è finita: chiudi altri programmi e riprova.</translation>
    </message>
    <message>
        <source>The built-in database is in use instead.</source>
        <translation>Al suo posto è in uso il database incluso.</translation>
    </message>
    <message>
        <source>The database could not be saved: {reason}</source>
        <translation>Impossibile salvare il database: {reason}</translation>
    </message>
    <message>
        <source>The file is half written, but your text is still here.</source>
        <translation>Il file è scritto a metà, ma il tuo testo è ancora qui.</translation>
    </message>
    <message>
        <source>The language of this document. Click to change it.</source>
        <translation>La lingua di questo documento. Fai clic per cambiarla.</translation>
    </message>
    <message>
        <source>The large model is on this computer.</source>
        <translation>Il modello grande è su questo computer.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it where you want it.</source>
        <translation>Il messaggio è copiato. Incollalo dove vuoi.</translation>
    </message>
    <message>
        <source>The model is ready and turned on. It answers in {seconds} seconds.</source>
        <translation>Il modello è pronto e attivo. Risponde in {seconds} secondi.</translation>
    </message>
    <message>
        <source>The model takes {seconds} seconds to answer on this computer. That is too slow to help, so it is turned off.</source>
        <translation>Il modello risponde in {seconds} secondi su questo computer. È troppo lento per aiutare, quindi è disattivato.</translation>
    </message>
    <message>
        <source>The names of places and products are left out too.</source>
        <translation>Sono esclusi anche i nomi di luoghi e prodotti.</translation>
    </message>
    <message>
        <source>The neural model could not be downloaded from huggingface.co. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Impossibile scaricare il modello neurale da huggingface.co. Controlla la connessione e lo spazio libero sul disco, poi riprova. ({detail})</translation>
    </message>
    <message>
        <source>The neural model failed ({detail}).</source>
        <translation>Il modello neurale ha avuto un errore ({detail}).</translation>
    </message>
    <message>
        <source>The neural model in {path} is damaged. {cure}</source>
        <translation>Il modello neurale in {path} è danneggiato. {cure}</translation>
    </message>
    <message>
        <source>The neural model is not on this computer yet. {cure}</source>
        <translation>Il modello neurale non è ancora su questo computer. {cure}</translation>
    </message>
    <message>
        <source>The neural model is too slow to help on this computer just now.</source>
        <translation>In questo momento il modello neurale è troppo lento su questo computer.</translation>
    </message>
    <message>
        <source>The neural model knows only English, so it is not used for this document.</source>
        <translation>Il modello neurale conosce solo l’inglese, quindi non è usato per questo documento.</translation>
    </message>
    <message>
        <source>The neural model makes English suggestions better. What you write stays on this computer.</source>
        <translation>Il modello neurale migliora i suggerimenti in inglese. Ciò che scrivi resta su questo computer.</translation>
    </message>
    <message>
        <source>The neural model needs Microsoft&apos;s Visual C++ Redistributable (MSVCP140.dll). Install it from microsoft.com, and try again.</source>
        <translation>Al modello neurale serve Visual C++ Redistributable di Microsoft (MSVCP140.dll). Installalo da microsoft.com e riprova.</translation>
    </message>
    <message>
        <source>The neural model needs libraries that nwp cannot add to this Python. Start nwp with start.py, or install it with its neural extra.</source>
        <translation>Al modello neurale servono librerie che nwp non può aggiungere a questo Python. Avvia nwp con start.py o installalo con l’extra «neural».</translation>
    </message>
    <message>
        <source>The neural model stopped answering.</source>
        <translation>Il modello neurale non risponde più.</translation>
    </message>
    <message>
        <source>The neural model stopped unexpectedly.</source>
        <translation>Il modello neurale si è fermato all’improvviso.</translation>
    </message>
    <message>
        <source>The neural model was prepared by a newer nwp. {cure}</source>
        <translation>Il modello neurale è stato preparato da un nwp più recente. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries are not on this computer yet. {cure}</source>
        <translation>Le librerie del modello neurale non sono ancora su questo computer. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be downloaded. Check the connection, and try again.</source>
        <translation>Impossibile scaricare le librerie del modello neurale. Controlla la connessione e riprova.</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be installed. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Impossibile installare le librerie del modello neurale. Controlla la connessione e lo spazio libero sul disco, poi riprova. ({detail})</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries were not found for this computer. On a newer Python, try Python 3.14. ({detail})</source>
        <translation>Le librerie del modello neurale non sono state trovate per questo computer. Se il tuo Python è più recente, prova Python 3.14. ({detail})</translation>
    </message>
    <message>
        <source>The profile {path} cannot be used: {reason}. It was left as it is.{cure}</source>
        <translation>Impossibile usare il profilo {path}: {reason}. È rimasto com’era.{cure}</translation>
    </message>
    <message>
        <source>The profile {path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>Il profilo {path} è stato creato da un nwp più recente. Aggiorna nwp per usarlo.</translation>
    </message>
    <message>
        <source>The s&amp;witch sends</source>
        <translation>&amp;Il sensore invia</translation>
    </message>
    <message>
        <source>The small model is faster.</source>
        <translation>Il modello piccolo è più veloce.</translation>
    </message>
    <message>
        <source>The small model is on this computer.</source>
        <translation>Il modello piccolo è su questo computer.</translation>
    </message>
    <message>
        <source>The text is larger. With speech installed, chips and words are read aloud.</source>
        <translation>Il testo è più grande. Con la voce installata, suggerimenti e parole sono letti ad alta voce.</translation>
    </message>
    <message>
        <source>The text is too short to compare with the built-in database.</source>
        <translation>Il testo è troppo corto per un confronto con il database incluso.</translation>
    </message>
    <message>
        <source>The text was exported to {path}.</source>
        <translation>Il testo è stato esportato in {path}.</translation>
    </message>
    <message>
        <source>The text was not pasted: {reason}.</source>
        <translation>Il testo non è stato incollato: {reason}.</translation>
    </message>
    <message>
        <source>There are no suggestions, but typing and saving work.</source>
        <translation>Non ci sono suggerimenti, ma puoi scrivere e salvare.</translation>
    </message>
    <message>
        <source>There are no words in the text to build from.</source>
        <translation>Il testo non ha parole con cui creare il database.</translation>
    </message>
    <message>
        <source>There is already a database called “{name}”.</source>
        <translation>Esiste già un database di nome «{name}».</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and build again.</source>
        <translation>La memoria non basta. Chiudi altri programmi e riprova.</translation>
    </message>
    <message>
        <source>These words are never suggested.</source>
        <translation>Queste parole non vengono mai suggerite.</translation>
    </message>
    <message>
        <source>This copy of nwp was made without speech.</source>
        <translation>Questa copia di nwp non include la voce.</translation>
    </message>
    <message>
        <source>This is a copy of the text in “{name}”, which stays as it is. Left behind: {things}.</source>
        <translation>Questa è una copia del testo di «{name}», che resta com’è. Non copiati: {things}.</translation>
    </message>
    <message>
        <source>This text seems to be in another language: {language}.</source>
        <translation>Questo testo sembra in un’altra lingua: {language}.</translation>
    </message>
    <message>
        <source>This text was recovered after nwp stopped. It has not been saved yet.</source>
        <translation>Questo testo è stato recuperato dopo l’arresto di nwp. Non è ancora salvato.</translation>
    </message>
    <message>
        <source>This text was recovered from a damaged file, so read it through before you save it. The file is kept as {path}.</source>
        <translation>Questo testo è stato recuperato da un file danneggiato. Rileggilo prima di salvarlo. Il file è conservato come {path}.</translation>
    </message>
    <message>
        <source>Tick the databases to take suggestions from. Each is used for its own language.</source>
        <translation>Spunta i database da cui prendere i suggerimenti. Ognuno vale per la sua lingua.</translation>
    </message>
    <message>
        <source>Timing it on this computer</source>
        <translation>Misura della velocità su questo computer</translation>
    </message>
    <message>
        <source>Trust a phrase seen</source>
        <translation>Fidati di un’espressione vista</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>encoding</comment>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Type the short form, and a chip offers the full text.</source>
        <translation>Scrivi la sigla e ti verrà suggerito il testo completo.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Scrittura</translation>
    </message>
    <message>
        <source>Unblocked {what}.</source>
        <translation>Hai sbloccato {what}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Undo takes a chip back.</source>
        <translation>«Annulla» toglie il suggerimento scelto.</translation>
    </message>
    <message>
        <source>Unknown language</source>
        <translation>Lingua sconosciuta</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept safe from a crash ({reason}). Save often.</source>
        <translation>Il testo non salvato non può essere protetto da un blocco ({reason}). Salva spesso.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} cannot be read, or is from a newer nwp. The file was left as it is.</source>
        <translation>Il testo non salvato in {path} non è leggibile o viene da un nwp più recente. Il file è rimasto com’era.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} is damaged. The file was left as it is.</source>
        <translation>Il testo non salvato in {path} è danneggiato. Il file è rimasto com’era.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>Use &amp;Only This</source>
        <translation>&amp;Usa solo questo</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>&amp;Usa una cartella…</translation>
    </message>
    <message>
        <source>Use a name of 1 to {number} characters, without &lt; &gt; : &quot; / \ | ? or *, that has no dot or space at either end.</source>
        <translation>Usa un nome da 1 a {number} caratteri, senza &lt; &gt; : &quot; / \ | ? o *, e senza punti o spazi all’inizio o alla fine.</translation>
    </message>
    <message>
        <source>Use it &amp;together with the built-in database</source>
        <translation>Usalo &amp;insieme al database incluso</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>encoding</comment>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>W&amp;hen</source>
        <translation>&amp;Quando</translation>
    </message>
    <message>
        <source>Weight of selected files</source>
        <translation>Peso dei file scelti</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>encoding</comment>
        <translation>Occidentale</translation>
    </message>
    <message>
        <source>When chips show</source>
        <translation>Quando appaiono</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Documenti di Word</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Words are offered as you type.</source>
        <translation>Le parole sono suggerite mentre scrivi.</translation>
    </message>
    <message>
        <source>Words in a file…</source>
        <translation>Parole di un file…</translation>
    </message>
    <message>
        <source>Words that you typed or added.</source>
        <translation>Parole che hai scritto o aggiunto.</translation>
    </message>
    <message>
        <source>Words to Leave Out</source>
        <translation>Parole da escludere</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Worth of a shorter phrase</source>
        <translation>Valore di un’espressione più corta</translation>
    </message>
    <message>
        <source>You can keep writing while this runs.</source>
        <translation>Intanto puoi continuare a scrivere.</translation>
    </message>
    <message>
        <source>Your abbreviation “{short}”</source>
        <translation>La tua abbreviazione «{short}»</translation>
    </message>
    <message>
        <source>Your words could not be opened. Start nwp again to try once more.</source>
        <translation>Impossibile aprire le tue parole. Riavvia nwp per riprovare.</translation>
    </message>
    <message>
        <source>Yours alone</source>
        <translation>Solo il tuo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>Zoom {number}%</source>
        <translation>Zoom {number}%</translation>
    </message>
    <message>
        <source>a database or model</source>
        <translation>un database o un modello</translation>
    </message>
    <message>
        <source>a format that is not read: save it as .docx or text</source>
        <translation>un formato che nwp non legge: salvalo come .docx o testo</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>un’immagine</translation>
    </message>
    <message>
        <source>a presentation</source>
        <translation>una presentazione</translation>
    </message>
    <message>
        <source>a safe copy cannot be made in nwp’s data folder ({reason})</source>
        <translation>impossibile fare una copia di sicurezza nella cartella dei dati di nwp ({reason})</translation>
    </message>
    <message>
        <source>a spreadsheet or table</source>
        <translation>un foglio di calcolo o una tabella</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or drawing</source>
        <translation>un foglio di calcolo, una presentazione o un disegno</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>aggiunta da te</translation>
    </message>
    <message>
        <source>an archive that is not read: use .zip</source>
        <translation>un archivio che nwp non legge: usa .zip</translation>
    </message>
    <message>
        <source>an editor&apos;s lock or backup file</source>
        <translation>un file di blocco o di backup di un editor</translation>
    </message>
    <message>
        <source>an old Word file: save it as .docx</source>
        <translation>un vecchio file di Word: salvalo come .docx</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <comment>files</comment>
        <translation>
            <numerusform>e %Ln altro</numerusform>
            <numerusform>e altri %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>another program wrote it, and nwp never overwrites such a document</source>
        <translation>l’ha scritto un altro programma, e nwp non sovrascrive mai un documento così</translation>
    </message>
    <message>
        <source>as {encoding}, it could not be saved without changing other bytes</source>
        <translation>come {encoding}, non si potrebbe salvare senza cambiare altri byte</translation>
    </message>
    <message>
        <source>code or data</source>
        <translation>codice o dati</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>commenti</translation>
    </message>
    <message>
        <source>counted ×{weight}</source>
        <translation>conta ×{weight}</translation>
    </message>
    <message>
        <source>damaged, or not a {suffix} file</source>
        <translation>danneggiato, o non è un file {suffix}</translation>
    </message>
    <message>
        <source>equations</source>
        <translation>equazioni</translation>
    </message>
    <message>
        <source>fonts, colours, underlining and page layout</source>
        <translation>caratteri, colori, sottolineature e impaginazione</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>note a piè di pagina</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <translation>intestazioni e piè di pagina</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>testo nascosto</translation>
    </message>
    <message>
        <source>it has more than {count} lines, the most that nwp can edit</source>
        <translation>ha più di {count} righe, il massimo per nwp</translation>
    </message>
    <message>
        <source>it holds no text; a scan needs text recognition first</source>
        <translation>non contiene testo; per una scansione serve prima il riconoscimento del testo</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>è una cartella</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>è danneggiato</translation>
    </message>
    <message>
        <source>it is damaged, or is not a Word or Writer document</source>
        <translation>è danneggiato o non è un documento di Word o Writer</translation>
    </message>
    <message>
        <source>it is larger than {count} MB, the most that nwp can edit</source>
        <translation>supera {count} MB, il massimo per nwp</translation>
    </message>
    <message>
        <source>it is larger than {number} MiB</source>
        <translation>supera {number} MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>non è un file normale</translation>
    </message>
    <message>
        <source>it is not plain text. Save it as .txt from the program that made it</source>
        <translation>non è testo semplice. Salvalo come .txt dal programma che l’ha creato</translation>
    </message>
    <message>
        <source>it is not {encoding} text: see byte {number}</source>
        <translation>non è testo {encoding}: vedi il byte {number}</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>è protetto da password</translation>
    </message>
    <message>
        <source>it is protected by a password, or is in Word’s old .doc format</source>
        <translation>è protetto da password o è nel vecchio formato .doc di Word</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>è di sola lettura</translation>
    </message>
    <message>
        <source>it is too long for nwp to convert</source>
        <translation>è troppo lungo perché nwp lo converta</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>la sua cartella non esiste</translation>
    </message>
    <message>
        <source>line {line} has half of a character, which no file can hold</source>
        <translation>la riga {line} contiene mezzo carattere, che nessun file può salvare</translation>
    </message>
    <message>
        <source>line {line} is longer than {count} characters, the most that nwp can edit</source>
        <translation>la riga {line} ha più di {count} caratteri, il massimo per nwp</translation>
    </message>
    <message>
        <source>no file can have that name</source>
        <translation>nessun file può avere questo nome</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>nessun testo</translation>
    </message>
    <message>
        <source>no text in it matches the filters</source>
        <translation>nessun testo corrisponde ai filtri</translation>
    </message>
    <message>
        <source>no voice was found</source>
        <translation>non è stata trovata nessuna voce</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>non è testo</translation>
    </message>
    <message>
        <source>nwp can learn any language from your own text, such as letters, essays or books. The language then appears in this menu.</source>
        <translation>nwp può imparare qualsiasi lingua dai tuoi testi, come lettere, temi o libri. Poi la lingua compare in questo menu.</translation>
    </message>
    <message>
        <source>nwp cannot have {key} here. Bind a key to the command “nwp pad”.</source>
        <translation>nwp non può usare {key} qui. Assegna un tasto al comando «nwp pad».</translation>
    </message>
    <message>
        <source>nwp cannot write {suffix} files. Save “{name}” in another format?</source>
        <translation>nwp non può scrivere file {suffix}. Salvare «{name}» in un altro formato?</translation>
    </message>
    <message>
        <source>nwp could not start {program}: {reason}</source>
        <translation>nwp non è riuscito ad avviare {program}: {reason}</translation>
    </message>
    <message>
        <source>nwp does not have this language yet: {language}. It can learn it from your text.</source>
        <translation>nwp non ha ancora questa lingua: {language}. Può impararla dai tuoi testi.</translation>
    </message>
    <message>
        <source>nwp is now in the desktop’s menu.</source>
        <translation>Ora nwp è nel menu delle applicazioni.</translation>
    </message>
    <message>
        <source>nwp pad</source>
        <translation>Blocco note di nwp</translation>
    </message>
    <message>
        <source>nwp will never suggest {what}.</source>
        <translation>nwp non suggerirà mai {what}.</translation>
    </message>
    <message>
        <source>packed by a method that is not read: unpack it first</source>
        <translation>compresso in un modo che nwp non legge: estrailo prima</translation>
    </message>
    <message>
        <source>pictures and drawings</source>
        <translation>immagini e disegni</translation>
    </message>
    <message>
        <source>protected by a password</source>
        <translation>protetto da password</translation>
    </message>
    <message>
        <source>protected by a password, or an old Word file</source>
        <translation>protetto da password, o un vecchio file di Word</translation>
    </message>
    <message>
        <source>sound or video</source>
        <translation>audio o video</translation>
    </message>
    <message>
        <source>such as *.docx; *.txt</source>
        <translation>per esempio *.docx; *.txt</translation>
    </message>
    <message>
        <source>such as draft*</source>
        <translation>per esempio bozza*</translation>
    </message>
    <message>
        <source>takes the first word</source>
        <translation>sceglie la prima parola</translation>
    </message>
    <message>
        <source>takes the second, and so on</source>
        <translation>sceglie la seconda, ecc.</translation>
    </message>
    <message>
        <source>the addresses of links</source>
        <translation>gli indirizzi dei link</translation>
    </message>
    <message>
        <source>the disk that holds temporary files is full</source>
        <translation>il disco dei file temporanei è pieno</translation>
    </message>
    <message>
        <source>the layout of tables</source>
        <translation>la struttura delle tabelle</translation>
    </message>
    <message>
        <source>the record of tracked changes</source>
        <translation>le revisioni</translation>
    </message>
    <message numerus="yes">
        <source>typed %Ln time(s)</source>
        <translation>
            <numerusform>scritta %Ln volta</numerusform>
            <numerusform>scritta %Ln volte</numerusform>
        </translation>
    </message>
    <message>
        <source>typed once</source>
        <translation>scritta una volta</translation>
    </message>
    <message>
        <source>{chance} likely after “{context}”</source>
        <translation>Probabile al {chance} dopo «{context}»</translation>
    </message>
    <message>
        <source>{chance} likely with no context matched</source>
        <translation>Probabile al {chance}, senza contare le parole precedenti</translation>
    </message>
    <message>
        <source>{encoding} with BOM</source>
        <translation>{encoding} con BOM</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <comment>keys</comment>
        <translation>Da {first} a {last}</translation>
    </message>
    <message>
        <source>{keys} take a chip by its number.</source>
        <translation>{keys}: scegli un suggerimento con il suo numero.</translation>
    </message>
    <message>
        <source>{key} brings up this pad from any program.</source>
        <translation>{key} apre questo blocco note da qualsiasi programma.</translation>
    </message>
    <message>
        <source>{key} goes to the next mistake.</source>
        <translation>{key} va all’errore successivo.</translation>
    </message>
    <message>
        <source>{key} shows chips where the cursor is.</source>
        <translation>{key} mostra i suggerimenti dove si trova il cursore.</translation>
    </message>
    <message>
        <source>{key} takes the first chip.</source>
        <translation>{key} sceglie il primo suggerimento.</translation>
    </message>
    <message>
        <source>{key} turns suggestions off and on.</source>
        <translation>{key} disattiva e attiva i suggerimenti.</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (incluso)</translation>
    </message>
    <message>
        <source>{name} (cannot be used)</source>
        <translation>{name} (non utilizzabile)</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (copia)</translation>
    </message>
    <message>
        <source>{name}: saves {saved} of key presses. The first chip is right for {top1} of words, and one of the first three for {top3}.</source>
        <translation>{name}: risparmia il {saved} delle battute. Il primo suggerimento è giusto per il {top1} delle parole, uno dei primi tre per il {top3}.</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <translation>{number} MB</translation>
    </message>
    <message>
        <source>{number} kB</source>
        <translation>{number} kB</translation>
    </message>
    <message>
        <source>{number} of its messages are encrypted or damaged</source>
        <translation>messaggi cifrati o danneggiati: {number}</translation>
    </message>
    <message>
        <source>{number} pt</source>
        <translation>{number} pt</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number} s</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>Impossibile leggere {path}: {reason}.</translation>
    </message>
    <message>
        <source>{path} does not exist. Check the name, or make it with `nwp build`.</source>
        <translation>{path} non esiste. Controlla il nome o crea il file con `nwp build`.</translation>
    </message>
    <message>
        <source>{path} has no {name}. Choose a folder that holds {first} and {second} of {model}.</source>
        <translation>In {path} manca {name}. Scegli una cartella con {first} e {second} di {model}.</translation>
    </message>
    <message>
        <source>{path} is damaged ({detail}). {cure}</source>
        <translation>{path} è danneggiato ({detail}). {cure}</translation>
    </message>
    <message>
        <source>{path} is incomplete, damaged or from another model than {model}. Download it again.</source>
        <translation>{path} è incompleto, danneggiato o non è del modello {model}. Scaricalo di nuovo.</translation>
    </message>
    <message>
        <source>{path} is not a whole export of nwp&apos;s words ({detail}).</source>
        <translation>{path} non è un’esportazione completa delle parole di nwp ({detail}).</translation>
    </message>
    <message>
        <source>{path} is not an nwp database. `nwp build` makes one from text.</source>
        <translation>{path} non è un database di nwp. `nwp build` ne crea uno da un testo.</translation>
    </message>
    <message>
        <source>{path} is not an nwp profile. It was left as it is.</source>
        <translation>{path} non è un profilo di nwp. È rimasto com’era.</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing. {cure}</source>
        <translation>{path} è incompleto: manca la fine. {cure}</translation>
    </message>
    <message>
        <source>{path} was exported by a newer nwp. Upgrade nwp to import it.</source>
        <translation>{path} è stato esportato da un nwp più recente. Aggiorna nwp per importarlo.</translation>
    </message>
    <message>
        <source>{path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>{path} è stato creato da un nwp più recente. Aggiorna nwp per usarlo.</translation>
    </message>
    <message>
        <source>{reason}. The file’s old and new versions are in {path}</source>
        <translation>{reason}. La versione vecchia e quella nuova del file sono in {path}</translation>
    </message>
    <message numerus="yes">
        <source>{share}% of the text is %Ln word(s)</source>
        <translation>
            <numerusform>Il {share}% del testo è fatto di %Ln parola</numerusform>
            <numerusform>Il {share}% del testo è fatto di %Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation>{some} su {all}</translation>
    </message>
    <message>
        <source>{word} is not one word of letters and digits.</source>
        <translation>{word} non è una sola parola di lettere e cifre.</translation>
    </message>
    <message>
        <source>{word}, abbreviation</source>
        <translation>{word}, abbreviazione</translation>
    </message>
    <message>
        <source>{word}, correction</source>
        <translation>{word}, correzione</translation>
    </message>
    <message>
        <source>{word}, phrase</source>
        <translation>{word}, espressione</translation>
    </message>
    <message>
        <source>“{character}” cannot be written in {encoding}. Save the file as UTF-8, which has every character?</source>
        <translation>«{character}» non si può scrivere in {encoding}. Salvare il file come UTF-8, che ha tutti i caratteri?</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«{name}»</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>«{name}» esiste già. Sostituirlo?</translation>
    </message>
    <message>
        <source>“{name}” already stands for something. Replace it?</source>
        <translation>«{name}» è già l’abbreviazione di un altro testo. Sostituirlo?</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened here. Overwriting it loses those changes.</source>
        <translation>«{name}» è cambiato sul disco da quando è stato aperto qui. Se lo sovrascrivi, quelle modifiche vanno perse.</translation>
    </message>
    <message>
        <source>“{name}” is no longer on the disk. Save to put it back.</source>
        <translation>«{name}» non è più sul disco. Salva per rimetterlo.</translation>
    </message>
    <message>
        <source>“{name}” is ready</source>
        <translation>«{name}» è pronto</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation>«{name}» è stato modificato da un altro programma.</translation>
    </message>
    <message>
        <source>←, ↑, ↓ and → take the next four. To move the cursor, press Esc first.</source>
        <translation>←, ↑, ↓ e → scelgono i quattro successivi. Per spostare il cursore, premi prima Esc.</translation>
    </message>
</context>
</TS>
