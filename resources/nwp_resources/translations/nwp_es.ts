<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> Move it away to start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln abbreviation(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be used.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key presses saved</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About nwp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Advanced settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Announce chips to a screen reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Another Language…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Build from My Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Choose encoding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Databases…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Download ({size})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Download Again ({size})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase Everything…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget or Block a Chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget “{word}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys for Chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys that take chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn from My Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn from what I type and keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;My databases count for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Never Suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Never suggest “{word}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Numbered List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plain Paragraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Punctuation and commands in the bar of large buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scan, with steps of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sentence or Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sharpen English suggestions with the neural model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Subheading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tab takes the first chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unblock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Underline Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Underline mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 key press saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 9 take a chip by its number. To type a number, press Esc first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF cannot be edited again, so save the text as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chip with a dashed edge corrects the spelling of what you typed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click or a tap takes any chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A database holds phrases of your text. Anyone who has it can read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit takes a chip; press Esc first to type one. Capitals are automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A save was cut short, and nwp cannot finish it now. The file’s old and new versions are in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word to block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abbre&amp;viations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;space after a chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a file or folder first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add nwp to the &amp;Desktop’s Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add things you have written, and nwp will suggest your own words and phrases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to my words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to each count (k)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An abbreviation that you typed is not saved. Discard it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An offline editor that predicts the next word. What you write stays on this computer.

The program is under the MIT licence, and its built-in databases under CC BY-SA 4.0. It uses Qt, under the LGPL.

The window’s translations from English were made by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are one message each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a &amp;Word Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At each letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At school</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic gives them more weight while your text is like theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between words only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bl&amp;ocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build from My Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build or copy it again, or reinstall nwp if it is the shipped one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulleted &amp;List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;apitals at the start of a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open “{name}”: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read aloud: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {path}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reload “{name}”: it is not on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot remove “{name}”: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot rename “{name}”: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save “{name}”: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write “{name}”: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capitals on the &amp;letters that I type, too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters that chips wrote and you kept, less the keys and clicks that chose them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose by &amp;resting for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest words and phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied all the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy A&amp;ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrects “{word}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not &amp;repeat words that I have passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop capitals, punctuation and numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files or folders here
Text, Word, PDF, web pages, e-mail or .zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding and line endings. Click to reopen in another encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase everything that nwp has learned from you, with your blocked words and abbreviations? This cannot be undone. Your documents and databases are not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc hides the chips until the next key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclamation mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explicit words are never suggested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export My Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as &amp;Word Document…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as OpenDocument &amp;Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder with the Model’s Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For &amp;school: never suggest explicit words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget {what}? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgot {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting it ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting the model stopped unexpectedly. Close other programs and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast on white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to &amp;Get Speech…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I struggle with spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I type slowly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In English, underline the &amp;other country’s spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a bar of large buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In folders, read only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In folders, skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the line, after the caret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is one download of {size} from huggingface.co. If you already have its files, {first} and {second}, choose their folder instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep phrases seen at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept {what} as rightly spelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key presses saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn from what I type and then save or copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &amp;people’s names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest phrase, in words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match &amp;case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most different words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most words after a phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most words and phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My &amp;Words…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My words.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, special words and mistakes that no database has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neural model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chips are showing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the disk was changed, and your text is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing will be learned until nwp is started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offensive words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the text set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One database is always in use. With no other, it is the built-in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &amp;unknown words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking the most useful phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put that text back afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read &amp;Each Sentence I Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Chips on &amp;Hover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Each &amp;Word I Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a chip a&amp;loud when I point at it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read each &amp;sentence as I finish it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read each &amp;word as I finish it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <comment>of files</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading aloud needs the speech extra. In the folder that nwp was installed from, run

    {command}

and start nwp again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading your text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload “{name}” and lose the changes made here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {what}? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “{name}” for good? The files it was built from are not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renamed to “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen in &amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln</source>
        <comment>a number of matches</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run on as paragraphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;mall Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;witch to {language}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “{name}” before closing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved your own words, blocked words and abbreviations in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search abbreviations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search blocked words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed for picking lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select files or folders in the list, to make them count for more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up for &amp;Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside for the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up for me:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings cannot be kept in {path}. Changes will last until nwp is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of lines to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Chips &amp;Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped files ({count})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped {name}: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting the words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored, by length ({method})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestion. Press {key}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions &amp;on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions carry on without the neural model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions carry on, but they are a little less good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions come from: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab or {key} takes the first chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln word(s) set aside from your text.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Testing it on your text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts and documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too few to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build stopped unexpectedly, and nothing was changed. The computer may have run out of memory: close other programs and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in database is in use instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database could not be saved: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is half written, but your text is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of this document. Click to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of places and products are left out too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The neural model makes English suggestions better. What you write stays on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile {path} cannot be used: {reason}. It was left as it is.{cure}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The s&amp;witch sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger. With speech installed, chips and words are read aloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too short to compare with the built-in database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no suggestions, but typing and saving work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no words in the text to build from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a database called “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and build again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These words are never suggested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of nwp was made without speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a copy of the text in “{name}”, which stays as it is. Left behind: {things}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text seems to be in another language: {language}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text was recovered after nwp stopped. It has not been saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text was recovered from a damaged file, so read it through before you save it. The file is kept as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the databases to take suggestions from. Each is used for its own language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust a phrase seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the short form, and a chip offers the full text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unblocked {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo takes a chip back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept safe from a crash ({reason}). Save often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved text in {path} cannot be read, or is from a newer nwp. The file was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved text in {path} is damaged. The file was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &amp;Only This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a name of 1 to {number} characters, without &lt; &gt; : &quot; / \ | ? or *, that has no dot or space at either end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it &amp;together with the built-in database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;hen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of selected files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western</source>
        <comment>encoding</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words are offered as you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that you typed or added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to Leave Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth of a shorter phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can keep writing while this runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your abbreviation “{short}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your words could not be opened. Start nwp again to try once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom {number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a database or model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a format that is not read: save it as .docx or text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a safe copy cannot be made in nwp’s data folder ({reason})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spreadsheet or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an archive that is not read: use .zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an editor&apos;s lock or backup file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an old Word file: save it as .docx</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <comment>files</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>another program wrote it, and nwp never overwrites such a document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as {encoding}, it could not be saved without changing other bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code or data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counted ×{weight}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damaged, or not a {suffix} file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fonts, colours, underlining and page layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>headers and footers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than {count:,} lines, the most that nwp can edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no text; a scan needs text recognition first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or is not a Word or Writer document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than {count} MB, the most that nwp can edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not plain text. Save it as .txt from the program that made it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is protected by a password, or is in Word’s old .doc format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too long for nwp to convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line:,} has half of a character, which no file can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line:,} is longer than {count:,} characters, the most that nwp can edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file can have that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no voice was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nwp can learn any language from your own text, such as letters, essays or books. The language then appears in this menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nwp cannot write {suffix} files. Save “{name}” in another format?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nwp could not start {program}: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nwp does not have this language yet: {language}. It can learn it from your text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nwp is now in the desktop’s menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nwp will never suggest {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pictures and drawings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>protected by a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>protected by a password, or an old Word file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sound or video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as *.docx; *.txt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as draft*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes the first word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes the second, and so on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the addresses of links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layout of tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the record of tracked changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>typed %Ln time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>typed once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{chance} likely after “{context}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{chance} likely with no context matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{encoding} with BOM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <comment>keys</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{keys} take a chip by its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} goes to the next mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} shows chips where the caret is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} takes the first chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} turns suggestions off and on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (cannot be used)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: saves {saved} of key presses. The first chip is right for {top1} of words, and one of the first three for {top3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} kB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} pt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} does not exist. Check the name, or make it with `nwp build`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged ({detail}). {cure}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a whole export of nwp&apos;s words ({detail}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not an nwp database. `nwp build` makes one from text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing. {cure}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{reason}. The file’s old and new versions are in {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{share}% of the text is %Ln word(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{word} is not one word of letters and digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{word}, abbreviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{word}, correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{word}, phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{character}” cannot be written in {encoding}. Save the file as UTF-8, which has every character?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” already stands for something. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened here. Overwriting it loses those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is no longer on the disk. Save to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>←, ↑, ↓ and → take the next four. To move the caret, press Esc first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
