<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> Move it away to start a new one.</source>
        <translation> Déplacez-le pour en commencer un nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln abbreviation(s)</source>
        <translation>
            <numerusform>%Ln abréviation</numerusform>
            <numerusform>%Ln abréviations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln suggestion</numerusform>
            <numerusform>%Ln suggestions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be used.</source>
        <translation>
            <numerusform>%Ln fichier n’a pas pu être utilisé.</numerusform>
            <numerusform>%Ln fichiers n’ont pas pu être utilisés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key presses saved</source>
        <translation>
            <numerusform>%Ln frappe économisée</numerusform>
            <numerusform>%Ln frappes économisées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About nwp</source>
        <translation>À &amp;propos de nwp</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Taille réelle</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Advanced settings</source>
        <translation>&amp;Paramètres avancés</translation>
    </message>
    <message>
        <source>&amp;Announce chips to a screen reader</source>
        <translation>&amp;Annoncer les suggestions à un lecteur d’écran</translation>
    </message>
    <message>
        <source>&amp;Another Language…</source>
        <translation>&amp;Autre langue…</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>Bloque&amp;r</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Gras</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Créer</translation>
    </message>
    <message>
        <source>&amp;Build from My Text…</source>
        <translation>Créer à partir de mes &amp;textes…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Mo&amp;difier</translation>
    </message>
    <message>
        <source>&amp;Choose encoding…</source>
        <translation>&amp;Choisir l’encodage…</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Vider cette liste</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Fe&amp;rmer l’onglet</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Databases…</source>
        <translation>&amp;Bases de données…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>Fe&amp;rmer</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>&amp;Download ({size})</source>
        <translation>&amp;Télécharger ({size})</translation>
    </message>
    <message>
        <source>&amp;Download Again ({size})</source>
        <translation>&amp;Retélécharger ({size})</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Encodage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;Erase Everything…</source>
        <translation>&amp;Tout effacer…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Police</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Oublier</translation>
    </message>
    <message>
        <source>&amp;Forget or Block a Chip</source>
        <translation>&amp;Oublier ou bloquer une suggestion</translation>
    </message>
    <message>
        <source>&amp;Forget “{word}”</source>
        <translation>&amp;Oublier «&#xa0;{word}&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Get It ({size})</source>
        <translation>&amp;Télécharger ({size})</translation>
    </message>
    <message>
        <source>&amp;Go to Notice</source>
        <translation>Aller au &amp;message</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Masquer</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Italique</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Garder</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Garder le mien</translation>
    </message>
    <message>
        <source>&amp;Key for the pad</source>
        <translation>&amp;Touche du bloc-notes</translation>
    </message>
    <message>
        <source>&amp;Keys for Chips</source>
        <translation>&amp;Touches des suggestions</translation>
    </message>
    <message>
        <source>&amp;Keys that take chips</source>
        <translation>Touches pour &amp;choisir</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Learn from My Writing</source>
        <translation>Appre&amp;ndre de ce que j’écris</translation>
    </message>
    <message>
        <source>&amp;Learn from what I type and keep</source>
        <translation>&amp;Apprendre de ce que je tape et garde</translation>
    </message>
    <message>
        <source>&amp;Line spacing</source>
        <translation>&amp;Interligne</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Plus</translation>
    </message>
    <message>
        <source>&amp;My databases count for</source>
        <translation>&amp;Poids de mes bases de données</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Never Suggest</source>
        <translation>&amp;Ne jamais suggérer</translation>
    </message>
    <message>
        <source>&amp;Never suggest “{word}”</source>
        <translation>&amp;Ne jamais suggérer «&#xa0;{word}&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Sui&amp;vant</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>&amp;Faute suivante</translation>
    </message>
    <message>
        <source>&amp;No Thanks</source>
        <translation>Non &amp;merci</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Pas maintenant</translation>
    </message>
    <message>
        <source>&amp;Numbered List</source>
        <translation>Liste &amp;numérotée</translation>
    </message>
    <message>
        <source>&amp;Open the Pad</source>
        <translation>&amp;Ouvrir le bloc-notes</translation>
    </message>
    <message>
        <source>&amp;OpenDocument Text…</source>
        <translation>&amp;Texte OpenDocument…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Plain Paragraph</source>
        <translation>Pa&amp;ragraphe normal</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation>Faute p&amp;récédente</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>&amp;Lire à voix haute</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Scan, with steps of</source>
        <translation>&amp;Défilement, par pas de</translation>
    </message>
    <message>
        <source>&amp;Sentence or Selection</source>
        <translation>&amp;Phrase ou sélection</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;Sharpen English suggestions with the neural model</source>
        <translation>Améliorer les &amp;suggestions en anglais avec le modèle neuronal</translation>
    </message>
    <message>
        <source>&amp;Show Suggestions</source>
        <translation>Affi&amp;cher les suggestions</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>T&amp;aille</translation>
    </message>
    <message>
        <source>&amp;Subheading</source>
        <translation>&amp;Sous-titre</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Suggestions</translation>
    </message>
    <message>
        <source>&amp;Tab takes the first chip</source>
        <translation>&amp;Tab choisit la première suggestion</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>Le désa&amp;ctiver</translation>
    </message>
    <message>
        <source>&amp;Unblock</source>
        <translation>&amp;Débloquer</translation>
    </message>
    <message>
        <source>&amp;Underline mistakes</source>
        <translation>&amp;Souligner les fautes</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Use It</source>
        <translation>&amp;L’utiliser</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Position</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>&amp;Mots entiers</translation>
    </message>
    <message>
        <source>&amp;Word Document…</source>
        <translation>Document &amp;Word…</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Mots</translation>
    </message>
    <message>
        <source>1 key press saved</source>
        <translation>1 frappe économisée</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 résultat</translation>
    </message>
    <message>
        <source>1 to 9 take a chip by its number. To type a number, press Esc first.</source>
        <translation>1 à 9 choisissent une suggestion par son numéro. Pour taper un nombre, appuyez d’abord sur Échap.</translation>
    </message>
    <message>
        <source>1st word</source>
        <translation>1er mot</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>A PDF cannot be edited again, so save the text as well.</source>
        <translation>Un PDF ne peut plus être modifié, alors enregistrez aussi le texte.</translation>
    </message>
    <message>
        <source>A chip with a dashed edge corrects the spelling of what you typed.</source>
        <translation>Une suggestion au bord en pointillés corrige l’orthographe de ce que vous avez tapé.</translation>
    </message>
    <message>
        <source>A click or a tap takes any chip.</source>
        <translation>Vous pouvez aussi cliquer sur une suggestion, ou la toucher.</translation>
    </message>
    <message>
        <source>A database holds phrases of your text. Anyone who has it can read them.</source>
        <translation>Une base de données contient des bouts de votre texte. Toute personne qui l’a peut les lire.</translation>
    </message>
    <message>
        <source>A free download gives better suggestions. Your writing stays private.</source>
        <translation>Un téléchargement gratuit améliore les suggestions. Vos textes restent privés.</translation>
    </message>
    <message>
        <source>A part of nwp that runs the neural model is missing. Install nwp again.</source>
        <translation>Il manque une partie de nwp qui fait fonctionner le modèle neuronal. Réinstallez nwp.</translation>
    </message>
    <message>
        <source>A save was cut short, and nwp cannot finish it now. The file’s old and new versions are in {path}.</source>
        <translation>Un enregistrement a été interrompu, et nwp ne peut pas le terminer maintenant. L’ancienne et la nouvelle version du fichier sont dans {path}.</translation>
    </message>
    <message>
        <source>A word to add</source>
        <translation>Mot à ajouter</translation>
    </message>
    <message>
        <source>A word to block</source>
        <translation>Mot à bloquer</translation>
    </message>
    <message>
        <source>Abbre&amp;viations</source>
        <translation>A&amp;bréviations</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Abréviations</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accessibilité</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Ajouter des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Ajouter des fichiers</translation>
    </message>
    <message>
        <source>Add a &amp;space after a chip</source>
        <translation>&amp;Ajouter une espace après une suggestion</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Add a file or folder first.</source>
        <translation>Ajoutez d’abord un fichier ou un dossier.</translation>
    </message>
    <message>
        <source>Add nwp to the &amp;Desktop’s Menu</source>
        <translation>&amp;Ajouter nwp au menu des applications</translation>
    </message>
    <message>
        <source>Add things you have written, and nwp will suggest your own words and phrases.</source>
        <translation>Ajoutez des textes que vous avez écrits, et nwp suggérera vos propres mots et expressions.</translation>
    </message>
    <message>
        <source>Add to my words</source>
        <translation>Ajouter à mes mots</translation>
    </message>
    <message>
        <source>Added to each count (k)</source>
        <translation>Ajouté à chaque compte (k)</translation>
    </message>
    <message>
        <source>Added “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» a été ajouté.</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Paramètres avancés</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;Après une pause</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>An abbreviation must stand for 1 to {number} characters.</source>
        <translation>Le texte d’une abréviation doit avoir de 1 à {number} caractères.</translation>
    </message>
    <message>
        <source>An abbreviation that you typed is not saved. Discard it?</source>
        <translation>Une abréviation que vous avez tapée n’est pas enregistrée. L’abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>An offline editor that predicts the next word. What you write stays on this computer.

The program is under the MIT licence, and its built-in databases under CC BY-SA 4.0. It uses Qt, under the LGPL.

The window’s translations from English were made by a language model.</source>
        <translatorcomment>This whole catalogue is model-translated from the English.</translatorcomment>
        <translation>Un éditeur hors ligne qui prédit le mot suivant. Ce que vous écrivez reste sur cet ordinateur.

Le programme est sous licence MIT, et ses bases de données intégrées sous CC BY-SA 4.0. Il utilise Qt, sous licence LGPL.

Les textes de la fenêtre ont été traduits de l’anglais par un modèle de langage.</translation>
    </message>
    <message>
        <source>Another copy of nwp is already getting the neural model.</source>
        <translation>Une autre copie de nwp télécharge déjà le modèle neuronal.</translation>
    </message>
    <message>
        <source>Another program is reading the profile, so traces of the removed words remain on the disk. Close it and remove them again.</source>
        <translation>Un autre programme lit le profil&#xa0;: il reste donc des traces des mots retirés sur le disque. Fermez-le et retirez-les à nouveau.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>encoding</comment>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Are one message each</source>
        <translation>Sont chacune un message</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>En &amp;texte</translation>
    </message>
    <message>
        <source>As a &amp;Word Document</source>
        <translation>En document &amp;Word</translation>
    </message>
    <message>
        <source>At each letter</source>
        <translation>À chaque lettre</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Aussitôt</translation>
    </message>
    <message>
        <source>At school</source>
        <translation>À l’école</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Automatic gives them more weight while your text is like theirs.</source>
        <translation>En automatique, elles comptent plus quand votre texte ressemble au leur.</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>encoding</comment>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>Meilleures suggestions</translation>
    </message>
    <message>
        <source>Between words only</source>
        <translation>Seulement entre les mots</translation>
    </message>
    <message>
        <source>Bl&amp;ocked</source>
        <translation>Bloqué&amp;s</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Mots bloqués</translation>
    </message>
    <message>
        <source>Blocked “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» a été bloqué.</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Les deux ensemble</translation>
    </message>
    <message>
        <source>Build from My Text</source>
        <translation>Créer à partir de mes textes</translation>
    </message>
    <message>
        <source>Build or copy it again, or reinstall nwp if it is the shipped one.</source>
        <translation>Recréez-le ou recopiez-le, ou réinstallez nwp si c’est la base de données intégrée.</translation>
    </message>
    <message>
        <source>Building “{name}”</source>
        <translation>Création de «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>Built from</source>
        <translation>Créée à partir de</translation>
    </message>
    <message>
        <source>Built-in alone</source>
        <translation>L’intégrée seule</translation>
    </message>
    <message>
        <source>Bulleted &amp;List</source>
        <translation>&amp;Liste à puces</translation>
    </message>
    <message>
        <source>C&amp;apitals at the start of a sentence</source>
        <translation>Majuscule en &amp;début de phrase</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Cannot make a shortcut to {program} in the Start menu.</source>
        <translation>Impossible de créer un raccourci vers {program} dans le menu Démarrer.</translation>
    </message>
    <message>
        <source>Cannot open “{name}”: {reason}.</source>
        <translation>Impossible d’ouvrir «&#xa0;{name}&#xa0;»&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read aloud: {reason}.</source>
        <translation>Impossible de lire à voix haute&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {reason}.</source>
        <translation>Impossible de lire {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot reload “{name}”: it is not on the disk.</source>
        <translation>Impossible de recharger «&#xa0;{name}&#xa0;»&#xa0;: il n’est pas sur le disque.</translation>
    </message>
    <message>
        <source>Cannot remove “{name}”: {reason}.</source>
        <translation>Impossible de supprimer «&#xa0;{name}&#xa0;»&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot rename “{name}”: {reason}.</source>
        <translation>Impossible de renommer «&#xa0;{name}&#xa0;»&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot save “{name}”: {reason}.</source>
        <translation>Impossible d’enregistrer «&#xa0;{name}&#xa0;»&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>Impossible d’écrire {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write “{name}”: {reason}.</source>
        <translation>Impossible d’écrire «&#xa0;{name}&#xa0;»&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Capitals on the &amp;letters that I type, too</source>
        <translation>&amp;Majuscule aussi sur les lettres que je tape</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>encoding</comment>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Change Every “{word}” To</source>
        <translation>Remplacer chaque «&#xa0;{word}&#xa0;» par</translation>
    </message>
    <message>
        <source>Characters that chips wrote and you kept, less the keys and clicks that chose them</source>
        <translation>Caractères écrits par les suggestions et gardés, moins les touches et les clics pour les choisir</translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation>Graphique&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>Vérification des fichiers</translation>
    </message>
    <message>
        <source>Chinese</source>
        <comment>encoding</comment>
        <translation>Chinois</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Choose by &amp;resting for</source>
        <translation>&amp;Choisir en restant dessus</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Fermer l’onglet</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Fermer l’astuce</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>Mots les plus fréquents</translation>
    </message>
    <message>
        <source>Commonest words and phrases</source>
        <translation>Mots et expressions les plus fréquents</translation>
    </message>
    <message>
        <source>Copied all the text</source>
        <translation>Tout le texte est copié</translation>
    </message>
    <message>
        <source>Copy A&amp;ll</source>
        <translation>&amp;Tout copier</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Tout copier</translation>
    </message>
    <message>
        <source>Corrects “{word}”</source>
        <translation>Corrige «&#xa0;{word}&#xa0;»</translation>
    </message>
    <message>
        <source>Counting phrases</source>
        <translation>Comptage des expressions</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>encoding</comment>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de données</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Effacer le mot</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>Mots différents</translation>
    </message>
    <message>
        <source>Do not &amp;repeat words that I have passed over</source>
        <translation>&amp;Ne pas répéter les mots que je n’ai pas choisis</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Téléchargement du modèle</translation>
    </message>
    <message>
        <source>Drop capitals, punctuation and numbers</source>
        <translation>Retirer majuscules, ponctuation et nombres</translation>
    </message>
    <message>
        <source>Drop files or folders here
Text, Word, PDF, web pages, e-mail or .zip</source>
        <translation>Déposez ici des fichiers ou des dossiers
Texte, Word, PDF, pages web, e-mails ou .zip</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Earlier message</source>
        <translation>Message précédent</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Encoding and line endings. Click to reopen in another encoding.</source>
        <translation>Encodage et fins de ligne. Cliquez pour rouvrir avec un autre encodage.</translation>
    </message>
    <message>
        <source>Erase everything that nwp has learned from you, with your blocked words and abbreviations? This cannot be undone. Your documents and databases are not touched.</source>
        <translation>Effacer tout ce que nwp a appris de vous, avec vos mots bloqués et vos abréviations&#xa0;? Vous ne pourrez pas annuler. Vos documents et vos bases de données ne sont pas touchés.</translation>
    </message>
    <message>
        <source>Esc hides the chips until the next key.</source>
        <translation>Échap masque les suggestions jusqu’à la touche suivante.</translation>
    </message>
    <message>
        <source>Every word in the text is on the block list.</source>
        <translation>Tous les mots du texte sont dans la liste des mots bloqués.</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>Tout a été effacé.</translation>
    </message>
    <message>
        <source>Exclamation mark</source>
        <translation>Point d’exclamation</translation>
    </message>
    <message>
        <source>Explicit words are never suggested.</source>
        <translation>Les mots crus ne sont jamais suggérés.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export My Words</source>
        <translation>Exporter mes mots</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>le nom du fichier est trop long</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Fichiers et dossiers</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Folder with the Model’s Files</source>
        <translation>Dossier des fichiers du modèle</translation>
    </message>
    <message>
        <source>For &amp;school: never suggest explicit words</source>
        <translation>&amp;Pour l’école&#xa0;: ne jamais suggérer de mots crus</translation>
    </message>
    <message>
        <source>Forget {what}? This cannot be undone.</source>
        <translation>Oublier {what}&#xa0;? Vous ne pourrez pas annuler.</translation>
    </message>
    <message>
        <source>Forgot {what}.</source>
        <translation>nwp a oublié {what}.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Texte complet</translation>
    </message>
    <message>
        <source>Get it in the settings, or run: nwp neural</source>
        <translation>Téléchargez-le dans les paramètres, ou lancez&#xa0;: nwp neural</translation>
    </message>
    <message>
        <source>Getting it ready</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>Getting the model stopped unexpectedly. Close other programs and try again.</source>
        <translation>Le téléchargement du modèle s’est arrêté de façon inattendue. Fermez d’autres programmes et réessayez.</translation>
    </message>
    <message>
        <source>Getting the neural model needs {needed} MB of free disk space, and there is {free} MB.</source>
        <translation>Le modèle neuronal demande {needed} Mo d’espace libre sur le disque, et il reste {free} Mo.</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>encoding</comment>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>encoding</comment>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>High contrast on white</source>
        <translation>Contraste élevé sur fond blanc</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>How to &amp;Get Speech…</source>
        <translation>&amp;Comment installer la voix…</translation>
    </message>
    <message>
        <source>I struggle with spelling</source>
        <translation>J’ai du mal avec l’orthographe</translation>
    </message>
    <message>
        <source>I type slowly</source>
        <translation>Je tape lentement</translation>
    </message>
    <message>
        <source>If you already have {first} and {second}, choose their folder.</source>
        <translation>Si vous avez déjà {first} et {second}, choisissez leur dossier.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation>Importer des mots</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s).</source>
        <translation>
            <numerusform>%Ln élément importé.</numerusform>
            <numerusform>%Ln éléments importés.</numerusform>
        </translation>
    </message>
    <message>
        <source>In English, underline the &amp;other country’s spelling</source>
        <translation>&amp;En anglais, souligner l’orthographe de l’autre pays</translation>
    </message>
    <message>
        <source>In a bar of large buttons</source>
        <translation>Dans une barre de gros boutons</translation>
    </message>
    <message>
        <source>In folders, read only</source>
        <translation>Dans les dossiers, ne lire que</translation>
    </message>
    <message>
        <source>In folders, skip</source>
        <translation>Dans les dossiers, ignorer</translation>
    </message>
    <message>
        <source>In the line, after the cursor</source>
        <translation>Dans la ligne, après le curseur</translation>
    </message>
    <message>
        <source>Install the &amp;Input Method</source>
        <translation>&amp;Installer la méthode de saisie</translation>
    </message>
    <message>
        <source>Installing the libraries that run it</source>
        <translation>Installation des bibliothèques nécessaires</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>It comes from huggingface.co, and nwp installs the libraries that run it.</source>
        <translation>Il vient de huggingface.co, et nwp installe les bibliothèques nécessaires.</translation>
    </message>
    <message>
        <source>It is one download from huggingface.co.</source>
        <translation>C’est un seul téléchargement depuis huggingface.co.</translation>
    </message>
    <message>
        <source>It may be faster with other programs closed, or with the computer plugged in.</source>
        <translation>Il peut être plus rapide si vous fermez d’autres programmes ou branchez l’ordinateur.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>encoding</comment>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Keep phrases seen at least</source>
        <translation>Garder les expressions vues au moins</translation>
    </message>
    <message>
        <source>Kept {what} as rightly spelled.</source>
        <translation>Orthographe acceptée&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Key presses saved</source>
        <translation>Frappes économisées</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Touche&#xa0;: {key}</translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>encoding</comment>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Large and better, for a fast computer</source>
        <translation>Grand et meilleur, pour un ordinateur rapide</translation>
    </message>
    <message>
        <source>Learn from what I type and then save or copy</source>
        <translation>Apprendre de ce que je tape, puis enregistre ou copie</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprentissage</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Apprentissage en pause</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Leave out &amp;people’s names</source>
        <translation>&amp;Exclure les noms de personnes</translation>
    </message>
    <message>
        <source>Let the input method &amp;learn from what I type</source>
        <translation>&amp;Laisser la méthode de saisie apprendre de ce que je tape</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Line {number} of {path} is too long for a list of words. Put one word or term on each line.</source>
        <translation>La ligne {number} de {path} est trop longue pour une liste de mots. Mettez un seul mot ou terme par ligne.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Longest phrase, in words</source>
        <translation>Plus longue expression, en mots</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Looking for the next mistake…</source>
        <translation>Recherche de la faute suivante…</translation>
    </message>
    <message>
        <source>Match &amp;case</source>
        <translation>Respe&amp;cter les majuscules</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Most different words</source>
        <translation>Maximum de mots différents</translation>
    </message>
    <message>
        <source>Most words after a phrase</source>
        <translation>Maximum de mots après une expression</translation>
    </message>
    <message>
        <source>Most words and phrases</source>
        <translation>Maximum de mots et d’expressions</translation>
    </message>
    <message>
        <source>My &amp;Words…</source>
        <translation>&amp;Mes mots…</translation>
    </message>
    <message>
        <source>My Words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>My words.json</source>
        <translation>Mes mots.json</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Mes textes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Names, special words and mistakes that no database has</source>
        <translation>Noms, mots spéciaux et fautes qui ne sont dans aucune base de données</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>À la ligne</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Next &amp;Chip</source>
        <translation>&amp;Suggestion suivante</translation>
    </message>
    <message>
        <source>No chips are showing</source>
        <translation>Aucune suggestion n’est affichée</translation>
    </message>
    <message>
        <source>No database</source>
        <translation>Aucune base de données</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>Aucune faute trouvée</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>le fichier ou le dossier n’existe pas</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Pas de test</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>Not learning</source>
        <translation>Pas d’apprentissage</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Nothing on the disk was changed, and your text is still here.</source>
        <translation>Rien n’a changé sur le disque, et votre texte est toujours là.</translation>
    </message>
    <message>
        <source>Nothing will be learned until nwp is started again.</source>
        <translation>Rien ne sera appris avant le redémarrage de nwp.</translation>
    </message>
    <message>
        <source>Number of chips</source>
        <translation>Nombre de suggestions</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Offensive words</source>
        <translation>Les mots blessants</translation>
    </message>
    <message>
        <source>On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2.</source>
        <translation>Sous Linux, il faut speech-dispatcher, espeak-ng, libva2 et libva-drm2.</translation>
    </message>
    <message>
        <source>On the text set aside</source>
        <translation>Sur le texte mis de côté</translation>
    </message>
    <message>
        <source>One database is always in use. With no other, it is the built-in one.</source>
        <translation>Une base de données est toujours utilisée. S’il n’y en a pas d’autre, c’est la base intégrée.</translation>
    </message>
    <message>
        <source>Only &amp;unknown words</source>
        <translation>Mots in&amp;connus seulement</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Fichiers récents</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Documents ouverts</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>Textes OpenDocument</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Autres programmes</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Fichiers PDF</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Expressions</translation>
    </message>
    <message>
        <source>Picking the most useful phrases</source>
        <translation>Choix des expressions les plus utiles</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Put that text back afterwards</source>
        <translation>Remettre ce texte ensuite</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Point d’interrogation</translation>
    </message>
    <message>
        <source>Quit the pad</source>
        <translation>Quitter le bloc-notes</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Re&amp;mplacer…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Re&amp;charger</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Read &amp;Each Sentence I Finish</source>
        <translation>Lire chaque phrase &amp;terminée</translation>
    </message>
    <message>
        <source>Read Chips on &amp;Hover</source>
        <translation>&amp;Lire les suggestions au survol</translation>
    </message>
    <message>
        <source>Read Each &amp;Word I Finish</source>
        <translation>Li&amp;re chaque mot terminé</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>le disque est en lecture seule</translation>
    </message>
    <message>
        <source>Reading</source>
        <comment>of files</comment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Reading aloud needs the speech extra. In the folder that nwp was installed from, run

    {command}

and start nwp again.</source>
        <translation>La lecture à voix haute a besoin de l’option «&#xa0;speech&#xa0;». Dans le dossier d’où nwp a été installé, lancez

    {command}

puis redémarrez nwp.</translation>
    </message>
    <message>
        <source>Reading your text</source>
        <translation>Lecture de votre texte</translation>
    </message>
    <message>
        <source>Reload “{name}” and lose the changes made here?</source>
        <translation>Recharger «&#xa0;{name}&#xa0;» et perdre les modifications faites ici&#xa0;?</translation>
    </message>
    <message>
        <source>Remove the &amp;Input Method</source>
        <translation>&amp;Retirer la méthode de saisie</translation>
    </message>
    <message>
        <source>Remove {what}? This cannot be undone.</source>
        <translation>Retirer {what}&#xa0;? Vous ne pourrez pas annuler.</translation>
    </message>
    <message>
        <source>Remove “{name}” for good? The files it was built from are not touched.</source>
        <translation>Supprimer «&#xa0;{name}&#xa0;» pour de bon&#xa0;? Les fichiers qui ont servi à la créer ne sont pas touchés.</translation>
    </message>
    <message>
        <source>Removed {what}.</source>
        <translation>Vous avez retiré {what}.</translation>
    </message>
    <message>
        <source>Removed “{name}”.</source>
        <translation>La base «&#xa0;{name}&#xa0;» a été supprimée.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Renamed to “{name}”.</source>
        <translation>Renommée en «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Reopen in &amp;Encoding</source>
        <translation>Rou&amp;vrir avec l’encodage</translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Replace &amp;all</source>
        <translation>&amp;Tout remplacer</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln</source>
        <comment>a number of matches</comment>
        <translation>
            <numerusform>%Ln remplacement</numerusform>
            <numerusform>%Ln remplacements</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Rétablir les valeurs par défaut</translation>
    </message>
    <message>
        <source>Run on as paragraphs</source>
        <translation>Forment des paragraphes</translation>
    </message>
    <message>
        <source>S&amp;mall Heading</source>
        <translation>&amp;Petit titre</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>S&amp;witch to {language}</source>
        <translation>&amp;Choisir {language}</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Enregistrer en &amp;UTF-8</translation>
    </message>
    <message>
        <source>Save the changes to “{name}” before closing?</source>
        <translation>Enregistrer les modifications de «&#xa0;{name}&#xa0;» avant de fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Saved your own words, blocked words and abbreviations in {file}.</source>
        <translation>Vos mots, mots bloqués et abréviations sont enregistrés dans {file}.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» a été enregistré.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search abbreviations</source>
        <translation>Rechercher des abréviations</translation>
    </message>
    <message>
        <source>Search blocked words</source>
        <translation>Rechercher des mots bloqués</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Rechercher des mots</translation>
    </message>
    <message>
        <source>Seed for picking lines</source>
        <translation>Graine du tirage des lignes</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Tout &amp;sélectionner</translation>
    </message>
    <message>
        <source>Select files or folders in the list, to make them count for more</source>
        <translation>Sélectionnez des fichiers ou des dossiers dans la liste pour qu’ils comptent plus</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Set &amp;Up for Me</source>
        <translation>&amp;Adapter pour moi</translation>
    </message>
    <message>
        <source>Set aside for the test</source>
        <translation>Réserver pour le test</translation>
    </message>
    <message>
        <source>Set up for me:</source>
        <translation>Adapter pour moi&#xa0;:</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Settings cannot be kept in {path}. Changes will last until nwp is closed.</source>
        <translation>Impossible de garder les paramètres dans {path}. Les changements dureront jusqu’à la fermeture de nwp.</translation>
    </message>
    <message>
        <source>Share of lines to use</source>
        <translation>Part des lignes à utiliser</translation>
    </message>
    <message>
        <source>Short form</source>
        <translation>Abrégé</translation>
    </message>
    <message>
        <source>Show Chips &amp;Here</source>
        <translation>&amp;Suggérer ici</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Size of the model</source>
        <translation>Taille du modèle</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Fichiers ignorés</translation>
    </message>
    <message>
        <source>Skipped files ({count})</source>
        <translation>Fichiers ignorés ({count})</translation>
    </message>
    <message>
        <source>Skipped {name}: {reason}</source>
        <translation>{name} ignoré&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Small, for most computers</source>
        <translation>Petit, pour la plupart des ordinateurs</translation>
    </message>
    <message>
        <source>Sorting the words</source>
        <translation>Tri des mots</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Stored, by length ({method})</source>
        <translation>Contenu, par longueur ({method})</translation>
    </message>
    <message>
        <source>Suggestion. Press {key}.</source>
        <translation>Suggestion. Appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Suggestions &amp;on or off</source>
        <translation>Activer ou &amp;désactiver les suggestions</translation>
    </message>
    <message>
        <source>Suggestions carry on without the neural model.</source>
        <translation>Les suggestions continuent sans le modèle neuronal.</translation>
    </message>
    <message>
        <source>Suggestions carry on, but they are a little less good.</source>
        <translation>Les suggestions continuent, mais elles sont un peu moins bonnes.</translation>
    </message>
    <message>
        <source>Suggestions come from: {names}</source>
        <translation>Les suggestions viennent de&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Suggestions off</source>
        <translation>Suggestions désactivées</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Tab or {key} takes the first chip.</source>
        <translation>Tab ou {key} choisit la première suggestion.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln word(s) set aside from your text.</source>
        <translation>
            <numerusform>Testée sur %Ln mot de votre texte mis de côté.</numerusform>
            <numerusform>Testée sur %Ln mots de votre texte mis de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing it on your text</source>
        <translation>Test sur votre texte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Fichiers texte</translation>
    </message>
    <message>
        <source>Texts and documents</source>
        <translation>Textes et documents</translation>
    </message>
    <message>
        <source>That is too few to be sure.</source>
        <translation>C’est trop peu pour être sûr.</translation>
    </message>
    <message>
        <source>The F keys in the top row take chips in one press. Capitals are automatic.</source>
        <translation>Les touches F de la rangée du haut choisissent une suggestion en un seul appui. Les majuscules sont automatiques.</translation>
    </message>
    <message>
        <source>The arrow keys</source>
        <translation>Les flèches</translation>
    </message>
    <message>
        <source>The build stopped unexpectedly, and nothing was changed. The computer may have run out of memory: close other programs and try again.</source>
        <translation>La création s’est arrêtée de façon inattendue, et rien n’a été modifié. L’ordinateur a peut-être manqué de mémoire&#xa0;: fermez d’autres programmes et réessayez.</translation>
    </message>
    <message>
        <source>The built-in database is in use instead.</source>
        <translation>La base de données intégrée est utilisée à la place.</translation>
    </message>
    <message>
        <source>The database could not be saved: {reason}</source>
        <translation>Impossible d’enregistrer la base de données&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The file is half written, but your text is still here.</source>
        <translation>Le fichier est à moitié écrit, mais votre texte est toujours là.</translation>
    </message>
    <message>
        <source>The language of this document. Click to change it.</source>
        <translation>La langue de ce document. Cliquez pour la changer.</translation>
    </message>
    <message>
        <source>The large model is on this computer.</source>
        <translation>Le grand modèle est sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it where you want it.</source>
        <translation>Le message est copié. Collez-le où vous voulez.</translation>
    </message>
    <message>
        <source>The model is ready and turned on. It answers in {seconds} seconds.</source>
        <translation>Le modèle est prêt et activé. Il répond en {seconds} s.</translation>
    </message>
    <message>
        <source>The model takes {seconds} seconds to answer on this computer. That is too slow to help, so it is turned off.</source>
        <translation>Le modèle met {seconds} s à répondre sur cet ordinateur. C’est trop lent pour aider, il est donc désactivé.</translation>
    </message>
    <message>
        <source>The names of places and products are left out too.</source>
        <translation>Les noms de lieux et de produits sont exclus aussi.</translation>
    </message>
    <message>
        <source>The neural model could not be downloaded from huggingface.co. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Impossible de télécharger le modèle neuronal depuis huggingface.co. Vérifiez la connexion et l’espace libre sur le disque, puis réessayez. ({detail})</translation>
    </message>
    <message>
        <source>The neural model failed ({detail}).</source>
        <translation>Le modèle neuronal a échoué ({detail}).</translation>
    </message>
    <message>
        <source>The neural model in {path} is damaged. {cure}</source>
        <translation>Le modèle neuronal dans {path} est endommagé. {cure}</translation>
    </message>
    <message>
        <source>The neural model is not on this computer yet. {cure}</source>
        <translation>Le modèle neuronal n’est pas encore sur cet ordinateur. {cure}</translation>
    </message>
    <message>
        <source>The neural model is too slow to help on this computer just now.</source>
        <translation>Le modèle neuronal est trop lent sur cet ordinateur en ce moment.</translation>
    </message>
    <message>
        <source>The neural model knows only English, so it is not used for this document.</source>
        <translation>Le modèle neuronal ne connaît que l’anglais. Il n’est donc pas utilisé pour ce document.</translation>
    </message>
    <message>
        <source>The neural model makes English suggestions better. What you write stays on this computer.</source>
        <translation>Le modèle neuronal améliore les suggestions en anglais. Ce que vous écrivez reste sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The neural model needs Microsoft&apos;s Visual C++ Redistributable (MSVCP140.dll). Install it from microsoft.com, and try again.</source>
        <translation>Le modèle neuronal a besoin de Visual C++ Redistributable de Microsoft (MSVCP140.dll). Installez-le depuis microsoft.com et réessayez.</translation>
    </message>
    <message>
        <source>The neural model needs libraries that nwp cannot add to this Python. Start nwp with start.py, or install it with its neural extra.</source>
        <translation>Le modèle neuronal a besoin de bibliothèques que nwp ne peut pas ajouter à ce Python. Lancez nwp avec start.py, ou installez-le avec son option «&#xa0;neural&#xa0;».</translation>
    </message>
    <message>
        <source>The neural model stopped answering.</source>
        <translation>Le modèle neuronal ne répond plus.</translation>
    </message>
    <message>
        <source>The neural model stopped unexpectedly.</source>
        <translation>Le modèle neuronal s’est arrêté de façon inattendue.</translation>
    </message>
    <message>
        <source>The neural model was prepared by a newer nwp. {cure}</source>
        <translation>Le modèle neuronal a été préparé par un nwp plus récent. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries are not on this computer yet. {cure}</source>
        <translation>Les bibliothèques du modèle neuronal ne sont pas encore sur cet ordinateur. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be downloaded. Check the connection, and try again.</source>
        <translation>Impossible de télécharger les bibliothèques du modèle neuronal. Vérifiez la connexion et réessayez.</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be installed. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Impossible d’installer les bibliothèques du modèle neuronal. Vérifiez la connexion et l’espace libre sur le disque, puis réessayez. ({detail})</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries were not found for this computer. On a newer Python, try Python 3.14. ({detail})</source>
        <translation>Les bibliothèques du modèle neuronal sont introuvables pour cet ordinateur. Si votre Python est plus récent, essayez Python 3.14. ({detail})</translation>
    </message>
    <message>
        <source>The profile {path} cannot be used: {reason}. It was left as it is.{cure}</source>
        <translation>Impossible d’utiliser le profil {path}&#xa0;: {reason}. Il n’a pas été modifié.{cure}</translation>
    </message>
    <message>
        <source>The profile {path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>Le profil {path} vient d’un nwp plus récent. Mettez nwp à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>The s&amp;witch sends</source>
        <translation>&amp;Le contacteur envoie</translation>
    </message>
    <message>
        <source>The small model is faster.</source>
        <translation>Le petit modèle est plus rapide.</translation>
    </message>
    <message>
        <source>The small model is on this computer.</source>
        <translation>Le petit modèle est sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The text is larger. With speech installed, chips and words are read aloud.</source>
        <translation>Le texte est plus grand. Si la voix est installée, les suggestions et les mots sont lus à voix haute.</translation>
    </message>
    <message>
        <source>The text is too short to compare with the built-in database.</source>
        <translation>Le texte est trop court pour être comparé à la base de données intégrée.</translation>
    </message>
    <message>
        <source>The text was exported to {path}.</source>
        <translation>Le texte a été exporté vers {path}.</translation>
    </message>
    <message>
        <source>The text was not pasted: {reason}.</source>
        <translation>Le texte n’a pas été collé&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>There are no suggestions, but typing and saving work.</source>
        <translation>Il n’y a pas de suggestions, mais vous pouvez écrire et enregistrer.</translation>
    </message>
    <message>
        <source>There are no words in the text to build from.</source>
        <translation>Le texte ne contient aucun mot pour créer la base de données.</translation>
    </message>
    <message>
        <source>There is already a database called “{name}”.</source>
        <translation>Il y a déjà une base de données nommée «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and build again.</source>
        <translation>Il n’y a pas assez de mémoire. Fermez d’autres programmes et recommencez.</translation>
    </message>
    <message>
        <source>These words are never suggested.</source>
        <translation>Ces mots ne sont jamais suggérés.</translation>
    </message>
    <message>
        <source>This copy of nwp was made without speech.</source>
        <translation>Cette copie de nwp n’inclut pas la voix.</translation>
    </message>
    <message>
        <source>This is a copy of the text in “{name}”, which stays as it is. Left behind: {things}.</source>
        <translation>Ceci est une copie du texte de «&#xa0;{name}&#xa0;», qui reste tel quel. Éléments non repris&#xa0;: {things}.</translation>
    </message>
    <message>
        <source>This text seems to be in another language: {language}.</source>
        <translation>Ce texte semble être dans une autre langue&#xa0;: {language}.</translation>
    </message>
    <message>
        <source>This text was recovered after nwp stopped. It has not been saved yet.</source>
        <translation>Ce texte a été récupéré après l’arrêt de nwp. Il n’est pas encore enregistré.</translation>
    </message>
    <message>
        <source>This text was recovered from a damaged file, so read it through before you save it. The file is kept as {path}.</source>
        <translation>Ce texte a été récupéré dans un fichier endommagé. Relisez-le avant de l’enregistrer. Le fichier est conservé sous {path}.</translation>
    </message>
    <message>
        <source>Tick the databases to take suggestions from. Each is used for its own language.</source>
        <translation>Cochez les bases de données qui donnent les suggestions. Chacune sert pour sa langue.</translation>
    </message>
    <message>
        <source>Timing it on this computer</source>
        <translation>Mesure de sa vitesse sur cet ordinateur</translation>
    </message>
    <message>
        <source>Trust a phrase seen</source>
        <translation>Se fier à une expression vue</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>encoding</comment>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Type the short form, and a chip offers the full text.</source>
        <translation>Tapez l’abrégé, et le texte complet vous est suggéré.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Unblocked {what}.</source>
        <translation>Vous avez débloqué {what}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo takes a chip back.</source>
        <translation>«&#xa0;Annuler&#xa0;» retire la suggestion choisie.</translation>
    </message>
    <message>
        <source>Unknown language</source>
        <translation>Langue inconnue</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept safe from a crash ({reason}). Save often.</source>
        <translation>Le texte non enregistré ne peut pas être protégé en cas de panne ({reason}). Enregistrez souvent.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} cannot be read, or is from a newer nwp. The file was left as it is.</source>
        <translation>Le texte non enregistré dans {path} est illisible, ou vient d’un nwp plus récent. Le fichier n’a pas été modifié.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} is damaged. The file was left as it is.</source>
        <translation>Le texte non enregistré dans {path} est endommagé. Le fichier n’a pas été modifié.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Use &amp;Only This</source>
        <translation>&amp;Celle-ci seulement</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>&amp;Utiliser un dossier…</translation>
    </message>
    <message>
        <source>Use a name of 1 to {number} characters, without &lt; &gt; : &quot; / \ | ? or *, that has no dot or space at either end.</source>
        <translation>Choisissez un nom de 1 à {number} caractères, sans &lt; &gt; : &quot; / \ | ? ni *, et sans point ni espace au début ou à la fin.</translation>
    </message>
    <message>
        <source>Use it &amp;together with the built-in database</source>
        <translation>L’&amp;utiliser avec la base de données intégrée</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>encoding</comment>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>W&amp;hen</source>
        <translation>&amp;Quand</translation>
    </message>
    <message>
        <source>Weight of selected files</source>
        <translation>Poids des fichiers choisis</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>encoding</comment>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>When chips show</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Documents Word</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Words are offered as you type.</source>
        <translation>Des mots sont suggérés pendant que vous tapez.</translation>
    </message>
    <message>
        <source>Words in a file…</source>
        <translation>Les mots d’un fichier…</translation>
    </message>
    <message>
        <source>Words that you typed or added.</source>
        <translation>Les mots que vous avez tapés ou ajoutés.</translation>
    </message>
    <message>
        <source>Words to Leave Out</source>
        <translation>Mots à exclure</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Worth of a shorter phrase</source>
        <translation>Valeur d’une expression plus courte</translation>
    </message>
    <message>
        <source>You can keep writing while this runs.</source>
        <translation>Vous pouvez continuer à écrire pendant ce temps.</translation>
    </message>
    <message>
        <source>Your abbreviation “{short}”</source>
        <translation>Votre abréviation «&#xa0;{short}&#xa0;»</translation>
    </message>
    <message>
        <source>Your words could not be opened. Start nwp again to try once more.</source>
        <translation>Impossible d’ouvrir vos mots. Redémarrez nwp pour réessayer.</translation>
    </message>
    <message>
        <source>Yours alone</source>
        <translation>La vôtre seule</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Agrandir</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>Zoom {number}%</source>
        <translation>Zoom {number}&#xa0;%</translation>
    </message>
    <message>
        <source>a database or model</source>
        <translation>une base de données ou un modèle</translation>
    </message>
    <message>
        <source>a format that is not read: save it as .docx or text</source>
        <translation>un format que nwp ne lit pas&#xa0;: enregistrez-le en .docx ou en texte</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>une image</translation>
    </message>
    <message>
        <source>a presentation</source>
        <translation>une présentation</translation>
    </message>
    <message>
        <source>a safe copy cannot be made in nwp’s data folder ({reason})</source>
        <translation>impossible de faire une copie de secours dans le dossier de données de nwp ({reason})</translation>
    </message>
    <message>
        <source>a spreadsheet or table</source>
        <translation>une feuille de calcul ou un tableau</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or drawing</source>
        <translation>une feuille de calcul, une présentation ou un dessin</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>ajouté par vous</translation>
    </message>
    <message>
        <source>an archive that is not read: use .zip</source>
        <translation>une archive que nwp ne lit pas&#xa0;: utilisez .zip</translation>
    </message>
    <message>
        <source>an editor&apos;s lock or backup file</source>
        <translation>un fichier de verrouillage ou de sauvegarde d’un éditeur</translation>
    </message>
    <message>
        <source>an old Word file: save it as .docx</source>
        <translation>un ancien fichier Word&#xa0;: enregistrez-le en .docx</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <comment>files</comment>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>another program wrote it, and nwp never overwrites such a document</source>
        <translation>un autre programme l’a écrit, et nwp n’écrase jamais un tel document</translation>
    </message>
    <message>
        <source>as {encoding}, it could not be saved without changing other bytes</source>
        <translation>en {encoding}, il ne pourrait pas être enregistré sans changer d’autres octets</translation>
    </message>
    <message>
        <source>code or data</source>
        <translation>du code ou des données</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>commentaires</translation>
    </message>
    <message>
        <source>counted ×{weight}</source>
        <translation>compte ×{weight}</translation>
    </message>
    <message>
        <source>damaged, or not a {suffix} file</source>
        <translation>endommagé, ou pas un fichier {suffix}</translation>
    </message>
    <message>
        <source>equations</source>
        <translation>équations</translation>
    </message>
    <message>
        <source>fonts, colours, underlining and page layout</source>
        <translation>polices, couleurs, soulignement et mise en page</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>notes de bas de page</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <translation>en-têtes et pieds de page</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>texte masqué</translation>
    </message>
    <message>
        <source>it has more than {count} lines, the most that nwp can edit</source>
        <translation>il a plus de {count} lignes, le maximum pour nwp</translation>
    </message>
    <message>
        <source>it holds no text; a scan needs text recognition first</source>
        <translation>il ne contient pas de texte&#xa0;; un scan doit d’abord passer par la reconnaissance de texte</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>il est endommagé</translation>
    </message>
    <message>
        <source>it is damaged, or is not a Word or Writer document</source>
        <translation>il est endommagé, ou ce n’est pas un document Word ou Writer</translation>
    </message>
    <message>
        <source>it is larger than {count} MB, the most that nwp can edit</source>
        <translation>il dépasse {count} Mo, le maximum pour nwp</translation>
    </message>
    <message>
        <source>it is larger than {number} MiB</source>
        <translation>il dépasse {number} Mio</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it is not plain text. Save it as .txt from the program that made it</source>
        <translation>ce n’est pas du texte brut. Enregistrez-le en .txt depuis le programme qui l’a créé</translation>
    </message>
    <message>
        <source>it is not {encoding} text: see byte {number}</source>
        <translation>ce n’est pas du texte {encoding}&#xa0;: voir l’octet {number}</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>il est protégé par un mot de passe</translation>
    </message>
    <message>
        <source>it is protected by a password, or is in Word’s old .doc format</source>
        <translation>il est protégé par un mot de passe, ou il est à l’ancien format .doc de Word</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>il est en lecture seule</translation>
    </message>
    <message>
        <source>it is too long for nwp to convert</source>
        <translation>il est trop long pour que nwp le convertisse</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>son dossier n’existe pas</translation>
    </message>
    <message>
        <source>line {line} has half of a character, which no file can hold</source>
        <translation>la ligne {line} contient une moitié de caractère, qu’aucun fichier ne peut garder</translation>
    </message>
    <message>
        <source>line {line} is longer than {count} characters, the most that nwp can edit</source>
        <translation>la ligne {line} a plus de {count} caractères, le maximum pour nwp</translation>
    </message>
    <message>
        <source>no file can have that name</source>
        <translation>aucun fichier ne peut porter ce nom</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>pas de texte</translation>
    </message>
    <message>
        <source>no text in it matches the filters</source>
        <translation>aucun de ses textes ne correspond aux filtres</translation>
    </message>
    <message>
        <source>no voice was found</source>
        <translation>aucune voix n’a été trouvée</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>pas du texte</translation>
    </message>
    <message>
        <source>nwp can learn any language from your own text, such as letters, essays or books. The language then appears in this menu.</source>
        <translation>nwp peut apprendre n’importe quelle langue à partir de vos textes&#xa0;: lettres, rédactions ou livres. La langue apparaît ensuite dans ce menu.</translation>
    </message>
    <message>
        <source>nwp cannot have {key} here. Bind a key to the command “nwp pad”.</source>
        <translation>nwp ne peut pas utiliser {key} ici. Associez une touche à la commande «&#xa0;nwp pad&#xa0;».</translation>
    </message>
    <message>
        <source>nwp cannot write {suffix} files. Save “{name}” in another format?</source>
        <translation>nwp ne peut pas écrire de fichiers {suffix}. Enregistrer «&#xa0;{name}&#xa0;» dans un autre format&#xa0;?</translation>
    </message>
    <message>
        <source>nwp could not start {program}: {reason}</source>
        <translation>nwp n’a pas pu lancer {program}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>nwp does not have this language yet: {language}. It can learn it from your text.</source>
        <translation>nwp n’a pas encore cette langue&#xa0;: {language}. Il peut l’apprendre à partir de vos textes.</translation>
    </message>
    <message>
        <source>nwp is now in the desktop’s menu.</source>
        <translation>nwp est maintenant dans le menu des applications.</translation>
    </message>
    <message>
        <source>nwp pad</source>
        <translation>Bloc-notes nwp</translation>
    </message>
    <message>
        <source>nwp will never suggest {what}.</source>
        <translation>nwp ne suggérera jamais {what}.</translation>
    </message>
    <message>
        <source>packed by a method that is not read: unpack it first</source>
        <translation>compressé d’une façon que nwp ne lit pas&#xa0;: décompressez-le d’abord</translation>
    </message>
    <message>
        <source>pictures and drawings</source>
        <translation>images et dessins</translation>
    </message>
    <message>
        <source>protected by a password</source>
        <translation>protégé par un mot de passe</translation>
    </message>
    <message>
        <source>protected by a password, or an old Word file</source>
        <translation>protégé par un mot de passe, ou ancien fichier Word</translation>
    </message>
    <message>
        <source>sound or video</source>
        <translation>du son ou de la vidéo</translation>
    </message>
    <message>
        <source>such as *.docx; *.txt</source>
        <translation>par exemple *.docx; *.txt</translation>
    </message>
    <message>
        <source>such as draft*</source>
        <translation>par exemple brouillon*</translation>
    </message>
    <message>
        <source>takes the first word</source>
        <translation>choisit le premier mot</translation>
    </message>
    <message>
        <source>takes the second, and so on</source>
        <translation>choisit le deuxième, etc.</translation>
    </message>
    <message>
        <source>the addresses of links</source>
        <translation>adresses des liens</translation>
    </message>
    <message>
        <source>the disk that holds temporary files is full</source>
        <translation>le disque des fichiers temporaires est plein</translation>
    </message>
    <message>
        <source>the layout of tables</source>
        <translation>mise en forme des tableaux</translation>
    </message>
    <message>
        <source>the record of tracked changes</source>
        <translation>suivi des modifications</translation>
    </message>
    <message numerus="yes">
        <source>typed %Ln time(s)</source>
        <translation>
            <numerusform>tapé %Ln fois</numerusform>
            <numerusform>tapé %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>typed once</source>
        <translation>tapé une fois</translation>
    </message>
    <message>
        <source>{chance} likely after “{context}”</source>
        <translation>{chance} de chances après «&#xa0;{context}&#xa0;»</translation>
    </message>
    <message>
        <source>{chance} likely with no context matched</source>
        <translation>{chance} de chances, sans tenir compte des mots précédents</translation>
    </message>
    <message>
        <source>{encoding} with BOM</source>
        <translation>{encoding} avec BOM</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <comment>keys</comment>
        <translation>{first} à {last}</translation>
    </message>
    <message>
        <source>{keys} take a chip by its number.</source>
        <translation>{keys} choisissent une suggestion par son numéro.</translation>
    </message>
    <message>
        <source>{key} brings up this pad from any program.</source>
        <translation>{key} ouvre ce bloc-notes depuis n’importe quel programme.</translation>
    </message>
    <message>
        <source>{key} goes to the next mistake.</source>
        <translation>{key} va à la faute suivante.</translation>
    </message>
    <message>
        <source>{key} shows chips where the cursor is.</source>
        <translation>{key} affiche des suggestions à l’endroit du curseur.</translation>
    </message>
    <message>
        <source>{key} takes the first chip.</source>
        <translation>{key} choisit la première suggestion.</translation>
    </message>
    <message>
        <source>{key} turns suggestions off and on.</source>
        <translation>{key} désactive et réactive les suggestions.</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (base intégrée)</translation>
    </message>
    <message>
        <source>{name} (cannot be used)</source>
        <translation>{name} (inutilisable)</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (copie)</translation>
    </message>
    <message>
        <source>{name}: saves {saved} of key presses. The first chip is right for {top1} of words, and one of the first three for {top3}.</source>
        <translation>{name}&#xa0;: économise {saved} des frappes. La première suggestion est la bonne pour {top1} des mots, et l’une des trois premières pour {top3}.</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <translation>{number} Mo</translation>
    </message>
    <message>
        <source>{number} kB</source>
        <translation>{number} ko</translation>
    </message>
    <message>
        <source>{number} of its messages are encrypted or damaged</source>
        <translation>messages chiffrés ou endommagés&#xa0;: {number}</translation>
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
        <translation>Impossible de lire {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{path} does not exist. Check the name, or make it with `nwp build`.</source>
        <translation>{path} n’existe pas. Vérifiez le nom, ou créez ce fichier avec `nwp build`.</translation>
    </message>
    <message>
        <source>{path} has no {name}. Choose a folder that holds {first} and {second} of {model}.</source>
        <translation>{path} ne contient pas {name}. Choisissez un dossier qui contient {first} et {second} de {model}.</translation>
    </message>
    <message>
        <source>{path} is damaged ({detail}). {cure}</source>
        <translation>{path} est endommagé ({detail}). {cure}</translation>
    </message>
    <message>
        <source>{path} is incomplete, damaged or from another model than {model}. Download it again.</source>
        <translation>{path} est incomplet, endommagé ou ne vient pas du modèle {model}. Téléchargez-le à nouveau.</translation>
    </message>
    <message>
        <source>{path} is not a whole export of nwp&apos;s words ({detail}).</source>
        <translation>{path} n’est pas un export complet des mots de nwp ({detail}).</translation>
    </message>
    <message>
        <source>{path} is not an nwp database. `nwp build` makes one from text.</source>
        <translation>{path} n’est pas une base de données nwp. `nwp build` en crée une à partir d’un texte.</translation>
    </message>
    <message>
        <source>{path} is not an nwp profile. It was left as it is.</source>
        <translation>{path} n’est pas un profil nwp. Il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing. {cure}</source>
        <translation>{path} est incomplet&#xa0;: il manque la fin. {cure}</translation>
    </message>
    <message>
        <source>{path} was exported by a newer nwp. Upgrade nwp to import it.</source>
        <translation>{path} a été exporté par un nwp plus récent. Mettez nwp à jour pour l’importer.</translation>
    </message>
    <message>
        <source>{path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>{path} vient d’un nwp plus récent. Mettez nwp à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>{reason}. The file’s old and new versions are in {path}</source>
        <translation>{reason}. L’ancienne et la nouvelle version du fichier sont dans {path}</translation>
    </message>
    <message numerus="yes">
        <source>{share}% of the text is %Ln word(s)</source>
        <translation>
            <numerusform>{share}&#xa0;% du texte tient en %Ln mot</numerusform>
            <numerusform>{share}&#xa0;% du texte tient en %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation>{some} sur {all}</translation>
    </message>
    <message>
        <source>{word} is not one word of letters and digits.</source>
        <translation>{word} n’est pas un seul mot fait de lettres et de chiffres.</translation>
    </message>
    <message>
        <source>{word}, abbreviation</source>
        <translation>{word}, abréviation</translation>
    </message>
    <message>
        <source>{word}, correction</source>
        <translation>{word}, correction</translation>
    </message>
    <message>
        <source>{word}, phrase</source>
        <translation>{word}, expression</translation>
    </message>
    <message>
        <source>“{character}” cannot be written in {encoding}. Save the file as UTF-8, which has every character?</source>
        <translation>«&#xa0;{character}&#xa0;» ne peut pas s’écrire en {encoding}. Enregistrer le fichier en UTF-8, qui a tous les caractères&#xa0;?</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>“{name}” already stands for something. Replace it?</source>
        <translation>«&#xa0;{name}&#xa0;» est déjà l’abréviation d’un autre texte. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened here. Overwriting it loses those changes.</source>
        <translation>«&#xa0;{name}&#xa0;» a changé sur le disque depuis son ouverture ici. Si vous l’écrasez, ces modifications seront perdues.</translation>
    </message>
    <message>
        <source>“{name}” is no longer on the disk. Save to put it back.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est plus sur le disque. Enregistrez pour l’y remettre.</translation>
    </message>
    <message>
        <source>“{name}” is ready</source>
        <translation>La base «&#xa0;{name}&#xa0;» est prête</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation>«&#xa0;{name}&#xa0;» a été modifié par un autre programme.</translation>
    </message>
    <message>
        <source>←, ↑, ↓ and → take the next four. To move the cursor, press Esc first.</source>
        <translation>←, ↑, ↓ et → choisissent les quatre suivantes. Pour déplacer le curseur, appuyez d’abord sur Échap.</translation>
    </message>
</context>
</TS>
