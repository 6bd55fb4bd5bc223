<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> Move it away to start a new one.</source>
        <translation> Mova-o para outro lugar para começar um novo.</translation>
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
            <numerusform>%Ln sugestão</numerusform>
            <numerusform>%Ln sugestões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be used.</source>
        <translation>
            <numerusform>Não foi possível usar %Ln arquivo.</numerusform>
            <numerusform>Não foi possível usar %Ln arquivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key presses saved</source>
        <translation>
            <numerusform>%Ln toque poupado</numerusform>
            <numerusform>%Ln toques poupados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln linha</numerusform>
            <numerusform>%Ln linhas</numerusform>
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
            <numerusform>%Ln palavra</numerusform>
            <numerusform>%Ln palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About nwp</source>
        <translation>&amp;Sobre o nwp</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>Ta&amp;manho real</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>&amp;Advanced settings</source>
        <translation>Con&amp;figurações avançadas</translation>
    </message>
    <message>
        <source>&amp;Announce chips to a screen reader</source>
        <translation>&amp;Anunciar as sugestões a um leitor de tela</translation>
    </message>
    <message>
        <source>&amp;Another Language…</source>
        <translation>&amp;Outro idioma…</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>Bloquea&amp;r</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Negrito</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Criar</translation>
    </message>
    <message>
        <source>&amp;Build from My Text…</source>
        <translation>Criar com meus &amp;textos…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Alterar</translation>
    </message>
    <message>
        <source>&amp;Choose encoding…</source>
        <translation>&amp;Escolher codificação…</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Limpar esta lista</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Fechar aba</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Databases…</source>
        <translation>&amp;Bases de dados…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>Fe&amp;char</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Não salvar</translation>
    </message>
    <message>
        <source>&amp;Download ({size})</source>
        <translation>&amp;Baixar ({size})</translation>
    </message>
    <message>
        <source>&amp;Download Again ({size})</source>
        <translation>Baixar de &amp;novo ({size})</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificação:</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Apagar</translation>
    </message>
    <message>
        <source>&amp;Erase Everything…</source>
        <translation>Apagar &amp;tudo…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Localizar…</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Fonte</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Esquecer</translation>
    </message>
    <message>
        <source>&amp;Forget or Block a Chip</source>
        <translation>Esque&amp;cer ou bloquear uma sugestão</translation>
    </message>
    <message>
        <source>&amp;Forget “{word}”</source>
        <translation>&amp;Esquecer “{word}”</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela inteira</translation>
    </message>
    <message>
        <source>&amp;Get It ({size})</source>
        <translation>&amp;Baixar ({size})</translation>
    </message>
    <message>
        <source>&amp;Go to Notice</source>
        <translation>&amp;Ir para o aviso</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;juda</translation>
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
        <translation>&amp;Itálico</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Manter</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>&amp;Manter o meu</translation>
    </message>
    <message>
        <source>&amp;Key for the pad</source>
        <translation>&amp;Tecla do bloco</translation>
    </message>
    <message>
        <source>&amp;Keys for Chips</source>
        <translation>&amp;Teclas das sugestões</translation>
    </message>
    <message>
        <source>&amp;Keys that take chips</source>
        <translation>Teclas &amp;para escolher</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Learn from My Writing</source>
        <translation>Apren&amp;der com o que escrevo</translation>
    </message>
    <message>
        <source>&amp;Learn from what I type and keep</source>
        <translation>&amp;Aprender com o que escrevo e guardo</translation>
    </message>
    <message>
        <source>&amp;Line spacing</source>
        <translation>&amp;Espaço entre linhas</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mais</translation>
    </message>
    <message>
        <source>&amp;My databases count for</source>
        <translation>&amp;Peso das minhas bases de dados</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;Never Suggest</source>
        <translation>&amp;Nunca sugerir</translation>
    </message>
    <message>
        <source>&amp;Never suggest “{word}”</source>
        <translation>Nunca &amp;sugerir “{word}”</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Novo</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Próximo</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>&amp;Próximo erro</translation>
    </message>
    <message>
        <source>&amp;No Thanks</source>
        <translation>&amp;Não, obrigado</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Agora não</translation>
    </message>
    <message>
        <source>&amp;Numbered List</source>
        <translation>&amp;Lista numerada</translation>
    </message>
    <message>
        <source>&amp;Open the Pad</source>
        <translation>&amp;Abrir o bloco</translation>
    </message>
    <message>
        <source>&amp;OpenDocument Text…</source>
        <translation>&amp;Texto OpenDocument…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Substituir</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;olar</translation>
    </message>
    <message>
        <source>&amp;Plain Paragraph</source>
        <translation>Pa&amp;rágrafo normal</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>A&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Previous Mistake</source>
        <translation>&amp;Erro anterior</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>&amp;Ler em voz alta</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recarregar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Remover…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Substituir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Scan, with steps of</source>
        <translation>&amp;Varredura, com passos de</translation>
    </message>
    <message>
        <source>&amp;Sentence or Selection</source>
        <translation>&amp;Frase ou seleção</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Con&amp;figurações…</translation>
    </message>
    <message>
        <source>&amp;Sharpen English suggestions with the neural model</source>
        <translation>&amp;Melhorar as sugestões em inglês com o modelo neural</translation>
    </message>
    <message>
        <source>&amp;Show Suggestions</source>
        <translation>Mostrar &amp;sugestões</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ta&amp;manho</translation>
    </message>
    <message>
        <source>&amp;Subheading</source>
        <translation>&amp;Subtítulo</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>&amp;Sugestões</translation>
    </message>
    <message>
        <source>&amp;Tab takes the first chip</source>
        <translation>&amp;Tab escolhe a primeira sugestão</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Turn It Off</source>
        <translation>&amp;Desativar</translation>
    </message>
    <message>
        <source>&amp;Unblock</source>
        <translation>De&amp;sbloquear</translation>
    </message>
    <message>
        <source>&amp;Underline mistakes</source>
        <translation>&amp;Sublinhar erros</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Use It</source>
        <translation>&amp;Usar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Onde</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>Palavras &amp;inteiras</translation>
    </message>
    <message>
        <source>&amp;Word Document…</source>
        <translation>Documento do &amp;Word…</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Palavras</translation>
    </message>
    <message>
        <source>1 key press saved</source>
        <translation>1 toque poupado</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 resultado</translation>
    </message>
    <message>
        <source>1 to 9 take a chip by its number. To type a number, press Esc first.</source>
        <translation>As teclas 1 a 9 escolhem uma sugestão pelo número. Para escrever um número, pressione Esc antes.</translation>
    </message>
    <message>
        <source>1st word</source>
        <translation>1ª palavra</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2ª</translation>
    </message>
    <message>
        <source>A PDF cannot be edited again, so save the text as well.</source>
        <translation>Um PDF não pode ser editado depois, por isso salve também o texto.</translation>
    </message>
    <message>
        <source>A chip with a dashed edge corrects the spelling of what you typed.</source>
        <translation>Uma sugestão com borda tracejada corrige a ortografia do que você escreveu.</translation>
    </message>
    <message>
        <source>A click or a tap takes any chip.</source>
        <translation>Um clique ou um toque escolhe qualquer sugestão.</translation>
    </message>
    <message>
        <source>A database holds phrases of your text. Anyone who has it can read them.</source>
        <translation>Uma base de dados contém trechos do seu texto. Quem a tiver pode lê-los.</translation>
    </message>
    <message>
        <source>A free download gives better suggestions. Your writing stays private.</source>
        <translation>Um download gratuito melhora as sugestões. Seus textos continuam privados.</translation>
    </message>
    <message>
        <source>A part of nwp that runs the neural model is missing. Install nwp again.</source>
        <translation>Falta uma parte do nwp que executa o modelo neural. Instale o nwp de novo.</translation>
    </message>
    <message>
        <source>A save was cut short, and nwp cannot finish it now. The file’s old and new versions are in {path}.</source>
        <translation>Uma gravação foi interrompida, e o nwp não pode terminá-la agora. As versões antiga e nova do arquivo estão em {path}.</translation>
    </message>
    <message>
        <source>A word to add</source>
        <translation>Palavra a adicionar</translation>
    </message>
    <message>
        <source>A word to block</source>
        <translation>Palavra a bloquear</translation>
    </message>
    <message>
        <source>Abbre&amp;viations</source>
        <translation>A&amp;breviaturas</translation>
    </message>
    <message>
        <source>Abbreviations</source>
        <translation>Abreviaturas</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Acessibilidade</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>A&amp;dicionar arquivos…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Adicionar pasta…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Adicionar arquivos</translation>
    </message>
    <message>
        <source>Add a &amp;space after a chip</source>
        <translation>&amp;Adicionar um espaço após uma sugestão</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Adicionar uma pasta</translation>
    </message>
    <message>
        <source>Add a file or folder first.</source>
        <translation>Adicione primeiro um arquivo ou uma pasta.</translation>
    </message>
    <message>
        <source>Add nwp to the &amp;Desktop’s Menu</source>
        <translation>Adicionar o nwp ao menu de aplicati&amp;vos</translation>
    </message>
    <message>
        <source>Add things you have written, and nwp will suggest your own words and phrases.</source>
        <translation>Adicione textos que você escreveu, e o nwp vai sugerir suas próprias palavras e expressões.</translation>
    </message>
    <message>
        <source>Add to my words</source>
        <translation>Adicionar às minhas palavras</translation>
    </message>
    <message>
        <source>Added to each count (k)</source>
        <translation>Somado a cada contagem (k)</translation>
    </message>
    <message>
        <source>Added “{name}”.</source>
        <translation>“{name}” foi adicionada.</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Configurações avançadas</translation>
    </message>
    <message>
        <source>After a &amp;pause</source>
        <translation>&amp;Após uma pausa</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>An abbreviation must stand for 1 to {number} characters.</source>
        <translation>O texto de uma abreviatura deve ter de 1 a {number} caracteres.</translation>
    </message>
    <message>
        <source>An abbreviation that you typed is not saved. Discard it?</source>
        <translation>Você escreveu uma abreviatura que não foi salva. Descartar?</translation>
    </message>
    <message>
        <source>An offline editor that predicts the next word. What you write stays on this computer.

The program is under the MIT licence, and its built-in databases under CC BY-SA 4.0. It uses Qt, under the LGPL.

The window’s translations from English were made by a language model.</source>
        <translatorcomment>This whole catalogue is model-translated from the English.</translatorcomment>
        <translation>Um editor que prevê a próxima palavra, sem internet. O que você escreve fica neste computador.

O programa tem a licença MIT, e as bases de dados incluídas, a CC BY-SA 4.0. Ele usa o Qt, sob a LGPL.

Os textos da janela foram traduzidos do inglês por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Another copy of nwp is already getting the neural model.</source>
        <translation>Outra cópia do nwp já está baixando o modelo neural.</translation>
    </message>
    <message>
        <source>Another program is reading the profile, so traces of the removed words remain on the disk. Close it and remove them again.</source>
        <translation>Outro programa está lendo o perfil, por isso ficam vestígios das palavras removidas no disco. Feche-o e remova-as de novo.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>encoding</comment>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Are one message each</source>
        <translation>Cada uma é uma mensagem</translation>
    </message>
    <message>
        <source>As &amp;Text</source>
        <translation>Como &amp;texto</translation>
    </message>
    <message>
        <source>As a &amp;Word Document</source>
        <translation>Como documento do &amp;Word</translation>
    </message>
    <message>
        <source>At each letter</source>
        <translation>A cada letra</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Na hora</translation>
    </message>
    <message>
        <source>At school</source>
        <translation>Na escola</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Automatic gives them more weight while your text is like theirs.</source>
        <translation>No automático, elas pesam mais quando seu texto se parece com o delas.</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>encoding</comment>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>Sugestões melhores</translation>
    </message>
    <message>
        <source>Between words only</source>
        <translation>Só entre palavras</translation>
    </message>
    <message>
        <source>Bl&amp;ocked</source>
        <translation>Bloquea&amp;das</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Palavras bloqueadas</translation>
    </message>
    <message>
        <source>Blocked “{name}”.</source>
        <translation>“{name}” foi bloqueada.</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>As duas juntas</translation>
    </message>
    <message>
        <source>Build from My Text</source>
        <translation>Criar com meus textos</translation>
    </message>
    <message>
        <source>Build or copy it again, or reinstall nwp if it is the shipped one.</source>
        <translation>Crie-o ou copie-o de novo, ou reinstale o nwp se for a base de dados incluída.</translation>
    </message>
    <message>
        <source>Building “{name}”</source>
        <translation>Criando “{name}”</translation>
    </message>
    <message>
        <source>Built from</source>
        <translation>Criada com</translation>
    </message>
    <message>
        <source>Built-in alone</source>
        <translation>Só a incluída</translation>
    </message>
    <message>
        <source>Bulleted &amp;List</source>
        <translation>Lista com &amp;marcadores</translation>
    </message>
    <message>
        <source>C&amp;apitals at the start of a sentence</source>
        <translation>&amp;Maiúscula no início da frase</translation>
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
        <translation>Cancelado. Nada foi alterado.</translation>
    </message>
    <message>
        <source>Cannot make a shortcut to {program} in the Start menu.</source>
        <translation>Não é possível criar um atalho para {program} no menu Iniciar.</translation>
    </message>
    <message>
        <source>Cannot open “{name}”: {reason}.</source>
        <translation>Não é possível abrir “{name}”: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read aloud: {reason}.</source>
        <translation>Não é possível ler em voz alta: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {reason}.</source>
        <translation>Não é possível ler {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot reload “{name}”: it is not on the disk.</source>
        <translation>Não é possível recarregar “{name}”: não está no disco.</translation>
    </message>
    <message>
        <source>Cannot remove “{name}”: {reason}.</source>
        <translation>Não é possível remover “{name}”: {reason}.</translation>
    </message>
    <message>
        <source>Cannot rename “{name}”: {reason}.</source>
        <translation>Não é possível renomear “{name}”: {reason}.</translation>
    </message>
    <message>
        <source>Cannot save “{name}”: {reason}.</source>
        <translation>Não é possível salvar “{name}”: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>Não é possível gravar {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write “{name}”: {reason}.</source>
        <translation>Não é possível gravar “{name}”: {reason}.</translation>
    </message>
    <message>
        <source>Capitals on the &amp;letters that I type, too</source>
        <translation>Maiúscula também nas &amp;letras que eu escrevo</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>encoding</comment>
        <translation>Europa Central</translation>
    </message>
    <message>
        <source>Change Every “{word}” To</source>
        <translation>Trocar cada “{word}” por</translation>
    </message>
    <message>
        <source>Characters that chips wrote and you kept, less the keys and clicks that chose them</source>
        <translation>Caracteres que as sugestões escreveram e você manteve, menos as teclas e os cliques para escolhê-las</translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation>Gráfico: {title}</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>Verificando os arquivos</translation>
    </message>
    <message>
        <source>Chinese</source>
        <comment>encoding</comment>
        <translation>Chinês</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Sugestões</translation>
    </message>
    <message>
        <source>Choose by &amp;resting for</source>
        <translation>&amp;Escolher ao parar em cima por</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Fechar aba</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Fechar a dica</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>Palavras mais comuns</translation>
    </message>
    <message>
        <source>Commonest words and phrases</source>
        <translation>Palavras e expressões mais comuns</translation>
    </message>
    <message>
        <source>Copied all the text</source>
        <translation>Todo o texto foi copiado</translation>
    </message>
    <message>
        <source>Copy A&amp;ll</source>
        <translation>Copi&amp;ar tudo</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Copiar tudo</translation>
    </message>
    <message>
        <source>Corrects “{word}”</source>
        <translation>Corrige “{word}”</translation>
    </message>
    <message>
        <source>Counting phrases</source>
        <translation>Contando expressões</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>encoding</comment>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de dados</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Apagar palavra</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>Palavras diferentes</translation>
    </message>
    <message>
        <source>Do not &amp;repeat words that I have passed over</source>
        <translation>&amp;Não repetir palavras que não escolhi</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Baixando o modelo</translation>
    </message>
    <message>
        <source>Drop capitals, punctuation and numbers</source>
        <translation>Tirar maiúsculas, pontuação e números</translation>
    </message>
    <message>
        <source>Drop files or folders here
Text, Word, PDF, web pages, e-mail or .zip</source>
        <translation>Solte arquivos ou pastas aqui
Texto, Word, PDF, páginas web, e-mail ou .zip</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Earlier message</source>
        <translation>Mensagem anterior</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>Encoding and line endings. Click to reopen in another encoding.</source>
        <translation>Codificação e fins de linha. Clique para reabrir com outra codificação.</translation>
    </message>
    <message>
        <source>Erase everything that nwp has learned from you, with your blocked words and abbreviations? This cannot be undone. Your documents and databases are not touched.</source>
        <translation>Apagar tudo o que o nwp aprendeu com você, com suas palavras bloqueadas e abreviaturas? Não é possível desfazer. Seus documentos e bases de dados não são alterados.</translation>
    </message>
    <message>
        <source>Esc hides the chips until the next key.</source>
        <translation>Esc oculta as sugestões até a próxima tecla.</translation>
    </message>
    <message>
        <source>Every word in the text is on the block list.</source>
        <translation>Todas as palavras do texto estão na lista de bloqueadas.</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>Tudo foi apagado.</translation>
    </message>
    <message>
        <source>Exclamation mark</source>
        <translation>Ponto de exclamação</translation>
    </message>
    <message>
        <source>Explicit words are never suggested.</source>
        <translation>Palavras obscenas nunca são sugeridas.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export My Words</source>
        <translation>Exportar minhas palavras</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formatar</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>o nome do arquivo é longo demais</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Arquivos e pastas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Folder with the Model’s Files</source>
        <translation>Pasta com os arquivos do modelo</translation>
    </message>
    <message>
        <source>For &amp;school: never suggest explicit words</source>
        <translation>&amp;Para a escola: nunca sugerir palavras obscenas</translation>
    </message>
    <message>
        <source>Forget {what}? This cannot be undone.</source>
        <translation>Esquecer {what}? Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Forgot {what}.</source>
        <translation>O nwp esqueceu {what}.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Ponto final</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Texto completo</translation>
    </message>
    <message>
        <source>Get it in the settings, or run: nwp neural</source>
        <translation>Baixe-o nas configurações ou execute: nwp neural</translation>
    </message>
    <message>
        <source>Getting it ready</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Getting the model stopped unexpectedly. Close other programs and try again.</source>
        <translation>O download do modelo parou de repente. Feche outros programas e tente de novo.</translation>
    </message>
    <message>
        <source>Getting the neural model needs {needed} MB of free disk space, and there is {free} MB.</source>
        <translation>O modelo neural precisa de {needed} MB livres no disco, e há {free} MB.</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>encoding</comment>
        <translation>Grego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>encoding</comment>
        <translation>Hebraico</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>High contrast on white</source>
        <translation>Alto contraste em fundo branco</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Quantas</translation>
    </message>
    <message>
        <source>How to &amp;Get Speech…</source>
        <translation>&amp;Como instalar a voz…</translation>
    </message>
    <message>
        <source>I struggle with spelling</source>
        <translation>Tenho dificuldade com a ortografia</translation>
    </message>
    <message>
        <source>I type slowly</source>
        <translation>Escrevo devagar</translation>
    </message>
    <message>
        <source>If you already have {first} and {second}, choose their folder.</source>
        <translation>Se você já tem {first} e {second}, escolha a pasta deles.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Import Words</source>
        <translation>Importar palavras</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s).</source>
        <translation>
            <numerusform>%Ln item importado.</numerusform>
            <numerusform>%Ln itens importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>In English, underline the &amp;other country’s spelling</source>
        <translation>&amp;Em inglês, sublinhar a ortografia do outro país</translation>
    </message>
    <message>
        <source>In a bar of large buttons</source>
        <translation>Numa barra de botões grandes</translation>
    </message>
    <message>
        <source>In folders, read only</source>
        <translation>Nas pastas, ler só</translation>
    </message>
    <message>
        <source>In folders, skip</source>
        <translation>Nas pastas, ignorar</translation>
    </message>
    <message>
        <source>In the line, after the cursor</source>
        <translation>Na linha, depois do cursor</translation>
    </message>
    <message>
        <source>Install the &amp;Input Method</source>
        <translation>&amp;Instalar o método de entrada</translation>
    </message>
    <message>
        <source>Installing the libraries that run it</source>
        <translation>Instalando as bibliotecas necessárias</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>It comes from huggingface.co, and nwp installs the libraries that run it.</source>
        <translation>Ele vem de huggingface.co, e o nwp instala as bibliotecas necessárias.</translation>
    </message>
    <message>
        <source>It is one download from huggingface.co.</source>
        <translation>É um único download de huggingface.co.</translation>
    </message>
    <message>
        <source>It may be faster with other programs closed, or with the computer plugged in.</source>
        <translation>Pode ficar mais rápido se você fechar outros programas ou ligar o computador na tomada.</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>encoding</comment>
        <translation>Japonês</translation>
    </message>
    <message>
        <source>Keep phrases seen at least</source>
        <translation>Mínimo de vezes por expressão</translation>
    </message>
    <message>
        <source>Kept {what} as rightly spelled.</source>
        <translation>Ortografia aceita: {what}.</translation>
    </message>
    <message>
        <source>Key presses saved</source>
        <translation>Toques poupados</translation>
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
        <translation>Grande e melhor, para um computador rápido</translation>
    </message>
    <message>
        <source>Learn from what I type and then save or copy</source>
        <translation>Aprender com o que escrevo e depois salvo ou copio</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendendo</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Aprendizagem em pausa</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Leave out &amp;people’s names</source>
        <translation>Deixar de fora nomes de &amp;pessoas</translation>
    </message>
    <message>
        <source>Let the input method &amp;learn from what I type</source>
        <translation>&amp;Deixar o método de entrada aprender com o que escrevo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>Line {number} of {path} is too long for a list of words. Put one word or term on each line.</source>
        <translation>A linha {number} de {path} é longa demais para uma lista de palavras. Coloque uma palavra ou um termo em cada linha.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>Longest phrase, in words</source>
        <translation>Expressão mais longa, em palavras</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Looking for the next mistake…</source>
        <translation>Procurando o próximo erro…</translation>
    </message>
    <message>
        <source>Match &amp;case</source>
        <translation>&amp;Diferenciar maiúsculas</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Most different words</source>
        <translation>Máximo de palavras diferentes</translation>
    </message>
    <message>
        <source>Most words after a phrase</source>
        <translation>Máximo de palavras após uma expressão</translation>
    </message>
    <message>
        <source>Most words and phrases</source>
        <translation>Máximo de palavras e expressões</translation>
    </message>
    <message>
        <source>My &amp;Words…</source>
        <translation>Mi&amp;nhas palavras…</translation>
    </message>
    <message>
        <source>My Words</source>
        <translation>Minhas palavras</translation>
    </message>
    <message>
        <source>My words.json</source>
        <translation>Minhas palavras.json</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Meus textos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Names, special words and mistakes that no database has</source>
        <translation>Nomes, palavras especiais e erros que não estão em nenhuma base de dados</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nova linha</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Novo nome</translation>
    </message>
    <message>
        <source>Next &amp;Chip</source>
        <translation>Próxima &amp;sugestão</translation>
    </message>
    <message>
        <source>No chips are showing</source>
        <translation>Não há sugestões à vista</translation>
    </message>
    <message>
        <source>No database</source>
        <translation>Sem base de dados</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Nenhum resultado</translation>
    </message>
    <message>
        <source>No mistakes found</source>
        <translation>Nenhum erro encontrado</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>o arquivo ou a pasta não existe</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Sem teste</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>não é uma pasta</translation>
    </message>
    <message>
        <source>Not learning</source>
        <translation>Sem aprender</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ainda não foi salvo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Nothing on the disk was changed, and your text is still here.</source>
        <translation>Nada mudou no disco, e seu texto continua aqui.</translation>
    </message>
    <message>
        <source>Nothing will be learned until nwp is started again.</source>
        <translation>Nada será aprendido até o nwp ser reiniciado.</translation>
    </message>
    <message>
        <source>Number of chips</source>
        <translation>Número de sugestões</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Offensive words</source>
        <translation>Palavras ofensivas</translation>
    </message>
    <message>
        <source>On Linux, it needs speech-dispatcher, espeak-ng, libva2 and libva-drm2.</source>
        <translation>No Linux, são necessários speech-dispatcher, espeak-ng, libva2 e libva-drm2.</translation>
    </message>
    <message>
        <source>On the text set aside</source>
        <translation>No texto reservado</translation>
    </message>
    <message>
        <source>One database is always in use. With no other, it is the built-in one.</source>
        <translation>Há sempre uma base de dados em uso. Se não houver outra, é a incluída.</translation>
    </message>
    <message>
        <source>Only &amp;unknown words</source>
        <translation>&amp;Só palavras desconhecidas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>A&amp;brir recente</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Documentos abertos</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>Textos OpenDocument</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Outros programas</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Arquivos PDF</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>permissão negada</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Expressões</translation>
    </message>
    <message>
        <source>Picking the most useful phrases</source>
        <translation>Escolhendo as expressões mais úteis</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Put that text back afterwards</source>
        <translation>Incluir esse texto de novo depois</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Ponto de interrogação</translation>
    </message>
    <message>
        <source>Quit the pad</source>
        <translation>Sair do bloco</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Substituir…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Recarre&amp;gar</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nomear…</translation>
    </message>
    <message>
        <source>Read &amp;Each Sentence I Finish</source>
        <translation>Ler cada frase que &amp;termino</translation>
    </message>
    <message>
        <source>Read Chips on &amp;Hover</source>
        <translation>&amp;Ler as sugestões ao apontar</translation>
    </message>
    <message>
        <source>Read Each &amp;Word I Finish</source>
        <translation>Le&amp;r cada palavra que termino</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>o disco é somente leitura</translation>
    </message>
    <message>
        <source>Reading</source>
        <comment>of files</comment>
        <translation>Leitura</translation>
    </message>
    <message>
        <source>Reading aloud needs the speech extra. In the folder that nwp was installed from, run

    {command}

and start nwp again.</source>
        <translation>A leitura em voz alta precisa do extra “speech”. Na pasta de onde o nwp foi instalado, execute

    {command}

e reinicie o nwp.</translation>
    </message>
    <message>
        <source>Reading your text</source>
        <translation>Lendo seu texto</translation>
    </message>
    <message>
        <source>Reload “{name}” and lose the changes made here?</source>
        <translation>Recarregar “{name}” e perder as alterações feitas aqui?</translation>
    </message>
    <message>
        <source>Remove the &amp;Input Method</source>
        <translation>&amp;Remover o método de entrada</translation>
    </message>
    <message>
        <source>Remove {what}? This cannot be undone.</source>
        <translation>Remover {what}? Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Remove “{name}” for good? The files it was built from are not touched.</source>
        <translation>Remover “{name}” de vez? Os arquivos usados para criá-la não são alterados.</translation>
    </message>
    <message>
        <source>Removed {what}.</source>
        <translation>Você removeu {what}.</translation>
    </message>
    <message>
        <source>Removed “{name}”.</source>
        <translation>“{name}” foi removida.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Renamed to “{name}”.</source>
        <translation>Agora se chama “{name}”.</translation>
    </message>
    <message>
        <source>Reopen in &amp;Encoding</source>
        <translation>Reabrir com a co&amp;dificação</translation>
    </message>
    <message>
        <source>Rep&amp;lace</source>
        <translation>Su&amp;bstituir</translation>
    </message>
    <message>
        <source>Replace &amp;all</source>
        <translation>Substituir &amp;tudo</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Substituir por</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln</source>
        <comment>a number of matches</comment>
        <translation>
            <numerusform>%Ln substituição</numerusform>
            <numerusform>%Ln substituições</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restaurar padrões</translation>
    </message>
    <message>
        <source>Run on as paragraphs</source>
        <translation>Formam parágrafos</translation>
    </message>
    <message>
        <source>S&amp;mall Heading</source>
        <translation>Título &amp;pequeno</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>S&amp;witch to {language}</source>
        <translation>&amp;Mudar para {language}</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Salvar como &amp;UTF-8</translation>
    </message>
    <message>
        <source>Save the changes to “{name}” before closing?</source>
        <translation>Salvar as alterações em “{name}” antes de fechar?</translation>
    </message>
    <message>
        <source>Saved your own words, blocked words and abbreviations in {file}.</source>
        <translation>Suas palavras, palavras bloqueadas e abreviaturas foram salvas em {file}.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>“{name}” foi salva.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvando</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Search abbreviations</source>
        <translation>Pesquisar abreviaturas</translation>
    </message>
    <message>
        <source>Search blocked words</source>
        <translation>Pesquisar palavras bloqueadas</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Pesquisar palavras</translation>
    </message>
    <message>
        <source>Seed for picking lines</source>
        <translation>Semente para sortear linhas</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Selecio&amp;nar tudo</translation>
    </message>
    <message>
        <source>Select files or folders in the list, to make them count for more</source>
        <translation>Selecione arquivos ou pastas na lista para que contem mais</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Set &amp;Up for Me</source>
        <translation>&amp;Ajustar para mim</translation>
    </message>
    <message>
        <source>Set aside for the test</source>
        <translation>Reservar para o teste</translation>
    </message>
    <message>
        <source>Set up for me:</source>
        <translation>Ajustar para mim:</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Settings cannot be kept in {path}. Changes will last until nwp is closed.</source>
        <translation>Não é possível guardar as configurações em {path}. As alterações valem até o nwp ser fechado.</translation>
    </message>
    <message>
        <source>Share of lines to use</source>
        <translation>Parte das linhas a usar</translation>
    </message>
    <message>
        <source>Short form</source>
        <translation>Abreviatura</translation>
    </message>
    <message>
        <source>Show Chips &amp;Here</source>
        <translation>Suge&amp;rir aqui</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamanho</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Size of the model</source>
        <translation>Tamanho do modelo</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Arquivos ignorados</translation>
    </message>
    <message>
        <source>Skipped files ({count})</source>
        <translation>Arquivos ignorados ({count})</translation>
    </message>
    <message>
        <source>Skipped {name}: {reason}</source>
        <translation>{name} ignorado: {reason}</translation>
    </message>
    <message>
        <source>Small, for most computers</source>
        <translation>Pequeno, para a maioria dos computadores</translation>
    </message>
    <message>
        <source>Sorting the words</source>
        <translation>Ordenando as palavras</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fontes</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Ler</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Stored, by length ({method})</source>
        <translation>Guardadas, por comprimento ({method})</translation>
    </message>
    <message>
        <source>Suggestion. Press {key}.</source>
        <translation>Sugestão. Pressione {key}.</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugestões</translation>
    </message>
    <message>
        <source>Suggestions &amp;on or off</source>
        <translation>Ativar ou &amp;desativar sugestões</translation>
    </message>
    <message>
        <source>Suggestions carry on without the neural model.</source>
        <translation>As sugestões continuam sem o modelo neural.</translation>
    </message>
    <message>
        <source>Suggestions carry on, but they are a little less good.</source>
        <translation>As sugestões continuam, mas são um pouco piores.</translation>
    </message>
    <message>
        <source>Suggestions come from: {names}</source>
        <translation>As sugestões vêm de: {names}</translation>
    </message>
    <message>
        <source>Suggestions off</source>
        <translation>Sugestões desativadas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Tab or {key} takes the first chip.</source>
        <translation>Tab ou {key} escolhe a primeira sugestão.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %Ln word(s) set aside from your text.</source>
        <translation>
            <numerusform>Testada com %Ln palavra reservada do seu texto.</numerusform>
            <numerusform>Testada com %Ln palavras reservadas do seu texto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing it on your text</source>
        <translation>Testando com seu texto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Arquivos de texto</translation>
    </message>
    <message>
        <source>Texts and documents</source>
        <translation>Textos e documentos</translation>
    </message>
    <message>
        <source>That is too few to be sure.</source>
        <translation>É pouco para ter certeza.</translation>
    </message>
    <message>
        <source>The F keys in the top row take chips in one press. Capitals are automatic.</source>
        <translation>As teclas F da fila superior escolhem uma sugestão com um só toque. As maiúsculas são automáticas.</translation>
    </message>
    <message>
        <source>The arrow keys</source>
        <translation>As setas</translation>
    </message>
    <message>
        <source>The build stopped unexpectedly, and nothing was changed. The computer may have run out of memory: close other programs and try again.</source>
        <translation>A criação parou de repente, e nada foi alterado. Pode ter faltado memória: feche outros programas e tente de novo.</translation>
    </message>
    <message>
        <source>The built-in database is in use instead.</source>
        <translation>A base de dados incluída está em uso no lugar dela.</translation>
    </message>
    <message>
        <source>The database could not be saved: {reason}</source>
        <translation>Não foi possível salvar a base de dados: {reason}</translation>
    </message>
    <message>
        <source>The file is half written, but your text is still here.</source>
        <translation>O arquivo foi gravado pela metade, mas seu texto continua aqui.</translation>
    </message>
    <message>
        <source>The language of this document. Click to change it.</source>
        <translation>O idioma deste documento. Clique para mudar.</translation>
    </message>
    <message>
        <source>The large model is on this computer.</source>
        <translation>O modelo grande está neste computador.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it where you want it.</source>
        <translation>A mensagem foi copiada. Cole-a onde quiser.</translation>
    </message>
    <message>
        <source>The model is ready and turned on. It answers in {seconds} seconds.</source>
        <translation>O modelo está pronto e ativado. Responde em {seconds} s.</translation>
    </message>
    <message>
        <source>The model takes {seconds} seconds to answer on this computer. That is too slow to help, so it is turned off.</source>
        <translation>O modelo leva {seconds} s para responder neste computador. É lento demais para ajudar, por isso está desativado.</translation>
    </message>
    <message>
        <source>The names of places and products are left out too.</source>
        <translation>Os nomes de lugares e produtos também ficam de fora.</translation>
    </message>
    <message>
        <source>The neural model could not be downloaded from huggingface.co. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Não foi possível baixar o modelo neural de huggingface.co. Verifique a conexão e o espaço livre no disco, e tente de novo. ({detail})</translation>
    </message>
    <message>
        <source>The neural model failed ({detail}).</source>
        <translation>O modelo neural falhou ({detail}).</translation>
    </message>
    <message>
        <source>The neural model in {path} is damaged. {cure}</source>
        <translation>O modelo neural em {path} está danificado. {cure}</translation>
    </message>
    <message>
        <source>The neural model is not on this computer yet. {cure}</source>
        <translation>O modelo neural ainda não está neste computador. {cure}</translation>
    </message>
    <message>
        <source>The neural model is too slow to help on this computer just now.</source>
        <translation>No momento, o modelo neural está lento demais neste computador.</translation>
    </message>
    <message>
        <source>The neural model knows only English, so it is not used for this document.</source>
        <translation>O modelo neural só sabe inglês, por isso não é usado neste documento.</translation>
    </message>
    <message>
        <source>The neural model makes English suggestions better. What you write stays on this computer.</source>
        <translation>O modelo neural melhora as sugestões em inglês. O que você escreve fica neste computador.</translation>
    </message>
    <message>
        <source>The neural model needs Microsoft&apos;s Visual C++ Redistributable (MSVCP140.dll). Install it from microsoft.com, and try again.</source>
        <translation>O modelo neural precisa do Visual C++ Redistributable da Microsoft (MSVCP140.dll). Instale-o a partir de microsoft.com e tente de novo.</translation>
    </message>
    <message>
        <source>The neural model needs libraries that nwp cannot add to this Python. Start nwp with start.py, or install it with its neural extra.</source>
        <translation>O modelo neural precisa de bibliotecas que o nwp não pode adicionar a este Python. Inicie o nwp com start.py ou instale-o com o extra “neural”.</translation>
    </message>
    <message>
        <source>The neural model stopped answering.</source>
        <translation>O modelo neural parou de responder.</translation>
    </message>
    <message>
        <source>The neural model stopped unexpectedly.</source>
        <translation>O modelo neural parou de repente.</translation>
    </message>
    <message>
        <source>The neural model was prepared by a newer nwp. {cure}</source>
        <translation>O modelo neural foi preparado por um nwp mais novo. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries are not on this computer yet. {cure}</source>
        <translation>As bibliotecas do modelo neural ainda não estão neste computador. {cure}</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be downloaded. Check the connection, and try again.</source>
        <translation>Não foi possível baixar as bibliotecas do modelo neural. Verifique a conexão e tente de novo.</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries could not be installed. Check the connection and the free disk space, and try again. ({detail})</source>
        <translation>Não foi possível instalar as bibliotecas do modelo neural. Verifique a conexão e o espaço livre no disco, e tente de novo. ({detail})</translation>
    </message>
    <message>
        <source>The neural model&apos;s libraries were not found for this computer. On a newer Python, try Python 3.14. ({detail})</source>
        <translation>As bibliotecas do modelo neural não foram encontradas para este computador. Se o seu Python for mais recente, experimente o Python 3.14. ({detail})</translation>
    </message>
    <message>
        <source>The profile {path} cannot be used: {reason}. It was left as it is.{cure}</source>
        <translation>Não é possível usar o perfil {path}: {reason}. Ele ficou como estava.{cure}</translation>
    </message>
    <message>
        <source>The profile {path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>O perfil {path} foi criado por um nwp mais novo. Atualize o nwp para usá-lo.</translation>
    </message>
    <message>
        <source>The s&amp;witch sends</source>
        <translation>&amp;O acionador envia</translation>
    </message>
    <message>
        <source>The small model is faster.</source>
        <translation>O modelo pequeno é mais rápido.</translation>
    </message>
    <message>
        <source>The small model is on this computer.</source>
        <translation>O modelo pequeno está neste computador.</translation>
    </message>
    <message>
        <source>The text is larger. With speech installed, chips and words are read aloud.</source>
        <translation>O texto fica maior. Com a voz instalada, as sugestões e as palavras são lidas em voz alta.</translation>
    </message>
    <message>
        <source>The text is too short to compare with the built-in database.</source>
        <translation>O texto é curto demais para comparar com a base de dados incluída.</translation>
    </message>
    <message>
        <source>The text was exported to {path}.</source>
        <translation>O texto foi exportado para {path}.</translation>
    </message>
    <message>
        <source>The text was not pasted: {reason}.</source>
        <translation>O texto não foi colado: {reason}.</translation>
    </message>
    <message>
        <source>There are no suggestions, but typing and saving work.</source>
        <translation>Não há sugestões, mas você pode escrever e salvar.</translation>
    </message>
    <message>
        <source>There are no words in the text to build from.</source>
        <translation>O texto não tem palavras para criar a base de dados.</translation>
    </message>
    <message>
        <source>There is already a database called “{name}”.</source>
        <translation>Já existe uma base de dados chamada “{name}”.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and build again.</source>
        <translation>Não há memória suficiente. Feche outros programas e tente de novo.</translation>
    </message>
    <message>
        <source>These words are never suggested.</source>
        <translation>Estas palavras nunca são sugeridas.</translation>
    </message>
    <message>
        <source>This copy of nwp was made without speech.</source>
        <translation>Esta cópia do nwp não inclui a voz.</translation>
    </message>
    <message>
        <source>This is a copy of the text in “{name}”, which stays as it is. Left behind: {things}.</source>
        <translation>Esta é uma cópia do texto de “{name}”, que fica como está. Ficou de fora: {things}.</translation>
    </message>
    <message>
        <source>This text seems to be in another language: {language}.</source>
        <translation>Este texto parece estar em outro idioma: {language}.</translation>
    </message>
    <message>
        <source>This text was recovered after nwp stopped. It has not been saved yet.</source>
        <translation>Este texto foi recuperado depois que o nwp parou. Ainda não foi salvo.</translation>
    </message>
    <message>
        <source>This text was recovered from a damaged file, so read it through before you save it. The file is kept as {path}.</source>
        <translation>Este texto foi recuperado de um arquivo danificado. Leia tudo antes de salvar. O arquivo fica guardado como {path}.</translation>
    </message>
    <message>
        <source>Tick the databases to take suggestions from. Each is used for its own language.</source>
        <translation>Marque as bases de dados de onde vêm as sugestões. Cada uma é usada para o seu idioma.</translation>
    </message>
    <message>
        <source>Timing it on this computer</source>
        <translation>Medindo a velocidade neste computador</translation>
    </message>
    <message>
        <source>Trust a phrase seen</source>
        <translation>Confiar numa expressão vista</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>encoding</comment>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Type the short form, and a chip offers the full text.</source>
        <translation>Escreva a abreviatura, e o texto completo aparece como sugestão.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escrita</translation>
    </message>
    <message>
        <source>Unblocked {what}.</source>
        <translation>Você desbloqueou {what}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo takes a chip back.</source>
        <translation>“Desfazer” retira a sugestão escolhida.</translation>
    </message>
    <message>
        <source>Unknown language</source>
        <translation>Idioma desconhecido</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept safe from a crash ({reason}). Save often.</source>
        <translation>Não é possível proteger o texto não salvo contra uma falha ({reason}). Salve com frequência.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} cannot be read, or is from a newer nwp. The file was left as it is.</source>
        <translation>O texto não salvo em {path} não pode ser lido ou é de um nwp mais novo. O arquivo ficou como estava.</translation>
    </message>
    <message>
        <source>Unsaved text in {path} is damaged. The file was left as it is.</source>
        <translation>O texto não salvo em {path} está danificado. O arquivo ficou como estava.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Use &amp;Only This</source>
        <translation>&amp;Usar só esta</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>&amp;Usar uma pasta…</translation>
    </message>
    <message>
        <source>Use a name of 1 to {number} characters, without &lt; &gt; : &quot; / \ | ? or *, that has no dot or space at either end.</source>
        <translation>Use um nome de 1 a {number} caracteres, sem &lt; &gt; : &quot; / \ | ? nem *, e sem ponto ou espaço no início ou no fim.</translation>
    </message>
    <message>
        <source>Use it &amp;together with the built-in database</source>
        <translation>Usar &amp;junto com a base de dados incluída</translation>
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
        <translation>Peso dos arquivos escolhidos</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>encoding</comment>
        <translation>Ocidental</translation>
    </message>
    <message>
        <source>When chips show</source>
        <translation>Quando aparecem</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Documentos do Word</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Words are offered as you type.</source>
        <translation>As palavras são sugeridas enquanto você escreve.</translation>
    </message>
    <message>
        <source>Words in a file…</source>
        <translation>Palavras de um arquivo…</translation>
    </message>
    <message>
        <source>Words that you typed or added.</source>
        <translation>Palavras que você escreveu ou adicionou.</translation>
    </message>
    <message>
        <source>Words to Leave Out</source>
        <translation>Palavras a deixar de fora</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>Worth of a shorter phrase</source>
        <translation>Valor de uma expressão mais curta</translation>
    </message>
    <message>
        <source>You can keep writing while this runs.</source>
        <translation>Você pode continuar escrevendo enquanto isso.</translation>
    </message>
    <message>
        <source>Your abbreviation “{short}”</source>
        <translation>Sua abreviatura “{short}”</translation>
    </message>
    <message>
        <source>Your words could not be opened. Start nwp again to try once more.</source>
        <translation>Não foi possível abrir suas palavras. Reinicie o nwp para tentar de novo.</translation>
    </message>
    <message>
        <source>Yours alone</source>
        <translation>Só a sua</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Zoom {number}%</source>
        <translation>Zoom {number}%</translation>
    </message>
    <message>
        <source>a database or model</source>
        <translation>uma base de dados ou um modelo</translation>
    </message>
    <message>
        <source>a format that is not read: save it as .docx or text</source>
        <translation>um formato que o nwp não lê: salve-o como .docx ou texto</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>uma imagem</translation>
    </message>
    <message>
        <source>a presentation</source>
        <translation>uma apresentação</translation>
    </message>
    <message>
        <source>a safe copy cannot be made in nwp’s data folder ({reason})</source>
        <translation>não é possível fazer uma cópia de segurança na pasta de dados do nwp ({reason})</translation>
    </message>
    <message>
        <source>a spreadsheet or table</source>
        <translation>uma planilha ou tabela</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or drawing</source>
        <translation>uma planilha, apresentação ou desenho</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>adicionada por você</translation>
    </message>
    <message>
        <source>an archive that is not read: use .zip</source>
        <translation>um arquivo compactado que o nwp não lê: use .zip</translation>
    </message>
    <message>
        <source>an editor&apos;s lock or backup file</source>
        <translation>um arquivo de bloqueio ou de cópia de um editor</translation>
    </message>
    <message>
        <source>an old Word file: save it as .docx</source>
        <translation>um arquivo antigo do Word: salve-o como .docx</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <comment>files</comment>
        <translation>
            <numerusform>e mais %Ln</numerusform>
            <numerusform>e mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>another program wrote it, and nwp never overwrites such a document</source>
        <translation>outro programa o criou, e o nwp nunca substitui um documento assim</translation>
    </message>
    <message>
        <source>as {encoding}, it could not be saved without changing other bytes</source>
        <translation>como {encoding}, não poderia ser salvo sem alterar outros bytes</translation>
    </message>
    <message>
        <source>code or data</source>
        <translation>código ou dados</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentários</translation>
    </message>
    <message>
        <source>counted ×{weight}</source>
        <translation>conta ×{weight}</translation>
    </message>
    <message>
        <source>damaged, or not a {suffix} file</source>
        <translation>danificado, ou não é um arquivo {suffix}</translation>
    </message>
    <message>
        <source>equations</source>
        <translation>equações</translation>
    </message>
    <message>
        <source>fonts, colours, underlining and page layout</source>
        <translation>fontes, cores, sublinhado e formato da página</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>notas de rodapé</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <translation>cabeçalhos e rodapés</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>texto oculto</translation>
    </message>
    <message>
        <source>it has more than {count} lines, the most that nwp can edit</source>
        <translation>tem mais de {count} linhas, o máximo que o nwp pode editar</translation>
    </message>
    <message>
        <source>it holds no text; a scan needs text recognition first</source>
        <translation>não tem texto; uma digitalização precisa antes de reconhecimento de texto</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está danificado</translation>
    </message>
    <message>
        <source>it is damaged, or is not a Word or Writer document</source>
        <translation>está danificado ou não é um documento do Word ou do Writer</translation>
    </message>
    <message>
        <source>it is larger than {count} MB, the most that nwp can edit</source>
        <translation>tem mais de {count} MB, o máximo que o nwp pode editar</translation>
    </message>
    <message>
        <source>it is larger than {number} MiB</source>
        <translation>tem mais de {number} MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>it is not plain text. Save it as .txt from the program that made it</source>
        <translation>não é texto simples. Salve-o como .txt no programa que o criou</translation>
    </message>
    <message>
        <source>it is not {encoding} text: see byte {number}</source>
        <translation>não é texto {encoding}: veja o byte {number}</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>está protegido por senha</translation>
    </message>
    <message>
        <source>it is protected by a password, or is in Word’s old .doc format</source>
        <translation>está protegido por senha ou no formato antigo .doc do Word</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>é somente leitura</translation>
    </message>
    <message>
        <source>it is too long for nwp to convert</source>
        <translation>é longo demais para o nwp converter</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>a pasta dele não existe</translation>
    </message>
    <message>
        <source>line {line} has half of a character, which no file can hold</source>
        <translation>a linha {line} tem metade de um caractere, que nenhum arquivo pode guardar</translation>
    </message>
    <message>
        <source>line {line} is longer than {count} characters, the most that nwp can edit</source>
        <translation>a linha {line} tem mais de {count} caracteres, o máximo que o nwp pode editar</translation>
    </message>
    <message>
        <source>no file can have that name</source>
        <translation>nenhum arquivo pode ter esse nome</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>sem texto</translation>
    </message>
    <message>
        <source>no text in it matches the filters</source>
        <translation>nenhum texto nele corresponde aos filtros</translation>
    </message>
    <message>
        <source>no voice was found</source>
        <translation>nenhuma voz foi encontrada</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>não é texto</translation>
    </message>
    <message>
        <source>nwp can learn any language from your own text, such as letters, essays or books. The language then appears in this menu.</source>
        <translation>O nwp pode aprender qualquer idioma com seus próprios textos, como cartas, redações ou livros. Depois, o idioma aparece neste menu.</translation>
    </message>
    <message>
        <source>nwp cannot have {key} here. Bind a key to the command “nwp pad”.</source>
        <translation>O nwp não pode usar {key} aqui. Associe uma tecla ao comando “nwp pad”.</translation>
    </message>
    <message>
        <source>nwp cannot write {suffix} files. Save “{name}” in another format?</source>
        <translation>O nwp não pode gravar arquivos {suffix}. Salvar “{name}” em outro formato?</translation>
    </message>
    <message>
        <source>nwp could not start {program}: {reason}</source>
        <translation>O nwp não conseguiu iniciar {program}: {reason}</translation>
    </message>
    <message>
        <source>nwp does not have this language yet: {language}. It can learn it from your text.</source>
        <translation>O nwp ainda não tem este idioma: {language}. Ele pode aprendê-lo com seus textos.</translation>
    </message>
    <message>
        <source>nwp is now in the desktop’s menu.</source>
        <translation>O nwp agora está no menu de aplicativos.</translation>
    </message>
    <message>
        <source>nwp pad</source>
        <translation>Bloco do nwp</translation>
    </message>
    <message>
        <source>nwp will never suggest {what}.</source>
        <translation>O nwp nunca vai sugerir {what}.</translation>
    </message>
    <message>
        <source>packed by a method that is not read: unpack it first</source>
        <translation>compactado de um modo que o nwp não lê: descompacte-o antes</translation>
    </message>
    <message>
        <source>pictures and drawings</source>
        <translation>imagens e desenhos</translation>
    </message>
    <message>
        <source>protected by a password</source>
        <translation>protegido por senha</translation>
    </message>
    <message>
        <source>protected by a password, or an old Word file</source>
        <translation>protegido por senha, ou um arquivo antigo do Word</translation>
    </message>
    <message>
        <source>sound or video</source>
        <translation>som ou vídeo</translation>
    </message>
    <message>
        <source>such as *.docx; *.txt</source>
        <translation>por exemplo *.docx; *.txt</translation>
    </message>
    <message>
        <source>such as draft*</source>
        <translation>por exemplo rascunho*</translation>
    </message>
    <message>
        <source>takes the first word</source>
        <translation>escolhe a primeira palavra</translation>
    </message>
    <message>
        <source>takes the second, and so on</source>
        <translation>escolhe a segunda, etc.</translation>
    </message>
    <message>
        <source>the addresses of links</source>
        <translation>os endereços dos links</translation>
    </message>
    <message>
        <source>the disk that holds temporary files is full</source>
        <translation>o disco dos arquivos temporários está cheio</translation>
    </message>
    <message>
        <source>the layout of tables</source>
        <translation>o formato das tabelas</translation>
    </message>
    <message>
        <source>the record of tracked changes</source>
        <translation>o registro de alterações</translation>
    </message>
    <message numerus="yes">
        <source>typed %Ln time(s)</source>
        <translation>
            <numerusform>escrita %Ln vez</numerusform>
            <numerusform>escrita %Ln vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>typed once</source>
        <translation>escrita uma vez</translation>
    </message>
    <message>
        <source>{chance} likely after “{context}”</source>
        <translation>{chance} de probabilidade depois de “{context}”</translation>
    </message>
    <message>
        <source>{chance} likely with no context matched</source>
        <translation>{chance} de probabilidade, sem contar as palavras anteriores</translation>
    </message>
    <message>
        <source>{encoding} with BOM</source>
        <translation>{encoding} com BOM</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <comment>keys</comment>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>{keys} take a chip by its number.</source>
        <translation>{keys} escolhem uma sugestão pelo número.</translation>
    </message>
    <message>
        <source>{key} brings up this pad from any program.</source>
        <translation>{key} abre este bloco a partir de qualquer programa.</translation>
    </message>
    <message>
        <source>{key} goes to the next mistake.</source>
        <translation>{key} vai para o próximo erro.</translation>
    </message>
    <message>
        <source>{key} shows chips where the cursor is.</source>
        <translation>{key} mostra sugestões onde está o cursor.</translation>
    </message>
    <message>
        <source>{key} takes the first chip.</source>
        <translation>{key} escolhe a primeira sugestão.</translation>
    </message>
    <message>
        <source>{key} turns suggestions off and on.</source>
        <translation>{key} desativa e ativa as sugestões.</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (base incluída)</translation>
    </message>
    <message>
        <source>{name} (cannot be used)</source>
        <translation>{name} (não pode ser usada)</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (cópia)</translation>
    </message>
    <message>
        <source>{name}: saves {saved} of key presses. The first chip is right for {top1} of words, and one of the first three for {top3}.</source>
        <translation>{name}: poupa {saved} dos toques. A primeira sugestão acerta em {top1} das palavras, e uma das três primeiras em {top3}.</translation>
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
        <translation>mensagens criptografadas ou danificadas: {number}</translation>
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
        <translation>Não é possível ler {path}: {reason}.</translation>
    </message>
    <message>
        <source>{path} does not exist. Check the name, or make it with `nwp build`.</source>
        <translation>{path} não existe. Verifique o nome ou crie o arquivo com `nwp build`.</translation>
    </message>
    <message>
        <source>{path} has no {name}. Choose a folder that holds {first} and {second} of {model}.</source>
        <translation>{path} não tem {name}. Escolha uma pasta com {first} e {second} de {model}.</translation>
    </message>
    <message>
        <source>{path} is damaged ({detail}). {cure}</source>
        <translation>{path} está danificado ({detail}). {cure}</translation>
    </message>
    <message>
        <source>{path} is incomplete, damaged or from another model than {model}. Download it again.</source>
        <translation>{path} está incompleto, danificado ou não é do modelo {model}. Baixe-o de novo.</translation>
    </message>
    <message>
        <source>{path} is not a whole export of nwp&apos;s words ({detail}).</source>
        <translation>{path} não é uma exportação completa de palavras do nwp ({detail}).</translation>
    </message>
    <message>
        <source>{path} is not an nwp database. `nwp build` makes one from text.</source>
        <translation>{path} não é uma base de dados do nwp. `nwp build` cria uma a partir de um texto.</translation>
    </message>
    <message>
        <source>{path} is not an nwp profile. It was left as it is.</source>
        <translation>{path} não é um perfil do nwp. Ele ficou como estava.</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing. {cure}</source>
        <translation>{path} está incompleto: falta o final. {cure}</translation>
    </message>
    <message>
        <source>{path} was exported by a newer nwp. Upgrade nwp to import it.</source>
        <translation>{path} foi exportado por um nwp mais novo. Atualize o nwp para importá-lo.</translation>
    </message>
    <message>
        <source>{path} was made by a newer nwp. Upgrade nwp to use it.</source>
        <translation>{path} foi criado por um nwp mais novo. Atualize o nwp para usá-lo.</translation>
    </message>
    <message>
        <source>{reason}. The file’s old and new versions are in {path}</source>
        <translation>{reason}. As versões antiga e nova do arquivo estão em {path}</translation>
    </message>
    <message numerus="yes">
        <source>{share}% of the text is %Ln word(s)</source>
        <translation>
            <numerusform>{share}% do texto é %Ln palavra</numerusform>
            <numerusform>{share}% do texto são %Ln palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation>{some} de {all}</translation>
    </message>
    <message>
        <source>{word} is not one word of letters and digits.</source>
        <translation>{word} não é uma só palavra de letras e números.</translation>
    </message>
    <message>
        <source>{word}, abbreviation</source>
        <translation>{word}, abreviatura</translation>
    </message>
    <message>
        <source>{word}, correction</source>
        <translation>{word}, correção</translation>
    </message>
    <message>
        <source>{word}, phrase</source>
        <translation>{word}, expressão</translation>
    </message>
    <message>
        <source>“{character}” cannot be written in {encoding}. Save the file as UTF-8, which has every character?</source>
        <translation>“{character}” não pode ser gravado em {encoding}. Salvar o arquivo como UTF-8, que tem todos os caracteres?</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>“{name}”</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}” já existe. Substituir?</translation>
    </message>
    <message>
        <source>“{name}” already stands for something. Replace it?</source>
        <translation>“{name}” já é a abreviatura de outro texto. Substituir?</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened here. Overwriting it loses those changes.</source>
        <translation>“{name}” mudou no disco desde que foi aberto aqui. Se você o substituir, essas alterações se perdem.</translation>
    </message>
    <message>
        <source>“{name}” is no longer on the disk. Save to put it back.</source>
        <translation>“{name}” não está mais no disco. Salve para recuperá-lo.</translation>
    </message>
    <message>
        <source>“{name}” is ready</source>
        <translation>“{name}” está pronta</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation>“{name}” foi alterado por outro programa.</translation>
    </message>
    <message>
        <source>←, ↑, ↓ and → take the next four. To move the cursor, press Esc first.</source>
        <translation>←, ↑, ↓ e → escolhem as quatro seguintes. Para mover o cursor, pressione Esc antes.</translation>
    </message>
</context>
</TS>
