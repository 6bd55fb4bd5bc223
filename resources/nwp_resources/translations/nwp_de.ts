<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> Move it away to start a new one.</source>
        <translation> Verschiebe es, um ein neues anzufangen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln abbreviation(s)</source>
        <translation>
            <numerusform>%Ln Abkürzung</numerusform>
            <numerusform>%Ln Abkürzungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln Vorschlag</numerusform>
            <numerusform>%Ln Vorschläge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be used.</source>
        <translation>
            <numerusform>%Ln Datei ließ sich nicht verwenden.</numerusform>
            <numerusform>%Ln Dateien ließen sich nicht verwenden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key presses saved</source>
        <translation>
            <numerusform>%Ln Anschlag gespart</numerusform>
            <numerusform>%Ln Anschläge gespart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About nwp</source>
        <translation>Ü&amp;ber nwp</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hi&amp;nzufügen</translation>
    </message>
    <message>
        <source>&amp;Advanced settings</source>
        <translation>Er&amp;weiterte Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Announce chips to a screen reader</source>
        <translation>Vorschläge an &amp;einen Screenreader melden</translation>
    </message>
    <message>
        <source>&amp;Another Language…</source>
        <translation>&amp;Andere Sprache…</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Fett</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>E&amp;rstellen</translation>
    </message>
    <message>
        <source>&amp;Build from My Text…</source>
        <translation>Aus meinen &amp;Texten erstellen…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Choose encoding…</source>
        <translation>&amp;Kodierung wählen…</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Databases…</source>
        <translation>&amp;Datenbanken…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>&amp;Download ({size})</source>
        <translation>&amp;Herunterladen ({size})</translation>
    </message>
    <message>
        <source>&amp;Download Again ({size})</source>
        <translation>&amp;Erneut herunterladen ({size})</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodierung:</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Erase Everything…</source>
        <translation>&amp;Alles löschen…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Schriftart</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>&amp;Forget or Block a Chip</source>
        <translation>Vorschlag vergessen &amp;oder sperren</translation>
    </message>
    <message>
        <source>&amp;Forget “{word}”</source>
        <translation>„{word}“ &amp;vergessen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Voll&amp;bild</translation>
    </message>
    <message>
        <source>&amp;Get It ({size})</source>
        <translation>He&amp;runterladen ({size})</translation>
    </message>
    <message>
        <source>&amp;Go to Notice</source>
        <translation>&amp;Zur Meldung</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>Ü&amp;berschrift</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Au&amp;sblenden</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Kursiv</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>Be&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Meinen Text behalten</translation>
    </message>
    <message>
        <source>&amp;Key for the pad</source>
        <translation>&amp;Taste für den Notizblock</translation>
    </message>
    <message>
        <source>&amp;Keys for Chips</source>
        <translation>&amp;Tasten für Vorschläge</translation>
    </message>
    <message>
        <source>&amp;Keys that take chips</source>
        <translation>&amp;Tasten zum Wählen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Learn from My Writing</source>
        <translation>&amp;Aus meinen Texten lernen</translation>
    </message>
    <message>
        <source>&amp;Learn from what I type and keep</source>
        <translation>&amp;Aus dem lernen, was ich tippe und behalte</translation>
    </message>
    <message>
        <source>&amp;Line spacing</source>
        <translation>&amp;Zeilenabstand</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>&amp;My databases count for</source>
        <translation>&amp;Gewicht meiner Datenbanken</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Never Suggest</source>
        <translation>Nie vo&amp;rschlagen</translation>
    </message>
    <message>
        <source>&amp;Never suggest “{word}”</source>
        <translation>„{word}“ &amp;nie vorschlagen</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
        <source>&amp;No Thanks</source>
        <translation>&amp;Nein, danke</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Jetzt nicht</translation>
    </message>
    <message>
        <source>&amp;Numbered List</source>
        <translation>&amp;Nummerierte Liste</translation>
    </message>
    <message>
        <source>&amp;Open the Pad</source>
        <translation>&amp;Notizblock öffnen</translation>
    </message>
    <message>
        <source>&amp;OpenDocument Text…</source>
        <translation>&amp;OpenDocument-Text…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Plain Paragraph</source>
        <translation>No&amp;rmaler Absatz</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation>&amp;Vorheriger Fehler</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>Vor&amp;lesen</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Scan, with steps of</source>
        <translation>&amp;Scanning, in Schritten von</translation>
    </message>
    <message>
        <source>&amp;Sentence or Selection</source>
        <translation>&amp;Satz oder Auswahl</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Ei&amp;nstellungen…</translation>
    </message>
    <message>
        <source>&amp;Sharpen English suggestions with the neural model</source>
        <translation>Englische &amp;Vorschläge mit dem neuronalen Modell verbessern</translation>
    </message>
    <message>
        <source>&amp;Show Suggestions</source>
        <translation>Vo&amp;rschläge anzeigen</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Subheading</source>
        <translation>&amp;Unterüberschrift</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Vorschläge</translation>
    </message>
    <message>
        <source>&amp;Tab takes the first chip</source>
        <translation>&amp;Tab wählt den ersten Vorschlag</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>Auss&amp;chalten</translation>
    </message>
    <message>
        <source>&amp;Unblock</source>
        <translation>&amp;Entsperren</translation>
    </message>
    <message>
        <source>&amp;Underline mistakes</source>
        <translation>&amp;Fehler unterstreichen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Use It</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Wo</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>&amp;Ganze Wörter</translation>
    </message>
    <message>
        <source>&amp;Word Document…</source>
        <translation>&amp;Word-Dokument…</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Wörter</translation>
    </message>
    <message>
        <source>1 key press saved</source>
        <translation>1 Anschlag gespart</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 Treffer</translation>
    </message>
    <message>
        <source>1 to 9 take a chip by its number. To type a number, press Esc first.</source>
        <translation>1 bis 9 wählen einen Vorschlag nach seiner Nummer. Um eine Zahl zu tippen, drücke zuerst Esc.</translation>
    </message>
    <message>
        <source>1st word</source>
        <translation>1. Wort</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>A PDF cannot be edited again, so save the text as well.</source>
        <translation>Ein PDF lässt sich nicht mehr bearbeiten. Speichere darum auch den Text.</translation>
    </message>
    <message>
        <source>A chip with a dashed edge corrects the spelling of what you typed.</source>
        <translation>Ein Vorschlag mit gestricheltem Rand korrigiert, was du getippt hast.</translation>
    </message>
    <message>
        <source>A click or a tap takes any chip.</source>
        <translation>Du kannst jeden Vorschlag auch anklicken oder antippen.</translation>
    </message>
    <message>
        <source>A database holds phrases of your text. Anyone who has it can read them.</source>
        <translation>Eine Datenbank enthält Wortfolgen aus deinem Text. Wer sie hat, kann diese lesen.</translation>
    </message>
    <message>
        <source>A free download gives better suggestions. Your writing stays private.</source>
        <translation>Ein kostenloser Download verbessert die Vorschläge. Deine Texte bleiben privat.</translation>
    </message>
    <message>
        <source>A part of nwp that runs the neural model is missing. Install nwp again.</source>
        <translation>Ein Teil von nwp für das neuronale Modell fehlt. Installiere nwp neu.</translation>
    </message>
    <message>
        <source>A save was cut short, and nwp cannot finish it now. The file’s old and new versions are in {path}.</source>
        <translation>Das Speichern wurde unterbrochen, und nwp kann es jetzt nicht abschließen. Die alte und die neue Fassung der Datei liegen in {path}.</translation>
    </message>
    <message>
        <source>A word to add</source>
        <translation>Neues Wort</translation>
    </message>
    <message>
        <source>A word to block</source>
        <translation>Wort zum Sperren</translation>
    </message>
    <message>
        <source>Abbre&amp;viations</source>
        <translation>A&amp;bkürzungen</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Abkürzungen</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>&amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;space after a chip</source>
        <translation>&amp;Leerzeichen nach einem Vorschlag einfügen</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Add a file or folder first.</source>
        <translation>Füge zuerst eine Datei oder einen Ordner hinzu.</translation>
    </message>
    <message>
        <source>Add nwp to the &amp;Desktop’s Menu</source>
        <translation>nwp zum Startmenü &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add things you have written, and nwp will suggest your own words and phrases.</source>
        <translation>Füge Texte hinzu, die du geschrieben hast. Dann schlägt nwp deine eigenen Wörter und Wortfolgen vor.</translation>
    </message>
    <message>
        <source>Add to my words</source>
        <translation>Zu meinen Wörtern</translation>
    </message>
    <message>
        <source>Added to each count (k)</source>
        <translation>Zuschlag auf jede Anzahl (k)</translation>
    </message>
    <message>
        <source>Added “{name}”.</source>
        <translation>„{name}“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Erweiterte Einstellungen</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;Nach einer Pause</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>An abbreviation must stand for 1 to {number} characters.</source>
        <translation>Der Text zu einer Abkürzung muss 1 bis {number} Zeichen haben.</translation>
    </message>
    <message>
        <source>An abbreviation that you typed is not saved. Discard it?</source>
        <translation>Eine Abkürzung, die du getippt hast, ist nicht gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>An offline editor that predicts the next word. What you write stays on this computer.

The program is under the MIT licence, and its built-in databases under CC BY-SA 4.0. It uses Qt, under the LGPL.

The window’s translations from English were made by a language model.</source>
        <translatorcomment>This whole catalogue is model-translated from the English.</translatorcomment>
        <translation>Ein Editor, der ohne Internet das nächste Wort vorhersagt. Was du schreibst, bleibt auf diesem Computer.

Das Programm steht unter der MIT-Lizenz, seine eingebauten Datenbanken unter CC BY-SA 4.0. Es verwendet Qt unter der LGPL.

Die Texte des Fensters hat ein Sprachmodell aus dem Englischen übersetzt.</translation>
    </message>
    <message>
        <source>Another copy of nwp is already getting the neural model.</source>
        <translation>Ein anderes nwp lädt das neuronale Modell schon herunter.</translation>
    </message>
    <message>
        <source>Another program is reading the profile, so traces of the removed words remain on the disk. Close it and remove them again.</source>
        <translation>Ein anderes Programm liest das Profil, darum bleiben Spuren der entfernten Wörter auf dem Datenträger. Schließe es und entferne sie noch einmal.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>encoding</comment>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Are one message each</source>
        <translation>Sind je eine Nachricht</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>Als &amp;Text</translation>
    </message>
    <message>
        <source>As a &amp;Word Document</source>
        <translation>Als &amp;Word-Dokument</translation>
    </message>
    <message>
        <source>At each letter</source>
        <translation>Bei jedem Buchstaben</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>At school</source>
        <translation>In der Schule</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic gives them more weight while your text is like theirs.</source>
        <translation>Bei „Automatisch“ zählen sie mehr, solange dein Text ihrem ähnelt.</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>encoding</comment>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>Bessere Vorschläge</translation>
    </message>
    <message>
        <source>Between words only</source>
        <translation>Nur zwischen Wörtern</translation>
    </message>
    <message>
        <source>Bl&amp;ocked</source>
        <translation>&amp;Gesperrt</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Gesperrte Wörter</translation>
    </message>
    <message>
        <source>Blocked “{name}”.</source>
        <translation>„{name}“ gesperrt.</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Beide zusammen</translation>
    </message>
    <message>
        <source>Build from My Text</source>
        <translation>Aus meinen Texten erstellen</translation>
    </message>
    <message>
        <source>Build or copy it again, or reinstall nwp if it is the shipped one.</source>
        <translation>Erstelle oder kopiere die Datei neu. Wenn es die eingebaute Datenbank ist, installiere nwp neu.</translation>
    </message>
    <message>
        <source>Building “{name}”</source>
        <translation>„{name}“ wird erstellt</translation>
    </message>
    <message>
        <source>Built from</source>
        <translation>Textmenge</translation>
    </message>
    <message>
        <source>Built-in alone</source>
        <translation>Nur die eingebaute</translation>
    </message>
    <message>
        <source>Bulleted &amp;List</source>
        <translation>&amp;Aufzählung</translation>
    </message>
    <message>
        <source>C&amp;apitals at the start of a sentence</source>
        <translation>&amp;Am Satzanfang großschreiben</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Cannot make a shortcut to {program} in the Start menu.</source>
        <translation>Im Startmenü lässt sich keine Verknüpfung zu {program} anlegen.</translation>
    </message>
    <message>
        <source>Cannot open “{name}”: {reason}.</source>
        <translation>„{name}“ lässt sich nicht öffnen: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read aloud: {reason}.</source>
        <translation>Vorlesen geht nicht: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {reason}.</source>
        <translation>{path} lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>Cannot reload “{name}”: it is not on the disk.</source>
        <translation>„{name}“ lässt sich nicht neu laden: Die Datei ist nicht auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Cannot remove “{name}”: {reason}.</source>
        <translation>„{name}“ lässt sich nicht entfernen: {reason}.</translation>
    </message>
    <message>
        <source>Cannot rename “{name}”: {reason}.</source>
        <translation>„{name}“ lässt sich nicht umbenennen: {reason}.</translation>
    </message>
    <message>
        <source>Cannot save “{name}”: {reason}.</source>
        <translation>„{name}“ lässt sich nicht speichern: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>{path} lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write “{name}”: {reason}.</source>
        <translation>„{name}“ lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
        <source>Capitals on the &amp;letters that I type, too</source>
        <translation>Auch &amp;Buchstaben großschreiben, die ich selbst tippe</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>encoding</comment>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Change Every “{word}” To</source>
        <translation>Jedes „{word}“ ändern in</translation>
    </message>
    <message>
        <source>Characters that chips wrote and you kept, less the keys and clicks that chose them</source>
        <translation>Zeichen aus Vorschlägen, die du behalten hast, minus die Tasten und Klicks zum Wählen</translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation>Diagramm: {title}</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>Die Dateien werden geprüft</translation>
    </message>
    <message>
        <source>Chinese</source>
        <comment>encoding</comment>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Choose by &amp;resting for</source>
        <translation>Durch &amp;Verweilen wählen nach</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Tipp schließen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>Häufigste Wörter</translation>
    </message>
    <message>
        <source>Commonest words and phrases</source>
        <translation>Häufigste Wörter und Wortfolgen</translation>
    </message>
    <message>
        <source>Copied all the text</source>
        <translation>Der ganze Text wurde kopiert</translation>
    </message>
    <message>
        <source>Copy A&amp;ll</source>
        <translation>Alles k&amp;opieren</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>Corrects “{word}”</source>
        <translation>Korrigiert „{word}“</translation>
    </message>
    <message>
        <source>Counting phrases</source>
        <translation>Wortfolgen werden gezählt</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>encoding</comment>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Datenbanken</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Wort löschen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>Verschiedene Wörter</translation>
    </message>
    <message>
        <source>Do not &amp;repeat words that I have passed over</source>
        <translation>Wörter nicht wiederholen, die ich übergangen &amp;habe</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Das Modell wird heruntergeladen</translation>
    </message>
    <message>
        <source>Drop capitals, punctuation and numbers</source>
        <translation>Großschreibung, Satzzeichen und Zahlen weglassen</translation>
    </message>
    <message>
        <source>Drop files or folders here
Text, Word, PDF, web pages, e-mail or .zip</source>
        <translation>Dateien oder Ordner hierher ziehen
Text, Word, PDF, Webseiten, E-Mail oder .zip</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Earlier message</source>
        <translation>Frühere Nachricht</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Encoding and line endings. Click to reopen in another encoding.</source>
        <translation>Kodierung und Zeilenenden. Klicken, um mit einer anderen Kodierung neu zu öffnen.</translation>
    </message>
    <message>
        <source>Erase everything that nwp has learned from you, with your blocked words and abbreviations? This cannot be undone. Your documents and databases are not touched.</source>
        <translation>Alles löschen, was nwp von dir gelernt hat, auch deine gesperrten Wörter und Abkürzungen? Das lässt sich nicht rückgängig machen. Deine Dokumente und Datenbanken bleiben erhalten.</translation>
    </message>
    <message>
        <source>Esc hides the chips until the next key.</source>
        <translation>Esc blendet die Vorschläge bis zur nächsten Taste aus.</translation>
    </message>
    <message>
        <source>Every word in the text is on the block list.</source>
        <translation>Jedes Wort im Text steht auf der Sperrliste.</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>Alles wurde gelöscht.</translation>
    </message>
    <message>
        <source>Exclamation mark</source>
        <translation>Ausrufezeichen</translation>
    </message>
    <message>
        <source>Explicit words are never suggested.</source>
        <translation>Anstößige Wörter werden nie vorgeschlagen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export My Words</source>
        <translation>Meine Wörter exportieren</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Folder with the Model’s Files</source>
        <translation>Ordner mit den Dateien des Modells</translation>
    </message>
    <message>
        <source>For &amp;school: never suggest explicit words</source>
        <translation>Für die &amp;Schule: nie anstößige Wörter vorschlagen</translation>
    </message>
    <message>
        <source>Forget {what}? This cannot be undone.</source>
        <translation>{what} vergessen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Forgot {what}.</source>
        <translation>nwp hat {what} vergessen.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Ganzer Text</translation>
    </message>
    <message>
        <source>Get it in the settings, or run: nwp neural</source>
        <translation>Lade es in den Einstellungen herunter oder führe aus: nwp neural</translation>
    </message>
    <message>
        <source>Getting it ready</source>
        <translation>Wird vorbereitet</translation>
    </message>
    <message>
        <source>Getting the model stopped unexpectedly. Close other programs and try again.</source>
        <translation>Das Laden des Modells wurde unerwartet beendet. Schließe andere Programme und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Getting the neural model needs {needed} MB of free disk space, and there is {free} MB.</source>
        <translation>Das neuronale Modell braucht {needed} MB freien Speicherplatz, frei sind {free} MB.</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>encoding</comment>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>encoding</comment>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>High contrast on white</source>
        <translation>Hoher Kontrast auf Weiß</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>Wie &amp;viele</translation>
    </message>
    <message>
        <source>How to &amp;Get Speech…</source>
        <translation>Sprachausgabe &amp;einrichten…</translation>
    </message>
    <message>
        <source>I struggle with spelling</source>
        <translation>Rechtschreibung fällt mir schwer</translation>
    </message>
    <message>
        <source>I type slowly</source>
        <translation>Ich tippe langsam</translation>
    </message>
    <message>
        <source>If you already have {first} and {second}, choose their folder.</source>
        <translation>Wenn du {first} und {second} schon hast, wähle ihren Ordner.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation>Wörter importieren</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s).</source>
        <translation>
            <numerusform>%Ln Eintrag importiert.</numerusform>
            <numerusform>%Ln Einträge importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>In English, underline the &amp;other country’s spelling</source>
        <translation>&amp;Im Englischen die Schreibweise des anderen Landes unterstreichen</translation>
    </message>
    <message>
        <source>In a bar of large buttons</source>
        <translation>In einer Leiste mit großen Knöpfen</translation>
    </message>
    <message>
        <source>In folders, read only</source>
        <translation>In Ordnern nur lesen</translation>
    </message>
    <message>
        <source>In folders, skip</source>
        <translation>In Ordnern überspringen</translation>
    </message>
    <message>
        <source>In the line, after the cursor</source>
        <translation>In der Zeile, nach dem Cursor</translation>
    </message>
    <message>
        <source>Install the &amp;Input Method</source>
        <translation>Eingabemethode &amp;installieren</translation>
    </message>
    <message>
        <source>Installing the libraries that run it</source>
        <translation>Die nötigen Bibliotheken werden installiert</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>It comes from huggingface.co, and nwp installs the libraries that run it.</source>
        <translation>Es kommt von huggingface.co, und nwp installiert die nötigen Bibliotheken.</translation>
    </message>
    <message>
        <source>It is one download from huggingface.co.</source>
        <translation>Es wird einmal von huggingface.co heruntergeladen.</translation>
    </message>
    <message>
        <source>It may be faster with other programs closed, or with the computer plugged in.</source>
        <translation>Vielleicht ist es schneller, wenn du andere Programme schließt oder das Netzteil anschließt.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>encoding</comment>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Keep phrases seen at least</source>
        <translation>Wortfolgen behalten ab Anzahl</translation>
    </message>
    <message>
        <source>Kept {what} as rightly spelled.</source>
        <translation>{what} als richtig geschrieben behalten.</translation>
    </message>
    <message>
        <source>Key presses saved</source>
        <translation>Gesparte Anschläge</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Taste: {key}</translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>encoding</comment>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Large and better, for a fast computer</source>
        <translation>Groß und besser, für schnelle Computer</translation>
    </message>
    <message>
        <source>Learn from what I type and then save or copy</source>
        <translation>Aus dem lernen, was ich tippe und dann speichere oder kopiere</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernt mit</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Lernen pausiert</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Leave out &amp;people’s names</source>
        <translation>Namen von &amp;Personen weglassen</translation>
    </message>
    <message>
        <source>Let the input method &amp;learn from what I type</source>
        <translation>&amp;Die Eingabemethode aus dem lernen lassen, was ich tippe</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Line {number} of {path} is too long for a list of words. Put one word or term on each line.</source>
        <translation>Zeile {number} von {path} ist zu lang für eine Wortliste. Schreibe ein Wort oder einen Begriff in jede Zeile.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Longest phrase, in words</source>
        <translation>Längste Wortfolge, in Wörtern</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Looking for the next mistake…</source>
        <translation>Der nächste Fehler wird gesucht…</translation>
    </message>
    <message>
        <source>Match &amp;case</source>
        <translation>Groß/&amp;klein beachten</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Most different words</source>
        <translation>Höchstzahl verschiedener Wörter</translation>
    </message>
    <message>
        <source>Most words after a phrase</source>
        <translation>Höchstzahl Wörter nach einer Wortfolge</translation>
    </message>
    <message>
        <source>Most words and phrases</source>
        <translation>Höchstzahl Wörter und Wortfolgen</translation>
    </message>
    <message>
        <source>My &amp;Words…</source>
        <translation>Meine &amp;Wörter…</translation>
    </message>
    <message>
        <source>My Words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>My words.json</source>
        <translation>Meine Wörter.json</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Meine Texte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names, special words and mistakes that no database has</source>
        <translation>Namen, Fachwörter und Fehler, die in keiner Datenbank stehen</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Next &amp;Chip</source>
        <translation>&amp;Nächster Vorschlag</translation>
    </message>
    <message>
        <source>No chips are showing</source>
        <translation>Gerade gibt es keine Vorschläge</translation>
    </message>
    <message>
        <source>No database</source>
        <translation>Keine Datenbank</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>Keine Fehler gefunden</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Kein Test</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>Not learning</source>
        <translation>Lernt nicht</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing on the disk was changed, and your text is still here.</source>
        <translation>Auf dem Datenträger wurde nichts geändert, und dein Text ist noch hier.</translation>
    </message>
    <message>
        <source>Nothing will be learned until nwp is started again.</source>
        <translation>nwp lernt erst nach einem Neustart wieder dazu.</translation>
    </message>
    <message>
        <source>Number of chips</source>
        <translation>Anzahl der Vorschläge</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Offensive words</source>
        <translation>Beleidigende Wörter</translation>
    </message>
    <message>
        <source>On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2.</source>
        <translation>Unter Linux sind speech-dispatcher, espeak-ng, libva2 und libva-drm2 nötig.</translation>
    </message>
    <message>
        <source>On the text set aside</source>
        <translation>Im zurückgelegten Text</translation>
    </message>
    <message>
        <source>One database is always in use. With no other, it is the built-in one.</source>
        <translation>Eine Datenbank wird immer verwendet. Ohne eine andere ist es die eingebaute.</translation>
    </message>
    <message>
        <source>Only &amp;unknown words</source>
        <translation>Nur &amp;unbekannte Wörter</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Offene Dokumente</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>OpenDocument-Texte</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Andere Programme</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Wortfolgen</translation>
    </message>
    <message>
        <source>Picking the most useful phrases</source>
        <translation>Die nützlichsten Wortfolgen werden gewählt</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Put that text back afterwards</source>
        <translation>Diesen Text danach wieder aufnehmen</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Quit the pad</source>
        <translation>Notizblock beenden</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Erse&amp;tzen…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>N&amp;eu laden</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Read &amp;Each Sentence I Finish</source>
        <translation>&amp;Jeden fertigen Satz vorlesen</translation>
    </message>
    <message>
        <source>Read Chips on &amp;Hover</source>
        <translation>&amp;Vorschläge beim Daraufzeigen vorlesen</translation>
    </message>
    <message>
        <source>Read Each &amp;Word I Finish</source>
        <translation>Jedes &amp;fertige Wort vorlesen</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Reading</source>
        <comment>of files</comment>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Reading aloud needs the speech extra. In the folder that nwp was installed from, run

    {command}

and start nwp again.</source>
        <translation>Zum Vorlesen braucht nwp das Extra „speech“. Führe in dem Ordner, aus dem nwp installiert wurde, dies aus:

    {command}

Starte nwp danach neu.</translation>
    </message>
    <message>
        <source>Reading your text</source>
        <translation>Dein Text wird gelesen</translation>
    </message>
    <message>
        <source>Reload “{name}” and lose the changes made here?</source>
        <translation>„{name}“ neu laden und die Änderungen von hier verlieren?</translation>
    </message>
    <message>
        <source>Remove the &amp;Input Method</source>
        <translation>&amp;Eingabemethode entfernen</translation>
    </message>
    <message>
        <source>Remove {what}? This cannot be undone.</source>
        <translation>{what} entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove “{name}” for good? The files it was built from are not touched.</source>
        <translation>„{name}“ endgültig entfernen? Die Dateien, aus denen sie erstellt wurde, bleiben erhalten.</translation>
    </message>
    <message>
        <source>Removed {what}.</source>
        <translation>{what} entfernt.</translation>
    </message>
    <message>
        <source>Removed “{name}”.</source>
        <translation>„{name}“ wurde entfernt.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Renamed to “{name}”.</source>
        <translation>In „{name}“ umbenannt.</translation>
    </message>
    <message>
        <source>Reopen in &amp;Encoding</source>
        <translation>Mit &amp;Kodierung neu öffnen</translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Replace &amp;all</source>
        <translation>Alle e&amp;rsetzen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln</source>
        <comment>a number of matches</comment>
        <translation>
            <numerusform>%Ln ersetzt</numerusform>
            <numerusform>%Ln ersetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Run on as paragraphs</source>
        <translation>Bilden Absätze</translation>
    </message>
    <message>
        <source>S&amp;mall Heading</source>
        <translation>Kleine Über&amp;schrift</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>S&amp;witch to {language}</source>
        <translation>&amp;Zu {language} wechseln</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Als &amp;UTF-8 speichern</translation>
    </message>
    <message>
        <source>Save the changes to “{name}” before closing?</source>
        <translation>Die Änderungen an „{name}“ vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>Saved your own words, blocked words and abbreviations in {file}.</source>
        <translation>Deine Wörter, gesperrten Wörter und Abkürzungen wurden in {file} gespeichert.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>„{name}“ gespeichert.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search abbreviations</source>
        <translation>Abkürzungen suchen</translation>
    </message>
    <message>
        <source>Search blocked words</source>
        <translation>Gesperrte Wörter suchen</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Wörter suchen</translation>
    </message>
    <message>
        <source>Seed for picking lines</source>
        <translation>Startwert für die Zeilenauswahl</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles auswä&amp;hlen</translation>
    </message>
    <message>
        <source>Select files or folders in the list, to make them count for more</source>
        <translation>Wähle Dateien oder Ordner in der Liste aus, damit sie mehr zählen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Set &amp;Up for Me</source>
        <translation>&amp;Für mich einrichten</translation>
    </message>
    <message>
        <source>Set aside for the test</source>
        <translation>Für den Test zurücklegen</translation>
    </message>
    <message>
        <source>Set up for me:</source>
        <translation>Für mich einrichten:</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings cannot be kept in {path}. Changes will last until nwp is closed.</source>
        <translation>Die Einstellungen lassen sich nicht in {path} speichern. Änderungen gelten, bis nwp geschlossen wird.</translation>
    </message>
    <message>
        <source>Share of lines to use</source>
        <translation>Anteil der verwendeten Zeilen</translation>
    </message>
    <message>
        <source>Short form</source>
        <translation>Kurzform</translation>
    </message>
    <message>
        <source>Show Chips &amp;Here</source>
        <translation>&amp;Hier vorschlagen</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size of the model</source>
        <translation>Größe des Modells</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Übersprungene Dateien</translation>
    </message>
    <message>
        <source>Skipped files ({count})</source>
        <translation>Übersprungene Dateien ({count})</translation>
    </message>
    <message>
        <source>Skipped {name}: {reason}</source>
        <translation>{name} übersprungen: {reason}</translation>
    </message>
    <message>
        <source>Small, for most computers</source>
        <translation>Klein, für die meisten Computer</translation>
    </message>
    <message>
        <source>Sorting the words</source>
        <translation>Die Wörter werden sortiert</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Stored, by length ({method})</source>
        <translation>Gespeichert, nach Länge ({method})</translation>
    </message>
    <message>
        <source>Suggestion. Press {key}.</source>
        <translation>Vorschlag. Drücke {key}.</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Suggestions &amp;on or off</source>
        <translation>&amp;Vorschläge ein oder aus</translation>
    </message>
    <message>
        <source>Suggestions carry on without the neural model.</source>
        <translation>Die Vorschläge gehen ohne das neuronale Modell weiter.</translation>
    </message>
    <message>
        <source>Suggestions carry on, but they are a little less good.</source>
        <translation>Es gibt weiter Vorschläge, aber etwas schlechtere.</translation>
    </message>
    <message>
        <source>Suggestions come from: {names}</source>
        <translation>Die Vorschläge kommen aus: {names}</translation>
    </message>
    <message>
        <source>Suggestions off</source>
        <translation>Vorschläge aus</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Tab or {key} takes the first chip.</source>
        <translation>Tab oder {key} wählt den ersten Vorschlag.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln word(s) set aside from your text.</source>
        <translation>
            <numerusform>Getestet mit %Ln zurückgelegten Wort aus deinem Text.</numerusform>
            <numerusform>Getestet mit %Ln zurückgelegten Wörtern aus deinem Text.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing it on your text</source>
        <translation>Test mit deinem Text</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
    <message>
        <source>Texts and documents</source>
        <translation>Texte und Dokumente</translation>
    </message>
    <message>
        <source>That is too few to be sure.</source>
        <translation>Das ist zu wenig, um sicher zu sein.</translation>
    </message>
    <message>
        <source>The F keys in the top row take chips in one press. Capitals are automatic.</source>
        <translation>Die F-Tasten in der obersten Reihe wählen einen Vorschlag mit einem Druck. Großgeschrieben wird automatisch.</translation>
    </message>
    <message>
        <source>The arrow keys</source>
        <translation>Die Pfeiltasten</translation>
    </message>
    <message>
        <source>The build stopped unexpectedly, and nothing was changed. The computer may have run out of memory: close other programs and try again.</source>
        <translation>Das Erstellen wurde unerwartet beendet, und nichts wurde geändert. Vielleicht war der Arbeitsspeicher voll: Schließe andere Programme und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The built-in database is in use instead.</source>
        <translation>Stattdessen wird die eingebaute Datenbank verwendet.</translation>
    </message>
    <message>
        <source>The database could not be saved: {reason}</source>
        <translation>Die Datenbank ließ sich nicht speichern: {reason}</translation>
    </message>
    <message>
        <source>The file is half written, but your text is still here.</source>
        <translation>Die Datei ist nur halb geschrieben, aber dein Text ist noch hier.</translation>
    </message>
    <message>
        <source>The language of this document. Click to change it.</source>
        <translation>Die Sprache dieses Dokuments. Zum Ändern klicken.</translation>
    </message>
    <message>
        <source>The large model is on this computer.</source>
        <translation>Das große Modell ist auf diesem Computer.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it where you want it.</source>
        <translation>Die Nachricht ist kopiert. Füge sie ein, wo du sie brauchst.</translation>
    </message>
    <message>
        <source>The model is ready and turned on. It answers in {seconds} seconds.</source>
        <translation>Das Modell ist bereit und eingeschaltet. Es antwortet in {seconds} Sekunden.</translation>
    </message>
    <message>
        <source>The model takes {seconds} seconds to answer on this computer. That is too slow to help, so it is turned off.</source>
        <translation>Das Modell braucht auf diesem Computer {seconds} Sekunden für eine Antwort. Das ist zu langsam, darum ist es ausgeschaltet.</translation>
    </message>
    <message>
        <source>The names of places and products are left out too.</source>
        <translation>Auch Namen von Orten und Produkten werden weggelassen.</translation>
    </message>
    <message>
        <source>The neural model could not be downloaded from huggingface.co. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Das neuronale Modell ließ sich nicht von huggingface.co herunterladen. Prüfe die Verbindung und den freien Speicherplatz und versuche es noch einmal. ({detail})</translation>
    </message>
    <message>
        <source>The neural model failed ({detail}).</source>
        <translation>Das neuronale Modell ist ausgefallen ({detail}).</translation>
    </message>
    <message>
        <source>The neural model in {path} is damaged. {cure}</source>
        <translation>Das neuronale Modell in {path} ist beschädigt. {cure}</translation>
    </message>
    <message>
        <source>The neural model is not on this computer yet. {cure}</source>
        <translation>Das neuronale Modell ist noch nicht auf diesem Computer. {cure}</translation>
    </message>
    <message>
        <source>The neural model is too slow to help on this computer just now.</source>
        <translation>Das neuronale Modell ist auf diesem Computer gerade zu langsam.</translation>
    </message>
    <message>
        <source>The neural model knows only English, so it is not used for this document.</source>
        <translation>Das neuronale Modell kann nur Englisch und wird für dieses Dokument nicht verwendet.</translation>
    </message>
    <message>
        <source>The neural model makes English suggestions better. What you write stays on this computer.</source>
        <translation>Das neuronale Modell verbessert englische Vorschläge. Was du schreibst, bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>The neural model needs Microsoft&apos;s Visual C++ Redistributable (MSVCP140.dll). Install it from microsoft.com, and try again.</source>
        <translation>Das neuronale Modell braucht Microsofts Visual C++ Redistributable (MSVCP140.dll). Installiere es von microsoft.com und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The neural model needs libraries that nwp cannot add to this Python. Start nwp with start.py, or install it with its neural extra.</source>
        <translation>Das neuronale Modell braucht Bibliotheken, die nwp diesem Python nicht hinzufügen kann. Starte nwp mit start.py oder installiere es mit dem Extra „neural“.</translation>
    </message>
    <message>
        <source>The neural model stopped answering.</source>
        <translation>Das neuronale Modell antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The neural model stopped unexpectedly.</source>
        <translation>Das neuronale Modell wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>The neural model was prepared by a newer nwp. {cure}</source>
        <translation>Das neuronale Modell wurde von einem neueren nwp vorbereitet. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries are not on this computer yet. {cure}</source>
        <translation>Die Bibliotheken des neuronalen Modells sind noch nicht auf diesem Computer. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be downloaded. Check the connection, and try again.</source>
        <translation>Die Bibliotheken des neuronalen Modells ließen sich nicht herunterladen. Prüfe die Verbindung und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be installed. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Die Bibliotheken des neuronalen Modells ließen sich nicht installieren. Prüfe die Verbindung und den freien Speicherplatz und versuche es noch einmal. ({detail})</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries were not found for this computer. On a newer Python, try Python 3.14. ({detail})</source>
        <translation>Die Bibliotheken des neuronalen Modells wurden für diesen Computer nicht gefunden. Wenn dein Python neuer ist, versuche es mit Python 3.14. ({detail})</translation>
    </message>
    <message>
        <source>The profile {path} cannot be used: {reason}. It was left as it is.{cure}</source>
        <translation>Das Profil {path} lässt sich nicht verwenden: {reason}. Es wurde nicht verändert.{cure}</translation>
    </message>
    <message>
        <source>The profile {path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>Das Profil {path} stammt von einem neueren nwp. Aktualisiere nwp, um es zu verwenden.</translation>
    </message>
    <message>
        <source>The s&amp;witch sends</source>
        <translation>&amp;Der Taster sendet</translation>
    </message>
    <message>
        <source>The small model is faster.</source>
        <translation>Das kleine Modell ist schneller.</translation>
    </message>
    <message>
        <source>The small model is on this computer.</source>
        <translation>Das kleine Modell ist auf diesem Computer.</translation>
    </message>
    <message>
        <source>The text is larger. With speech installed, chips and words are read aloud.</source>
        <translation>Der Text ist größer. Mit Sprachausgabe werden Vorschläge und Wörter vorgelesen.</translation>
    </message>
    <message>
        <source>The text is too short to compare with the built-in database.</source>
        <translation>Der Text ist zu kurz für einen Vergleich mit der eingebauten Datenbank.</translation>
    </message>
    <message>
        <source>The text was exported to {path}.</source>
        <translation>Der Text wurde nach {path} exportiert.</translation>
    </message>
    <message>
        <source>The text was not pasted: {reason}.</source>
        <translation>Der Text wurde nicht eingefügt: {reason}.</translation>
    </message>
    <message>
        <source>There are no suggestions, but typing and saving work.</source>
        <translation>Es gibt keine Vorschläge, aber du kannst schreiben und speichern.</translation>
    </message>
    <message>
        <source>There are no words in the text to build from.</source>
        <translation>Der Text enthält keine Wörter für eine Datenbank.</translation>
    </message>
    <message>
        <source>There is already a database called “{name}”.</source>
        <translation>Es gibt schon eine Datenbank namens „{name}“.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and build again.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließe andere Programme und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>These words are never suggested.</source>
        <translation>Diese Wörter werden nie vorgeschlagen.</translation>
    </message>
    <message>
        <source>This copy of nwp was made without speech.</source>
        <translation>Dieses nwp enthält keine Sprachausgabe.</translation>
    </message>
    <message>
        <source>This is a copy of the text in “{name}”, which stays as it is. Left behind: {things}.</source>
        <translation>Dies ist eine Kopie des Textes aus „{name}“. Das Original bleibt, wie es ist. Nicht übernommen: {things}.</translation>
    </message>
    <message>
        <source>This text seems to be in another language: {language}.</source>
        <translation>Dieser Text scheint in einer anderen Sprache zu sein: {language}.</translation>
    </message>
    <message>
        <source>This text was recovered after nwp stopped. It has not been saved yet.</source>
        <translation>Dieser Text wurde wiederhergestellt, nachdem nwp beendet wurde. Er ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>This text was recovered from a damaged file, so read it through before you save it. The file is kept as {path}.</source>
        <translation>Dieser Text wurde aus einer beschädigten Datei wiederhergestellt. Lies ihn vor dem Speichern durch. Die Datei bleibt als {path} erhalten.</translation>
    </message>
    <message>
        <source>Tick the databases to take suggestions from. Each is used for its own language.</source>
        <translation>Hake die Datenbanken an, aus denen Vorschläge kommen sollen. Jede gilt für ihre Sprache.</translation>
    </message>
    <message>
        <source>Timing it on this computer</source>
        <translation>Das Tempo auf diesem Computer wird gemessen</translation>
    </message>
    <message>
        <source>Trust a phrase seen</source>
        <translation>Einer Wortfolge trauen ab</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>encoding</comment>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Type the short form, and a chip offers the full text.</source>
        <translation>Tippe die Kurzform, und der ganze Text wird vorgeschlagen.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Unblocked {what}.</source>
        <translation>{what} entsperrt.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo takes a chip back.</source>
        <translation>„Rückgängig“ nimmt einen Vorschlag zurück.</translation>
    </message>
    <message>
        <source>Unknown language</source>
        <translation>Unbekannte Sprache</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept safe from a crash ({reason}). Save often.</source>
        <translation>Ungespeicherter Text ist nicht vor einem Absturz geschützt ({reason}). Speichere oft.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} cannot be read, or is from a newer nwp. The file was left as it is.</source>
        <translation>Ungespeicherter Text in {path} ist nicht lesbar oder stammt von einem neueren nwp. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} is damaged. The file was left as it is.</source>
        <translation>Ungespeicherter Text in {path} ist beschädigt. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Use &amp;Only This</source>
        <translation>&amp;Nur diese verwenden</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>&amp;Ordner verwenden…</translation>
    </message>
    <message>
        <source>Use a name of 1 to {number} characters, without &lt; &gt; : &quot; / \ | ? or *, that has no dot or space at either end.</source>
        <translation>Wähle einen Namen mit 1 bis {number} Zeichen, ohne &lt; &gt; : &quot; / \ | ? oder * und ohne Punkt oder Leerzeichen am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>Use it &amp;together with the built-in database</source>
        <translation>&amp;Zusammen mit der eingebauten Datenbank verwenden</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>encoding</comment>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>W&amp;hen</source>
        <translation>&amp;Wann</translation>
    </message>
    <message>
        <source>Weight of selected files</source>
        <translation>Gewicht der gewählten Dateien</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>encoding</comment>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>When chips show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Word-Dokumente</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Words are offered as you type.</source>
        <translation>Beim Tippen werden Wörter vorgeschlagen.</translation>
    </message>
    <message>
        <source>Words in a file…</source>
        <translation>Wörter aus einer Datei…</translation>
    </message>
    <message>
        <source>Words that you typed or added.</source>
        <translation>Wörter, die du getippt oder hinzugefügt hast.</translation>
    </message>
    <message>
        <source>Words to Leave Out</source>
        <translation>Wörter zum Weglassen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Worth of a shorter phrase</source>
        <translation>Wert einer kürzeren Wortfolge</translation>
    </message>
    <message>
        <source>You can keep writing while this runs.</source>
        <translation>Du kannst so lange weiterschreiben.</translation>
    </message>
    <message>
        <source>Your abbreviation “{short}”</source>
        <translation>Deine Abkürzung „{short}“</translation>
    </message>
    <message>
        <source>Your words could not be opened. Start nwp again to try once more.</source>
        <translation>Deine Wörter ließen sich nicht öffnen. Starte nwp neu, um es noch einmal zu versuchen.</translation>
    </message>
    <message>
        <source>Yours alone</source>
        <translation>Nur deine</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ve&amp;rkleinern</translation>
    </message>
    <message>
        <source>Zoom {number}%</source>
        <translation>Zoom {number}&#xa0;%</translation>
    </message>
    <message>
        <source>a database or model</source>
        <translation>eine Datenbank oder ein Modell</translation>
    </message>
    <message>
        <source>a format that is not read: save it as .docx or text</source>
        <translation>ein Format, das nwp nicht liest: Speichere es als .docx oder Text</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>a presentation</source>
        <translation>eine Präsentation</translation>
    </message>
    <message>
        <source>a safe copy cannot be made in nwp’s data folder ({reason})</source>
        <translation>Im Datenordner von nwp lässt sich keine Sicherungskopie anlegen ({reason})</translation>
    </message>
    <message>
        <source>a spreadsheet or table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or drawing</source>
        <translation>eine Tabelle, Präsentation oder Zeichnung</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>von dir hinzugefügt</translation>
    </message>
    <message>
        <source>an archive that is not read: use .zip</source>
        <translation>ein Archiv, das nwp nicht liest: Verwende .zip</translation>
    </message>
    <message>
        <source>an editor&apos;s lock or backup file</source>
        <translation>eine Sperr- oder Sicherungsdatei eines Editors</translation>
    </message>
    <message>
        <source>an old Word file: save it as .docx</source>
        <translation>eine alte Word-Datei: Speichere sie als .docx</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <comment>files</comment>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>another program wrote it, and nwp never overwrites such a document</source>
        <translation>Das Dokument stammt von einem anderen Programm, und so eines überschreibt nwp nie</translation>
    </message>
    <message>
        <source>as {encoding}, it could not be saved without changing other bytes</source>
        <translation>Als {encoding} ließe sich die Datei nicht speichern, ohne andere Bytes zu ändern</translation>
    </message>
    <message>
        <source>code or data</source>
        <translation>Code oder Daten</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>counted ×{weight}</source>
        <translation>zählt ×{weight}</translation>
    </message>
    <message>
        <source>damaged, or not a {suffix} file</source>
        <translation>beschädigt oder keine {suffix}-Datei</translation>
    </message>
    <message>
        <source>equations</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>fonts, colours, underlining and page layout</source>
        <translation>Schriftarten, Farben, Unterstreichungen und Seitenlayout</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>Fußnoten</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <translation>Kopf- und Fußzeilen</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>ausgeblendeter Text</translation>
    </message>
    <message>
        <source>it has more than {count} lines, the most that nwp can edit</source>
        <translation>Der Text hat mehr als {count} Zeilen, und mehr kann nwp nicht bearbeiten</translation>
    </message>
    <message>
        <source>it holds no text; a scan needs text recognition first</source>
        <translation>enthält keinen Text; ein Scan braucht zuerst eine Texterkennung</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>Die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>it is damaged, or is not a Word or Writer document</source>
        <translation>Die Datei ist beschädigt oder kein Word- oder Writer-Dokument</translation>
    </message>
    <message>
        <source>it is larger than {count} MB, the most that nwp can edit</source>
        <translation>Die Datei ist größer als {count} MB, und mehr kann nwp nicht bearbeiten</translation>
    </message>
    <message>
        <source>it is larger than {number} MiB</source>
        <translation>Die Datei ist größer als {number} MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>Das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is not plain text. Save it as .txt from the program that made it</source>
        <translation>Das ist kein reiner Text. Speichere die Datei als .txt in dem Programm, aus dem sie stammt</translation>
    </message>
    <message>
        <source>it is not {encoding} text: see byte {number}</source>
        <translation>Das ist kein {encoding}-Text: siehe Byte {number}</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>Die Datei ist mit einem Passwort geschützt</translation>
    </message>
    <message>
        <source>it is protected by a password, or is in Word’s old .doc format</source>
        <translation>Die Datei ist mit einem Passwort geschützt oder hat das alte Word-Format .doc</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it is too long for nwp to convert</source>
        <translation>Das Dokument ist zu lang, um es in nwp umzuwandeln</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>Den Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>line {line} has half of a character, which no file can hold</source>
        <translation>Zeile {line} enthält ein halbes Zeichen, das keine Datei speichern kann</translation>
    </message>
    <message>
        <source>line {line} is longer than {count} characters, the most that nwp can edit</source>
        <translation>Zeile {line} hat mehr als {count} Zeichen, und mehr kann nwp nicht bearbeiten</translation>
    </message>
    <message>
        <source>no file can have that name</source>
        <translation>So kann keine Datei heißen</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>kein Text</translation>
    </message>
    <message>
        <source>no text in it matches the filters</source>
        <translation>kein Text darin passt zu den Filtern</translation>
    </message>
    <message>
        <source>no voice was found</source>
        <translation>Es wurde keine Stimme gefunden</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>kein Text</translation>
    </message>
    <message>
        <source>nwp can learn any language from your own text, such as letters, essays or books. The language then appears in this menu.</source>
        <translation>nwp kann jede Sprache aus deinen eigenen Texten lernen, etwa aus Briefen, Aufsätzen oder Büchern. Die Sprache steht dann in diesem Menü.</translation>
    </message>
    <message>
        <source>nwp cannot have {key} here. Bind a key to the command “nwp pad”.</source>
        <translation>nwp kann {key} hier nicht verwenden. Lege den Befehl „nwp pad“ auf eine Taste.</translation>
    </message>
    <message>
        <source>nwp cannot write {suffix} files. Save “{name}” in another format?</source>
        <translation>nwp kann keine {suffix}-Dateien schreiben. „{name}“ in einem anderen Format speichern?</translation>
    </message>
    <message>
        <source>nwp could not start {program}: {reason}</source>
        <translation>nwp konnte {program} nicht starten: {reason}</translation>
    </message>
    <message>
        <source>nwp does not have this language yet: {language}. It can learn it from your text.</source>
        <translation>nwp hat diese Sprache noch nicht: {language}. Es kann sie aus deinen Texten lernen.</translation>
    </message>
    <message>
        <source>nwp is now in the desktop’s menu.</source>
        <translation>nwp steht jetzt im Startmenü.</translation>
    </message>
    <message>
        <source>nwp pad</source>
        <translation>nwp-Notizblock</translation>
    </message>
    <message>
        <source>nwp will never suggest {what}.</source>
        <translation>nwp wird {what} nie vorschlagen.</translation>
    </message>
    <message>
        <source>packed by a method that is not read: unpack it first</source>
        <translation>so gepackt, dass nwp es nicht lesen kann: Entpacke es zuerst</translation>
    </message>
    <message>
        <source>pictures and drawings</source>
        <translation>Bilder und Zeichnungen</translation>
    </message>
    <message>
        <source>protected by a password</source>
        <translation>mit einem Passwort geschützt</translation>
    </message>
    <message>
        <source>protected by a password, or an old Word file</source>
        <translation>mit einem Passwort geschützt oder eine alte Word-Datei</translation>
    </message>
    <message>
        <source>sound or video</source>
        <translation>Ton oder Video</translation>
    </message>
    <message>
        <source>such as *.docx; *.txt</source>
        <translation>zum Beispiel *.docx; *.txt</translation>
    </message>
    <message>
        <source>such as draft*</source>
        <translation>zum Beispiel Entwurf*</translation>
    </message>
    <message>
        <source>takes the first word</source>
        <translation>wählt das erste Wort</translation>
    </message>
    <message>
        <source>takes the second, and so on</source>
        <translation>wählt das zweite usw.</translation>
    </message>
    <message>
        <source>the addresses of links</source>
        <translation>die Adressen von Links</translation>
    </message>
    <message>
        <source>the disk that holds temporary files is full</source>
        <translation>Der Datenträger für temporäre Dateien ist voll</translation>
    </message>
    <message>
        <source>the layout of tables</source>
        <translation>das Layout von Tabellen</translation>
    </message>
    <message>
        <source>the record of tracked changes</source>
        <translation>nachverfolgte Änderungen</translation>
    </message>
    <message numerus="yes">
        <source>typed %Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal getippt</numerusform>
            <numerusform>%Ln-mal getippt</numerusform>
        </translation>
    </message>
    <message>
        <source>typed once</source>
        <translation>einmal getippt</translation>
    </message>
    <message>
        <source>{chance} likely after “{context}”</source>
        <translation>Nach „{context}“ zu {chance} wahrscheinlich</translation>
    </message>
    <message>
        <source>{chance} likely with no context matched</source>
        <translation>Ohne die Wörter davor zu {chance} wahrscheinlich</translation>
    </message>
    <message>
        <source>{encoding} with BOM</source>
        <translation>{encoding} mit BOM</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <comment>keys</comment>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>{keys} take a chip by its number.</source>
        <translation>{keys} wählen einen Vorschlag nach seiner Nummer.</translation>
    </message>
    <message>
        <source>{key} brings up this pad from any program.</source>
        <translation>{key} öffnet diesen Notizblock aus jedem Programm.</translation>
    </message>
    <message>
        <source>{key} goes to the next mistake.</source>
        <translation>{key} springt zum nächsten Fehler.</translation>
    </message>
    <message>
        <source>{key} shows chips where the cursor is.</source>
        <translation>{key} zeigt Vorschläge am Cursor.</translation>
    </message>
    <message>
        <source>{key} takes the first chip.</source>
        <translation>{key} wählt den ersten Vorschlag.</translation>
    </message>
    <message>
        <source>{key} turns suggestions off and on.</source>
        <translation>{key} schaltet die Vorschläge aus und ein.</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (eingebaut)</translation>
    </message>
    <message>
        <source>{name} (cannot be used)</source>
        <translation>{name} (nicht verwendbar)</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (Kopie)</translation>
    </message>
    <message>
        <source>{name}: saves {saved} of key presses. The first chip is right for {top1} of words, and one of the first three for {top3}.</source>
        <translation>{name}: spart {saved} der Anschläge. Der erste Vorschlag stimmt bei {top1} der Wörter, einer der ersten drei bei {top3}.</translation>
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
        <translation>verschlüsselte oder beschädigte Nachrichten: {number}</translation>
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
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>{path} lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>{path} does not exist. Check the name, or make it with `nwp build`.</source>
        <translation>{path} gibt es nicht. Prüfe den Namen oder erstelle die Datei mit `nwp build`.</translation>
    </message>
    <message>
        <source>{path} has no {name}. Choose a folder that holds {first} and {second} of {model}.</source>
        <translation>In {path} fehlt {name}. Wähle einen Ordner mit {first} und {second} von {model}.</translation>
    </message>
    <message>
        <source>{path} is damaged ({detail}). {cure}</source>
        <translation>{path} ist beschädigt ({detail}). {cure}</translation>
    </message>
    <message>
        <source>{path} is incomplete, damaged or from another model than {model}. Download it again.</source>
        <translation>{path} ist unvollständig, beschädigt oder nicht vom Modell {model}. Lade die Datei noch einmal herunter.</translation>
    </message>
    <message>
        <source>{path} is not a whole export of nwp&apos;s words ({detail}).</source>
        <translation>{path} ist kein vollständiger Export der Wörter von nwp ({detail}).</translation>
    </message>
    <message>
        <source>{path} is not an nwp database. `nwp build` makes one from text.</source>
        <translation>{path} ist keine nwp-Datenbank. `nwp build` erstellt eine aus Text.</translation>
    </message>
    <message>
        <source>{path} is not an nwp profile. It was left as it is.</source>
        <translation>{path} ist kein nwp-Profil. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing. {cure}</source>
        <translation>{path} ist unvollständig: Das Ende fehlt. {cure}</translation>
    </message>
    <message>
        <source>{path} was exported by a newer nwp. Upgrade nwp to import it.</source>
        <translation>{path} wurde von einem neueren nwp exportiert. Aktualisiere nwp, um die Datei zu importieren.</translation>
    </message>
    <message>
        <source>{path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>{path} stammt von einem neueren nwp. Aktualisiere nwp, um die Datei zu verwenden.</translation>
    </message>
    <message>
        <source>{reason}. The file’s old and new versions are in {path}</source>
        <translation>{reason}. Die alte und die neue Fassung der Datei liegen in {path}</translation>
    </message>
    <message numerus="yes">
        <source>{share}% of the text is %Ln word(s)</source>
        <translation>
            <numerusform>{share}&#xa0;% des Textes bestehen aus %Ln Wort</numerusform>
            <numerusform>{share}&#xa0;% des Textes bestehen aus %Ln Wörtern</numerusform>
        </translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation>{some} von {all}</translation>
    </message>
    <message>
        <source>{word} is not one word of letters and digits.</source>
        <translation>{word} ist kein einzelnes Wort aus Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>{word}, abbreviation</source>
        <translation>{word}, Abkürzung</translation>
    </message>
    <message>
        <source>{word}, correction</source>
        <translation>{word}, Korrektur</translation>
    </message>
    <message>
        <source>{word}, phrase</source>
        <translation>{word}, Wortfolge</translation>
    </message>
    <message>
        <source>“{character}” cannot be written in {encoding}. Save the file as UTF-8, which has every character?</source>
        <translation>„{character}“ lässt sich in {encoding} nicht schreiben. Die Datei als UTF-8 speichern, das alle Zeichen kennt?</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>„{name}“</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>„{name}“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>“{name}” already stands for something. Replace it?</source>
        <translation>„{name}“ steht schon für einen anderen Text. Ersetzen?</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened here. Overwriting it loses those changes.</source>
        <translation>„{name}“ wurde seit dem Öffnen auf dem Datenträger geändert. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>“{name}” is no longer on the disk. Save to put it back.</source>
        <translation>„{name}“ ist nicht mehr auf dem Datenträger. Speichere, um die Datei wieder anzulegen.</translation>
    </message>
    <message>
        <source>“{name}” is ready</source>
        <translation>„{name}“ ist fertig</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation>„{name}“ wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>←, ↑, ↓ and → take the next four. To move the cursor, press Esc first.</source>
        <translation>←, ↑, ↓ und → wählen die nächsten vier. Um den Cursor zu bewegen, drücke zuerst Esc.</translation>
    </message>
</context>
</TS>
