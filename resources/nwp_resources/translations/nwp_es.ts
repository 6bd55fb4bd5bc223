<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> Move it away to start a new one.</source>
        <translation> Muévelo a otro sitio para empezar uno nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln abbreviation(s)</source>
        <translation>
            <numerusform>%Ln abreviatura</numerusform>
            <numerusform>%Ln abreviaturas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln sugerencia</numerusform>
            <numerusform>%Ln sugerencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be used.</source>
        <translation>
            <numerusform>No se pudo usar %Ln archivo.</numerusform>
            <numerusform>No se pudieron usar %Ln archivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key presses saved</source>
        <translation>
            <numerusform>%Ln pulsación ahorrada</numerusform>
            <numerusform>%Ln pulsaciones ahorradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About nwp</source>
        <translation>&amp;Acerca de nwp</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Tamaño real</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Advanced settings</source>
        <translation>Aju&amp;stes avanzados</translation>
    </message>
    <message>
        <source>&amp;Announce chips to a screen reader</source>
        <translation>&amp;Anunciar las sugerencias a un lector de pantalla</translation>
    </message>
    <message>
        <source>&amp;Another Language…</source>
        <translation>&amp;Otro idioma…</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>Bl&amp;oquear</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Negrita</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Crear</translation>
    </message>
    <message>
        <source>&amp;Build from My Text…</source>
        <translation>Crear con mis &amp;textos…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>&amp;Choose encoding…</source>
        <translation>&amp;Elegir codificación…</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Vaciar esta lista</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Cerrar &amp;pestaña</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Databases…</source>
        <translation>&amp;Bases de datos…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>&amp;Download ({size})</source>
        <translation>&amp;Descargar ({size})</translation>
    </message>
    <message>
        <source>&amp;Download Again ({size})</source>
        <translation>Descargar de &amp;nuevo ({size})</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Erase Everything…</source>
        <translation>&amp;Borrar todo…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Fuente</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Olvidar</translation>
    </message>
    <message>
        <source>&amp;Forget or Block a Chip</source>
        <translation>&amp;Olvidar o bloquear una sugerencia</translation>
    </message>
    <message>
        <source>&amp;Forget “{word}”</source>
        <translation>&amp;Olvidar «{word}»</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Get It ({size})</source>
        <translation>&amp;Descargar ({size})</translation>
    </message>
    <message>
        <source>&amp;Go to Notice</source>
        <translation>&amp;Ir al aviso</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ocultar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Cursiva</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Conservar</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Conservar el mío</translation>
    </message>
    <message>
        <source>&amp;Key for the pad</source>
        <translation>&amp;Tecla del bloc</translation>
    </message>
    <message>
        <source>&amp;Keys for Chips</source>
        <translation>&amp;Teclas para las sugerencias</translation>
    </message>
    <message>
        <source>&amp;Keys that take chips</source>
        <translation>Teclas &amp;para elegir</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Learn from My Writing</source>
        <translation>Apren&amp;der de lo que escribo</translation>
    </message>
    <message>
        <source>&amp;Learn from what I type and keep</source>
        <translation>&amp;Aprender de lo que escribo y conservo</translation>
    </message>
    <message>
        <source>&amp;Line spacing</source>
        <translation>&amp;Interlineado</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Más</translation>
    </message>
    <message>
        <source>&amp;My databases count for</source>
        <translation>&amp;Peso de mis bases de datos</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Never Suggest</source>
        <translation>&amp;No sugerir nunca</translation>
    </message>
    <message>
        <source>&amp;Never suggest “{word}”</source>
        <translation>&amp;No sugerir nunca «{word}»</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Siguien&amp;te</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>E&amp;rror siguiente</translation>
    </message>
    <message>
        <source>&amp;No Thanks</source>
        <translation>&amp;No, gracias</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Ahora no</translation>
    </message>
    <message>
        <source>&amp;Numbered List</source>
        <translation>Lista nu&amp;merada</translation>
    </message>
    <message>
        <source>&amp;Open the Pad</source>
        <translation>&amp;Abrir el bloc</translation>
    </message>
    <message>
        <source>&amp;OpenDocument Text…</source>
        <translation>Te&amp;xto OpenDocument…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Plain Paragraph</source>
        <translation>Pá&amp;rrafo normal</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>A&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation>&amp;Error anterior</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>&amp;Leer en voz alta</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Scan, with steps of</source>
        <translation>&amp;Barrido, con pasos de</translation>
    </message>
    <message>
        <source>&amp;Sentence or Selection</source>
        <translation>&amp;Frase o selección</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Sharpen English suggestions with the neural model</source>
        <translation>&amp;Mejorar las sugerencias en inglés con el modelo neuronal</translation>
    </message>
    <message>
        <source>&amp;Show Suggestions</source>
        <translation>Mostrar sugere&amp;ncias</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>&amp;Subheading</source>
        <translation>&amp;Subtítulo</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Sugerencias</translation>
    </message>
    <message>
        <source>&amp;Tab takes the first chip</source>
        <translation>&amp;Tab elige la primera sugerencia</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>Desac&amp;tivarlo</translation>
    </message>
    <message>
        <source>&amp;Unblock</source>
        <translation>De&amp;sbloquear</translation>
    </message>
    <message>
        <source>&amp;Underline mistakes</source>
        <translation>&amp;Subrayar errores</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Use It</source>
        <translation>&amp;Usarla</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Dónde</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>&amp;Palabras completas</translation>
    </message>
    <message>
        <source>&amp;Word Document…</source>
        <translation>Documen&amp;to de Word…</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Palabras</translation>
    </message>
    <message>
        <source>1 key press saved</source>
        <translation>1 pulsación ahorrada</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 resultado</translation>
    </message>
    <message>
        <source>1 to 9 take a chip by its number. To type a number, press Esc first.</source>
        <translation>Las teclas 1 a 9 eligen una sugerencia por su número. Para escribir un número, pulsa antes Esc.</translation>
    </message>
    <message>
        <source>1st word</source>
        <translation>1.ª palabra</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.ª</translation>
    </message>
    <message>
        <source>A PDF cannot be edited again, so save the text as well.</source>
        <translation>Un PDF no se puede volver a editar, así que guarda también el texto.</translation>
    </message>
    <message>
        <source>A chip with a dashed edge corrects the spelling of what you typed.</source>
        <translation>Una sugerencia con el borde a rayas corrige la ortografía de lo que has escrito.</translation>
    </message>
    <message>
        <source>A click or a tap takes any chip.</source>
        <translation>Un clic o un toque elige cualquier sugerencia.</translation>
    </message>
    <message>
        <source>A database holds phrases of your text. Anyone who has it can read them.</source>
        <translation>Una base de datos contiene trozos de tu texto. Cualquiera que la tenga puede leerlos.</translation>
    </message>
    <message>
        <source>A free download gives better suggestions. Your writing stays private.</source>
        <translation>Una descarga gratuita mejora las sugerencias. Tus textos siguen siendo privados.</translation>
    </message>
    <message>
        <source>A part of nwp that runs the neural model is missing. Install nwp again.</source>
        <translation>Falta una parte de nwp que ejecuta el modelo neuronal. Vuelve a instalar nwp.</translation>
    </message>
    <message>
        <source>A save was cut short, and nwp cannot finish it now. The file’s old and new versions are in {path}.</source>
        <translation>Un guardado se interrumpió y nwp no puede terminarlo ahora. Las versiones antigua y nueva del archivo están en {path}.</translation>
    </message>
    <message>
        <source>A word to add</source>
        <translation>Palabra que añadir</translation>
    </message>
    <message>
        <source>A word to block</source>
        <translation>Palabra que bloquear</translation>
    </message>
    <message>
        <source>Abbre&amp;viations</source>
        <translation>Ab&amp;reviaturas</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Abreviaturas</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accesibilidad</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Aña&amp;dir archivos…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>Add a &amp;space after a chip</source>
        <translation>&amp;Añadir un espacio tras una sugerencia</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Añadir una carpeta</translation>
    </message>
    <message>
        <source>Add a file or folder first.</source>
        <translation>Añade primero un archivo o una carpeta.</translation>
    </message>
    <message>
        <source>Add nwp to the &amp;Desktop’s Menu</source>
        <translation>Añadir n&amp;wp al menú de aplicaciones</translation>
    </message>
    <message>
        <source>Add things you have written, and nwp will suggest your own words and phrases.</source>
        <translation>Añade textos que hayas escrito y nwp te sugerirá tus propias palabras y expresiones.</translation>
    </message>
    <message>
        <source>Add to my words</source>
        <translation>Añadir a mis palabras</translation>
    </message>
    <message>
        <source>Added to each count (k)</source>
        <translation>Se suma a cada recuento (k)</translation>
    </message>
    <message>
        <source>Added “{name}”.</source>
        <translation>Se añadió «{name}».</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Ajustes avanzados</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;Tras una pausa</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>An abbreviation must stand for 1 to {number} characters.</source>
        <translation>El texto de una abreviatura debe tener de 1 a {number} caracteres.</translation>
    </message>
    <message>
        <source>An abbreviation that you typed is not saved. Discard it?</source>
        <translation>Has escrito una abreviatura que no está guardada. ¿Descartarla?</translation>
    </message>
    <message>
        <source>An offline editor that predicts the next word. What you write stays on this computer.

The program is under the MIT licence, and its built-in databases under CC BY-SA 4.0. It uses Qt, under the LGPL.

The window’s translations from English were made by a language model.</source>
        <translatorcomment>This whole catalogue is model-translated from the English.</translatorcomment>
        <translation>Un editor sin conexión que predice la siguiente palabra. Lo que escribes se queda en este equipo.

El programa tiene licencia MIT, y sus bases de datos incluidas, CC BY-SA 4.0. Usa Qt, con licencia LGPL.

Un modelo de lenguaje tradujo del inglés los textos de la ventana.</translation>
    </message>
    <message>
        <source>Another copy of nwp is already getting the neural model.</source>
        <translation>Otra copia de nwp ya está descargando el modelo neuronal.</translation>
    </message>
    <message>
        <source>Another program is reading the profile, so traces of the removed words remain on the disk. Close it and remove them again.</source>
        <translation>Otro programa está leyendo el perfil, así que quedan rastros de las palabras quitadas en el disco. Ciérralo y vuelve a quitarlas.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>encoding</comment>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Are one message each</source>
        <translation>Cada una es un mensaje</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>Como &amp;texto</translation>
    </message>
    <message>
        <source>As a &amp;Word Document</source>
        <translation>Como documento de &amp;Word</translation>
    </message>
    <message>
        <source>At each letter</source>
        <translation>Con cada letra</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Enseguida</translation>
    </message>
    <message>
        <source>At school</source>
        <translation>En la escuela</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Automatic gives them more weight while your text is like theirs.</source>
        <translation>En automático, pesan más cuando tu texto se parece al suyo.</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>encoding</comment>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>Mejores sugerencias</translation>
    </message>
    <message>
        <source>Between words only</source>
        <translation>Solo entre palabras</translation>
    </message>
    <message>
        <source>Bl&amp;ocked</source>
        <translation>Bloquea&amp;das</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Palabras bloqueadas</translation>
    </message>
    <message>
        <source>Blocked “{name}”.</source>
        <translation>Se bloqueó «{name}».</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Las dos juntas</translation>
    </message>
    <message>
        <source>Build from My Text</source>
        <translation>Crear con mis textos</translation>
    </message>
    <message>
        <source>Build or copy it again, or reinstall nwp if it is the shipped one.</source>
        <translation>Créalo o cópialo de nuevo, o reinstala nwp si es la base de datos incluida.</translation>
    </message>
    <message>
        <source>Building “{name}”</source>
        <translation>Creando «{name}»</translation>
    </message>
    <message>
        <source>Built from</source>
        <translation>Creada con</translation>
    </message>
    <message>
        <source>Built-in alone</source>
        <translation>Solo la incluida</translation>
    </message>
    <message>
        <source>Bulleted &amp;List</source>
        <translation>&amp;Lista con viñetas</translation>
    </message>
    <message>
        <source>C&amp;apitals at the start of a sentence</source>
        <translation>&amp;Mayúscula al empezar una frase</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Cannot make a shortcut to {program} in the Start menu.</source>
        <translation>No se puede crear un acceso directo a {program} en el menú Inicio.</translation>
    </message>
    <message>
        <source>Cannot open “{name}”: {reason}.</source>
        <translation>No se puede abrir «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read aloud: {reason}.</source>
        <translation>No se puede leer en voz alta: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {reason}.</source>
        <translation>No se puede leer {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot reload “{name}”: it is not on the disk.</source>
        <translation>No se puede recargar «{name}»: no está en el disco.</translation>
    </message>
    <message>
        <source>Cannot remove “{name}”: {reason}.</source>
        <translation>No se puede eliminar «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot rename “{name}”: {reason}.</source>
        <translation>No se puede cambiar el nombre de «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot save “{name}”: {reason}.</source>
        <translation>No se puede guardar «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>No se puede escribir {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write “{name}”: {reason}.</source>
        <translation>No se puede escribir «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>Capitals on the &amp;letters that I type, too</source>
        <translation>Mayúscula también en las &amp;letras que escribo yo</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>encoding</comment>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Change Every “{word}” To</source>
        <translation>Cambiar cada «{word}» por</translation>
    </message>
    <message>
        <source>Characters that chips wrote and you kept, less the keys and clicks that chose them</source>
        <translation>Caracteres que escribieron las sugerencias y conservaste, menos las teclas y los clics para elegirlas</translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation>Gráfico: {title}</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>Comprobando los archivos</translation>
    </message>
    <message>
        <source>Chinese</source>
        <comment>encoding</comment>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Choose by &amp;resting for</source>
        <translation>Elegir al &amp;dejar el puntero encima</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Cerrar pestaña</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Cerrar el consejo</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>Palabras más comunes</translation>
    </message>
    <message>
        <source>Commonest words and phrases</source>
        <translation>Palabras y expresiones más comunes</translation>
    </message>
    <message>
        <source>Copied all the text</source>
        <translation>Se copió todo el texto</translation>
    </message>
    <message>
        <source>Copy A&amp;ll</source>
        <translation>C&amp;opiar todo</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Corrects “{word}”</source>
        <translation>Corrige «{word}»</translation>
    </message>
    <message>
        <source>Counting phrases</source>
        <translation>Contando expresiones</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>encoding</comment>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de datos</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Borrar palabra</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>Palabras distintas</translation>
    </message>
    <message>
        <source>Do not &amp;repeat words that I have passed over</source>
        <translation>&amp;No repetir palabras que no he elegido</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Descargando el modelo</translation>
    </message>
    <message>
        <source>Drop capitals, punctuation and numbers</source>
        <translation>Quitar mayúsculas, puntuación y números</translation>
    </message>
    <message>
        <source>Drop files or folders here
Text, Word, PDF, web pages, e-mail or .zip</source>
        <translation>Suelta aquí archivos o carpetas
Texto, Word, PDF, páginas web, correo o .zip</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Earlier message</source>
        <translation>Mensaje anterior</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Encoding and line endings. Click to reopen in another encoding.</source>
        <translation>Codificación y finales de línea. Haz clic para reabrir con otra codificación.</translation>
    </message>
    <message>
        <source>Erase everything that nwp has learned from you, with your blocked words and abbreviations? This cannot be undone. Your documents and databases are not touched.</source>
        <translation>¿Borrar todo lo que nwp ha aprendido de ti, con tus palabras bloqueadas y abreviaturas? No se puede deshacer. Tus documentos y bases de datos no se tocan.</translation>
    </message>
    <message>
        <source>Esc hides the chips until the next key.</source>
        <translation>Esc oculta las sugerencias hasta la siguiente tecla.</translation>
    </message>
    <message>
        <source>Every word in the text is on the block list.</source>
        <translation>Todas las palabras del texto están en la lista de bloqueadas.</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>Se borró todo.</translation>
    </message>
    <message>
        <source>Exclamation mark</source>
        <translation>Signo de exclamación</translation>
    </message>
    <message>
        <source>Explicit words are never suggested.</source>
        <translation>Nunca se sugieren palabras obscenas.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export My Words</source>
        <translation>Exportar mis palabras</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>el nombre del archivo es demasiado largo</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Archivos y carpetas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Folder with the Model’s Files</source>
        <translation>Carpeta con los archivos del modelo</translation>
    </message>
    <message>
        <source>For &amp;school: never suggest explicit words</source>
        <translation>&amp;Para la escuela: no sugerir nunca palabras obscenas</translation>
    </message>
    <message>
        <source>Forget {what}? This cannot be undone.</source>
        <translation>¿Olvidar {what}? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Forgot {what}.</source>
        <translation>nwp olvidó {what}.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Texto completo</translation>
    </message>
    <message>
        <source>Get it in the settings, or run: nwp neural</source>
        <translation>Descárgalo en los ajustes o ejecuta: nwp neural</translation>
    </message>
    <message>
        <source>Getting it ready</source>
        <translation>Preparándolo</translation>
    </message>
    <message>
        <source>Getting the model stopped unexpectedly. Close other programs and try again.</source>
        <translation>La descarga del modelo se detuvo de repente. Cierra otros programas y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Getting the neural model needs {needed} MB of free disk space, and there is {free} MB.</source>
        <translation>El modelo neuronal necesita {needed} MB libres en el disco, y hay {free} MB.</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>encoding</comment>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>encoding</comment>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>High contrast on white</source>
        <translation>Alto contraste sobre blanco</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Cuántas</translation>
    </message>
    <message>
        <source>How to &amp;Get Speech…</source>
        <translation>&amp;Cómo instalar la voz…</translation>
    </message>
    <message>
        <source>I struggle with spelling</source>
        <translation>Me cuesta la ortografía</translation>
    </message>
    <message>
        <source>I type slowly</source>
        <translation>Escribo despacio</translation>
    </message>
    <message>
        <source>If you already have {first} and {second}, choose their folder.</source>
        <translation>Si ya tienes {first} y {second}, elige su carpeta.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation>Importar palabras</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s).</source>
        <translation>
            <numerusform>%Ln elemento importado.</numerusform>
            <numerusform>%Ln elementos importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>In English, underline the &amp;other country’s spelling</source>
        <translation>&amp;En inglés, subrayar la ortografía del otro país</translation>
    </message>
    <message>
        <source>In a bar of large buttons</source>
        <translation>En una barra de botones grandes</translation>
    </message>
    <message>
        <source>In folders, read only</source>
        <translation>En carpetas, leer solo</translation>
    </message>
    <message>
        <source>In folders, skip</source>
        <translation>En carpetas, omitir</translation>
    </message>
    <message>
        <source>In the line, after the cursor</source>
        <translation>En la línea, tras el cursor</translation>
    </message>
    <message>
        <source>Install the &amp;Input Method</source>
        <translation>&amp;Instalar el método de entrada</translation>
    </message>
    <message>
        <source>Installing the libraries that run it</source>
        <translation>Instalando las bibliotecas que necesita</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>It comes from huggingface.co, and nwp installs the libraries that run it.</source>
        <translation>Viene de huggingface.co, y nwp instala las bibliotecas que necesita.</translation>
    </message>
    <message>
        <source>It is one download from huggingface.co.</source>
        <translation>Es una sola descarga de huggingface.co.</translation>
    </message>
    <message>
        <source>It may be faster with other programs closed, or with the computer plugged in.</source>
        <translation>Puede ir más rápido si cierras otros programas o enchufas el equipo.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>encoding</comment>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Keep phrases seen at least</source>
        <translation>Mínimo de veces por expresión</translation>
    </message>
    <message>
        <source>Kept {what} as rightly spelled.</source>
        <translation>Ortografía aceptada: {what}.</translation>
    </message>
    <message>
        <source>Key presses saved</source>
        <translation>Pulsaciones ahorradas</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Tecla: {key}</translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>encoding</comment>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Large and better, for a fast computer</source>
        <translation>Grande y mejor, para un equipo rápido</translation>
    </message>
    <message>
        <source>Learn from what I type and then save or copy</source>
        <translation>Aprender de lo que escribo y luego guardo o copio</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendiendo</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Aprendizaje en pausa</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Leave out &amp;people’s names</source>
        <translation>&amp;Excluir los nombres de personas</translation>
    </message>
    <message>
        <source>Let the input method &amp;learn from what I type</source>
        <translation>&amp;Dejar que el método de entrada aprenda de lo que escribo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Line {number} of {path} is too long for a list of words. Put one word or term on each line.</source>
        <translation>La línea {number} de {path} es demasiado larga para una lista de palabras. Pon una palabra o un término en cada línea.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Longest phrase, in words</source>
        <translation>Expresión más larga, en palabras</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Looking for the next mistake…</source>
        <translation>Buscando el siguiente error…</translation>
    </message>
    <message>
        <source>Match &amp;case</source>
        <translation>&amp;Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Most different words</source>
        <translation>Máximo de palabras distintas</translation>
    </message>
    <message>
        <source>Most words after a phrase</source>
        <translation>Máximo de palabras tras una expresión</translation>
    </message>
    <message>
        <source>Most words and phrases</source>
        <translation>Máximo de palabras y expresiones</translation>
    </message>
    <message>
        <source>My &amp;Words…</source>
        <translation>Mis &amp;palabras…</translation>
    </message>
    <message>
        <source>My Words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>My words.json</source>
        <translation>Mis palabras.json</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Mis textos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Names, special words and mistakes that no database has</source>
        <translation>Nombres, palabras especiales y errores que no están en ninguna base de datos</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nueva línea</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nuevo nombre</translation>
    </message>
    <message>
        <source>Next &amp;Chip</source>
        <translation>&amp;Sugerencia siguiente</translation>
    </message>
    <message>
        <source>No chips are showing</source>
        <translation>No hay sugerencias a la vista</translation>
    </message>
    <message>
        <source>No database</source>
        <translation>Sin base de datos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>No se encontraron errores</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>el archivo o la carpeta no existe</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Sin prueba</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>no es una carpeta</translation>
    </message>
    <message>
        <source>Not learning</source>
        <translation>Sin aprender</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Nothing on the disk was changed, and your text is still here.</source>
        <translation>No cambió nada en el disco, y tu texto sigue aquí.</translation>
    </message>
    <message>
        <source>Nothing will be learned until nwp is started again.</source>
        <translation>No se aprenderá nada hasta que reinicies nwp.</translation>
    </message>
    <message>
        <source>Number of chips</source>
        <translation>Número de sugerencias</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Offensive words</source>
        <translation>Palabras ofensivas</translation>
    </message>
    <message>
        <source>On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2.</source>
        <translation>En Linux hacen falta speech-dispatcher, espeak-ng, libva2 y libva-drm2.</translation>
    </message>
    <message>
        <source>On the text set aside</source>
        <translation>En el texto reservado</translation>
    </message>
    <message>
        <source>One database is always in use. With no other, it is the built-in one.</source>
        <translation>Siempre hay una base de datos en uso. Si no hay otra, es la incluida.</translation>
    </message>
    <message>
        <source>Only &amp;unknown words</source>
        <translation>&amp;Solo palabras desconocidas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>A&amp;brir reciente</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Documentos abiertos</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>Textos OpenDocument</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Otros programas</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>permiso denegado</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Expresiones</translation>
    </message>
    <message>
        <source>Picking the most useful phrases</source>
        <translation>Eligiendo las expresiones más útiles</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Put that text back afterwards</source>
        <translation>Volver a incluir ese texto después</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Signo de interrogación</translation>
    </message>
    <message>
        <source>Quit the pad</source>
        <translation>Salir del bloc</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Ree&amp;mplazar…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Cambiar nombre…</translation>
    </message>
    <message>
        <source>Read &amp;Each Sentence I Finish</source>
        <translation>Leer cada frase que &amp;termino</translation>
    </message>
    <message>
        <source>Read Chips on &amp;Hover</source>
        <translation>&amp;Leer las sugerencias al señalarlas</translation>
    </message>
    <message>
        <source>Read Each &amp;Word I Finish</source>
        <translation>Leer cada &amp;palabra que termino</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>el disco es de solo lectura</translation>
    </message>
    <message>
        <source>Reading</source>
        <comment>of files</comment>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Reading aloud needs the speech extra. In the folder that nwp was installed from, run

    {command}

and start nwp again.</source>
        <translation>Para leer en voz alta hace falta el extra «speech». En la carpeta desde la que se instaló nwp, ejecuta

    {command}

y vuelve a iniciar nwp.</translation>
    </message>
    <message>
        <source>Reading your text</source>
        <translation>Leyendo tu texto</translation>
    </message>
    <message>
        <source>Reload “{name}” and lose the changes made here?</source>
        <translation>¿Recargar «{name}» y perder los cambios hechos aquí?</translation>
    </message>
    <message>
        <source>Remove the &amp;Input Method</source>
        <translation>&amp;Quitar el método de entrada</translation>
    </message>
    <message>
        <source>Remove {what}? This cannot be undone.</source>
        <translation>¿Quitar {what}? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove “{name}” for good? The files it was built from are not touched.</source>
        <translation>¿Quitar «{name}» para siempre? Los archivos con los que se creó no se tocan.</translation>
    </message>
    <message>
        <source>Removed {what}.</source>
        <translation>Has quitado {what}.</translation>
    </message>
    <message>
        <source>Removed “{name}”.</source>
        <translation>Se eliminó «{name}».</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>Renamed to “{name}”.</source>
        <translation>Ahora se llama «{name}».</translation>
    </message>
    <message>
        <source>Reopen in &amp;Encoding</source>
        <translation>Reabrir con &amp;otra codificación</translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Replace &amp;all</source>
        <translation>Ree&amp;mplazar todo</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln</source>
        <comment>a number of matches</comment>
        <translation>
            <numerusform>%Ln reemplazo</numerusform>
            <numerusform>%Ln reemplazos</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer los ajustes</translation>
    </message>
    <message>
        <source>Run on as paragraphs</source>
        <translation>Forman párrafos</translation>
    </message>
    <message>
        <source>S&amp;mall Heading</source>
        <translation>Título &amp;pequeño</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>S&amp;witch to {language}</source>
        <translation>Ca&amp;mbiar a {language}</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Guardar como &amp;UTF-8</translation>
    </message>
    <message>
        <source>Save the changes to “{name}” before closing?</source>
        <translation>¿Guardar los cambios de «{name}» antes de cerrar?</translation>
    </message>
    <message>
        <source>Saved your own words, blocked words and abbreviations in {file}.</source>
        <translation>Tus palabras, palabras bloqueadas y abreviaturas se guardaron en {file}.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>Se guardó «{name}».</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search abbreviations</source>
        <translation>Buscar abreviaturas</translation>
    </message>
    <message>
        <source>Search blocked words</source>
        <translation>Buscar palabras bloqueadas</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Buscar palabras</translation>
    </message>
    <message>
        <source>Seed for picking lines</source>
        <translation>Semilla para elegir líneas</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select files or folders in the list, to make them count for more</source>
        <translation>Selecciona archivos o carpetas de la lista para que cuenten más</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Set &amp;Up for Me</source>
        <translation>&amp;Adaptar a mí</translation>
    </message>
    <message>
        <source>Set aside for the test</source>
        <translation>Reservar para la prueba</translation>
    </message>
    <message>
        <source>Set up for me:</source>
        <translation>Adaptar a mí:</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Settings cannot be kept in {path}. Changes will last until nwp is closed.</source>
        <translation>Los ajustes no se pueden guardar en {path}. Los cambios durarán hasta que cierres nwp.</translation>
    </message>
    <message>
        <source>Share of lines to use</source>
        <translation>Parte de las líneas que se usa</translation>
    </message>
    <message>
        <source>Short form</source>
        <translation>Abreviatura</translation>
    </message>
    <message>
        <source>Show Chips &amp;Here</source>
        <translation>&amp;Sugerir aquí</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Size of the model</source>
        <translation>Tamaño del modelo</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Archivos omitidos</translation>
    </message>
    <message>
        <source>Skipped files ({count})</source>
        <translation>Archivos omitidos ({count})</translation>
    </message>
    <message>
        <source>Skipped {name}: {reason}</source>
        <translation>Se omitió {name}: {reason}</translation>
    </message>
    <message>
        <source>Small, for most computers</source>
        <translation>Pequeño, para casi todos los equipos</translation>
    </message>
    <message>
        <source>Sorting the words</source>
        <translation>Ordenando las palabras</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Empezando</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Stored, by length ({method})</source>
        <translation>Guardadas, por longitud ({method})</translation>
    </message>
    <message>
        <source>Suggestion. Press {key}.</source>
        <translation>Sugerencia. Pulsa {key}.</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Suggestions &amp;on or off</source>
        <translation>&amp;Activar o desactivar sugerencias</translation>
    </message>
    <message>
        <source>Suggestions carry on without the neural model.</source>
        <translation>Las sugerencias siguen sin el modelo neuronal.</translation>
    </message>
    <message>
        <source>Suggestions carry on, but they are a little less good.</source>
        <translation>Las sugerencias siguen, pero son un poco peores.</translation>
    </message>
    <message>
        <source>Suggestions come from: {names}</source>
        <translation>Las sugerencias vienen de: {names}</translation>
    </message>
    <message>
        <source>Suggestions off</source>
        <translation>Sin sugerencias</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Tab or {key} takes the first chip.</source>
        <translation>Tab o {key} elige la primera sugerencia.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln word(s) set aside from your text.</source>
        <translation>
            <numerusform>Probada con %Ln palabra reservada de tu texto.</numerusform>
            <numerusform>Probada con %Ln palabras reservadas de tu texto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing it on your text</source>
        <translation>Probando con tu texto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Archivos de texto</translation>
    </message>
    <message>
        <source>Texts and documents</source>
        <translation>Textos y documentos</translation>
    </message>
    <message>
        <source>That is too few to be sure.</source>
        <translation>Son muy pocas para estar seguros.</translation>
    </message>
    <message>
        <source>The F keys in the top row take chips in one press. Capitals are automatic.</source>
        <translation>Las teclas F de la fila superior eligen una sugerencia con una sola pulsación. Las mayúsculas son automáticas.</translation>
    </message>
    <message>
        <source>The arrow keys</source>
        <translation>Las flechas</translation>
    </message>
    <message>
        <source>The build stopped unexpectedly, and nothing was changed. The computer may have run out of memory: close other programs and try again.</source>
        <translation>La creación se detuvo de repente y no se cambió nada. Puede que falte memoria: cierra otros programas y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The built-in database is in use instead.</source>
        <translation>En su lugar se usa la base de datos incluida.</translation>
    </message>
    <message>
        <source>The database could not be saved: {reason}</source>
        <translation>No se pudo guardar la base de datos: {reason}</translation>
    </message>
    <message>
        <source>The file is half written, but your text is still here.</source>
        <translation>El archivo quedó a medio escribir, pero tu texto sigue aquí.</translation>
    </message>
    <message>
        <source>The language of this document. Click to change it.</source>
        <translation>El idioma de este documento. Haz clic para cambiarlo.</translation>
    </message>
    <message>
        <source>The large model is on this computer.</source>
        <translation>El modelo grande está en este equipo.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it where you want it.</source>
        <translation>El mensaje está copiado. Pégalo donde quieras.</translation>
    </message>
    <message>
        <source>The model is ready and turned on. It answers in {seconds} seconds.</source>
        <translation>El modelo está listo y activado. Responde en {seconds} segundos.</translation>
    </message>
    <message>
        <source>The model takes {seconds} seconds to answer on this computer. That is too slow to help, so it is turned off.</source>
        <translation>El modelo tarda {seconds} segundos en responder en este equipo. Es demasiado lento para ayudar, así que está desactivado.</translation>
    </message>
    <message>
        <source>The names of places and products are left out too.</source>
        <translation>También se excluyen los nombres de lugares y productos.</translation>
    </message>
    <message>
        <source>The neural model could not be downloaded from huggingface.co. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>No se pudo descargar el modelo neuronal de huggingface.co. Revisa la conexión y el espacio libre en el disco, y vuelve a intentarlo. ({detail})</translation>
    </message>
    <message>
        <source>The neural model failed ({detail}).</source>
        <translation>El modelo neuronal falló ({detail}).</translation>
    </message>
    <message>
        <source>The neural model in {path} is damaged. {cure}</source>
        <translation>El modelo neuronal de {path} está dañado. {cure}</translation>
    </message>
    <message>
        <source>The neural model is not on this computer yet. {cure}</source>
        <translation>El modelo neuronal aún no está en este equipo. {cure}</translation>
    </message>
    <message>
        <source>The neural model is too slow to help on this computer just now.</source>
        <translation>Ahora mismo, el modelo neuronal es demasiado lento en este equipo.</translation>
    </message>
    <message>
        <source>The neural model knows only English, so it is not used for this document.</source>
        <translation>El modelo neuronal solo sabe inglés, así que no se usa en este documento.</translation>
    </message>
    <message>
        <source>The neural model makes English suggestions better. What you write stays on this computer.</source>
        <translation>El modelo neuronal mejora las sugerencias en inglés. Lo que escribes se queda en este equipo.</translation>
    </message>
    <message>
        <source>The neural model needs Microsoft&apos;s Visual C++ Redistributable (MSVCP140.dll). Install it from microsoft.com, and try again.</source>
        <translation>El modelo neuronal necesita Visual C++ Redistributable de Microsoft (MSVCP140.dll). Instálalo desde microsoft.com y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The neural model needs libraries that nwp cannot add to this Python. Start nwp with start.py, or install it with its neural extra.</source>
        <translation>El modelo neuronal necesita bibliotecas que nwp no puede añadir a este Python. Inicia nwp con start.py o instálalo con su extra «neural».</translation>
    </message>
    <message>
        <source>The neural model stopped answering.</source>
        <translation>El modelo neuronal dejó de responder.</translation>
    </message>
    <message>
        <source>The neural model stopped unexpectedly.</source>
        <translation>El modelo neuronal se detuvo de repente.</translation>
    </message>
    <message>
        <source>The neural model was prepared by a newer nwp. {cure}</source>
        <translation>El modelo neuronal se preparó con un nwp más nuevo. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries are not on this computer yet. {cure}</source>
        <translation>Las bibliotecas del modelo neuronal aún no están en este equipo. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be downloaded. Check the connection, and try again.</source>
        <translation>No se pudieron descargar las bibliotecas del modelo neuronal. Revisa la conexión y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be installed. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>No se pudieron instalar las bibliotecas del modelo neuronal. Revisa la conexión y el espacio libre en el disco, y vuelve a intentarlo. ({detail})</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries were not found for this computer. On a newer Python, try Python 3.14. ({detail})</source>
        <translation>No se encontraron las bibliotecas del modelo neuronal para este equipo. Si tu Python es más reciente, prueba con Python 3.14. ({detail})</translation>
    </message>
    <message>
        <source>The profile {path} cannot be used: {reason}. It was left as it is.{cure}</source>
        <translation>No se puede usar el perfil {path}: {reason}. Se dejó como estaba.{cure}</translation>
    </message>
    <message>
        <source>The profile {path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>El perfil {path} se creó con un nwp más nuevo. Actualiza nwp para usarlo.</translation>
    </message>
    <message>
        <source>The s&amp;witch sends</source>
        <translation>&amp;El pulsador envía</translation>
    </message>
    <message>
        <source>The small model is faster.</source>
        <translation>El modelo pequeño es más rápido.</translation>
    </message>
    <message>
        <source>The small model is on this computer.</source>
        <translation>El modelo pequeño está en este equipo.</translation>
    </message>
    <message>
        <source>The text is larger. With speech installed, chips and words are read aloud.</source>
        <translation>El texto es más grande. Con la voz instalada, las sugerencias y las palabras se leen en voz alta.</translation>
    </message>
    <message>
        <source>The text is too short to compare with the built-in database.</source>
        <translation>El texto es demasiado corto para compararlo con la base de datos incluida.</translation>
    </message>
    <message>
        <source>The text was exported to {path}.</source>
        <translation>El texto se exportó a {path}.</translation>
    </message>
    <message>
        <source>The text was not pasted: {reason}.</source>
        <translation>El texto no se pegó: {reason}.</translation>
    </message>
    <message>
        <source>There are no suggestions, but typing and saving work.</source>
        <translation>No hay sugerencias, pero puedes escribir y guardar.</translation>
    </message>
    <message>
        <source>There are no words in the text to build from.</source>
        <translation>El texto no tiene palabras con las que crear la base de datos.</translation>
    </message>
    <message>
        <source>There is already a database called “{name}”.</source>
        <translation>Ya hay una base de datos llamada «{name}».</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and build again.</source>
        <translation>No hay memoria suficiente. Cierra otros programas y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>These words are never suggested.</source>
        <translation>Estas palabras nunca se sugieren.</translation>
    </message>
    <message>
        <source>This copy of nwp was made without speech.</source>
        <translation>Esta copia de nwp no incluye la voz.</translation>
    </message>
    <message>
        <source>This is a copy of the text in “{name}”, which stays as it is. Left behind: {things}.</source>
        <translation>Esta es una copia del texto de «{name}», que queda como está. No se copió: {things}.</translation>
    </message>
    <message>
        <source>This text seems to be in another language: {language}.</source>
        <translation>Este texto parece estar en otro idioma: {language}.</translation>
    </message>
    <message>
        <source>This text was recovered after nwp stopped. It has not been saved yet.</source>
        <translation>Este texto se recuperó después de que nwp se cerrara. Aún no está guardado.</translation>
    </message>
    <message>
        <source>This text was recovered from a damaged file, so read it through before you save it. The file is kept as {path}.</source>
        <translation>Este texto se recuperó de un archivo dañado. Léelo entero antes de guardarlo. El archivo se conserva como {path}.</translation>
    </message>
    <message>
        <source>Tick the databases to take suggestions from. Each is used for its own language.</source>
        <translation>Marca las bases de datos de las que salen las sugerencias. Cada una se usa para su idioma.</translation>
    </message>
    <message>
        <source>Timing it on this computer</source>
        <translation>Midiendo su velocidad en este equipo</translation>
    </message>
    <message>
        <source>Trust a phrase seen</source>
        <translation>Confiar en una expresión vista</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>encoding</comment>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Type the short form, and a chip offers the full text.</source>
        <translation>Escribe la abreviatura y se te sugerirá el texto completo.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Unblocked {what}.</source>
        <translation>Has desbloqueado {what}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo takes a chip back.</source>
        <translation>«Deshacer» quita la sugerencia elegida.</translation>
    </message>
    <message>
        <source>Unknown language</source>
        <translation>Idioma desconocido</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept safe from a crash ({reason}). Save often.</source>
        <translation>El texto sin guardar no se puede proteger de un fallo ({reason}). Guarda a menudo.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} cannot be read, or is from a newer nwp. The file was left as it is.</source>
        <translation>El texto sin guardar de {path} no se puede leer o es de un nwp más nuevo. El archivo se dejó como estaba.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} is damaged. The file was left as it is.</source>
        <translation>El texto sin guardar de {path} está dañado. El archivo se dejó como estaba.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Use &amp;Only This</source>
        <translation>&amp;Usar solo esta</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>&amp;Usar una carpeta…</translation>
    </message>
    <message>
        <source>Use a name of 1 to {number} characters, without &lt; &gt; : &quot; / \ | ? or *, that has no dot or space at either end.</source>
        <translation>Usa un nombre de 1 a {number} caracteres, sin &lt; &gt; : &quot; / \ | ? ni *, y sin punto ni espacio al principio o al final.</translation>
    </message>
    <message>
        <source>Use it &amp;together with the built-in database</source>
        <translation>Usarla &amp;junto con la base de datos incluida</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>encoding</comment>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>W&amp;hen</source>
        <translation>&amp;Cuándo</translation>
    </message>
    <message>
        <source>Weight of selected files</source>
        <translation>Peso de los archivos elegidos</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>encoding</comment>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>When chips show</source>
        <translation>Cuándo se muestran</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Documentos de Word</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Words are offered as you type.</source>
        <translation>Se sugieren palabras mientras escribes.</translation>
    </message>
    <message>
        <source>Words in a file…</source>
        <translation>Palabras de un archivo…</translation>
    </message>
    <message>
        <source>Words that you typed or added.</source>
        <translation>Palabras que has escrito o añadido.</translation>
    </message>
    <message>
        <source>Words to Leave Out</source>
        <translation>Palabras que excluir</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Worth of a shorter phrase</source>
        <translation>Valor de una expresión más corta</translation>
    </message>
    <message>
        <source>You can keep writing while this runs.</source>
        <translation>Puedes seguir escribiendo mientras tanto.</translation>
    </message>
    <message>
        <source>Your abbreviation “{short}”</source>
        <translation>Tu abreviatura «{short}»</translation>
    </message>
    <message>
        <source>Your words could not be opened. Start nwp again to try once more.</source>
        <translation>No se pudieron abrir tus palabras. Reinicia nwp para volver a intentarlo.</translation>
    </message>
    <message>
        <source>Yours alone</source>
        <translation>Solo la tuya</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Zoom {number}%</source>
        <translation>Zoom {number}&#xa0;%</translation>
    </message>
    <message>
        <source>a database or model</source>
        <translation>una base de datos o un modelo</translation>
    </message>
    <message>
        <source>a format that is not read: save it as .docx or text</source>
        <translation>un formato que nwp no lee: guárdalo como .docx o texto</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>a presentation</source>
        <translation>una presentación</translation>
    </message>
    <message>
        <source>a safe copy cannot be made in nwp’s data folder ({reason})</source>
        <translation>no se puede hacer una copia de seguridad en la carpeta de datos de nwp ({reason})</translation>
    </message>
    <message>
        <source>a spreadsheet or table</source>
        <translation>una hoja de cálculo o una tabla</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or drawing</source>
        <translation>una hoja de cálculo, una presentación o un dibujo</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>añadida por ti</translation>
    </message>
    <message>
        <source>an archive that is not read: use .zip</source>
        <translation>un archivo comprimido que nwp no lee: usa .zip</translation>
    </message>
    <message>
        <source>an editor&apos;s lock or backup file</source>
        <translation>un archivo de bloqueo o de copia de un editor</translation>
    </message>
    <message>
        <source>an old Word file: save it as .docx</source>
        <translation>un archivo antiguo de Word: guárdalo como .docx</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <comment>files</comment>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>another program wrote it, and nwp never overwrites such a document</source>
        <translation>lo escribió otro programa, y nwp nunca sobrescribe un documento así</translation>
    </message>
    <message>
        <source>as {encoding}, it could not be saved without changing other bytes</source>
        <translation>como {encoding}, no se podría guardar sin cambiar otros bytes</translation>
    </message>
    <message>
        <source>code or data</source>
        <translation>código o datos</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>counted ×{weight}</source>
        <translation>cuenta ×{weight}</translation>
    </message>
    <message>
        <source>damaged, or not a {suffix} file</source>
        <translation>dañado, o no es un archivo {suffix}</translation>
    </message>
    <message>
        <source>equations</source>
        <translation>ecuaciones</translation>
    </message>
    <message>
        <source>fonts, colours, underlining and page layout</source>
        <translation>fuentes, colores, subrayado y diseño de página</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>notas al pie</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <translation>encabezados y pies de página</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>texto oculto</translation>
    </message>
    <message>
        <source>it has more than {count} lines, the most that nwp can edit</source>
        <translation>tiene más de {count} líneas, el máximo que nwp puede editar</translation>
    </message>
    <message>
        <source>it holds no text; a scan needs text recognition first</source>
        <translation>no tiene texto; un escaneo necesita antes reconocimiento de texto</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>it is damaged, or is not a Word or Writer document</source>
        <translation>está dañado o no es un documento de Word o Writer</translation>
    </message>
    <message>
        <source>it is larger than {count} MB, the most that nwp can edit</source>
        <translation>ocupa más de {count} MB, el máximo que nwp puede editar</translation>
    </message>
    <message>
        <source>it is larger than {number} MiB</source>
        <translation>ocupa más de {number} MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it is not plain text. Save it as .txt from the program that made it</source>
        <translation>no es texto simple. Guárdalo como .txt desde el programa que lo creó</translation>
    </message>
    <message>
        <source>it is not {encoding} text: see byte {number}</source>
        <translation>no es texto {encoding}: mira el byte {number}</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>está protegido con contraseña</translation>
    </message>
    <message>
        <source>it is protected by a password, or is in Word’s old .doc format</source>
        <translation>está protegido con contraseña o tiene el antiguo formato .doc de Word</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>it is too long for nwp to convert</source>
        <translation>es demasiado largo para que nwp lo convierta</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>line {line} has half of a character, which no file can hold</source>
        <translation>la línea {line} tiene medio carácter, que ningún archivo puede guardar</translation>
    </message>
    <message>
        <source>line {line} is longer than {count} characters, the most that nwp can edit</source>
        <translation>la línea {line} tiene más de {count} caracteres, el máximo que nwp puede editar</translation>
    </message>
    <message>
        <source>no file can have that name</source>
        <translation>ningún archivo puede tener ese nombre</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>sin texto</translation>
    </message>
    <message>
        <source>no text in it matches the filters</source>
        <translation>ningún texto suyo cumple los filtros</translation>
    </message>
    <message>
        <source>no voice was found</source>
        <translation>no se encontró ninguna voz</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>no es texto</translation>
    </message>
    <message>
        <source>nwp can learn any language from your own text, such as letters, essays or books. The language then appears in this menu.</source>
        <translation>nwp puede aprender cualquier idioma con tus propios textos, como cartas, redacciones o libros. Después, el idioma aparece en este menú.</translation>
    </message>
    <message>
        <source>nwp cannot have {key} here. Bind a key to the command “nwp pad”.</source>
        <translation>nwp no puede usar {key} aquí. Asigna una tecla a la orden «nwp pad».</translation>
    </message>
    <message>
        <source>nwp cannot write {suffix} files. Save “{name}” in another format?</source>
        <translation>nwp no puede escribir archivos {suffix}. ¿Guardar «{name}» en otro formato?</translation>
    </message>
    <message>
        <source>nwp could not start {program}: {reason}</source>
        <translation>nwp no pudo iniciar {program}: {reason}</translation>
    </message>
    <message>
        <source>nwp does not have this language yet: {language}. It can learn it from your text.</source>
        <translation>nwp aún no tiene este idioma: {language}. Puede aprenderlo con tus textos.</translation>
    </message>
    <message>
        <source>nwp is now in the desktop’s menu.</source>
        <translation>nwp ya está en el menú de aplicaciones.</translation>
    </message>
    <message>
        <source>nwp pad</source>
        <translation>Bloc de nwp</translation>
    </message>
    <message>
        <source>nwp will never suggest {what}.</source>
        <translation>nwp nunca sugerirá {what}.</translation>
    </message>
    <message>
        <source>packed by a method that is not read: unpack it first</source>
        <translation>comprimido de una forma que nwp no lee: descomprímelo antes</translation>
    </message>
    <message>
        <source>pictures and drawings</source>
        <translation>imágenes y dibujos</translation>
    </message>
    <message>
        <source>protected by a password</source>
        <translation>protegido con contraseña</translation>
    </message>
    <message>
        <source>protected by a password, or an old Word file</source>
        <translation>protegido con contraseña, o un archivo antiguo de Word</translation>
    </message>
    <message>
        <source>sound or video</source>
        <translation>sonido o vídeo</translation>
    </message>
    <message>
        <source>such as *.docx; *.txt</source>
        <translation>por ejemplo *.docx; *.txt</translation>
    </message>
    <message>
        <source>such as draft*</source>
        <translation>por ejemplo borrador*</translation>
    </message>
    <message>
        <source>takes the first word</source>
        <translation>elige la primera palabra</translation>
    </message>
    <message>
        <source>takes the second, and so on</source>
        <translation>elige la segunda, etc.</translation>
    </message>
    <message>
        <source>the addresses of links</source>
        <translation>las direcciones de los enlaces</translation>
    </message>
    <message>
        <source>the disk that holds temporary files is full</source>
        <translation>el disco de los archivos temporales está lleno</translation>
    </message>
    <message>
        <source>the layout of tables</source>
        <translation>el diseño de las tablas</translation>
    </message>
    <message>
        <source>the record of tracked changes</source>
        <translation>el control de cambios</translation>
    </message>
    <message numerus="yes">
        <source>typed %Ln time(s)</source>
        <translation>
            <numerusform>escrita %Ln vez</numerusform>
            <numerusform>escrita %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>typed once</source>
        <translation>escrita una vez</translation>
    </message>
    <message>
        <source>{chance} likely after “{context}”</source>
        <translation>{chance} de probabilidad tras «{context}»</translation>
    </message>
    <message>
        <source>{chance} likely with no context matched</source>
        <translation>{chance} de probabilidad, sin contar las palabras anteriores</translation>
    </message>
    <message>
        <source>{encoding} with BOM</source>
        <translation>{encoding} con BOM</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <comment>keys</comment>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>{keys} take a chip by its number.</source>
        <translation>{keys} eligen una sugerencia por su número.</translation>
    </message>
    <message>
        <source>{key} brings up this pad from any program.</source>
        <translation>{key} abre este bloc desde cualquier programa.</translation>
    </message>
    <message>
        <source>{key} goes to the next mistake.</source>
        <translation>{key} va al siguiente error.</translation>
    </message>
    <message>
        <source>{key} shows chips where the cursor is.</source>
        <translation>{key} muestra sugerencias donde está el cursor.</translation>
    </message>
    <message>
        <source>{key} takes the first chip.</source>
        <translation>{key} elige la primera sugerencia.</translation>
    </message>
    <message>
        <source>{key} turns suggestions off and on.</source>
        <translation>{key} desactiva y activa las sugerencias.</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (base incluida)</translation>
    </message>
    <message>
        <source>{name} (cannot be used)</source>
        <translation>{name} (no se puede usar)</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (copia)</translation>
    </message>
    <message>
        <source>{name}: saves {saved} of key presses. The first chip is right for {top1} of words, and one of the first three for {top3}.</source>
        <translation>{name}: ahorra el {saved} de las pulsaciones. La primera sugerencia acierta en el {top1} de las palabras, y una de las tres primeras en el {top3}.</translation>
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
        <translation>mensajes cifrados o dañados: {number}</translation>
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
        <translation>No se puede leer {path}: {reason}.</translation>
    </message>
    <message>
        <source>{path} does not exist. Check the name, or make it with `nwp build`.</source>
        <translation>{path} no existe. Revisa el nombre o crea el archivo con `nwp build`.</translation>
    </message>
    <message>
        <source>{path} has no {name}. Choose a folder that holds {first} and {second} of {model}.</source>
        <translation>{path} no tiene {name}. Elige una carpeta con {first} y {second} de {model}.</translation>
    </message>
    <message>
        <source>{path} is damaged ({detail}). {cure}</source>
        <translation>{path} está dañado ({detail}). {cure}</translation>
    </message>
    <message>
        <source>{path} is incomplete, damaged or from another model than {model}. Download it again.</source>
        <translation>{path} está incompleto, dañado o no es del modelo {model}. Descárgalo de nuevo.</translation>
    </message>
    <message>
        <source>{path} is not a whole export of nwp&apos;s words ({detail}).</source>
        <translation>{path} no es una exportación completa de palabras de nwp ({detail}).</translation>
    </message>
    <message>
        <source>{path} is not an nwp database. `nwp build` makes one from text.</source>
        <translation>{path} no es una base de datos de nwp. `nwp build` crea una a partir de un texto.</translation>
    </message>
    <message>
        <source>{path} is not an nwp profile. It was left as it is.</source>
        <translation>{path} no es un perfil de nwp. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing. {cure}</source>
        <translation>{path} está incompleto: falta el final. {cure}</translation>
    </message>
    <message>
        <source>{path} was exported by a newer nwp. Upgrade nwp to import it.</source>
        <translation>{path} se exportó con un nwp más nuevo. Actualiza nwp para importarlo.</translation>
    </message>
    <message>
        <source>{path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>{path} se creó con un nwp más nuevo. Actualiza nwp para usarlo.</translation>
    </message>
    <message>
        <source>{reason}. The file’s old and new versions are in {path}</source>
        <translation>{reason}. Las versiones antigua y nueva del archivo están en {path}</translation>
    </message>
    <message numerus="yes">
        <source>{share}% of the text is %Ln word(s)</source>
        <translation>
            <numerusform>El {share}&#xa0;% del texto es %Ln palabra</numerusform>
            <numerusform>El {share}&#xa0;% del texto son %Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation>{some} de {all}</translation>
    </message>
    <message>
        <source>{word} is not one word of letters and digits.</source>
        <translation>{word} no es una sola palabra de letras y cifras.</translation>
    </message>
    <message>
        <source>{word}, abbreviation</source>
        <translation>{word}, abreviatura</translation>
    </message>
    <message>
        <source>{word}, correction</source>
        <translation>{word}, corrección</translation>
    </message>
    <message>
        <source>{word}, phrase</source>
        <translation>{word}, expresión</translation>
    </message>
    <message>
        <source>“{character}” cannot be written in {encoding}. Save the file as UTF-8, which has every character?</source>
        <translation>«{character}» no se puede escribir en {encoding}. ¿Guardar el archivo como UTF-8, que tiene todos los caracteres?</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«{name}»</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>«{name}» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>“{name}” already stands for something. Replace it?</source>
        <translation>«{name}» ya es la abreviatura de otro texto. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened here. Overwriting it loses those changes.</source>
        <translation>«{name}» ha cambiado en el disco desde que se abrió aquí. Si lo sobrescribes, esos cambios se pierden.</translation>
    </message>
    <message>
        <source>“{name}” is no longer on the disk. Save to put it back.</source>
        <translation>«{name}» ya no está en el disco. Guarda para recuperarlo.</translation>
    </message>
    <message>
        <source>“{name}” is ready</source>
        <translation>«{name}» está lista</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation>Otro programa ha cambiado «{name}».</translation>
    </message>
    <message>
        <source>←, ↑, ↓ and → take the next four. To move the cursor, press Esc first.</source>
        <translation>←, ↑, ↓ y → eligen las cuatro siguientes. Para mover el cursor, pulsa antes Esc.</translation>
    </message>
</context>
</TS>
