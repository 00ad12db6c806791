<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>&amp;Tabuleiro de análise</translation>
    </message>
    <message>
        <source>Games and &amp;files</source>
        <translation>Partidas e ar&amp;quivos</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>&amp;Relatório</translation>
    </message>
    <message>
        <source>&amp;Classics</source>
        <translation>&amp;Clássicos</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>&amp;História</translation>
    </message>
    <message>
        <source>New &amp;tab</source>
        <translation>&amp;Nova aba</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir arquivo…</translation>
    </message>
    <message>
        <source>Open a web address…</source>
        <translation>Abrir endereço da web…</translation>
    </message>
    <message>
        <source>Fetch o&amp;nline games…</source>
        <translation>Baixar partidas &amp;online…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Minhas partidas</translation>
    </message>
    <message>
        <source>Replay a c&amp;lassic</source>
        <translation>R&amp;ever um clássico</translation>
    </message>
    <message>
        <source>Read a &amp;book…</source>
        <translation>Ler um &amp;livro…</translation>
    </message>
    <message>
        <source>Read the w&amp;hole book</source>
        <translation>Ler o li&amp;vro inteiro</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>Save a &amp;diagram…</source>
        <translation>Salvar &amp;diagrama…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Salvar como &amp;PDF…</translation>
    </message>
    <message>
        <source>Save as an animated &amp;GIF…</source>
        <translation>Salvar como &amp;GIF animado…</translation>
    </message>
    <message>
        <source>Save as a &amp;web page…</source>
        <translation>Salvar como página &amp;web…</translation>
    </message>
    <message>
        <source>Copy as c&amp;lean PGN</source>
        <translation>Copiar como PGN &amp;limpo</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>Criar folha de e&amp;xercícios…</translation>
    </message>
    <message>
        <source>Merge f&amp;iles…</source>
        <translation>&amp;Juntar arquivos…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>&amp;Fechar aba</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Copy the game as PGN</source>
        <translation>&amp;Copiar a partida como PGN</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Copiar a posição como &amp;FEN</translation>
    </message>
    <message>
        <source>Copy a &amp;diagram</source>
        <translation>Copiar dia&amp;grama</translation>
    </message>
    <message>
        <source>&amp;Paste a game or position</source>
        <translation>C&amp;olar partida ou posição</translation>
    </message>
    <message>
        <source>Comment &amp;after the move</source>
        <translation>Comentar &amp;após o lance</translation>
    </message>
    <message>
        <source>Comment &amp;before the move</source>
        <translation>Comentar a&amp;ntes do lance</translation>
    </message>
    <message>
        <source>&amp;Promote the variation</source>
        <translation>&amp;Promover a variante</translation>
    </message>
    <message>
        <source>&amp;Demote the variation</source>
        <translation>&amp;Rebaixar a variante</translation>
    </message>
    <message>
        <source>Make it the &amp;main line</source>
        <translation>Tornar &amp;linha principal</translation>
    </message>
    <message>
        <source>Delete the &amp;variation</source>
        <translation>Excluir a &amp;variante</translation>
    </message>
    <message>
        <source>Delete from this m&amp;ove on</source>
        <translation>Excluir &amp;deste lance em diante</translation>
    </message>
    <message>
        <source>&amp;Tags…</source>
        <translation>&amp;Tags…</translation>
    </message>
    <message>
        <source>&amp;Add a game to the file</source>
        <translation>&amp;Adicionar partida ao arquivo</translation>
    </message>
    <message>
        <source>&amp;Delete the game</source>
        <translation>&amp;Excluir a partida</translation>
    </message>
    <message>
        <source>Move the game &amp;up</source>
        <translation>&amp;Subir a partida</translation>
    </message>
    <message>
        <source>Move the game do&amp;wn</source>
        <translation>&amp;Descer a partida</translation>
    </message>
    <message>
        <source>Correct this &amp;move</source>
        <translation>Corrigir &amp;este lance</translation>
    </message>
    <message>
        <source>&amp;Insert two moves before this one</source>
        <translation>&amp;Inserir dois lances antes deste</translation>
    </message>
    <message>
        <source>Print a diagram &amp;here</source>
        <translation>Imprimir diagrama a&amp;qui</translation>
    </message>
    <message>
        <source>&amp;Comments and symbols</source>
        <translation>&amp;Comentários e símbolos</translation>
    </message>
    <message>
        <source>&amp;Variations</source>
        <translation>&amp;Variantes</translation>
    </message>
    <message>
        <source>&amp;Engine notes</source>
        <translation>&amp;Notas do motor</translation>
    </message>
    <message>
        <source>Add games from other &amp;files…</source>
        <translation>Adicionar de &amp;outros arquivos…</translation>
    </message>
    <message>
        <source>Change a &amp;tag…</source>
        <translation>Alterar uma &amp;tag…</translation>
    </message>
    <message>
        <source>Merge into &amp;one game</source>
        <translation>&amp;Juntar em uma partida</translation>
    </message>
    <message>
        <source>Merge the du&amp;plicates</source>
        <translation>Juntar as d&amp;uplicatas</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>Preferência&amp;s…</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nova partida</translation>
    </message>
    <message>
        <source>Play the comp&amp;uter</source>
        <translation>Jogar com o &amp;computador</translation>
    </message>
    <message>
        <source>Play &amp;a friend</source>
        <translation>Jogar com um ami&amp;go</translation>
    </message>
    <message>
        <source>Play onlin&amp;e</source>
        <translation>Jogar &amp;online</translation>
    </message>
    <message>
        <source>Play at &amp;odds</source>
        <translation>Jogar com &amp;handicap</translation>
    </message>
    <message>
        <source>Play shatranj</source>
        <translation>Jogar shatranj</translation>
    </message>
    <message>
        <source>Play four-handed chaturanga</source>
        <translation>Jogar chaturanga a quatro</translation>
    </message>
    <message>
        <source>&amp;Watch two computers</source>
        <translation>Ver dois comp&amp;utadores</translation>
    </message>
    <message>
        <source>The &amp;ladder</source>
        <translation>A e&amp;scada</translation>
    </message>
    <message>
        <source>&amp;J&apos;adoube</source>
        <translation>&amp;J&apos;adoube</translation>
    </message>
    <message>
        <source>Demand mate &amp;in fifty</source>
        <translation>Ex&amp;igir mate em cinquenta</translation>
    </message>
    <message>
        <source>Point out a setup mista&amp;ke</source>
        <translation>Apon&amp;tar erro de montagem</translation>
    </message>
    <message>
        <source>Demand mate</source>
        <translation>Exigir mate</translation>
    </message>
    <message>
        <source>Setup mistake</source>
        <translation>Erro de montagem</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Jogar da&amp;qui</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Montar posição…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>Ne&amp;xt challenge</source>
        <translation>Pró&amp;ximo desafio</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Voltar lance</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>Propor &amp;empate</translation>
    </message>
    <message>
        <source>&amp;Claim a draw</source>
        <translation>Rec&amp;lamar empate</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Abandonar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Search the games</source>
        <translation>&amp;Buscar nas partidas</translation>
    </message>
    <message>
        <source>Find this &amp;position</source>
        <translation>Buscar esta &amp;posição</translation>
    </message>
    <message>
        <source>Find this &amp;material</source>
        <translation>Buscar este &amp;material</translation>
    </message>
    <message>
        <source>Find &amp;duplicates</source>
        <translation>Buscar &amp;duplicatas</translation>
    </message>
    <message>
        <source>&amp;Clear the filter</source>
        <translation>&amp;Limpar o filtro</translation>
    </message>
    <message>
        <source>E&amp;xport the listed games…</source>
        <translation>E&amp;xportar as partidas listadas…</translation>
    </message>
    <message>
        <source>A p&amp;layer&apos;s results and openings</source>
        <translation>Resultados e aberturas de um &amp;jogador</translation>
    </message>
    <message>
        <source>Opening &amp;explorer</source>
        <translation>&amp;Explorador de aberturas</translation>
    </message>
    <message>
        <source>Choose a &amp;reference file…</source>
        <translation>Escolher arquivo de &amp;referência…</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analisar</translation>
    </message>
    <message>
        <source>What does that move &amp;threaten?</source>
        <translation>O &amp;que esse lance ameaça?</translation>
    </message>
    <message>
        <source>Add the engine&apos;s &amp;best line</source>
        <translation>Adicionar a &amp;melhor linha do motor</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Revisar a partida</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>&amp;Walk through the key moments</source>
        <translation>&amp;Percorrer os momentos-chave</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Momentos-chave</translation>
    </message>
    <message>
        <source>Review the l&amp;isted games…</source>
        <translation>Revisar as partidas &amp;listadas…</translation>
    </message>
    <message>
        <source>Insights from this &amp;file</source>
        <translation>Relatório &amp;deste arquivo</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Show the ter&amp;ms for this position</source>
        <translation>Mostrar os &amp;termos desta posição</translation>
    </message>
    <message>
        <source>What would &amp;people play here?</source>
        <translation>O que as pessoas &amp;jogariam aqui?</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>M&amp;otores…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Apr&amp;ender</translation>
    </message>
    <message>
        <source>&amp;Guess the moves of this game</source>
        <translation>Ad&amp;ivinhar os lances desta partida</translation>
    </message>
    <message>
        <source>Gl&amp;ossary</source>
        <translation>&amp;Glossário</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Treinar</translation>
    </message>
    <message>
        <source>Solve &amp;puzzles</source>
        <translation>Resolver &amp;problemas</translation>
    </message>
    <message>
        <source>Start a timed r&amp;un</source>
        <translation>Iniciar uma &amp;corrida</translation>
    </message>
    <message>
        <source>&amp;Open a file of puzzles…</source>
        <translation>&amp;Abrir arquivo de problemas…</translation>
    </message>
    <message>
        <source>Practise your &amp;mistakes</source>
        <translation>Praticar seus &amp;erros</translation>
    </message>
    <message>
        <source>Practise the puzzles that you mi&amp;ssed</source>
        <translation>Praticar os problemas &amp;que você errou</translation>
    </message>
    <message>
        <source>Open a &amp;repertoire…</source>
        <translation>Abrir &amp;repertório…</translation>
    </message>
    <message>
        <source>Train this &amp;file as a repertoire</source>
        <translation>Trei&amp;nar este arquivo como repertório</translation>
    </message>
    <message>
        <source>Essential &amp;endings</source>
        <translation>&amp;Finais essenciais</translation>
    </message>
    <message>
        <source>Choose the endgame ta&amp;bles…</source>
        <translation>Escolher as ta&amp;belas de finais…</translation>
    </message>
    <message>
        <source>&amp;Your progress</source>
        <translation>&amp;Seu progresso</translation>
    </message>
    <message>
        <source>E&amp;xport your progress…</source>
        <translation>E&amp;xportar seu progresso…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Importar progresso…</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>C&amp;omeço da partida</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Lance &amp;anterior</translation>
    </message>
    <message>
        <source>Aut&amp;oplay</source>
        <translation>Repro&amp;duzir</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Próximo lance</translation>
    </message>
    <message>
        <source>&amp;End of the line</source>
        <translation>&amp;Fim da linha</translation>
    </message>
    <message>
        <source>Previous choice at a branch</source>
        <translation>Opção anterior na ramificação</translation>
    </message>
    <message>
        <source>Next choice at a branch</source>
        <translation>Próxima opção na ramificação</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Next &amp;game</source>
        <translation>Pró&amp;xima partida</translation>
    </message>
    <message>
        <source>Next &amp;unclear move in a book</source>
        <translation>Próximo &amp;lance incerto do livro</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The key that flips the board. It must not be the letter of a piece.</extracomment>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>&amp;Girar o tabuleiro</translation>
    </message>
    <message>
        <source>Fo&amp;ld or unfold the variation</source>
        <translation>&amp;Recolher ou expandir a variante</translation>
    </message>
    <message>
        <source>Fold all variations</source>
        <translation>Recolher todas as variantes</translation>
    </message>
    <message>
        <source>Unfold all variations</source>
        <translation>Expandir todas as variantes</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Aba anterior</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Próxima aba</translation>
    </message>
    <message>
        <source>&amp;Type a move</source>
        <translation>&amp;Digitar um lance</translation>
    </message>
    <message>
        <source>Square &amp;cursor</source>
        <translation>&amp;Cursor de casas</translation>
    </message>
    <message>
        <source>Read the last &amp;move</source>
        <translation>Ler o último &amp;lance</translation>
    </message>
    <message>
        <source>Read where the pieces &amp;stand</source>
        <translation>Ler &amp;onde estão as peças</translation>
    </message>
    <message>
        <source>Read the c&amp;locks</source>
        <translation>L&amp;er os relógios</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Rules of shatranj and chaturanga</source>
        <translation>&amp;Regras do shatranj e do chaturanga</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Adoube</source>
        <translation>&amp;Sobre o Adoube</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>a narrow button</comment>
        <translation>Voltar lance</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <comment>a narrow button</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>&amp;Copy to a collection…</source>
        <translation>&amp;Copiar para uma coleção…</translation>
    </message>
    <message>
        <source>&amp;Move to a collection…</source>
        <translation>&amp;Mover para uma coleção…</translation>
    </message>
</context>
<context>
    <name>BoardColors</name>
    <message>
        <source>Walnut</source>
        <translation>Nogueira</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardósia</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Replay a classic</source>
        <translation>Rever um clássico</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inacabada</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Won with White</source>
        <translation>Venceu de brancas</translation>
    </message>
    <message>
        <source>Lost with White</source>
        <translation>Perdeu de brancas</translation>
    </message>
    <message>
        <source>Won with Black</source>
        <translation>Venceu de pretas</translation>
    </message>
    <message>
        <source>Lost with Black</source>
        <translation>Perdeu de pretas</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n lance</numerusform>
            <numerusform>%n lances</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lição %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n passo</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>Within fifty moves</source>
        <translation>Em até cinquenta lances</translation>
    </message>
    <message>
        <source>Your best: mate in %1</source>
        <translation>Seu recorde: mate em %1</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Livros antigos</translation>
    </message>
    <message>
        <source>Read on from your place</source>
        <translation>Continue de onde parou</translation>
    </message>
    <message>
        <source>Read a book…</source>
        <translation>Ler um livro…</translation>
    </message>
    <message>
        <source>A text file in descriptive notation, beside a board</source>
        <translation>Um texto em notação descritiva, ao lado de um tabuleiro</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Arquivos recentes</translation>
    </message>
    <message>
        <source>Adoube reads PGN files of any size, archives of them, and old books in descriptive notation. You can also drop a file on this window.</source>
        <translation>O Adoube lê arquivos PGN de qualquer tamanho, mesmo compactados, e livros antigos em notação descritiva. Você também pode soltar um arquivo nesta janela.</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Chess diagram</source>
        <translation>Diagrama de xadrez</translation>
    </message>
    <message>
        <source>Drawn by Adoube</source>
        <translation>Desenhado pelo Adoube</translation>
    </message>
</context>
<context>
    <name>ExerciseNames</name>
    <message>
        <source>Mate with the queen</source>
        <translation>Mate com a dama</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Mate com a torre</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Dois bispos</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Bispo e cavalo</translation>
    </message>
    <message>
        <source>Keep your queen a knight&apos;s move from the black king, and follow it until it is on the edge. Leave it two squares there, to avoid stalemate. Then bring up your king, and mate.</source>
        <translation>Mantenha a dama a um salto de cavalo do rei preto e siga-o até a borda. Ali, deixe duas casas para ele, para evitar o afogamento. Depois traga o seu rei e dê mate.</translation>
    </message>
    <message>
        <source>Cut the black king off with your rook, and bring up your king. When the kings face each other, check to drive it back a line. If they do not, make a waiting move with the rook.</source>
        <translation>Corte o rei preto com a torre e aproxime o seu rei. Quando os reis ficarem frente a frente, dê xeque para fazê-lo recuar uma linha. Se não ficarem, faça um lance de espera com a torre.</translation>
    </message>
    <message>
        <source>Put your bishops side by side, where they bar the black king&apos;s way. Bring up your king, and take one diagonal after another until the black king is in a corner. Beware of stalemate.</source>
        <translation>Ponha os bispos lado a lado, barrando o caminho do rei preto. Aproxime o seu rei e tome uma diagonal após a outra, até o rei preto chegar a um canto. Cuidado com o afogamento.</translation>
    </message>
    <message>
        <source>You can force mate only in a corner of your bishop&apos;s colour. Drive the king to the edge with all three pieces. Then move it along the edge: your knight takes the squares that the bishop cannot.</source>
        <translation>Só dá para forçar o mate num canto da cor do seu bispo. Leve o rei à borda com as três peças. Depois conduza-o pela borda: o cavalo tira as casas que o bispo não alcança.</translation>
    </message>
    <message>
        <source>Try to win it within fifty moves.</source>
        <translation>Tente vencer em até cinquenta lances.</translation>
    </message>
    <message>
        <source>Hold the draw.</source>
        <translation>Segure o empate.</translation>
    </message>
    <message>
        <source>Guess Morphy&apos;s move</source>
        <translation>Adivinhe o lance de Morphy</translation>
    </message>
    <message>
        <source>Guess the move</source>
        <translation>Adivinhe o lance</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%1 de %2 na primeira tentativa</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Passo %1 de %2</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lição %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Resolvidos: %1</translation>
    </message>
    <message>
        <source>Misses left: %1</source>
        <translation>Erros restantes: %1</translation>
    </message>
    <message>
        <source>Still to do: %L1</source>
        <translation>A fazer: %L1</translation>
    </message>
    <message>
        <source>Your rating: about %1</source>
        <translation>Seu rating: cerca de %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Seu rating: %1</translation>
    </message>
    <message>
        <source>Look for this: %1.</source>
        <translation>Procure isto: %1.</translation>
    </message>
    <message>
        <source>Practice: play the same moves again, from memory.</source>
        <translation>Prática: repita os mesmos lances, de memória.</translation>
    </message>
    <message>
        <source>What did %1 play?</source>
        <translation>Qual foi o lance de %1?</translation>
    </message>
    <message>
        <source>%1 played %2 here. Find a better move.</source>
        <translation>As %1 jogaram %2 aqui. Ache um lance melhor.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continue.</translation>
    </message>
    <message>
        <source>Now use what you have learned, in a position from a game. %1 is to move. Find the best move.</source>
        <translation>Agora use o que aprendeu, numa posição de partida real. Jogam as %1. Ache o melhor lance.</translation>
    </message>
    <message>
        <source>%1 to move. Find the best move.</source>
        <translation>Jogam as %1. Ache o melhor lance.</translation>
    </message>
    <message>
        <source>A new move: play %1.</source>
        <translation>Um lance novo: jogue %1.</translation>
    </message>
    <message>
        <source>What do you play here?</source>
        <translation>O que você joga aqui?</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Esse foi o último lance.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Esta posição vai voltar.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resolvido.</translation>
    </message>
    <message>
        <source>This puzzle will come back tomorrow.</source>
        <translation>Este problema volta amanhã.</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>Rating de cerca de %1</translation>
    </message>
    <message>
        <source>You have %1. Win this ending.</source>
        <translation>Você joga com as %1. Vença este final.</translation>
    </message>
    <message>
        <source>You have %1. Hold the draw.</source>
        <translation>Você joga com as %1. Segure o empate.</translation>
    </message>
    <message>
        <source>The win has slipped away. Start again, and follow the method.</source>
        <translation>A vitória escapou. Recomece e siga o método.</translation>
    </message>
    <message>
        <source>The draw has slipped away. Start again, and follow the method.</source>
        <translation>O empate escapou. Recomece e siga o método.</translation>
    </message>
    <message>
        <source>That was with help. Start again, and it counts once you do it alone.</source>
        <translation>Essa foi com ajuda. Recomece: vai valer quando você conseguir sem ela.</translation>
    </message>
    <message>
        <source>You have won the ending.</source>
        <translation>Você venceu o final.</translation>
    </message>
    <message>
        <source>You have held the draw.</source>
        <translation>Você segurou o empate.</translation>
    </message>
    <message>
        <source>That was the last lesson. Puzzles and endings under Train will take you further.</source>
        <translation>Essa foi a última lição. Os problemas e finais em Treinar levam você mais longe.</translation>
    </message>
    <message>
        <source>Next comes lesson %1: %2.</source>
        <translation>A seguir, a lição %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The run is over. You solved %n puzzle(s).</source>
        <translation>
            <numerusform>A corrida acabou. Você resolveu %n problema.</numerusform>
            <numerusform>A corrida acabou. Você resolveu %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any that you missed will come back tomorrow.</source>
        <translation>Os que você errou voltam amanhã.</translation>
    </message>
    <message>
        <source>That was the last of these puzzles.</source>
        <translation>Esse foi o último destes problemas.</translation>
    </message>
    <message>
        <source>That is all for now. Each card comes back when it is due.</source>
        <translation>É tudo por enquanto. Cada cartão volta na hora certa.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Next ending</source>
        <translation>Próximo final</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Back to the history</source>
        <translation>Voltar à história</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Próximo problema</translation>
    </message>
    <message>
        <source>Not %1. The move is %2.</source>
        <translation>Não é %1. O lance é %2.</translation>
    </message>
    <message>
        <source>That is right too.</source>
        <translation>Esse também está certo.</translation>
    </message>
    <message>
        <source>%1 is not in your repertoire. Try again.</source>
        <translation>%1 não está no seu repertório. Tente de novo.</translation>
    </message>
    <message>
        <source>%1 is in your repertoire too, but this line goes on with %2. Play that now.</source>
        <translation>%1 também está no seu repertório, mas esta linha segue com %2. Jogue-o agora.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 mantém a vitória.</translation>
    </message>
    <message>
        <source>%1 holds the draw.</source>
        <translation>%1 segura o empate.</translation>
    </message>
    <message>
        <source>%1 throws away the win.</source>
        <translation>%1 joga fora a vitória.</translation>
    </message>
    <message>
        <source>%1 throws away the draw.</source>
        <translation>%1 joga fora o empate.</translation>
    </message>
    <message>
        <source>It is met by %1.</source>
        <translation>A resposta é %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Certo.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Certo: %1.</translation>
    </message>
    <message>
        <source>%1 has been played for you.</source>
        <translation>%1 foi jogado para você.</translation>
    </message>
    <message>
        <source>%1 is as good, and counts. The game went %2.</source>
        <translation>%1 é igualmente bom, e vale. A partida seguiu com %2.</translation>
    </message>
    <message>
        <source>%1 is as good as %2.</source>
        <translation>%1 é tão bom quanto %2.</translation>
    </message>
    <message>
        <source>Not %1: the game went %2.</source>
        <translation>Não é %1: a partida seguiu com %2.</translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation>%1 não funciona: %2</translation>
    </message>
    <message>
        <source>%1 is met by %2. There is something better.</source>
        <translation>A resposta a %1 é %2. Há algo melhor.</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Não é esse lance. Tente de novo.</translation>
    </message>
    <message>
        <source>%1 is not good enough. Try again.</source>
        <translation>%1 não é bom o bastante. Tente de novo.</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Chess files</source>
        <translation>Arquivos de xadrez</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>Arquivos PGN</translation>
    </message>
</context>
<context>
    <name>FourHandedLabels</name>
    <message>
        <source>triumph</source>
        <translation>triunfo</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>trono</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>libertado</translation>
    </message>
</context>
<context>
    <name>FourHandedStep</name>
    <message>
        <source>Four armies</source>
        <translation>Quatro exércitos</translation>
    </message>
    <message>
        <source>You are Red, and your partner Yellow sits opposite. Each army&apos;s pawns go one square at a time, away from its own edge. Move the pawn from g4 to f4.</source>
        <translation>Você é o Vermelho, e seu parceiro, o Amarelo, fica em frente. Os peões de cada exército andam uma casa por vez, afastando-se da própria borda. Mova o peão de g4 para f4.</translation>
    </message>
    <message>
        <source>Green moves next, then Yellow, then Black.</source>
        <translation>Agora joga o Verde, depois o Amarelo, depois o Preto.</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>O barco</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally, over anything. Leap from h1 to f3.</source>
        <translation>O barco salta exatamente duas casas na diagonal, por cima do que houver. Salte de h1 para f3.</translation>
    </message>
    <message>
        <source>From there it attacks Green&apos;s king. Every boat can do this on its first move, so look to your own king too.</source>
        <translation>Dali ele ataca o rei do Verde. Todo barco pode fazer isso no primeiro lance, então cuide também do seu rei.</translation>
    </message>
    <message>
        <source>The elephant and the horse</source>
        <translation>O elefante e o cavalo</translation>
    </message>
    <message>
        <source>The elephant moves as a rook does, and the horse as a knight. Take Green&apos;s horse.</source>
        <translation>O elefante anda como a torre, e o cavalo, como no xadrez. Capture o cavalo do Verde.</translation>
    </message>
    <message>
        <source>You may take any enemy piece, but never your partner&apos;s.</source>
        <translation>Você pode capturar qualquer peça inimiga, mas nunca as do parceiro.</translation>
    </message>
    <message>
        <source>Taking a king</source>
        <translation>A captura do rei</translation>
    </message>
    <message>
        <source>Nobody calls check, and a king is taken like any other piece. Take Green&apos;s king.</source>
        <translation>Ninguém anuncia xeque, e o rei é capturado como qualquer outra peça. Capture o rei do Verde.</translation>
    </message>
    <message>
        <source>Green is frozen now. Its pieces stay on the board, but cannot move.</source>
        <translation>Agora o Verde está congelado. Suas peças ficam no tabuleiro, mas não se movem.</translation>
    </message>
    <message>
        <source>The throne</source>
        <translation>O trono</translation>
    </message>
    <message>
        <source>Your partner has lost its king. A king&apos;s first square is his throne. Step onto Yellow&apos;s, on a5.</source>
        <translation>Seu parceiro perdeu o rei. A casa inicial de um rei é o seu trono. Suba no do Amarelo, em a5.</translation>
    </message>
    <message>
        <source>Yellow&apos;s pieces wake, and you move them in Yellow&apos;s turn.</source>
        <translation>As peças do Amarelo despertam, e você as move na vez dele.</translation>
    </message>
    <message>
        <source>The exchange of kings</source>
        <translation>A troca de reis</translation>
    </message>
    <message>
        <source>There is another way to help your partner. Take Black&apos;s king.</source>
        <translation>Há outro jeito de ajudar o parceiro. Capture o rei do Preto.</translation>
    </message>
    <message>
        <source>You may then free both captive kings, as here, or keep yours. The exchange can be made once in a game.</source>
        <translation>Você pode então libertar os dois reis cativos, como aqui, ou ficar com o seu. A troca só pode ser feita uma vez por partida.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph</source>
        <translation>O triunfo do barco</translation>
    </message>
    <message>
        <source>Three boats lie side by side. Complete the square with yours.</source>
        <translation>Três barcos estão lado a lado. Complete o quadrado com o seu.</translation>
    </message>
    <message>
        <source>The boat that completes the square wins both enemy boats.</source>
        <translation>O barco que completa o quadrado ganha os dois barcos inimigos.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promoção</translation>
    </message>
    <message>
        <source>Once an army has lost a pawn, its others may reach the far edge. Move your pawn to a6.</source>
        <translation>Depois que um exército perde um peão, os outros podem chegar à borda oposta. Mova seu peão para a6.</translation>
    </message>
    <message>
        <source>It becomes an elephant where an elephant began, and a horse where a horse began, counting from either corner.</source>
        <translation>Ele vira elefante onde começou um elefante, e cavalo onde começou um cavalo, contando de qualquer dos cantos.</translation>
    </message>
    <message>
        <source>Winning, and the die</source>
        <translation>A vitória e o dado</translation>
    </message>
    <message>
        <source>Green&apos;s king is gone already. Take the other one, and your side has won.</source>
        <translation>O rei do Verde já se foi. Capture o outro, e a sua dupla vence.</translation>
    </message>
    <message>
        <source>You can also play with a die, which says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Você também pode jogar com um dado, que diz o que mover: 5, o rei ou um peão; 4, o elefante; 3, o cavalo; 2, o barco.</translation>
    </message>
</context>
<context>
    <name>FourHandedWords</name>
    <message>
        <source>Four-handed chaturanga</source>
        <translation>Chaturanga a quatro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>Red and Yellow</source>
        <translation>Vermelho e Amarelo</translation>
    </message>
    <message>
        <source>Green and Black</source>
        <translation>Verde e Preto</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peão</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cavalo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rei</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <extracomment>%1 is an army, such as Red, and %2 is a piece, such as boat.</extracomment>
        <translation>%2 do %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>A 2 moves the boat.</source>
        <translation>O 2 move o barco.</translation>
    </message>
    <message>
        <source>A 3 moves a horse.</source>
        <translation>O 3 move um cavalo.</translation>
    </message>
    <message>
        <source>A 4 moves an elephant.</source>
        <translation>O 4 move um elefante.</translation>
    </message>
    <message>
        <source>A 5 moves the king or a pawn.</source>
        <translation>O 5 move o rei ou um peão.</translation>
    </message>
    <message>
        <source>A pawn goes one square towards its partner&apos;s edge, and takes diagonally ahead.</source>
        <translation>O peão anda uma casa rumo à borda do parceiro e captura na diagonal, para a frente.</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally.</source>
        <translation>O barco salta exatamente duas casas na diagonal.</translation>
    </message>
    <message>
        <source>A horse leaps as a knight does.</source>
        <translation>O cavalo salta como no xadrez.</translation>
    </message>
    <message>
        <source>An elephant moves as a rook does, and cannot jump.</source>
        <translation>O elefante anda como a torre e não pode saltar.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>O rei anda uma casa por vez.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>É a vez do %1.</translation>
    </message>
    <message>
        <source>A partner&apos;s piece cannot be taken.</source>
        <translation>Não se pode capturar uma peça do parceiro.</translation>
    </message>
    <message>
        <source>No pawn may reach the far edge while its army still has all four.</source>
        <translation>Nenhum peão pode chegar à borda oposta enquanto seu exército tiver os quatro.</translation>
    </message>
    <message>
        <source>%1 throws a %2, cannot use it, and passes.</source>
        <translation>O %1 tira %2 no dado, não pode usá-lo e passa a vez.</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4.</source>
        <translation>%1 em %2 captura %3 em %4.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3.</source>
        <translation>%1 de %2 para %3.</translation>
    </message>
    <message>
        <source>The kings are exchanged: both captives go home, and their armies move again. This can happen only once in a game.</source>
        <translation>Os reis são trocados: os dois cativos voltam para casa, e seus exércitos tornam a jogar. Isso só pode acontecer uma vez por partida.</translation>
    </message>
    <message>
        <source>%1 has lost its king. Its throne is mounted, so %2 moves for it.</source>
        <translation>O %1 perdeu o rei. Seu trono foi ocupado, então o %2 joga por ele.</translation>
    </message>
    <message>
        <source>%1 has lost its king, and is frozen. It moves again if %2&apos;s king reaches its throne on %3.</source>
        <translation>O %1 perdeu o rei e está congelado. Ele volta a jogar se o rei do %2 chegar ao seu trono, em %3.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph! It has completed a block of all four boats, and so wins both enemy boats.</source>
        <translation>Triunfo do barco! Ele completou um bloco com os quatro barcos, e por isso ganha os dois barcos inimigos.</translation>
    </message>
    <message>
        <source>%1&apos;s king has mounted %2&apos;s throne. From now on %2 is never frozen, and without a king %1 moves for it.</source>
        <translation>O rei do %1 subiu ao trono do %2. De agora em diante, o %2 nunca fica congelado e, se estiver sem rei, o %1 joga por ele.</translation>
    </message>
    <message>
        <source>The king has entered %1&apos;s throne. The first to do so wins a stake, but nothing else changes.</source>
        <translation>O rei entrou no trono do %1. O primeiro a fazer isso ganha uma aposta, mas nada mais muda.</translation>
    </message>
    <message>
        <source>The pawn becomes a horse.</source>
        <translation>O peão vira cavalo.</translation>
    </message>
    <message>
        <source>The pawn becomes an elephant.</source>
        <translation>O peão vira elefante.</translation>
    </message>
    <message>
        <source>On a corner or a middle square of the edge, a pawn stays a pawn.</source>
        <translation>Num canto ou numa casa central da borda, o peão continua peão.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 vencem</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Both enemy kings have been taken.</source>
        <translation>Os dois reis inimigos foram capturados.</translation>
    </message>
    <message>
        <source>Only kings are left.</source>
        <translation>Só restam reis.</translation>
    </message>
    <message>
        <source>No army can move.</source>
        <translation>Nenhum exército pode jogar.</translation>
    </message>
    <message>
        <source>Two hundred moves have passed without a capture or a pawn move.</source>
        <translation>Passaram-se duzentos lances sem captura nem lance de peão.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>A mesma posição ocorreu três vezes.</translation>
    </message>
    <message>
        <source>The other side has resigned.</source>
        <translation>A outra dupla abandonou.</translation>
    </message>
    <message>
        <source>The players have agreed to a draw.</source>
        <translation>Os jogadores concordaram com o empate.</translation>
    </message>
    <message>
        <source>%1 has more than one king.</source>
        <translation>O %1 tem mais de um rei.</translation>
    </message>
    <message>
        <source>%1 has more than one boat.</source>
        <translation>O %1 tem mais de um barco.</translation>
    </message>
    <message>
        <source>%1 has more than four pawns.</source>
        <translation>O %1 tem mais de quatro peões.</translation>
    </message>
    <message>
        <source>%1 has more than eight pieces.</source>
        <translation>O %1 tem mais de oito peças.</translation>
    </message>
    <message>
        <source>%1 has a pawn on its own edge of the board.</source>
        <translation>O %1 tem um peão na própria borda do tabuleiro.</translation>
    </message>
    <message>
        <source>%1 is to move, but has no move.</source>
        <translation>É a vez do %1, mas ele não tem lance.</translation>
    </message>
    <message>
        <source>There is no king on the board.</source>
        <translation>Não há rei no tabuleiro.</translation>
    </message>
    <message>
        <source>The first field must be eight ranks of eight squares, with pieces such as rK.</source>
        <translation>O primeiro campo deve ter oito fileiras de oito casas, com peças como rK.</translation>
    </message>
    <message>
        <source>The second field must be the army to move: r, g, y or b.</source>
        <translation>O segundo campo deve ser o exército que tem a vez: r, g, y ou b.</translation>
    </message>
    <message>
        <source>The third field must list the mounted thrones, or be a dash.</source>
        <translation>O terceiro campo deve listar os tronos ocupados ou ser um hífen.</translation>
    </message>
    <message>
        <source>The fourth field must be x or a dash.</source>
        <translation>O quarto campo deve ser x ou um hífen.</translation>
    </message>
    <message>
        <source>The last two fields must be the count of quiet moves and the round.</source>
        <translation>Os dois últimos campos devem ser a contagem de lances calmos e a rodada.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>The record has no Variant tag that says “Four-handed chaturanga”.</source>
        <translation>O registro não tem uma tag Variant que diga “Four-handed chaturanga”.</translation>
    </message>
    <message>
        <source>The record is from a later version of Adoube.</source>
        <translation>O registro é de uma versão mais nova do Adoube.</translation>
    </message>
    <message>
        <source>The tag “%1” cannot be read.</source>
        <translation>Não é possível ler a tag “%1”.</translation>
    </message>
    <message>
        <source>“%1” does not say what the pawn becomes.</source>
        <translation>“%1” não diz a que o peão é promovido.</translation>
    </message>
    <message>
        <source>“%1” has no throw, although the game has a die.</source>
        <translation>“%1” não traz o número do dado, embora a partida use dado.</translation>
    </message>
    <message>
        <source>“%1” needs a die, which the game does not have.</source>
        <translation>“%1” exige um dado, que a partida não usa.</translation>
    </message>
    <message>
        <source>In “%1”, the throw does not allow that piece to move.</source>
        <translation>Em “%1”, o dado não permite mover essa peça.</translation>
    </message>
    <message>
        <source>“%1” passes, although the throw can be used.</source>
        <translation>“%1” passa a vez, embora o número do dado possa ser usado.</translation>
    </message>
    <message>
        <source>A comment is never closed.</source>
        <translation>Um comentário não foi fechado.</translation>
    </message>
    <message>
        <source>A variation is never closed.</source>
        <translation>Uma variante não foi fechada.</translation>
    </message>
    <message>
        <source>No variation can begin or end here.</source>
        <translation>Nenhuma variante pode começar ou terminar aqui.</translation>
    </message>
    <message>
        <source>“%1” follows the result. A record holds only one game.</source>
        <translation>“%1” vem depois do resultado. Um registro contém só uma partida.</translation>
    </message>
    <message>
        <source>The record is too large, or its variations are too deep.</source>
        <translation>O registro é grande demais, ou suas variantes são profundas demais.</translation>
    </message>
</context>
<context>
    <name>GameLabels</name>
    <message>
        <source>White</source>
        <translation>Brancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Pretas</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Tabuleiro de análise</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a full date, in which d is the day, MMMM the name of the month and yyyy the year.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Xadrez960</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Xeque-mate.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Afogamento.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Nenhum lado pode dar mate.</translation>
    </message>
    <message>
        <source>The same position has occurred five times.</source>
        <translation>A mesma posição ocorreu cinco vezes.</translation>
    </message>
    <message>
        <source>Seventy-five moves have passed without a capture or a pawn move.</source>
        <translation>Passaram-se setenta e cinco lances sem captura nem lance de peão.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>A mesma posição ocorreu três vezes.</translation>
    </message>
    <message>
        <source>Fifty moves have passed without a capture or a pawn move.</source>
        <translation>Passaram-se cinquenta lances sem captura nem lance de peão.</translation>
    </message>
    <message>
        <source>The players agree to a draw.</source>
        <translation>Os jogadores concordam com o empate.</translation>
    </message>
    <message>
        <source>The capped piece has been captured.</source>
        <translation>A peça marcada foi capturada.</translation>
    </message>
    <message>
        <source>Checkmate, but not in the agreed way.</source>
        <translation>Xeque-mate, mas não do jeito combinado.</translation>
    </message>
    <message>
        <source>No mate was given within fifty moves of the demand.</source>
        <translation>Não houve mate nos cinquenta lances após a exigência.</translation>
    </message>
    <message>
        <source>Black&apos;s king is bare.</source>
        <translation>O rei preto ficou sozinho.</translation>
    </message>
    <message>
        <source>White&apos;s king is bare.</source>
        <translation>O rei branco ficou sozinho.</translation>
    </message>
    <message>
        <source>Both kings are bare.</source>
        <translation>Os dois reis ficaram sozinhos.</translation>
    </message>
    <message>
        <source>Seventy moves have passed without a capture or a pawn move.</source>
        <translation>Passaram-se setenta lances sem captura nem lance de peão.</translation>
    </message>
    <message>
        <source>A player has left the game.</source>
        <translation>Um jogador saiu da partida.</translation>
    </message>
    <message>
        <source>The game was called off, and does not count.</source>
        <translation>A partida foi cancelada e não conta.</translation>
    </message>
    <message>
        <source>The server has ended the game.</source>
        <translation>O servidor encerrou a partida.</translation>
    </message>
    <message>
        <source>A player resigns, but the other side cannot mate.</source>
        <translation>Um jogador abandona, mas o outro lado não pode dar mate.</translation>
    </message>
    <message>
        <source>Black resigns.</source>
        <translation>As pretas abandonam.</translation>
    </message>
    <message>
        <source>White resigns.</source>
        <translation>As brancas abandonam.</translation>
    </message>
    <message>
        <source>Time has run out, but the other side cannot mate.</source>
        <translation>O tempo acabou, mas o outro lado não pode dar mate.</translation>
    </message>
    <message>
        <source>Black has run out of time.</source>
        <translation>O tempo das pretas acabou.</translation>
    </message>
    <message>
        <source>White has run out of time.</source>
        <translation>O tempo das brancas acabou.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>A partida está empatada.</translation>
    </message>
    <message>
        <source>At these odds, White wins.</source>
        <translation>Com este handicap, as brancas vencem.</translation>
    </message>
    <message>
        <source>At these odds, Black wins.</source>
        <translation>Com este handicap, as pretas vencem.</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>As brancas vencem.</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>As pretas vencem.</translation>
    </message>
    <message>
        <source>Untitled position</source>
        <translation>Posição sem título</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Partida sem título</translation>
    </message>
</context>
<context>
    <name>GameStartCard</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Xadrez</translation>
    </message>
    <message>
        <source>At odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Xadrez960</translation>
    </message>
    <message>
        <source>From a position</source>
        <translation>De uma posição</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Four-handed</source>
        <translation>A quatro</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Before 600</source>
        <translation>Antes de 600</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Índia</translation>
    </message>
    <message>
        <source>Chess began in India, on the same 64 squares, under the name chaturanga. The article says that four people played it at first, two against two as in whist. Later historians hold that the game for two is older, and first find the one for four in about 1030.</source>
        <translation>O xadrez nasceu na Índia, nas mesmas 64 casas, com o nome de chaturanga. O artigo diz que no início era jogado por quatro pessoas, duas contra duas, como no uíste. Historiadores posteriores sustentam que o jogo para dois é mais antigo, e só encontram o de quatro por volta de 1030.</translation>
    </message>
    <message>
        <source>Chaturanga means “four members”. The article takes them for the four players, but they are the four arms of an Indian army.</source>
        <translation>Chaturanga significa “quatro membros”. O artigo os toma pelos quatro jogadores, mas são as quatro armas de um exército indiano.</translation>
    </message>
    <message>
        <source>About 600</source>
        <translation>Cerca de 600</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Pérsia</translation>
    </message>
    <message>
        <source>The Persians took the game over, and its name wore down to shatranj. They played on a plain board, with a counsellor where our queen stands and elephants for our bishops. Both were weak, so games were slow.</source>
        <translation>Os persas adotaram o jogo, e o nome se desgastou até virar shatranj. Jogavam num tabuleiro de uma só cor, com um conselheiro no lugar da nossa dama e elefantes no dos bispos. Eram peças fracas, e por isso as partidas eram lentas.</translation>
    </message>
    <message>
        <source>Shah, the king, gave us both “check” and “chess”. German still has one word, Schach, for the two, and some players used to call “king” for check. Rukh, the chariot, became our rook. The article says that the word could also mean a ship.</source>
        <translation>Xá, o rei, nos deu “xeque” e, no inglês, também “chess”. O alemão ainda tem uma só palavra, Schach, para o xeque e o xadrez, e havia quem anunciasse o xeque dizendo “rei”. Rukh, o carro de guerra, virou a nossa torre, e dele vem “roque”. O artigo diz que a palavra também podia significar navio.</translation>
    </message>
    <message>
        <source>800 to 950</source>
        <translation>800 a 950</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>Arábia</translation>
    </message>
    <message>
        <source>The Arabs learned shatranj from the Persians, and were the first to study it. Masters such as al-Adli and as-Suli wrote books of opening arrays and of problems, which they called mansubat. Eight problems wait for you further down this page.</source>
        <translation>Os árabes aprenderam o shatranj com os persas e foram os primeiros a estudá-lo. Mestres como al-Adli e as-Suli escreveram livros de formações de abertura e de problemas, que chamavam de mansubat. Oito problemas esperam por você mais abaixo nesta página.</translation>
    </message>
    <message>
        <source>The Arabs&apos; baidaq was a foot soldier. So was the Latin pedo, from which come “peon” and “pawn”.</source>
        <translation>O baidaq dos árabes era um soldado a pé. O mesmo era o pedo latino, de onde vêm “peão” e o inglês “pawn”.</translation>
    </message>
    <message>
        <source>To 1500</source>
        <translation>Até 1500</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Espanha</translation>
    </message>
    <message>
        <source>The article says that the Arabs brought the game to Spain in the eighth century, and that it may have reached Constantinople earlier. The first sure traces in Spain are from about 1000. In about 1475 Spanish players gave the queen and the bishop their long moves, and so made modern chess.</source>
        <translation>O artigo diz que os árabes levaram o jogo à Espanha no século VIII, e que ele pode ter chegado antes a Constantinopla. Os primeiros vestígios seguros na Espanha são de cerca do ano 1000. Por volta de 1475, jogadores espanhóis deram à dama e ao bispo seus movimentos longos, e assim criaram o xadrez moderno.</translation>
    </message>
    <message>
        <source>Shah became scacci in Latin, scacchi in Italian, échecs in French, and so “chess”.</source>
        <translation>Xá virou scacci em latim, scacchi em italiano, échecs em francês e, daí, “chess” em inglês.</translation>
    </message>
    <message>
        <source>About 1600</source>
        <translation>Cerca de 1600</translation>
    </message>
    <message>
        <source>Naples and Shakespeare</source>
        <translation>Nápoles e Shakespeare</translation>
    </message>
    <message>
        <source>The French tale of Huon de Bordeaux has a game of chess in it, and lent Shakespeare characters for A Midsummer Night&apos;s Dream. The article thinks that it also suggested the game between Ferdinand and Miranda in The Tempest. Ferdinand is from Naples, which then had the best players in Europe.</source>
        <translation>O conto francês de Huon de Bordeaux traz uma partida de xadrez e emprestou a Shakespeare personagens para Sonho de uma Noite de Verão. O artigo supõe que ele também inspirou a partida entre Ferdinando e Miranda em A Tempestade. Ferdinando é de Nápoles, que tinha então os melhores jogadores da Europa.</translation>
    </message>
    <message>
        <source>“Gambit” is from the Italian for tripping someone up.</source>
        <translation>“Gambito” vem da palavra italiana para rasteira.</translation>
    </message>
    <message>
        <source>About 1750</source>
        <translation>Cerca de 1750</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>The article says that nobody played so well again until François-André Danican, called Philidor. He was a French composer, and was famous all over Europe for his chess. His book of 1749 taught players to respect their pawns, and his endings are still learned today.</source>
        <translation>O artigo diz que ninguém voltou a jogar tão bem até François-André Danican, chamado Philidor. Era um compositor francês, famoso em toda a Europa pelo seu xadrez. Seu livro de 1749 ensinou os jogadores a respeitar os peões, e seus finais são estudados até hoje.</translation>
    </message>
    <message>
        <source>“J&apos;adoube”, “en prise” and “en passant” are French.</source>
        <translation>“J&apos;adoube”, “en prise” e “en passant” são expressões francesas.</translation>
    </message>
    <message>
        <source>1786</source>
        <translation>1786</translation>
    </message>
    <message>
        <source>Franklin</source>
        <translation>Franklin</translation>
    </message>
    <message>
        <source>Benjamin Franklin was the first American to be known for playing chess and writing about it, though few of his countrymen played until the next century. His essay The Morals of Chess asks for foresight and care, and says that a piece which you touch must move.</source>
        <translation>Benjamin Franklin foi o primeiro americano conhecido por jogar xadrez e escrever sobre ele, embora poucos de seus compatriotas jogassem antes do século seguinte. Seu ensaio A Moral do Xadrez pede previdência e cautela, e diz que peça tocada é peça jogada.</translation>
    </message>
    <message>
        <source>The 1840s</source>
        <translation>Anos 1840</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>Howard Staunton was the strongest player of the 1840s, and often gave odds of a pawn and two moves. The usual pattern of pieces bears his name. His Chess Praxis of 1860 spends 66 pages on the laws, and the article knows no fuller code.</source>
        <translation>Howard Staunton foi o jogador mais forte dos anos 1840 e costumava dar handicap de peão e dois lances. O modelo usual de peças leva o seu nome. Seu Chess Praxis, de 1860, dedica 66 páginas às regras, e o artigo não conhece código mais completo.</translation>
    </message>
    <message>
        <source>1857</source>
        <translation>1857</translation>
    </message>
    <message>
        <source>Morphy</source>
        <translation>Morphy</translation>
    </message>
    <message>
        <source>By 1857 America had clubs enough for a national congress, and Paul Morphy of New Orleans won it. The next year he went to Europe, and beat everyone who would play him. The article dates from then the settled place of chess in America, and of Americans in world chess.</source>
        <translation>Em 1857 os Estados Unidos já tinham clubes bastantes para um congresso nacional, vencido por Paul Morphy, de Nova Orleans. No ano seguinte ele foi à Europa e derrotou todos os que aceitaram enfrentá-lo. O artigo data dessa época o lugar firme do xadrez no país, e dos americanos no xadrez mundial.</translation>
    </message>
</context>
<context>
    <name>InsightWords</name>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Meio-jogo</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bullet</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sem relógio</translation>
    </message>
    <message>
        <source>Over 2 minutes</source>
        <translation>Mais de 2 minutos</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>Menos de 2 minutos</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Menos de 30 segundos</translation>
    </message>
    <message>
        <source>Pieces that you leave hanging</source>
        <translation>Peças que você deixa penduradas</translation>
    </message>
    <message>
        <source>Loose pieces that you fail to take</source>
        <translation>Peças soltas que você não captura</translation>
    </message>
    <message>
        <source>%1 that you allow</source>
        <translation>%1 que você permite</translation>
    </message>
    <message>
        <source>%1 that you miss</source>
        <translation>%1 que você não vê</translation>
    </message>
    <message>
        <source>%1 with White</source>
        <translation>%1, de brancas</translation>
    </message>
    <message>
        <source>%1 with Black</source>
        <translation>%1, de pretas</translation>
    </message>
    <message>
        <source>Won positions slip away</source>
        <translation>Posições ganhas escapam</translation>
    </message>
    <message>
        <source>Errors in the opening</source>
        <translation>Erros na abertura</translation>
    </message>
    <message>
        <source>Errors in the middlegame</source>
        <translation>Erros no meio-jogo</translation>
    </message>
    <message>
        <source>Errors in the endgame</source>
        <translation>Erros no final</translation>
    </message>
    <message>
        <source>Losses on time</source>
        <translation>Derrotas por tempo</translation>
    </message>
    <message>
        <source>%L1 errors in %L2 games. Players of your rating would make about %L3.</source>
        <translation>%L1 erros em %L2 partidas. Jogadores do seu rating cometeriam cerca de %L3.</translation>
    </message>
    <message>
        <source>You score %L1% in %L2 games. Players of your rating score %L3% there.</source>
        <translation>Você faz %L1% dos pontos em %L2 partidas. Jogadores do seu rating fazem %L3%.</translation>
    </message>
    <message>
        <source>You won %L1% of the %L2 games in which you were well ahead. Players of your rating win %L3%.</source>
        <translation>Você venceu %L1% das %L2 partidas em que teve grande vantagem. Jogadores do seu rating vencem %L3%.</translation>
    </message>
    <message>
        <source>You lost %L1 of %L2 games on time.</source>
        <translation>Você perdeu %L1 de %L2 partidas por tempo.</translation>
    </message>
    <message>
        <source>No weakness stands out in these games.</source>
        <translation>Nenhuma fraqueza se destaca nestas partidas.</translation>
    </message>
    <message>
        <source>There are too few games to tell what to work on. It takes %1, and there are %2 so far.</source>
        <translation>Há poucas partidas para dizer o que melhorar. São necessárias %1, e até agora há %2.</translation>
    </message>
</context>
<context>
    <name>LawWords</name>
    <message>
        <source>Capped pawn</source>
        <translation>Peão marcado</translation>
    </message>
    <message>
        <source>Capped knight</source>
        <translation>Cavalo marcado</translation>
    </message>
    <message>
        <source>Mate on a square</source>
        <translation>Mate numa casa</translation>
    </message>
    <message>
        <source>The capped piece has been captured</source>
        <translation>A peça marcada foi capturada</translation>
    </message>
    <message>
        <source>White must mate with the pawn on %1</source>
        <translation>As brancas devem dar mate com o peão de %1</translation>
    </message>
    <message>
        <source>Black must mate with the pawn on %1</source>
        <translation>As pretas devem dar mate com o peão de %1</translation>
    </message>
    <message>
        <source>White must mate with the knight on %1</source>
        <translation>As brancas devem dar mate com o cavalo de %1</translation>
    </message>
    <message>
        <source>Black must mate with the knight on %1</source>
        <translation>As pretas devem dar mate com o cavalo de %1</translation>
    </message>
    <message>
        <source>White must mate the king on %1</source>
        <translation>As brancas devem dar mate ao rei em %1</translation>
    </message>
    <message>
        <source>Black must mate the king on %1</source>
        <translation>As pretas devem dar mate ao rei em %1</translation>
    </message>
    <message>
        <source>The king may castle without the rook</source>
        <translation>O rei pode rocar sem a torre</translation>
    </message>
    <message>
        <source>Club laws: touch-move</source>
        <translation>Regras de clube: peça tocada</translation>
    </message>
    <message>
        <source>A pawn promotes only to a captured piece</source>
        <translation>O peão só é promovido a peça capturada</translation>
    </message>
    <message>
        <source>Mate is demanded. Moves left: %1 of %2</source>
        <translation>Mate exigido. Lances restantes: %1 de %2</translation>
    </message>
    <message>
        <source>Touch-move: you must move the piece on %1.</source>
        <translation>Peça tocada: você deve mover a peça em %1.</translation>
    </message>
    <message>
        <source>Touch-move: you must take the piece on %1.</source>
        <translation>Peça tocada: você deve capturar a peça em %1.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, so your king must move, without castling.</source>
        <translation>Peça tocada: você não pode mover nem capturar a peça em %1, então deve mover o rei, sem rocar.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, and your king cannot move, so there is no penalty.</source>
        <translation>Peça tocada: você não pode mover nem capturar a peça em %1, e seu rei não tem lance, então não há penalidade.</translation>
    </message>
    <message>
        <source>Under the old law, a pawn may promote only to a piece that has been captured.</source>
        <translation>Pela regra antiga, o peão só pode ser promovido a uma peça já capturada.</translation>
    </message>
    <message>
        <source>The capped pawn may not be promoted.</source>
        <translation>O peão marcado não pode ser promovido.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>Arquivos recen&amp;tes</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Rea&amp;brir com codificação</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Variation</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>&amp;Games of the file</source>
        <translation>&amp;Partidas do arquivo</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>Re&amp;mover</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>E&amp;studar</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Treinar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Painéis</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Notação</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>%1 cannot be reached. Check your connection.</source>
        <translation>Não foi possível acessar %1. Verifique sua conexão.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so nothing was sent.</source>
        <translation>O certificado de %1 não é confiável, por isso nada foi enviado.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 parou de responder.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>A conexão com %1 caiu.</translation>
    </message>
    <message>
        <source>%1 has no such player, game or page.</source>
        <translation>%1 não tem esse jogador, partida ou página.</translation>
    </message>
    <message>
        <source>You are not signed in to %1, or the sign-in has been revoked.</source>
        <translation>Você não entrou em %1, ou o acesso foi revogado.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Wait a minute, and try again.</source>
        <translation>%1 recebeu pedidos demais. Espere um minuto e tente de novo.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 recusou: %2</translation>
    </message>
    <message>
        <source>%1 has a fault of its own (error %2). Try again later.</source>
        <translation>%1 está com uma falha interna (erro %2). Tente mais tarde.</translation>
    </message>
    <message>
        <source>The reply of %1 cannot be read.</source>
        <translation>Não é possível ler a resposta de %1.</translation>
    </message>
    <message>
        <source>The reply of %1 is too long, and was cut off.</source>
        <translation>A resposta de %1 é longa demais e foi cortada.</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not safe to follow.</source>
        <translation>%1 aponta para outro endereço, que não é seguro seguir.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled in the browser.</source>
        <translation>O login foi cancelado no navegador.</translation>
    </message>
    <message>
        <source>The browser&apos;s answer does not belong to this sign-in, so it was refused. Sign in again.</source>
        <translation>A resposta do navegador não pertence a este login, por isso foi recusada. Entre de novo.</translation>
    </message>
    <message>
        <source>Adoube cannot play this game. Play it on %1.</source>
        <translation>O Adoube não pode jogar esta partida. Jogue-a em %1.</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>O download foi interrompido.</translation>
    </message>
    <message>
        <source>%1 has no user named “%2”.</source>
        <translation>%1 não tem usuário chamado “%2”.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) a move</source>
        <translation>
            <numerusform>%n dia por lance</numerusform>
            <numerusform>%n dias por lance</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sem limite de tempo</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Vale rating</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Não vale rating</translation>
    </message>
    <message>
        <source>You have White</source>
        <translation>Você joga de brancas</translation>
    </message>
    <message>
        <source>You have Black</source>
        <translation>Você joga de pretas</translation>
    </message>
    <message>
        <source>From a set-up position</source>
        <translation>De uma posição montada</translation>
    </message>
</context>
<context>
    <name>NewGameChoice</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>O início usual</translation>
    </message>
    <message>
        <source>Double Mujannah</source>
        <translation>Mujannah dupla</translation>
    </message>
    <message>
        <source>Mujannah against Masha&apos;ikhi</source>
        <translation>Mujannah contra Masha&apos;ikhi</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Em evolução</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Entusiasta</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Jogador de clube</translation>
    </message>
    <message>
        <source>Strong club player</source>
        <translation>Jogador forte de clube</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Candidato a mestre</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Força máxima</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters of the king, queen, rook, bishop and knight in algebraic notation, separated by spaces</extracomment>
        <translation>R D T B C</translation>
    </message>
    <message>
        <source>Algebraic (Nf3)</source>
        <translation>Algébrica (Cf3)</translation>
    </message>
    <message>
        <source>Figurine (♘f3)</source>
        <translation>Figurinas (♘f3)</translation>
    </message>
    <message>
        <source>Long (Ng1-f3)</source>
        <translation>Longa (Cg1-f3)</translation>
    </message>
    <message>
        <source>Descriptive (N-KB3)</source>
        <translation>Descritiva (N-KB3)</translation>
    </message>
    <message>
        <source>Classic (Kt-KB3)</source>
        <translation>Clássica (Kt-KB3)</translation>
    </message>
    <message>
        <source>Prose (Knight to…)</source>
        <translation>Prosa (Knight to…)</translation>
    </message>
</context>
<context>
    <name>OddsFilter</name>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Games without odds</source>
        <translation>Partidas sem handicap</translation>
    </message>
    <message>
        <source>Games at odds</source>
        <translation>Partidas com handicap</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
</context>
<context>
    <name>Openings</name>
    <message>
        <source>Polish (Sokolsky) opening</source>
        <translation>Abertura Polonesa (Sokolsky)</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polonesa</translation>
    </message>
    <message>
        <source>Tuebingen variation</source>
        <translation>variante Tübingen</translation>
    </message>
    <message>
        <source>Outflank variation</source>
        <translation>variante do flanqueio</translation>
    </message>
    <message>
        <source>Benko&apos;s opening</source>
        <translation>Abertura Benko</translation>
    </message>
    <message>
        <source>Lasker simul special</source>
        <translation>Especial de simultânea de Lasker</translation>
    </message>
    <message>
        <source>reversed Alekhine</source>
        <translation>Alekhine invertida</translation>
    </message>
    <message>
        <source>Grob&apos;s attack</source>
        <translation>Ataque Grob</translation>
    </message>
    <message>
        <source>Grob</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>spike attack</source>
        <translation>ataque do espigão</translation>
    </message>
    <message>
        <source>Fritz gambit</source>
        <translation>gambito Fritz</translation>
    </message>
    <message>
        <source>Romford counter-gambit</source>
        <translation>contragambito Romford</translation>
    </message>
    <message>
        <source>Clemenz (Mead&apos;s</source>
        <translation>Abertura Clemenz (Mead</translation>
    </message>
    <message>
        <source>Basman&apos;s or de Klerk&apos;s) opening</source>
        <translation>Basman ou de Klerk)</translation>
    </message>
    <message>
        <source>Global opening</source>
        <translation>Abertura Global</translation>
    </message>
    <message>
        <source>Amar (Paris) opening</source>
        <translation>Abertura Amar (Paris)</translation>
    </message>
    <message>
        <source>Amar gambit</source>
        <translation>Gambito Amar</translation>
    </message>
    <message>
        <source>Dunst (Sleipner</source>
        <translation>Abertura Dunst (Sleipner</translation>
    </message>
    <message>
        <source>Heinrichsen) opening</source>
        <translation>Heinrichsen)</translation>
    </message>
    <message>
        <source>Battambang opening</source>
        <translation>Abertura Battambang</translation>
    </message>
    <message>
        <source>Novosibirsk opening</source>
        <translation>Abertura Novosibirsk</translation>
    </message>
    <message>
        <source>Anderssen&apos;s opening</source>
        <translation>Abertura Anderssen</translation>
    </message>
    <message>
        <source>Ware (Meadow Hay) opening</source>
        <translation>Abertura Ware (Meadow Hay)</translation>
    </message>
    <message>
        <source>Crab opening</source>
        <translation>Abertura do Caranguejo</translation>
    </message>
    <message>
        <source>Saragossa opening</source>
        <translation>Abertura de Saragoça</translation>
    </message>
    <message>
        <source>Mieses opening</source>
        <translation>Abertura Mieses</translation>
    </message>
    <message>
        <source>Valencia opening</source>
        <translation>Abertura de Valência</translation>
    </message>
    <message>
        <source>Venezolana opening</source>
        <translation>Abertura Venezuelana</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs opening</source>
        <translation>Abertura Van&apos;t Kruijs</translation>
    </message>
    <message>
        <source>Amsterdam attack</source>
        <translation>Ataque de Amsterdã</translation>
    </message>
    <message>
        <source>Gedult&apos;s opening</source>
        <translation>Abertura Gedult</translation>
    </message>
    <message>
        <source>Hammerschlag (Fried fox/Pork chop opening)</source>
        <translation>Hammerschlag (abertura Fried Fox/Pork Chop)</translation>
    </message>
    <message>
        <source>Anti-Borg (Desprez) opening</source>
        <translation>Abertura Anti-Borg (Desprez)</translation>
    </message>
    <message>
        <source>Durkin&apos;s attack</source>
        <translation>Ataque Durkin</translation>
    </message>
    <message>
        <source>Nimzovich-Larsen attack</source>
        <translation>Ataque Nimzowitsch-Larsen</translation>
    </message>
    <message>
        <source>modern variation</source>
        <translation>variante moderna</translation>
    </message>
    <message>
        <source>Indian variation</source>
        <translation>variante índia</translation>
    </message>
    <message>
        <source>classical variation</source>
        <translation>variante clássica</translation>
    </message>
    <message>
        <source>English variation</source>
        <translation>variante inglesa</translation>
    </message>
    <message>
        <source>Dutch variation</source>
        <translation>variante holandesa</translation>
    </message>
    <message>
        <source>Polish variation</source>
        <translation>variante polonesa</translation>
    </message>
    <message>
        <source>symmetrical variation</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>Bird&apos;s opening</source>
        <translation>Abertura Bird</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Bird</translation>
    </message>
    <message>
        <source>From gambit</source>
        <translation>gambito From</translation>
    </message>
    <message>
        <source>Lasker variation</source>
        <translation>variante Lasker</translation>
    </message>
    <message>
        <source>Lipke variation</source>
        <translation>variante Lipke</translation>
    </message>
    <message>
        <source>Swiss gambit</source>
        <translation>gambito suíço</translation>
    </message>
    <message>
        <source>Hobbs gambit</source>
        <translation>gambito Hobbs</translation>
    </message>
    <message>
        <source>Mujannah opening</source>
        <translation>Abertura Mujannah</translation>
    </message>
    <message>
        <source>Williams gambit</source>
        <translation>gambito Williams</translation>
    </message>
    <message>
        <source>Reti opening</source>
        <translation>Abertura Réti</translation>
    </message>
    <message>
        <source>Reti v Dutch</source>
        <translation>Réti contra Holandesa</translation>
    </message>
    <message>
        <source>Reti</source>
        <translation>Réti</translation>
    </message>
    <message>
        <source>Pirc-Lisitsin gambit</source>
        <translation>gambito Pirc-Lisitsin</translation>
    </message>
    <message>
        <source>Lisitsin gambit deferred</source>
        <translation>gambito Lisitsin adiado</translation>
    </message>
    <message>
        <source>Wade defence</source>
        <translation>defesa Wade</translation>
    </message>
    <message>
        <source>Herrstroem gambit</source>
        <translation>gambito Herrström</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack</source>
        <translation>ataque índio do rei</translation>
    </message>
    <message>
        <source>Spassky&apos;s variation</source>
        <translation>variante Spassky</translation>
    </message>
    <message>
        <source>Reti-Smyslov variation</source>
        <translation>variante Réti-Smyslov</translation>
    </message>
    <message>
        <source>old Indian attack</source>
        <translation>ataque índio antigo</translation>
    </message>
    <message>
        <source>Santasiere&apos;s folly</source>
        <translation>Loucura de Santasiere</translation>
    </message>
    <message>
        <source>Tennison (Lemberg</source>
        <translation>Gambito Tennison (Lemberg</translation>
    </message>
    <message>
        <source>Zukertort) gambit</source>
        <translation>Zukertort)</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (Barcza system)</source>
        <translation>ataque índio do rei (sistema Barcza)</translation>
    </message>
    <message>
        <source>Yugoslav variation</source>
        <translation>variante iugoslava</translation>
    </message>
    <message>
        <source>Keres variation</source>
        <translation>variante Keres</translation>
    </message>
    <message>
        <source>Pachman system</source>
        <translation>sistema Pachman</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (with ...c5)</source>
        <translation>ataque índio do rei (com ...c5)</translation>
    </message>
    <message>
        <source>French variation</source>
        <translation>variante francesa</translation>
    </message>
    <message>
        <source>advance variation</source>
        <translation>variante do avanço</translation>
    </message>
    <message>
        <source>Reti accepted</source>
        <translation>Réti aceita</translation>
    </message>
    <message>
        <source>English opening</source>
        <translation>Abertura Inglesa</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglesa</translation>
    </message>
    <message>
        <source>Adorjan defence</source>
        <translation>defesa Adorjan</translation>
    </message>
    <message>
        <source>Jaenisch gambit</source>
        <translation>gambito Jaenisch</translation>
    </message>
    <message>
        <source>Anglo-Dutch defense</source>
        <translation>defesa anglo-holandesa</translation>
    </message>
    <message>
        <source>Caro-Kann defensive system</source>
        <translation>sistema defensivo Caro-Kann</translation>
    </message>
    <message>
        <source>Torre defensive system</source>
        <translation>sistema defensivo Torre</translation>
    </message>
    <message>
        <source>London defensive system</source>
        <translation>sistema defensivo Londres</translation>
    </message>
    <message>
        <source>Bled variation</source>
        <translation>variante Bled</translation>
    </message>
    <message>
        <source>New York (London) defensive system</source>
        <translation>sistema defensivo Nova York (Londres)</translation>
    </message>
    <message>
        <source>Capablanca&apos;s variation</source>
        <translation>variante Capablanca</translation>
    </message>
    <message>
        <source>Bogolyubov variation</source>
        <translation>variante Bogolyubov</translation>
    </message>
    <message>
        <source>Romanishin gambit</source>
        <translation>gambito Romanishin</translation>
    </message>
    <message>
        <source>Agincourt variation</source>
        <translation>variante Agincourt</translation>
    </message>
    <message>
        <source>Wimpey system</source>
        <translation>sistema Wimpey</translation>
    </message>
    <message>
        <source>Kurajica defence</source>
        <translation>defesa Kurajica</translation>
    </message>
    <message>
        <source>Neo-Catalan</source>
        <translation>Neocatalã</translation>
    </message>
    <message>
        <source>Neo-Catalan accepted</source>
        <translation>Neocatalã aceita</translation>
    </message>
    <message>
        <source>Neo-Catalan declined</source>
        <translation>Neocatalã recusada</translation>
    </message>
    <message>
        <source>Symmetrical</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>Keres defence</source>
        <translation>defesa Keres</translation>
    </message>
    <message>
        <source>1...Nf6 (Anglo-Indian defense)</source>
        <translation>1...Cf6 (defesa anglo-índia)</translation>
    </message>
    <message>
        <source>English orang-utan</source>
        <translation>Inglesa Orangotango</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld defense</source>
        <translation>defesa Anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld</source>
        <translation>Anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Smyslov defense</source>
        <translation>defesa Smyslov</translation>
    </message>
    <message>
        <source>Czech defense</source>
        <translation>defesa tcheca</translation>
    </message>
    <message>
        <source>Korchnoi variation</source>
        <translation>variante Korchnoi</translation>
    </message>
    <message>
        <source>Queens Indian formation</source>
        <translation>formação índia da dama</translation>
    </message>
    <message>
        <source>Queens Indian</source>
        <translation>Índia da Dama</translation>
    </message>
    <message>
        <source>Romanishin variation</source>
        <translation>variante Romanishin</translation>
    </message>
    <message>
        <source>Nimzo-English opening</source>
        <translation>abertura nimzo-inglesa</translation>
    </message>
    <message>
        <source>Mikenas-Carls variation</source>
        <translation>variante Mikenas-Carls</translation>
    </message>
    <message>
        <source>Mikenas-Carls</source>
        <translation>Mikenas-Carls</translation>
    </message>
    <message>
        <source>Flohr variation</source>
        <translation>variante Flohr</translation>
    </message>
    <message>
        <source>Kevitz variation</source>
        <translation>variante Kevitz</translation>
    </message>
    <message>
        <source>Sicilian variation</source>
        <translation>variante siciliana</translation>
    </message>
    <message>
        <source>Nimzovich variation</source>
        <translation>variante Nimzowitsch</translation>
    </message>
    <message>
        <source>Nimzovich</source>
        <translation>Nimzowitsch</translation>
    </message>
    <message>
        <source>Troeger defence</source>
        <translation>defesa Tröger</translation>
    </message>
    <message>
        <source>Smyslov defence</source>
        <translation>defesa Smyslov</translation>
    </message>
    <message>
        <source>Kramnik-Shirov counterattack</source>
        <translation>contra-ataque Kramnik-Shirov</translation>
    </message>
    <message>
        <source>Bellon gambit</source>
        <translation>gambito Bellon</translation>
    </message>
    <message>
        <source>Carls&apos; Bremen system</source>
        <translation>sistema Bremen de Carls</translation>
    </message>
    <message>
        <source>Bremen</source>
        <translation>Bremen</translation>
    </message>
    <message>
        <source>reverse dragon</source>
        <translation>dragão invertido</translation>
    </message>
    <message>
        <source>Smyslov system</source>
        <translation>sistema Smyslov</translation>
    </message>
    <message>
        <source>Bremen system</source>
        <translation>sistema Bremen</translation>
    </message>
    <message>
        <source>Bremen system with ...g6</source>
        <translation>sistema Bremen com ...g6</translation>
    </message>
    <message>
        <source>Sicilian reversed</source>
        <translation>Siciliana invertida</translation>
    </message>
    <message>
        <source>closed system</source>
        <translation>sistema fechado</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>variante fechada</translation>
    </message>
    <message>
        <source>Taimanov variation</source>
        <translation>variante Taimanov</translation>
    </message>
    <message>
        <source>Hort variation</source>
        <translation>variante Hort</translation>
    </message>
    <message>
        <source>5.Rb1 Taimanov variation</source>
        <translation>variante Taimanov com 5.Tb1</translation>
    </message>
    <message>
        <source>closed system (without ...d6)</source>
        <translation>sistema fechado (sem ...d6)</translation>
    </message>
    <message>
        <source>Botvinnik system</source>
        <translation>sistema Botvinnik</translation>
    </message>
    <message>
        <source>three knights system</source>
        <translation>sistema dos três cavalos</translation>
    </message>
    <message>
        <source>four knights system</source>
        <translation>sistema dos quatro cavalos</translation>
    </message>
    <message>
        <source>Nenarokov variation</source>
        <translation>variante Nenarokov</translation>
    </message>
    <message>
        <source>Bradley Beach variation</source>
        <translation>variante Bradley Beach</translation>
    </message>
    <message>
        <source>four knights</source>
        <translation>quatro cavalos</translation>
    </message>
    <message>
        <source>Marini variation</source>
        <translation>variante Marini</translation>
    </message>
    <message>
        <source>Capablanca variation</source>
        <translation>variante Capablanca</translation>
    </message>
    <message>
        <source>Stean variation</source>
        <translation>variante Stean</translation>
    </message>
    <message>
        <source>kingside fianchetto</source>
        <translation>fianqueto na ala do rei</translation>
    </message>
    <message>
        <source>symmetrical</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>hedgehog system</source>
        <translation>sistema ouriço</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>ouriço</translation>
    </message>
    <message>
        <source>flexible formation</source>
        <translation>formação flexível</translation>
    </message>
    <message>
        <source>Benoni formation</source>
        <translation>formação Benoni</translation>
    </message>
    <message>
        <source>Geller variation</source>
        <translation>variante Geller</translation>
    </message>
    <message>
        <source>Rubinstein system</source>
        <translation>sistema Rubinstein</translation>
    </message>
    <message>
        <source>ultra-symmetrical variation</source>
        <translation>variante ultrassimétrica</translation>
    </message>
    <message>
        <source>Botvinnik system reversed</source>
        <translation>sistema Botvinnik invertido</translation>
    </message>
    <message>
        <source>main line with d3</source>
        <translation>linha principal com d3</translation>
    </message>
    <message>
        <source>main line with b3</source>
        <translation>linha principal com b3</translation>
    </message>
    <message>
        <source>main line with d4</source>
        <translation>linha principal com d4</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn</source>
        <translation>Peão da Dama</translation>
    </message>
    <message>
        <source>Lundin (Kevitz-Mikenas) defence</source>
        <translation>defesa Lundin (Kevitz-Mikenas)</translation>
    </message>
    <message>
        <source>Charlick (Englund) gambit</source>
        <translation>gambito Charlick (Englund)</translation>
    </message>
    <message>
        <source>Englund gambit</source>
        <translation>gambito Englund</translation>
    </message>
    <message>
        <source>English defence</source>
        <translation>defesa inglesa</translation>
    </message>
    <message>
        <source>Polish defence</source>
        <translation>Defesa Polonesa</translation>
    </message>
    <message>
        <source>Franco-Indian (Keres) defence</source>
        <translation>defesa franco-índia (Keres)</translation>
    </message>
    <message>
        <source>Modern defence</source>
        <translation>Defesa Moderna</translation>
    </message>
    <message>
        <source>Beefeater defence</source>
        <translation>Defesa Beefeater</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Peão da Dama</translation>
    </message>
    <message>
        <source>Old Indian</source>
        <translation>Índia Antiga</translation>
    </message>
    <message>
        <source>Tartakower (Wade) variation</source>
        <translation>variante Tartakower (Wade)</translation>
    </message>
    <message>
        <source>Old Indian defence</source>
        <translation>Defesa Índia Antiga</translation>
    </message>
    <message>
        <source>Robatsch defence</source>
        <translation>Defesa Robatsch</translation>
    </message>
    <message>
        <source>Rossolimo variation</source>
        <translation>variante Rossolimo</translation>
    </message>
    <message>
        <source>Averbakh system</source>
        <translation>sistema Averbakh</translation>
    </message>
    <message>
        <source>Pterodactyl defence</source>
        <translation>Defesa Pterodáctilo</translation>
    </message>
    <message>
        <source>Randspringer variation</source>
        <translation>variante Randspringer</translation>
    </message>
    <message>
        <source>Kotov variation</source>
        <translation>variante Kotov</translation>
    </message>
    <message>
        <source>Old Benoni defence</source>
        <translation>Defesa Benoni Antiga</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Benoni Antiga</translation>
    </message>
    <message>
        <source>Franco-Benoni defence</source>
        <translation>defesa Franco-Benoni</translation>
    </message>
    <message>
        <source>Mujannah formation</source>
        <translation>formação Mujannah</translation>
    </message>
    <message>
        <source>Woozle defence</source>
        <translation>Defesa Woozle</translation>
    </message>
    <message>
        <source>Hawk (Habichd) defence</source>
        <translation>Defesa do Falcão (Habichd)</translation>
    </message>
    <message>
        <source>Schmid&apos;s system</source>
        <translation>sistema Schmid</translation>
    </message>
    <message>
        <source>Semi-Benoni (&apos;blockade variation&apos;)</source>
        <translation>Semi-Benoni (“variante do bloqueio”)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn game</source>
        <translation>Abertura do Peão da Dama</translation>
    </message>
    <message>
        <source>Bronstein gambit</source>
        <translation>gambito Bronstein</translation>
    </message>
    <message>
        <source>Canard opening</source>
        <translation>Abertura Canard</translation>
    </message>
    <message>
        <source>Paleface attack</source>
        <translation>Ataque Cara-Pálida</translation>
    </message>
    <message>
        <source>Blackmar-Diemer gambit</source>
        <translation>Gambito Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Gedult attack</source>
        <translation>Ataque Gedult</translation>
    </message>
    <message>
        <source>Trompovsky attack (Ruth</source>
        <translation>Ataque Trompowsky (Ruth</translation>
    </message>
    <message>
        <source>Opovcensky opening)</source>
        <translation>abertura Opocensky)</translation>
    </message>
    <message>
        <source>Torre attack</source>
        <translation>ataque Torre</translation>
    </message>
    <message>
        <source>Wagner gambit</source>
        <translation>gambito Wagner</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein system</source>
        <translation>sistema Yusupov-Rubinstein</translation>
    </message>
    <message>
        <source>Doery defence</source>
        <translation>Defesa Döry</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian defence</source>
        <translation>Defesa Índia da Dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian</source>
        <translation>Índia da Dama</translation>
    </message>
    <message>
        <source>Marienbad system</source>
        <translation>sistema Marienbad</translation>
    </message>
    <message>
        <source>Berg variation</source>
        <translation>variante Berg</translation>
    </message>
    <message>
        <source>King&apos;s Indian</source>
        <translation>Índia do Rei</translation>
    </message>
    <message>
        <source>East Indian defence</source>
        <translation>defesa índia oriental</translation>
    </message>
    <message>
        <source>London system</source>
        <translation>sistema Londres</translation>
    </message>
    <message>
        <source>fianchetto without c4</source>
        <translation>fianqueto sem c4</translation>
    </message>
    <message>
        <source>Kevitz-Trajkovich defence</source>
        <translation>Defesa Kevitz-Trajkovic</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian accelerated</source>
        <translation>Índia da Dama acelerada</translation>
    </message>
    <message>
        <source>Budapest defence declined</source>
        <translation>Defesa Budapeste recusada</translation>
    </message>
    <message>
        <source>Budapest</source>
        <translation>Budapeste</translation>
    </message>
    <message>
        <source>Fajarowicz variation</source>
        <translation>variante Fajarowicz</translation>
    </message>
    <message>
        <source>Fajarowicz</source>
        <translation>Fajarowicz</translation>
    </message>
    <message>
        <source>Steiner variation</source>
        <translation>variante Steiner</translation>
    </message>
    <message>
        <source>Budapest defence</source>
        <translation>Defesa Budapeste</translation>
    </message>
    <message>
        <source>Adler variation</source>
        <translation>variante Adler</translation>
    </message>
    <message>
        <source>Rubinstein variation</source>
        <translation>variante Rubinstein</translation>
    </message>
    <message>
        <source>Alekhine variation</source>
        <translation>variante Alekhine</translation>
    </message>
    <message>
        <source>Alekhine</source>
        <translation>Alekhine</translation>
    </message>
    <message>
        <source>Abonyi variation</source>
        <translation>variante Abonyi</translation>
    </message>
    <message>
        <source>Balogh gambit</source>
        <translation>gambito Balogh</translation>
    </message>
    <message>
        <source>Janowski variation</source>
        <translation>variante Janowski</translation>
    </message>
    <message>
        <source>Ukrainian variation</source>
        <translation>variante ucraniana</translation>
    </message>
    <message>
        <source>Dus-Khotimirsky variation</source>
        <translation>variante Dus-Khotimirsky</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>linha principal</translation>
    </message>
    <message>
        <source>Benoni defence</source>
        <translation>Defesa Benoni</translation>
    </message>
    <message>
        <source>Hromodka system</source>
        <translation>sistema Hromodka</translation>
    </message>
    <message>
        <source>Vulture defence</source>
        <translation>Defesa do Abutre</translation>
    </message>
    <message>
        <source>Czech Benoni defence</source>
        <translation>Defesa Benoni Tcheca</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Benoni Tcheca</translation>
    </message>
    <message>
        <source>King&apos;s Indian system</source>
        <translation>sistema índio do rei</translation>
    </message>
    <message>
        <source>Benko gambit</source>
        <translation>Gambito Benko</translation>
    </message>
    <message>
        <source>Benko gambit half accepted</source>
        <translation>Gambito Benko semiaceito</translation>
    </message>
    <message>
        <source>Zaitsev system</source>
        <translation>sistema Zaitsev</translation>
    </message>
    <message>
        <source>Nescafe Frappe attack</source>
        <translation>ataque Nescafé Frappé</translation>
    </message>
    <message>
        <source>Benko gambit accepted</source>
        <translation>Gambito Benko aceito</translation>
    </message>
    <message>
        <source>Nd2 variation</source>
        <translation>variante com Cd2</translation>
    </message>
    <message>
        <source>fianchetto variation</source>
        <translation>variante do fianqueto</translation>
    </message>
    <message>
        <source>Ne2 variation</source>
        <translation>variante com Ce2</translation>
    </message>
    <message>
        <source>Benoni</source>
        <translation>Benoni</translation>
    </message>
    <message>
        <source>Uhlmann variation</source>
        <translation>variante Uhlmann</translation>
    </message>
    <message>
        <source>Nimzovich (knight&apos;s tour) variation</source>
        <translation>variante Nimzowitsch (passeio do cavalo)</translation>
    </message>
    <message>
        <source>fianchetto</source>
        <translation>fianqueto</translation>
    </message>
    <message>
        <source>pawn storm variation</source>
        <translation>variante da avalanche de peões</translation>
    </message>
    <message>
        <source>Mikenas variation</source>
        <translation>variante Mikenas</translation>
    </message>
    <message>
        <source>four pawns attack</source>
        <translation>ataque dos quatro peões</translation>
    </message>
    <message>
        <source>classical with e4 and Nf3</source>
        <translation>variante clássica com e4 e Cf3</translation>
    </message>
    <message>
        <source>classical without 9.O-O</source>
        <translation>variante clássica sem 9.O-O</translation>
    </message>
    <message>
        <source>classical</source>
        <translation>variante clássica</translation>
    </message>
    <message>
        <source>classical with ...a6 and 10...Bg4</source>
        <translation>variante clássica com ...a6 e 10...Bg4</translation>
    </message>
    <message>
        <source>classical with ...Re8 and ...Na6</source>
        <translation>variante clássica com ...Te8 e ...Ca6</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Holandesa</translation>
    </message>
    <message>
        <source>Spielmann gambit</source>
        <translation>gambito Spielmann</translation>
    </message>
    <message>
        <source>Manhattan (Alapin</source>
        <translation>variante Manhattan (Alapin</translation>
    </message>
    <message>
        <source>Ulvestad) variation</source>
        <translation>Ulvestad)</translation>
    </message>
    <message>
        <source>Von Pretzel gambit</source>
        <translation>gambito Von Pretzel</translation>
    </message>
    <message>
        <source>Korchnoi attack</source>
        <translation>ataque Korchnoi</translation>
    </message>
    <message>
        <source>Krejcik gambit</source>
        <translation>gambito Krejcik</translation>
    </message>
    <message>
        <source>2.Bg5 variation</source>
        <translation>variante com 2.Bg5</translation>
    </message>
    <message>
        <source>Dutch defence</source>
        <translation>Defesa Holandesa</translation>
    </message>
    <message>
        <source>Blackburne variation</source>
        <translation>variante Blackburne</translation>
    </message>
    <message>
        <source>Leningrad</source>
        <translation>Leningrado</translation>
    </message>
    <message>
        <source>Basman system</source>
        <translation>sistema Basman</translation>
    </message>
    <message>
        <source>Karlsbad variation</source>
        <translation>variante Carlsbad</translation>
    </message>
    <message>
        <source>Staunton gambit</source>
        <translation>gambito Staunton</translation>
    </message>
    <message>
        <source>Balogh defence</source>
        <translation>defesa Balogh</translation>
    </message>
    <message>
        <source>Tartakower variation</source>
        <translation>variante Tartakower</translation>
    </message>
    <message>
        <source>Staunton&apos;s line</source>
        <translation>linha Staunton</translation>
    </message>
    <message>
        <source>Chigorin variation</source>
        <translation>variante Chigorin</translation>
    </message>
    <message>
        <source>Bladel variation</source>
        <translation>variante Bladel</translation>
    </message>
    <message>
        <source>Staunton gambit deferred</source>
        <translation>gambito Staunton adiado</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; Nc3</source>
        <translation>Holandesa com c4 e Cc3</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; g3</source>
        <translation>Holandesa com c4 e g3</translation>
    </message>
    <message>
        <source>Hort-Antoshin system</source>
        <translation>sistema Hort-Antoshin</translation>
    </message>
    <message>
        <source>Leningrad variation</source>
        <translation>variante Leningrado</translation>
    </message>
    <message>
        <source>main variation</source>
        <translation>variante principal</translation>
    </message>
    <message>
        <source>main variation with c6</source>
        <translation>variante principal com c6</translation>
    </message>
    <message>
        <source>main variation with Nc6</source>
        <translation>variante principal com Cc6</translation>
    </message>
    <message>
        <source>Dutch-Indian (Nimzo-Dutch) variation</source>
        <translation>variante índio-holandesa (nimzo-holandesa)</translation>
    </message>
    <message>
        <source>Dutch-Indian</source>
        <translation>Índio-Holandesa</translation>
    </message>
    <message>
        <source>stonewall variation</source>
        <translation>variante Stonewall</translation>
    </message>
    <message>
        <source>stonewall with Nc3</source>
        <translation>Stonewall com Cc3</translation>
    </message>
    <message>
        <source>stonewall</source>
        <translation>Stonewall</translation>
    </message>
    <message>
        <source>Botwinnik variation</source>
        <translation>variante Botvinnik</translation>
    </message>
    <message>
        <source>stonewall with Ba3</source>
        <translation>Stonewall com Ba3</translation>
    </message>
    <message>
        <source>stonewall: Chekhover variation</source>
        <translation>Stonewall: variante Chekhover</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation</source>
        <translation>variante Ilyin-Genevsky</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky</source>
        <translation>Ilyin-Genevsky</translation>
    </message>
    <message>
        <source>Winter variation</source>
        <translation>variante Winter</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with Qc2</source>
        <translation>variante Ilyin-Genevsky com Dc2</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with b3</source>
        <translation>variante Ilyin-Genevsky com b3</translation>
    </message>
    <message>
        <source>King&apos;s pawn opening</source>
        <translation>Abertura do Peão do Rei</translation>
    </message>
    <message>
        <source>Hippopotamus defence</source>
        <translation>Defesa Hipopótamo</translation>
    </message>
    <message>
        <source>Corn stalk defence</source>
        <translation>Defesa do Pé de Milho</translation>
    </message>
    <message>
        <source>Lemming defence</source>
        <translation>Defesa do Lêmingue</translation>
    </message>
    <message>
        <source>Fred</source>
        <translation>Fred</translation>
    </message>
    <message>
        <source>Barnes defence</source>
        <translation>Defesa Barnes</translation>
    </message>
    <message>
        <source>Fried fox defence</source>
        <translation>Defesa Fried Fox</translation>
    </message>
    <message>
        <source>Carr&apos;s defence</source>
        <translation>Defesa Carr</translation>
    </message>
    <message>
        <source>Reversed Grob (Borg/Basman defence/macho Grob)</source>
        <translation>Grob invertida (defesa Borg/Basman/macho Grob)</translation>
    </message>
    <message>
        <source>St. George (Baker) defence</source>
        <translation>Defesa São Jorge (Baker)</translation>
    </message>
    <message>
        <source>Owen defence</source>
        <translation>Defesa Owen</translation>
    </message>
    <message>
        <source>Guatemala defence</source>
        <translation>Defesa Guatemala</translation>
    </message>
    <message>
        <source>King&apos;s pawn</source>
        <translation>Peão do Rei</translation>
    </message>
    <message>
        <source>Nimzovich defence</source>
        <translation>defesa Nimzowitsch</translation>
    </message>
    <message>
        <source>Wheeler gambit</source>
        <translation>gambito Wheeler</translation>
    </message>
    <message>
        <source>Colorado counter</source>
        <translation>contragambito Colorado</translation>
    </message>
    <message>
        <source>Marshall gambit</source>
        <translation>gambito Marshall</translation>
    </message>
    <message>
        <source>Scandinavian (centre counter) defence</source>
        <translation>Defesa Escandinava (contragolpe central)</translation>
    </message>
    <message>
        <source>Scandinavian defence</source>
        <translation>Defesa Escandinava</translation>
    </message>
    <message>
        <source>Gruenfeld variation</source>
        <translation>variante Grünfeld</translation>
    </message>
    <message>
        <source>Scandinavian</source>
        <translation>Escandinava</translation>
    </message>
    <message>
        <source>Anderssen counter-attack</source>
        <translation>contra-ataque Anderssen</translation>
    </message>
    <message>
        <source>Anderssen counter-attack orthodox attack</source>
        <translation>ataque ortodoxo do contra-ataque Anderssen</translation>
    </message>
    <message>
        <source>Goteborg system</source>
        <translation>sistema Gotemburgo</translation>
    </message>
    <message>
        <source>Collijn variation</source>
        <translation>variante Collijn</translation>
    </message>
    <message>
        <source>Mieses-Kotrvc gambit</source>
        <translation>gambito Mieses-Kotrvc</translation>
    </message>
    <message>
        <source>Pytel-Wade variation</source>
        <translation>variante Pytel-Wade</translation>
    </message>
    <message>
        <source>Icelandic gambit</source>
        <translation>gambito islandês</translation>
    </message>
    <message>
        <source>Scandinavian gambit</source>
        <translation>Gambito Escandinavo</translation>
    </message>
    <message>
        <source>Marshall variation</source>
        <translation>variante Marshall</translation>
    </message>
    <message>
        <source>Kiel variation</source>
        <translation>variante Kiel</translation>
    </message>
    <message>
        <source>Richter variation</source>
        <translation>variante Richter</translation>
    </message>
    <message>
        <source>Alekhine&apos;s defence</source>
        <translation>Defesa Alekhine</translation>
    </message>
    <message>
        <source>Scandinavian variation</source>
        <translation>variante escandinava</translation>
    </message>
    <message>
        <source>Spielmann variation</source>
        <translation>variante Spielmann</translation>
    </message>
    <message>
        <source>Maroczy variation</source>
        <translation>variante Maróczy</translation>
    </message>
    <message>
        <source>Krejcik variation</source>
        <translation>variante Krejcik</translation>
    </message>
    <message>
        <source>Mokele Mbembe (Buecker) variation</source>
        <translation>variante Mokele Mbembe (Bücker)</translation>
    </message>
    <message>
        <source>Brooklyn defence</source>
        <translation>defesa Brooklyn</translation>
    </message>
    <message>
        <source>Kmoch variation</source>
        <translation>variante Kmoch</translation>
    </message>
    <message>
        <source>Saemisch attack</source>
        <translation>ataque Sämisch</translation>
    </message>
    <message>
        <source>Welling variation</source>
        <translation>variante Welling</translation>
    </message>
    <message>
        <source>two pawns&apos; (Lasker&apos;s) attack</source>
        <translation>ataque dos dois peões (Lasker)</translation>
    </message>
    <message>
        <source>two pawns&apos; attack</source>
        <translation>ataque dos dois peões</translation>
    </message>
    <message>
        <source>O&apos;Sullivan gambit</source>
        <translation>gambito O&apos;Sullivan</translation>
    </message>
    <message>
        <source>Balogh variation</source>
        <translation>variante Balogh</translation>
    </message>
    <message>
        <source>exchange variation</source>
        <translation>variante das trocas</translation>
    </message>
    <message>
        <source>exchange</source>
        <translation>variante das trocas</translation>
    </message>
    <message>
        <source>Karpov variation</source>
        <translation>variante Karpov</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky var.</source>
        <translation>variante Ilyin-Genevsky</translation>
    </message>
    <message>
        <source>Planinc variation</source>
        <translation>variante Planinc</translation>
    </message>
    <message>
        <source>Trifunovic variation</source>
        <translation>variante Trifunovic</translation>
    </message>
    <message>
        <source>modern</source>
        <translation>variante moderna</translation>
    </message>
    <message>
        <source>Larsen variation</source>
        <translation>variante Larsen</translation>
    </message>
    <message>
        <source>Schmid variation</source>
        <translation>variante Schmid</translation>
    </message>
    <message>
        <source>Panov variation</source>
        <translation>variante Panov</translation>
    </message>
    <message>
        <source>Vitolins attack</source>
        <translation>ataque Vitolins</translation>
    </message>
    <message>
        <source>Robatsch (modern) defence</source>
        <translation>Defesa Robatsch (Moderna)</translation>
    </message>
    <message>
        <source>Norwegian defence</source>
        <translation>Defesa Norueguesa</translation>
    </message>
    <message>
        <source>three pawns attack</source>
        <translation>ataque dos três peões</translation>
    </message>
    <message>
        <source>Gurgenidze variation</source>
        <translation>variante Gurgenidze</translation>
    </message>
    <message>
        <source>two knights variation</source>
        <translation>variante dos dois cavalos</translation>
    </message>
    <message>
        <source>two knights</source>
        <translation>dois cavalos</translation>
    </message>
    <message>
        <source>Suttles variation</source>
        <translation>variante Suttles</translation>
    </message>
    <message>
        <source>Pseudo-Austrian attack</source>
        <translation>ataque pseudoaustríaco</translation>
    </message>
    <message>
        <source>Pirc defence</source>
        <translation>Defesa Pirc</translation>
    </message>
    <message>
        <source>Pirc</source>
        <translation>Pirc</translation>
    </message>
    <message>
        <source>Ufimtsev-Pytel variation</source>
        <translation>variante Ufimtsev-Pytel</translation>
    </message>
    <message>
        <source>150 attack</source>
        <translation>ataque 150</translation>
    </message>
    <message>
        <source>Sveshnikov system</source>
        <translation>sistema Sveshnikov</translation>
    </message>
    <message>
        <source>Holmov system</source>
        <translation>sistema Kholmov</translation>
    </message>
    <message>
        <source>Byrne variation</source>
        <translation>variante Byrne</translation>
    </message>
    <message>
        <source>Chinese variation</source>
        <translation>variante chinesa</translation>
    </message>
    <message>
        <source>bayonet (Mariotti) attack</source>
        <translation>ataque da baioneta (Mariotti)</translation>
    </message>
    <message>
        <source>Geller&apos;s system</source>
        <translation>sistema Geller</translation>
    </message>
    <message>
        <source>classical (two knights) system</source>
        <translation>sistema clássico (dois cavalos)</translation>
    </message>
    <message>
        <source>h3 system</source>
        <translation>sistema com h3</translation>
    </message>
    <message>
        <source>classical system</source>
        <translation>sistema clássico</translation>
    </message>
    <message>
        <source>Austrian attack</source>
        <translation>ataque austríaco</translation>
    </message>
    <message>
        <source>dragon formation</source>
        <translation>formação do dragão</translation>
    </message>
    <message>
        <source>Ljubojevic variation</source>
        <translation>variante Ljubojevic</translation>
    </message>
    <message>
        <source>Caro-Kann defence</source>
        <translation>Defesa Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann</source>
        <translation>Caro-Kann</translation>
    </message>
    <message>
        <source>Hillbilly attack</source>
        <translation>ataque Hillbilly</translation>
    </message>
    <message>
        <source>anti-Caro-Kann defence</source>
        <translation>defesa anti-Caro-Kann</translation>
    </message>
    <message>
        <source>anti-anti-Caro-Kann defence</source>
        <translation>defesa anti-anti-Caro-Kann</translation>
    </message>
    <message>
        <source>closed (Breyer) variation</source>
        <translation>variante fechada (Breyer)</translation>
    </message>
    <message>
        <source>Goldman (Spielmann) variation</source>
        <translation>variante Goldman (Spielmann)</translation>
    </message>
    <message>
        <source>De Bruycker defence</source>
        <translation>Defesa De Bruycker</translation>
    </message>
    <message>
        <source>Caro-Masi defence</source>
        <translation>Defesa Caro-Masi</translation>
    </message>
    <message>
        <source>Tartakower (fantasy) variation</source>
        <translation>variante Tartakower (fantasia)</translation>
    </message>
    <message>
        <source>Edinburgh variation</source>
        <translation>variante de Edimburgo</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>variante do avanço</translation>
    </message>
    <message>
        <source>Short variation</source>
        <translation>variante Short</translation>
    </message>
    <message>
        <source>Panov-Botvinnik attack</source>
        <translation>ataque Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Panov-Botvinnik</source>
        <translation>Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Gunderam attack</source>
        <translation>ataque Gunderam</translation>
    </message>
    <message>
        <source>Herzog defence</source>
        <translation>defesa Herzog</translation>
    </message>
    <message>
        <source>normal variation</source>
        <translation>variante normal</translation>
    </message>
    <message>
        <source>Czerniak variation</source>
        <translation>variante Czerniak</translation>
    </message>
    <message>
        <source>Reifir (Spielmann) variation</source>
        <translation>variante Reifir (Spielmann)</translation>
    </message>
    <message>
        <source>Gurgenidze counter-attack</source>
        <translation>contra-ataque Gurgenidze</translation>
    </message>
    <message>
        <source>Gurgenidze system</source>
        <translation>sistema Gurgenidze</translation>
    </message>
    <message>
        <source>Rasa-Studier gambit</source>
        <translation>gambito Rasa-Studier</translation>
    </message>
    <message>
        <source>Alekhine gambit</source>
        <translation>gambito Alekhine</translation>
    </message>
    <message>
        <source>Tartakower (Nimzovich) variation</source>
        <translation>variante Tartakower (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Forgacs variation</source>
        <translation>variante Forgacs</translation>
    </message>
    <message>
        <source>Bronstein-Larsen variation</source>
        <translation>variante Bronstein-Larsen</translation>
    </message>
    <message>
        <source>Steinitz variation</source>
        <translation>variante Steinitz</translation>
    </message>
    <message>
        <source>Maroczy attack</source>
        <translation>ataque Maróczy</translation>
    </message>
    <message>
        <source>Spassky variation</source>
        <translation>variante Spassky</translation>
    </message>
    <message>
        <source>Sicilian defence</source>
        <translation>Defesa Siciliana</translation>
    </message>
    <message>
        <source>Sicilian</source>
        <translation>Siciliana</translation>
    </message>
    <message>
        <source>Gloria variation</source>
        <translation>variante Gloria</translation>
    </message>
    <message>
        <source>wing gambit</source>
        <translation>gambito da ala</translation>
    </message>
    <message>
        <source>Santasiere variation</source>
        <translation>variante Santasiere</translation>
    </message>
    <message>
        <source>Marienbad variation</source>
        <translation>variante Marienbad</translation>
    </message>
    <message>
        <source>Carlsbad variation</source>
        <translation>variante Carlsbad</translation>
    </message>
    <message>
        <source>Keres variation (2.Ne2)</source>
        <translation>variante Keres (2.Ce2)</translation>
    </message>
    <message>
        <source>Grand Prix attack</source>
        <translation>ataque Grand Prix</translation>
    </message>
    <message>
        <source>Smith-Morra gambit</source>
        <translation>gambito Smith-Morra</translation>
    </message>
    <message>
        <source>Andreaschek gambit</source>
        <translation>gambito Andreaschek</translation>
    </message>
    <message>
        <source>Chicago defence</source>
        <translation>defesa Chicago</translation>
    </message>
    <message>
        <source>Alapin&apos;s variation (2.c3)</source>
        <translation>variante Alapin (2.c3)</translation>
    </message>
    <message>
        <source>Heidenfeld variation</source>
        <translation>variante Heidenfeld</translation>
    </message>
    <message>
        <source>chameleon variation</source>
        <translation>variante camaleão</translation>
    </message>
    <message>
        <source>Schofman variation</source>
        <translation>variante Schofman</translation>
    </message>
    <message>
        <source>Smyslov variation</source>
        <translation>variante Smyslov</translation>
    </message>
    <message>
        <source>6.Ne2 e5 (Botvinnik)</source>
        <translation>6.Ce2 e5 (Botvinnik)</translation>
    </message>
    <message>
        <source>6.f4 e5 (Botvinnik)</source>
        <translation>6.f4 e5 (Botvinnik)</translation>
    </message>
    <message>
        <source>Stiletto (Althouse) variation</source>
        <translation>variante do estilete (Althouse)</translation>
    </message>
    <message>
        <source>Quinteros variation</source>
        <translation>variante Quinteros</translation>
    </message>
    <message>
        <source>Katalimov variation</source>
        <translation>variante Katalimov</translation>
    </message>
    <message>
        <source>Hungarian variation</source>
        <translation>variante húngara</translation>
    </message>
    <message>
        <source>Acton extension</source>
        <translation>extensão Acton</translation>
    </message>
    <message>
        <source>O&apos;Kelly variation</source>
        <translation>variante O&apos;Kelly</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein variation</source>
        <translation>variante Nimzowitsch-Rubinstein</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein; Rubinstein counter-gambit</source>
        <translation>Nimzowitsch-Rubinstein; contragambito Rubinstein</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (without ...d6)</source>
        <translation>ataque Nimzowitsch-Rossolimo (sem ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (with ...g6</source>
        <translation>ataque Nimzowitsch-Rossolimo (com ...g6</translation>
    </message>
    <message>
        <source>without ...d6)</source>
        <translation>sem ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack</source>
        <translation>ataque Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal variation</source>
        <translation>variante La Bourdonnais-Löwenthal</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal (Kalashnikov) variation</source>
        <translation>variante La Bourdonnais-Löwenthal (Kalashnikov)</translation>
    </message>
    <message>
        <source>Pelikan (Lasker/Sveshnikov) variation</source>
        <translation>variante Pelikan (Lasker/Sveshnikov)</translation>
    </message>
    <message>
        <source>Pelikan</source>
        <translation>Pelikan</translation>
    </message>
    <message>
        <source>Bird variation</source>
        <translation>variante Bird</translation>
    </message>
    <message>
        <source>Chelyabinsk variation</source>
        <translation>variante Chelyabinsk</translation>
    </message>
    <message>
        <source>Sveshnikov variation</source>
        <translation>variante Sveshnikov</translation>
    </message>
    <message>
        <source>accelerated fianchetto</source>
        <translation>fianqueto acelerado</translation>
    </message>
    <message>
        <source>modern variation with Bc4</source>
        <translation>variante moderna com Bc4</translation>
    </message>
    <message>
        <source>Maroczy bind</source>
        <translation>formação Maróczy</translation>
    </message>
    <message>
        <source>Simagin variation</source>
        <translation>variante Simagin</translation>
    </message>
    <message>
        <source>Breyer variation</source>
        <translation>variante Breyer</translation>
    </message>
    <message>
        <source>Anderssen variation</source>
        <translation>variante Anderssen</translation>
    </message>
    <message>
        <source>Pin variation (Sicilian counter-attack)</source>
        <translation>variante da cravada (contra-ataque siciliano)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>variante da cravada</translation>
    </message>
    <message>
        <source>Jaffe variation</source>
        <translation>variante Jaffe</translation>
    </message>
    <message>
        <source>Koch variation</source>
        <translation>variante Koch</translation>
    </message>
    <message>
        <source>Kan variation</source>
        <translation>variante Kan</translation>
    </message>
    <message>
        <source>Kan</source>
        <translation>Kan</translation>
    </message>
    <message>
        <source>Maroczy bind (Reti variation)</source>
        <translation>formação Maróczy (variante Réti)</translation>
    </message>
    <message>
        <source>Maroczy bind - Bronstein variation</source>
        <translation>formação Maróczy - variante Bronstein</translation>
    </message>
    <message>
        <source>Gipslis variation</source>
        <translation>variante Gipslis</translation>
    </message>
    <message>
        <source>Polugaievsky variation</source>
        <translation>variante Polugaevsky</translation>
    </message>
    <message>
        <source>Swiss cheese variation</source>
        <translation>variante do queijo suíço</translation>
    </message>
    <message>
        <source>Szen (&apos;anti-Taimanov&apos;) variation</source>
        <translation>variante Szén (“anti-Taimanov”)</translation>
    </message>
    <message>
        <source>Szen</source>
        <translation>Szén</translation>
    </message>
    <message>
        <source>hedgehog variation</source>
        <translation>variante ouriço</translation>
    </message>
    <message>
        <source>Szen variation</source>
        <translation>variante Szén</translation>
    </message>
    <message>
        <source>Dely-Kasparov gambit</source>
        <translation>gambito Dely-Kasparov</translation>
    </message>
    <message>
        <source>Taimanov</source>
        <translation>Taimanov</translation>
    </message>
    <message>
        <source>American attack</source>
        <translation>ataque americano</translation>
    </message>
    <message>
        <source>Taimanov (Bastrikov) variation</source>
        <translation>variante Taimanov (Bastrikov)</translation>
    </message>
    <message>
        <source>wing gambit deferred</source>
        <translation>gambito da ala adiado</translation>
    </message>
    <message>
        <source>Canal-Sokolsky (Nimzovich-Rossolimo</source>
        <translation>ataque Canal-Sokolsky (Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Moscow) attack</source>
        <translation>Moscou)</translation>
    </message>
    <message>
        <source>Canal-Sokolsky attack</source>
        <translation>ataque Canal-Sokolsky</translation>
    </message>
    <message>
        <source>Sokolsky variation</source>
        <translation>variante Sokolsky</translation>
    </message>
    <message>
        <source>Chekhover variation</source>
        <translation>variante Chekhover</translation>
    </message>
    <message>
        <source>Chekhover</source>
        <translation>Chekhover</translation>
    </message>
    <message>
        <source>Zaitsev variation</source>
        <translation>variante Zaitsev</translation>
    </message>
    <message>
        <source>Prins (Moscow) variation</source>
        <translation>variante Prins (Moscou)</translation>
    </message>
    <message>
        <source>Prins variation</source>
        <translation>variante Prins</translation>
    </message>
    <message>
        <source>Venice attack</source>
        <translation>ataque de Veneza</translation>
    </message>
    <message>
        <source>Sozin</source>
        <translation>Sozin</translation>
    </message>
    <message>
        <source>not Scheveningen</source>
        <translation>sem Scheveningen</translation>
    </message>
    <message>
        <source>Magnus Smith trap</source>
        <translation>cilada Magnus Smith</translation>
    </message>
    <message>
        <source>Benko variation</source>
        <translation>variante Benko</translation>
    </message>
    <message>
        <source>Boleslavsky variation</source>
        <translation>variante Boleslavsky</translation>
    </message>
    <message>
        <source>Boleslavsky</source>
        <translation>Boleslavsky</translation>
    </message>
    <message>
        <source>Louma variation</source>
        <translation>variante Louma</translation>
    </message>
    <message>
        <source>Richter-Rauzer</source>
        <translation>Richter-Rauzer</translation>
    </message>
    <message>
        <source>Bondarevsky variation</source>
        <translation>variante Bondarevsky</translation>
    </message>
    <message>
        <source>Podvebrady variation</source>
        <translation>variante Podebrady</translation>
    </message>
    <message>
        <source>Margate (Alekhine) variation</source>
        <translation>variante Margate (Alekhine)</translation>
    </message>
    <message>
        <source>Richter attack</source>
        <translation>ataque Richter</translation>
    </message>
    <message>
        <source>Rauzer attack</source>
        <translation>ataque Rauzer</translation>
    </message>
    <message>
        <source>7...Be7 defence</source>
        <translation>defesa com 7...Be7</translation>
    </message>
    <message>
        <source>7...a6 defence</source>
        <translation>defesa com 7...a6</translation>
    </message>
    <message>
        <source>dragon variation</source>
        <translation>variante do dragão</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>dragão</translation>
    </message>
    <message>
        <source>Levenfish variation</source>
        <translation>variante Levenfish</translation>
    </message>
    <message>
        <source>Levenfish; Flohr variation</source>
        <translation>Levenfish; variante Flohr</translation>
    </message>
    <message>
        <source>classical attack</source>
        <translation>ataque clássico</translation>
    </message>
    <message>
        <source>Amsterdam variation</source>
        <translation>variante de Amsterdã</translation>
    </message>
    <message>
        <source>Grigoriev variation</source>
        <translation>variante Grigoriev</translation>
    </message>
    <message>
        <source>Nottingham variation</source>
        <translation>variante Nottingham</translation>
    </message>
    <message>
        <source>Zollner gambit</source>
        <translation>gambito Zollner</translation>
    </message>
    <message>
        <source>Stockholm attack</source>
        <translation>ataque de Estocolmo</translation>
    </message>
    <message>
        <source>Bernard defence</source>
        <translation>defesa Bernard</translation>
    </message>
    <message>
        <source>Reti-Tartakower variation</source>
        <translation>variante Réti-Tartakower</translation>
    </message>
    <message>
        <source>Yugoslav attack</source>
        <translation>ataque iugoslavo</translation>
    </message>
    <message>
        <source>Rauser variation</source>
        <translation>variante Rauzer</translation>
    </message>
    <message>
        <source>Scheveningen variation</source>
        <translation>variante Scheveningen</translation>
    </message>
    <message>
        <source>Scheveningen</source>
        <translation>Scheveningen</translation>
    </message>
    <message>
        <source>Vitolins variation</source>
        <translation>variante Vitolins</translation>
    </message>
    <message>
        <source>Keres attack</source>
        <translation>ataque Keres</translation>
    </message>
    <message>
        <source>Tal variation</source>
        <translation>variante Tal</translation>
    </message>
    <message>
        <source>modern Scheveningen</source>
        <translation>Scheveningen moderna</translation>
    </message>
    <message>
        <source>main line with Nb3</source>
        <translation>linha principal com Cb3</translation>
    </message>
    <message>
        <source>Scheveningen (Paulsen)</source>
        <translation>Scheveningen (Paulsen)</translation>
    </message>
    <message>
        <source>Nd7 system</source>
        <translation>sistema com Cd7</translation>
    </message>
    <message>
        <source>classical variation with ...Qc7 and ...Nc6</source>
        <translation>variante clássica com ...Dc7 e ...Cc6</translation>
    </message>
    <message>
        <source>Maroczy system</source>
        <translation>sistema Maróczy</translation>
    </message>
    <message>
        <source>classical main line</source>
        <translation>linha principal clássica</translation>
    </message>
    <message>
        <source>Sozin attack</source>
        <translation>ataque Sozin</translation>
    </message>
    <message>
        <source>Sozin with ...a6 and ...b5</source>
        <translation>Sozin com ...a6 e ...b5</translation>
    </message>
    <message>
        <source>Leonhardt variation</source>
        <translation>variante Leonhardt</translation>
    </message>
    <message>
        <source>Fischer variation</source>
        <translation>variante Fischer</translation>
    </message>
    <message>
        <source>Velimirovic attack</source>
        <translation>ataque Velimirovic</translation>
    </message>
    <message>
        <source>Najdorf</source>
        <translation>Najdorf</translation>
    </message>
    <message>
        <source>Adams attack</source>
        <translation>ataque Adams</translation>
    </message>
    <message>
        <source>Lipnitzky attack</source>
        <translation>ataque Lipnitsky</translation>
    </message>
    <message>
        <source>Byrne (English) attack</source>
        <translation>ataque Byrne (inglês)</translation>
    </message>
    <message>
        <source>Zagreb (fianchetto) variation</source>
        <translation>variante Zagreb (fianqueto)</translation>
    </message>
    <message>
        <source>Opovcensky variation</source>
        <translation>variante Opocensky</translation>
    </message>
    <message>
        <source>Ivkov variation</source>
        <translation>variante Ivkov</translation>
    </message>
    <message>
        <source>Polugayevsky variation</source>
        <translation>variante Polugaevsky</translation>
    </message>
    <message>
        <source>Polugayevsky</source>
        <translation>Polugaevsky</translation>
    </message>
    <message>
        <source>Poisoned pawn variation</source>
        <translation>variante do peão envenenado</translation>
    </message>
    <message>
        <source>Browne variation</source>
        <translation>variante Browne</translation>
    </message>
    <message>
        <source>Goteborg (Argentine) variation</source>
        <translation>variante Gotemburgo (argentina)</translation>
    </message>
    <message>
        <source>Najdorf variation</source>
        <translation>variante Najdorf</translation>
    </message>
    <message>
        <source>7...Be7 main line</source>
        <translation>linha principal com 7...Be7</translation>
    </message>
    <message>
        <source>French defence</source>
        <translation>Defesa Francesa</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francesa</translation>
    </message>
    <message>
        <source>Reti (Spielmann) variation</source>
        <translation>variante Réti (Spielmann)</translation>
    </message>
    <message>
        <source>Steinitz attack</source>
        <translation>ataque Steinitz</translation>
    </message>
    <message>
        <source>Labourdonnais variation</source>
        <translation>variante La Bourdonnais</translation>
    </message>
    <message>
        <source>Wing gambit</source>
        <translation>gambito da ala</translation>
    </message>
    <message>
        <source>Pelikan variation</source>
        <translation>variante Pelikan</translation>
    </message>
    <message>
        <source>Two knights variation</source>
        <translation>variante dos dois cavalos</translation>
    </message>
    <message>
        <source>Reversed Philidor formation</source>
        <translation>formação Philidor invertida</translation>
    </message>
    <message>
        <source>Lengfellner system</source>
        <translation>Sistema Lengfellner</translation>
    </message>
    <message>
        <source>St. George defence</source>
        <translation>Defesa São Jorge</translation>
    </message>
    <message>
        <source>Schlechter variation</source>
        <translation>variante Schlechter</translation>
    </message>
    <message>
        <source>Alapin variation</source>
        <translation>variante Alapin</translation>
    </message>
    <message>
        <source>Svenonius variation</source>
        <translation>variante Svenonius</translation>
    </message>
    <message>
        <source>Nimzovich system</source>
        <translation>sistema Nimzowitsch</translation>
    </message>
    <message>
        <source>Wade variation</source>
        <translation>variante Wade</translation>
    </message>
    <message>
        <source>Paulsen attack</source>
        <translation>ataque Paulsen</translation>
    </message>
    <message>
        <source>Milner-Barry gambit</source>
        <translation>gambito Milner-Barry</translation>
    </message>
    <message>
        <source>Euwe variation</source>
        <translation>variante Euwe</translation>
    </message>
    <message>
        <source>Tarrasch</source>
        <translation>Tarrasch</translation>
    </message>
    <message>
        <source>Haberditz variation</source>
        <translation>variante Haberditz</translation>
    </message>
    <message>
        <source>Guimard variation</source>
        <translation>variante Guimard</translation>
    </message>
    <message>
        <source>Guimard main line</source>
        <translation>linha principal Guimard</translation>
    </message>
    <message>
        <source>closed variation</source>
        <translation>variante fechada</translation>
    </message>
    <message>
        <source>Botvinnik variation</source>
        <translation>variante Botvinnik</translation>
    </message>
    <message>
        <source>open variation</source>
        <translation>variante aberta</translation>
    </message>
    <message>
        <source>Eliskases variation</source>
        <translation>variante Eliskases</translation>
    </message>
    <message>
        <source>open</source>
        <translation>variante aberta</translation>
    </message>
    <message>
        <source>Paulsen variation</source>
        <translation>variante Paulsen</translation>
    </message>
    <message>
        <source>Fort Knox variation</source>
        <translation>variante Fort Knox</translation>
    </message>
    <message>
        <source>Rubinstein</source>
        <translation>Rubinstein</translation>
    </message>
    <message>
        <source>Capablanca line</source>
        <translation>linha Capablanca</translation>
    </message>
    <message>
        <source>Frere (Becker) variation</source>
        <translation>variante Frere (Becker)</translation>
    </message>
    <message>
        <source>Swiss variation</source>
        <translation>variante suíça</translation>
    </message>
    <message>
        <source>Henneberger variation</source>
        <translation>variante Henneberger</translation>
    </message>
    <message>
        <source>Steinitz</source>
        <translation>Steinitz</translation>
    </message>
    <message>
        <source>Bradford attack</source>
        <translation>ataque Bradford</translation>
    </message>
    <message>
        <source>Brodsky-Jones variation</source>
        <translation>variante Brodsky-Jones</translation>
    </message>
    <message>
        <source>Gledhill attack</source>
        <translation>ataque Gledhill</translation>
    </message>
    <message>
        <source>Burn variation</source>
        <translation>variante Burn</translation>
    </message>
    <message>
        <source>MacCutcheon variation</source>
        <translation>variante McCutcheon</translation>
    </message>
    <message>
        <source>MacCutcheon</source>
        <translation>McCutcheon</translation>
    </message>
    <message>
        <source>Bernstein variation</source>
        <translation>variante Bernstein</translation>
    </message>
    <message>
        <source>Dr. Olland (Dutch) variation</source>
        <translation>variante Dr. Olland (holandesa)</translation>
    </message>
    <message>
        <source>Duras variation</source>
        <translation>variante Duras</translation>
    </message>
    <message>
        <source>Anderssen-Richter variation</source>
        <translation>variante Anderssen-Richter</translation>
    </message>
    <message>
        <source>Vistaneckis (Nimzovich) variation</source>
        <translation>variante Vistaneckis (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Frankfurt variation</source>
        <translation>variante Frankfurt</translation>
    </message>
    <message>
        <source>Albin-Alekhine-Chatard attack</source>
        <translation>ataque Albin-Alekhine-Chatard</translation>
    </message>
    <message>
        <source>Teichmann variation</source>
        <translation>variante Teichmann</translation>
    </message>
    <message>
        <source>Tarrasch variation</source>
        <translation>variante Tarrasch</translation>
    </message>
    <message>
        <source>Pollock variation</source>
        <translation>variante Pollock</translation>
    </message>
    <message>
        <source>Stahlberg variation</source>
        <translation>variante Stahlberg</translation>
    </message>
    <message>
        <source>Winawer (Nimzovich) variation</source>
        <translation>variante Winawer (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Winawer</source>
        <translation>Winawer</translation>
    </message>
    <message>
        <source>Kondratiyev variation</source>
        <translation>variante Kondratiyev</translation>
    </message>
    <message>
        <source>fingerslip variation</source>
        <translation>variante do dedo escorregado</translation>
    </message>
    <message>
        <source>Alekhine (Maroczy) gambit</source>
        <translation>gambito Alekhine (Maróczy)</translation>
    </message>
    <message>
        <source>Alatortsev variation</source>
        <translation>variante Alatortsev</translation>
    </message>
    <message>
        <source>Petrosian variation</source>
        <translation>variante Petrosian</translation>
    </message>
    <message>
        <source>Russian variation</source>
        <translation>variante russa</translation>
    </message>
    <message>
        <source>Rauzer variation</source>
        <translation>variante Rauzer</translation>
    </message>
    <message>
        <source>positional main line</source>
        <translation>linha principal posicional</translation>
    </message>
    <message>
        <source>poisoned pawn variation</source>
        <translation>variante do peão envenenado</translation>
    </message>
    <message>
        <source>poisoned pawn</source>
        <translation>peão envenenado</translation>
    </message>
    <message>
        <source>Euwe-Gligoric variation</source>
        <translation>variante Euwe-Gligoric</translation>
    </message>
    <message>
        <source>Konstantinopolsky variation</source>
        <translation>variante Konstantinopolsky</translation>
    </message>
    <message>
        <source>King&apos;s pawn game</source>
        <translation>Abertura do Peão do Rei</translation>
    </message>
    <message>
        <source>Indian opening</source>
        <translation>abertura índia</translation>
    </message>
    <message>
        <source>Mengarini&apos;s opening</source>
        <translation>abertura Mengarini</translation>
    </message>
    <message>
        <source>King&apos;s head opening</source>
        <translation>abertura da cabeça do rei</translation>
    </message>
    <message>
        <source>Patzer opening</source>
        <translation>abertura do capivara</translation>
    </message>
    <message>
        <source>Napoleon&apos;s opening</source>
        <translation>abertura Napoleão</translation>
    </message>
    <message>
        <source>Lopez opening</source>
        <translation>abertura López</translation>
    </message>
    <message>
        <source>Alapin&apos;s opening</source>
        <translation>Abertura Alapin</translation>
    </message>
    <message>
        <source>Centre game</source>
        <translation>Abertura do Centro</translation>
    </message>
    <message>
        <source>Kieseritsky variation</source>
        <translation>variante Kieseritzky</translation>
    </message>
    <message>
        <source>Halasz gambit</source>
        <translation>Gambito Halasz</translation>
    </message>
    <message>
        <source>Danish gambit</source>
        <translation>Gambito Dinamarquês</translation>
    </message>
    <message>
        <source>Collijn defence</source>
        <translation>defesa Collijn</translation>
    </message>
    <message>
        <source>Schlechter defence</source>
        <translation>defesa Schlechter</translation>
    </message>
    <message>
        <source>Soerensen defence</source>
        <translation>defesa Sørensen</translation>
    </message>
    <message>
        <source>Charousek variation</source>
        <translation>variante Charousek</translation>
    </message>
    <message>
        <source>l&apos;Hermet variation</source>
        <translation>variante l&apos;Hermet</translation>
    </message>
    <message>
        <source>Berger variation</source>
        <translation>variante Berger</translation>
    </message>
    <message>
        <source>Kupreichik variation</source>
        <translation>variante Kupreichik</translation>
    </message>
    <message>
        <source>Hall variation</source>
        <translation>variante Hall</translation>
    </message>
    <message>
        <source>Bishop&apos;s opening</source>
        <translation>Abertura do Bispo</translation>
    </message>
    <message>
        <source>Philidor counter-attack</source>
        <translation>contra-ataque Philidor</translation>
    </message>
    <message>
        <source>Lisitsyn variation</source>
        <translation>variante Lisitsin</translation>
    </message>
    <message>
        <source>Calabrese counter-gambit</source>
        <translation>contragambito calabrês</translation>
    </message>
    <message>
        <source>Jaenisch variation</source>
        <translation>variante Jaenisch</translation>
    </message>
    <message>
        <source>Classical variation</source>
        <translation>variante clássica</translation>
    </message>
    <message>
        <source>Lopez gambit</source>
        <translation>gambito López</translation>
    </message>
    <message>
        <source>Philidor variation</source>
        <translation>variante Philidor</translation>
    </message>
    <message>
        <source>Pratt variation</source>
        <translation>variante Pratt</translation>
    </message>
    <message>
        <source>Lewis counter-gambit</source>
        <translation>contragambito Lewis</translation>
    </message>
    <message>
        <source>del Rio variation</source>
        <translation>variante del Rio</translation>
    </message>
    <message>
        <source>Lewis gambit</source>
        <translation>gambito Lewis</translation>
    </message>
    <message>
        <source>MacDonnell double gambit</source>
        <translation>gambito duplo McDonnell</translation>
    </message>
    <message>
        <source>Four pawns&apos; gambit</source>
        <translation>gambito dos quatro peões</translation>
    </message>
    <message>
        <source>Berlin defence</source>
        <translation>defesa berlinense</translation>
    </message>
    <message>
        <source>Greco gambit</source>
        <translation>gambito Greco</translation>
    </message>
    <message>
        <source>Ponziani gambit</source>
        <translation>gambito Ponziani</translation>
    </message>
    <message>
        <source>Urusov gambit</source>
        <translation>gambito Urusov</translation>
    </message>
    <message>
        <source>Vienna game</source>
        <translation>Abertura Vienense</translation>
    </message>
    <message>
        <source>Vienna</source>
        <translation>Vienense</translation>
    </message>
    <message>
        <source>Zhuravlev countergambit</source>
        <translation>contragambito Zhuravlev</translation>
    </message>
    <message>
        <source>Max Lange defence</source>
        <translation>defesa Max Lange</translation>
    </message>
    <message>
        <source>Fyfe gambit</source>
        <translation>gambito Fyfe</translation>
    </message>
    <message>
        <source>Vienna gambit</source>
        <translation>Gambito Vienense</translation>
    </message>
    <message>
        <source>Steinitz gambit</source>
        <translation>gambito Steinitz</translation>
    </message>
    <message>
        <source>Zukertort defence</source>
        <translation>defesa Zukertort</translation>
    </message>
    <message>
        <source>Fraser-Minckwitz variation</source>
        <translation>variante Fraser-Minckwitz</translation>
    </message>
    <message>
        <source>Hamppe-Allgaier gambit</source>
        <translation>gambito Hamppe-Allgaier</translation>
    </message>
    <message>
        <source>Hamppe-Muzio gambit</source>
        <translation>gambito Hamppe-Muzio</translation>
    </message>
    <message>
        <source>Hamppe-Muzio</source>
        <translation>Hamppe-Muzio</translation>
    </message>
    <message>
        <source>Dubois variation</source>
        <translation>variante Dubois</translation>
    </message>
    <message>
        <source>Pierce gambit</source>
        <translation>gambito Pierce</translation>
    </message>
    <message>
        <source>Rushmere attack</source>
        <translation>ataque Rushmere</translation>
    </message>
    <message>
        <source>Falkbeer variation</source>
        <translation>variante Falkbeer</translation>
    </message>
    <message>
        <source>Mengarini variation</source>
        <translation>variante Mengarini</translation>
    </message>
    <message>
        <source>Paulsen-Mieses variation</source>
        <translation>variante Paulsen-Mieses</translation>
    </message>
    <message>
        <source>&apos;Frankenstein-Dracula&apos; variation</source>
        <translation>variante “Frankenstein-Drácula”</translation>
    </message>
    <message>
        <source>Adams&apos; gambit</source>
        <translation>gambito Adams</translation>
    </message>
    <message>
        <source>Boden-Kieseritsky gambit</source>
        <translation>Gambito Boden-Kieseritzky</translation>
    </message>
    <message>
        <source>Lichtenhein defence</source>
        <translation>defesa Lichtenhein</translation>
    </message>
    <message>
        <source>Kaufmann variation</source>
        <translation>variante Kaufmann</translation>
    </message>
    <message>
        <source>Bardeleben variation</source>
        <translation>variante Bardeleben</translation>
    </message>
    <message>
        <source>Heyde variation</source>
        <translation>variante Heyde</translation>
    </message>
    <message>
        <source>Wurzburger trap</source>
        <translation>cilada Wurzburger</translation>
    </message>
    <message>
        <source>King&apos;s gambit</source>
        <translation>Gambito do Rei</translation>
    </message>
    <message>
        <source>King&apos;s gambit declined</source>
        <translation>Gambito do Rei Recusado</translation>
    </message>
    <message>
        <source>Keene&apos;s defence</source>
        <translation>defesa Keene</translation>
    </message>
    <message>
        <source>Mafia defence</source>
        <translation>defesa Máfia</translation>
    </message>
    <message>
        <source>Norwalde variation</source>
        <translation>variante Norwalde</translation>
    </message>
    <message>
        <source>Buecker gambit</source>
        <translation>gambito Bücker</translation>
    </message>
    <message>
        <source>Hanham variation</source>
        <translation>variante Hanham</translation>
    </message>
    <message>
        <source>Marshall attack</source>
        <translation>ataque Marshall</translation>
    </message>
    <message>
        <source>classical counter-gambit</source>
        <translation>contragambito clássico</translation>
    </message>
    <message>
        <source>Reti variation</source>
        <translation>variante Réti</translation>
    </message>
    <message>
        <source>Soldatenkov variation</source>
        <translation>variante Soldatenkov</translation>
    </message>
    <message>
        <source>Heath variation</source>
        <translation>variante Heath</translation>
    </message>
    <message>
        <source>Falkbeer counter-gambit</source>
        <translation>contragambito Falkbeer</translation>
    </message>
    <message>
        <source>Falkbeer</source>
        <translation>Falkbeer</translation>
    </message>
    <message>
        <source>Milner-Barry variation</source>
        <translation>variante Milner-Barry</translation>
    </message>
    <message>
        <source>Nimzovich counter-gambit</source>
        <translation>contragambito Nimzowitsch</translation>
    </message>
    <message>
        <source>Morphy gambit</source>
        <translation>gambito Morphy</translation>
    </message>
    <message>
        <source>Charousek gambit</source>
        <translation>gambito Charousek</translation>
    </message>
    <message>
        <source>King&apos;s gambit accepted</source>
        <translation>Gambito do Rei Aceito</translation>
    </message>
    <message>
        <source>Tumbleweed gambit</source>
        <translation>gambito Tumbleweed</translation>
    </message>
    <message>
        <source>Orsini gambit</source>
        <translation>gambito Orsini</translation>
    </message>
    <message>
        <source>Pawn&apos;s gambit (Stamma gambit)</source>
        <translation>gambito do peão (gambito Stamma)</translation>
    </message>
    <message>
        <source>Schurig gambit</source>
        <translation>gambito Schurig</translation>
    </message>
    <message>
        <source>Carrera (Basman) gambit</source>
        <translation>gambito Carrera (Basman)</translation>
    </message>
    <message>
        <source>Villemson (Steinitz) gambit</source>
        <translation>gambito Villemson (Steinitz)</translation>
    </message>
    <message>
        <source>Keres (Mason-Steinitz) gambit</source>
        <translation>gambito Keres (Mason-Steinitz)</translation>
    </message>
    <message>
        <source>Breyer gambit</source>
        <translation>gambito Breyer</translation>
    </message>
    <message>
        <source>Lesser bishop&apos;s (Petroff-Jaenisch-Tartakower) gambit</source>
        <translation>gambito menor do bispo (Petrov-Jaenisch-Tartakower)</translation>
    </message>
    <message>
        <source>bishop&apos;s gambit</source>
        <translation>gambito do bispo</translation>
    </message>
    <message>
        <source>Chigorin&apos;s attack</source>
        <translation>ataque Chigorin</translation>
    </message>
    <message>
        <source>Greco variation</source>
        <translation>variante Greco</translation>
    </message>
    <message>
        <source>classical defence</source>
        <translation>defesa clássica</translation>
    </message>
    <message>
        <source>Grimm attack</source>
        <translation>ataque Grimm</translation>
    </message>
    <message>
        <source>McDonnell attack</source>
        <translation>ataque McDonnell</translation>
    </message>
    <message>
        <source>Fraser variation</source>
        <translation>variante Fraser</translation>
    </message>
    <message>
        <source>Cozio attack</source>
        <translation>ataque Cozio</translation>
    </message>
    <message>
        <source>Boden defence</source>
        <translation>defesa Boden</translation>
    </message>
    <message>
        <source>Bryan counter-gambit</source>
        <translation>contragambito Bryan</translation>
    </message>
    <message>
        <source>Steinitz defence</source>
        <translation>defesa Steinitz</translation>
    </message>
    <message>
        <source>Maurian defence</source>
        <translation>defesa Maurian</translation>
    </message>
    <message>
        <source>Ruy Lopez defence</source>
        <translation>defesa Ruy López</translation>
    </message>
    <message>
        <source>Lopez-Gianutio counter-gambit</source>
        <translation>contragambito López-Gianutio</translation>
    </message>
    <message>
        <source>Hein variation</source>
        <translation>variante Hein</translation>
    </message>
    <message>
        <source>Bledow variation</source>
        <translation>variante Bledow</translation>
    </message>
    <message>
        <source>Gifford variation</source>
        <translation>variante Gifford</translation>
    </message>
    <message>
        <source>Boren-Svenonius variation</source>
        <translation>variante Boren-Svenonius</translation>
    </message>
    <message>
        <source>Morphy variation</source>
        <translation>variante Morphy</translation>
    </message>
    <message>
        <source>Cozio (Morphy) defence</source>
        <translation>defesa Cozio (Morphy)</translation>
    </message>
    <message>
        <source>King&apos;s knight&apos;s gambit</source>
        <translation>Gambito do Cavalo do Rei</translation>
    </message>
    <message>
        <source>Bonsch-Osmolovsky variation</source>
        <translation>variante Bonsch-Osmolovsky</translation>
    </message>
    <message>
        <source>Gianutio counter-gambit</source>
        <translation>contragambito Gianutio</translation>
    </message>
    <message>
        <source>Fischer defence</source>
        <translation>defesa Fischer</translation>
    </message>
    <message>
        <source>Becker defence</source>
        <translation>defesa Becker</translation>
    </message>
    <message>
        <source>Schallop defence</source>
        <translation>defesa Schallop</translation>
    </message>
    <message>
        <source>Cunningham defence</source>
        <translation>defesa Cunningham</translation>
    </message>
    <message>
        <source>Cunningham</source>
        <translation>Cunningham</translation>
    </message>
    <message>
        <source>Bertin gambit</source>
        <translation>gambito Bertin</translation>
    </message>
    <message>
        <source>three pawns gambit</source>
        <translation>gambito dos três peões</translation>
    </message>
    <message>
        <source>Euwe defence</source>
        <translation>defesa Euwe</translation>
    </message>
    <message>
        <source>Abbazia defence (classical defence</source>
        <translation>defesa Abbazia (defesa clássica</translation>
    </message>
    <message>
        <source>modern defence[!])</source>
        <translation>defesa moderna[!])</translation>
    </message>
    <message>
        <source>Abbazia defence</source>
        <translation>defesa Abbazia</translation>
    </message>
    <message>
        <source>Quaade gambit</source>
        <translation>gambito Quaade</translation>
    </message>
    <message>
        <source>Rosentreter gambit</source>
        <translation>gambito Rosentreter</translation>
    </message>
    <message>
        <source>Soerensen gambit</source>
        <translation>gambito Sørensen</translation>
    </message>
    <message>
        <source>Blachly gambit</source>
        <translation>gambito Blachly</translation>
    </message>
    <message>
        <source>Lolli gambit (wild Muzio gambit)</source>
        <translation>gambito Lolli (gambito Muzio selvagem)</translation>
    </message>
    <message>
        <source>Lolli gambit</source>
        <translation>gambito Lolli</translation>
    </message>
    <message>
        <source>Young variation</source>
        <translation>variante Young</translation>
    </message>
    <message>
        <source>Ghulam Kassim gambit</source>
        <translation>gambito Ghulam Kassim</translation>
    </message>
    <message>
        <source>MacDonnell gambit</source>
        <translation>gambito McDonnell</translation>
    </message>
    <message>
        <source>Salvio gambit</source>
        <translation>gambito Salvio</translation>
    </message>
    <message>
        <source>Silberschmidt gambit</source>
        <translation>gambito Silberschmidt</translation>
    </message>
    <message>
        <source>Cochrane gambit</source>
        <translation>gambito Cochrane</translation>
    </message>
    <message>
        <source>Herzfeld gambit</source>
        <translation>gambito Herzfeld</translation>
    </message>
    <message>
        <source>Muzio gambit</source>
        <translation>gambito Muzio</translation>
    </message>
    <message>
        <source>double Muzio gambit</source>
        <translation>gambito Muzio duplo</translation>
    </message>
    <message>
        <source>From defence</source>
        <translation>defesa From</translation>
    </message>
    <message>
        <source>Holloway defence</source>
        <translation>defesa Holloway</translation>
    </message>
    <message>
        <source>Kling and Horwitz counter-attack</source>
        <translation>contra-ataque Kling e Horwitz</translation>
    </message>
    <message>
        <source>Brentano defence</source>
        <translation>defesa Brentano</translation>
    </message>
    <message>
        <source>Hanstein gambit</source>
        <translation>gambito Hanstein</translation>
    </message>
    <message>
        <source>Philidor gambit</source>
        <translation>gambito Philidor</translation>
    </message>
    <message>
        <source>Schultz variation</source>
        <translation>variante Schultz</translation>
    </message>
    <message>
        <source>Allgaier gambit</source>
        <translation>gambito Allgaier</translation>
    </message>
    <message>
        <source>Allgaier</source>
        <translation>Allgaier</translation>
    </message>
    <message>
        <source>Horny defence</source>
        <translation>defesa Horny</translation>
    </message>
    <message>
        <source>Thorold variation</source>
        <translation>variante Thorold</translation>
    </message>
    <message>
        <source>Cook variation</source>
        <translation>variante Cook</translation>
    </message>
    <message>
        <source>Blackburne gambit</source>
        <translation>gambito Blackburne</translation>
    </message>
    <message>
        <source>Walker attack</source>
        <translation>ataque Walker</translation>
    </message>
    <message>
        <source>Urusov attack</source>
        <translation>ataque Urusov</translation>
    </message>
    <message>
        <source>Kieseritsky</source>
        <translation>Kieseritzky</translation>
    </message>
    <message>
        <source>Paulsen defence</source>
        <translation>defesa Paulsen</translation>
    </message>
    <message>
        <source>long whip (Stockwhip</source>
        <translation>defesa do chicote longo (Stockwhip</translation>
    </message>
    <message>
        <source>classical) defence</source>
        <translation>clássica)</translation>
    </message>
    <message>
        <source>long whip defence</source>
        <translation>defesa do chicote longo</translation>
    </message>
    <message>
        <source>Brentano (Campbell) defence</source>
        <translation>defesa Brentano (Campbell)</translation>
    </message>
    <message>
        <source>Kaplanek variation</source>
        <translation>variante Kaplanek</translation>
    </message>
    <message>
        <source>Caro variation</source>
        <translation>variante Caro</translation>
    </message>
    <message>
        <source>Salvio (Rosenthal) defence</source>
        <translation>defesa Salvio (Rosenthal)</translation>
    </message>
    <message>
        <source>Salvio defence</source>
        <translation>defesa Salvio</translation>
    </message>
    <message>
        <source>Cozio variation</source>
        <translation>variante Cozio</translation>
    </message>
    <message>
        <source>Polerio defence</source>
        <translation>defesa Polerio</translation>
    </message>
    <message>
        <source>Neumann defence</source>
        <translation>defesa Neumann</translation>
    </message>
    <message>
        <source>Kolisch defence</source>
        <translation>defesa Kolisch</translation>
    </message>
    <message>
        <source>Riviere variation</source>
        <translation>variante Riviere</translation>
    </message>
    <message>
        <source>Rice gambit</source>
        <translation>gambito Rice</translation>
    </message>
    <message>
        <source>King&apos;s knight opening</source>
        <translation>Abertura do Cavalo do Rei</translation>
    </message>
    <message>
        <source>Gunderam defence</source>
        <translation>Defesa Gunderam</translation>
    </message>
    <message>
        <source>Greco defence</source>
        <translation>Defesa Greco</translation>
    </message>
    <message>
        <source>Damiano&apos;s defence</source>
        <translation>Defesa Damiano</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit (elephant gambit)</source>
        <translation>Contragambito do Peão da Dama (gambito do elefante)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit</source>
        <translation>Contragambito do Peão da Dama</translation>
    </message>
    <message>
        <source>Maroczy gambit</source>
        <translation>gambito Maróczy</translation>
    </message>
    <message>
        <source>Latvian counter-gambit</source>
        <translation>Contragambito Letão</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Gambito Letão</translation>
    </message>
    <message>
        <source>Fraser defence</source>
        <translation>defesa Fraser</translation>
    </message>
    <message>
        <source>Latvian gambit</source>
        <translation>Gambito Letão</translation>
    </message>
    <message>
        <source>Behting variation</source>
        <translation>variante Behting</translation>
    </message>
    <message>
        <source>Polerio variation</source>
        <translation>variante Polerio</translation>
    </message>
    <message>
        <source>corkscrew counter-gambit</source>
        <translation>contragambito saca-rolhas</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Defesa Philidor</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>Lopez counter-gambit</source>
        <translation>contragambito López</translation>
    </message>
    <message>
        <source>Philidor counter-gambit</source>
        <translation>contragambito Philidor</translation>
    </message>
    <message>
        <source>del Rio attack</source>
        <translation>ataque del Rio</translation>
    </message>
    <message>
        <source>Zukertort variation</source>
        <translation>variante Zukertort</translation>
    </message>
    <message>
        <source>Boden variation</source>
        <translation>variante Boden</translation>
    </message>
    <message>
        <source>Nimzovich (Jaenisch) variation</source>
        <translation>variante Nimzowitsch (Jaenisch)</translation>
    </message>
    <message>
        <source>Improved Hanham variation</source>
        <translation>variante Hanham melhorada</translation>
    </message>
    <message>
        <source>Sozin variation</source>
        <translation>variante Sozin</translation>
    </message>
    <message>
        <source>Larobok variation</source>
        <translation>variante Larobok</translation>
    </message>
    <message>
        <source>Rellstab variation</source>
        <translation>variante Rellstab</translation>
    </message>
    <message>
        <source>Locock variation</source>
        <translation>variante Locock</translation>
    </message>
    <message>
        <source>Klein variation</source>
        <translation>variante Klein</translation>
    </message>
    <message>
        <source>Hanham</source>
        <translation>Hanham</translation>
    </message>
    <message>
        <source>Krause variation</source>
        <translation>variante Krause</translation>
    </message>
    <message>
        <source>Delmar variation</source>
        <translation>variante Delmar</translation>
    </message>
    <message>
        <source>Petrov&apos;s defence</source>
        <translation>Defesa Petrov</translation>
    </message>
    <message>
        <source>Petrov</source>
        <translation>Petrov</translation>
    </message>
    <message>
        <source>French attack</source>
        <translation>ataque francês</translation>
    </message>
    <message>
        <source>Kaufmann attack</source>
        <translation>ataque Kaufmann</translation>
    </message>
    <message>
        <source>Nimzovich attack</source>
        <translation>ataque Nimzowitsch</translation>
    </message>
    <message>
        <source>Cozio (Lasker) attack</source>
        <translation>ataque Cozio (Lasker)</translation>
    </message>
    <message>
        <source>Mason variation</source>
        <translation>variante Mason</translation>
    </message>
    <message>
        <source>Marshall trap</source>
        <translation>cilada Marshall</translation>
    </message>
    <message>
        <source>close variation</source>
        <translation>variante fechada</translation>
    </message>
    <message>
        <source>Damiano variation</source>
        <translation>variante Damiano</translation>
    </message>
    <message>
        <source>Petrov three knights game</source>
        <translation>Petrov dos Três Cavalos</translation>
    </message>
    <message>
        <source>Italian variation</source>
        <translation>variante italiana</translation>
    </message>
    <message>
        <source>modern (Steinitz) attack</source>
        <translation>ataque moderno (Steinitz)</translation>
    </message>
    <message>
        <source>modern attack</source>
        <translation>ataque moderno</translation>
    </message>
    <message>
        <source>Symmetrical variation</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>Irish (Chicago) gambit</source>
        <translation>Gambito Irlandês (Chicago)</translation>
    </message>
    <message>
        <source>Konstantinopolsky opening</source>
        <translation>Abertura Konstantinopolsky</translation>
    </message>
    <message>
        <source>Dresden opening</source>
        <translation>Abertura de Dresden</translation>
    </message>
    <message>
        <source>Inverted Hungarian</source>
        <translation>Húngara invertida</translation>
    </message>
    <message>
        <source>Inverted Hanham</source>
        <translation>Hanham invertida</translation>
    </message>
    <message>
        <source>Tayler opening</source>
        <translation>Abertura Tayler</translation>
    </message>
    <message>
        <source>Ponziani opening</source>
        <translation>Abertura Ponziani</translation>
    </message>
    <message>
        <source>Ponziani</source>
        <translation>Ponziani</translation>
    </message>
    <message>
        <source>Jaenisch counter-attack</source>
        <translation>contra-ataque Jaenisch</translation>
    </message>
    <message>
        <source>Ponziani counter-gambit</source>
        <translation>Contragambito Ponziani</translation>
    </message>
    <message>
        <source>Schmidt attack</source>
        <translation>ataque Schmidt</translation>
    </message>
    <message>
        <source>Cordel variation</source>
        <translation>variante Cordel</translation>
    </message>
    <message>
        <source>Scotch opening</source>
        <translation>Abertura Escocesa</translation>
    </message>
    <message>
        <source>Scotch</source>
        <translation>Escocesa</translation>
    </message>
    <message>
        <source>Lolli variation</source>
        <translation>variante Lolli</translation>
    </message>
    <message>
        <source>Cochrane variation</source>
        <translation>variante Cochrane</translation>
    </message>
    <message>
        <source>Relfsson gambit (&apos;MacLopez&apos;)</source>
        <translation>gambito Relfsson (“MacLopez”)</translation>
    </message>
    <message>
        <source>Goering gambit</source>
        <translation>gambito Göring</translation>
    </message>
    <message>
        <source>Sea-cadet mate</source>
        <translation>mate do cadete</translation>
    </message>
    <message>
        <source>Scotch gambit</source>
        <translation>Gambito Escocês</translation>
    </message>
    <message>
        <source>Anderssen (Paulsen</source>
        <translation>contra-ataque Anderssen (Paulsen</translation>
    </message>
    <message>
        <source>Suhle) counter-attack</source>
        <translation>Suhle)</translation>
    </message>
    <message>
        <source>Cochrane-Shumov defence</source>
        <translation>defesa Cochrane-Shumov</translation>
    </message>
    <message>
        <source>Vitzhum attack</source>
        <translation>ataque Vitzthum</translation>
    </message>
    <message>
        <source>Hanneken variation</source>
        <translation>variante Hanneken</translation>
    </message>
    <message>
        <source>Benima defence</source>
        <translation>defesa Benima</translation>
    </message>
    <message>
        <source>Dubois-Reti defence</source>
        <translation>defesa Dubois-Réti</translation>
    </message>
    <message>
        <source>Scotch game</source>
        <translation>Abertura Escocesa</translation>
    </message>
    <message>
        <source>Ghulam Kassim variation</source>
        <translation>variante Ghulam Kassim</translation>
    </message>
    <message>
        <source>Pulling counter-attack</source>
        <translation>contra-ataque Pulling</translation>
    </message>
    <message>
        <source>Horwitz attack</source>
        <translation>ataque Horwitz</translation>
    </message>
    <message>
        <source>Rosenthal variation</source>
        <translation>variante Rosenthal</translation>
    </message>
    <message>
        <source>Fraser attack</source>
        <translation>ataque Fraser</translation>
    </message>
    <message>
        <source>Schmidt variation</source>
        <translation>variante Schmidt</translation>
    </message>
    <message>
        <source>Mieses variation</source>
        <translation>variante Mieses</translation>
    </message>
    <message>
        <source>Blackburne attack</source>
        <translation>ataque Blackburne</translation>
    </message>
    <message>
        <source>Gottschall variation</source>
        <translation>variante Gottschall</translation>
    </message>
    <message>
        <source>Paulsen</source>
        <translation>Paulsen</translation>
    </message>
    <message>
        <source>Gunsberg defence</source>
        <translation>defesa Gunsberg</translation>
    </message>
    <message>
        <source>Meitner variation</source>
        <translation>variante Meitner</translation>
    </message>
    <message>
        <source>Blumenfeld attack</source>
        <translation>ataque Blumenfeld</translation>
    </message>
    <message>
        <source>Potter variation</source>
        <translation>variante Potter</translation>
    </message>
    <message>
        <source>Three knights game</source>
        <translation>Abertura dos Três Cavalos</translation>
    </message>
    <message>
        <source>Three knights</source>
        <translation>Três Cavalos</translation>
    </message>
    <message>
        <source>Winawer defence (Gothic defence)</source>
        <translation>defesa Winawer (defesa gótica)</translation>
    </message>
    <message>
        <source>Four knights game</source>
        <translation>Abertura dos Quatro Cavalos</translation>
    </message>
    <message>
        <source>Four knights</source>
        <translation>Quatro Cavalos</translation>
    </message>
    <message>
        <source>Schultze-Mueller gambit</source>
        <translation>gambito Schultze-Müller</translation>
    </message>
    <message>
        <source>Gunsberg variation</source>
        <translation>variante Gunsberg</translation>
    </message>
    <message>
        <source>Scotch variation</source>
        <translation>variante escocesa</translation>
    </message>
    <message>
        <source>Belgrade gambit</source>
        <translation>gambito de Belgrado</translation>
    </message>
    <message>
        <source>Spanish variation</source>
        <translation>variante espanhola</translation>
    </message>
    <message>
        <source>Ranken variation</source>
        <translation>variante Ranken</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>variante espanhola</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit</source>
        <translation>contragambito Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit Maroczy variation</source>
        <translation>variante Maróczy do contragambito Rubinstein</translation>
    </message>
    <message>
        <source>double Ruy Lopez</source>
        <translation>Ruy López dupla</translation>
    </message>
    <message>
        <source>Gunsberg counter-attack</source>
        <translation>contra-ataque Gunsberg</translation>
    </message>
    <message>
        <source>Metger unpin</source>
        <translation>descravada de Metger</translation>
    </message>
    <message>
        <source>Pillsbury variation</source>
        <translation>variante Pillsbury</translation>
    </message>
    <message>
        <source>Blake variation</source>
        <translation>variante Blake</translation>
    </message>
    <message>
        <source>Nimzovich (Paulsen) variation</source>
        <translation>variante Nimzowitsch (Paulsen)</translation>
    </message>
    <message>
        <source>Blackburne shilling gambit</source>
        <translation>Gambito do Xelim de Blackburne</translation>
    </message>
    <message>
        <source>Rousseau gambit</source>
        <translation>Gambito Rousseau</translation>
    </message>
    <message>
        <source>Hungarian defence</source>
        <translation>Defesa Húngara</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>four knights variation</source>
        <translation>variante dos quatro cavalos</translation>
    </message>
    <message>
        <source>Jerome gambit</source>
        <translation>gambito Jerome</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Giuoco Pianissimo</translation>
    </message>
    <message>
        <source>Italian four knights variation</source>
        <translation>variante italiana dos quatro cavalos</translation>
    </message>
    <message>
        <source>Canal variation</source>
        <translation>variante Canal</translation>
    </message>
    <message>
        <source>Evans gambit declined</source>
        <translation>Gambito Evans recusado</translation>
    </message>
    <message>
        <source>Lange variation</source>
        <translation>variante Lange</translation>
    </message>
    <message>
        <source>Pavlov variation</source>
        <translation>variante Pavlov</translation>
    </message>
    <message>
        <source>Hirschbach variation</source>
        <translation>variante Hirschbach</translation>
    </message>
    <message>
        <source>Vasquez variation</source>
        <translation>variante Vasquez</translation>
    </message>
    <message>
        <source>Hicken variation</source>
        <translation>variante Hicken</translation>
    </message>
    <message>
        <source>Showalter variation</source>
        <translation>variante Showalter</translation>
    </message>
    <message>
        <source>Evans counter-gambit</source>
        <translation>Contragambito Evans</translation>
    </message>
    <message>
        <source>Evans gambit</source>
        <translation>Gambito Evans</translation>
    </message>
    <message>
        <source>Ulvestad variation</source>
        <translation>variante Ulvestad</translation>
    </message>
    <message>
        <source>Morphy attack</source>
        <translation>ataque Morphy</translation>
    </message>
    <message>
        <source>Goering attack</source>
        <translation>ataque Göring</translation>
    </message>
    <message>
        <source>Fraser-Mortimer attack</source>
        <translation>ataque Fraser-Mortimer</translation>
    </message>
    <message>
        <source>Stone-Ware variation</source>
        <translation>variante Stone-Ware</translation>
    </message>
    <message>
        <source>Mayet defence</source>
        <translation>defesa Mayet</translation>
    </message>
    <message>
        <source>compromised defence</source>
        <translation>defesa comprometida</translation>
    </message>
    <message>
        <source>Tartakower attack</source>
        <translation>ataque Tartakower</translation>
    </message>
    <message>
        <source>Richardson attack</source>
        <translation>ataque Richardson</translation>
    </message>
    <message>
        <source>Waller attack</source>
        <translation>ataque Waller</translation>
    </message>
    <message>
        <source>Lasker defence</source>
        <translation>defesa Lasker</translation>
    </message>
    <message>
        <source>Sanders-Alapin variation</source>
        <translation>variante Sanders-Alapin</translation>
    </message>
    <message>
        <source>Alapin-Steinitz variation</source>
        <translation>variante Alapin-Steinitz</translation>
    </message>
    <message>
        <source>LaBourdonnais variation</source>
        <translation>variante La Bourdonnais</translation>
    </message>
    <message>
        <source>centre-holding variation</source>
        <translation>variante da manutenção do centro</translation>
    </message>
    <message>
        <source>Mestel variation</source>
        <translation>variante Mestel</translation>
    </message>
    <message>
        <source>Eisinger variation</source>
        <translation>variante Eisinger</translation>
    </message>
    <message>
        <source>Bird&apos;s attack</source>
        <translation>ataque Bird</translation>
    </message>
    <message>
        <source>Cracow variation</source>
        <translation>variante de Cracóvia</translation>
    </message>
    <message>
        <source>Greco&apos;s attack</source>
        <translation>ataque Greco</translation>
    </message>
    <message>
        <source>Aitken variation</source>
        <translation>variante Aitken</translation>
    </message>
    <message>
        <source>Moeller (Therkatz) attack</source>
        <translation>ataque Möller (Therkatz)</translation>
    </message>
    <message>
        <source>Therkatz-Herzog variation</source>
        <translation>variante Therkatz-Herzog</translation>
    </message>
    <message>
        <source>Moeller</source>
        <translation>Möller</translation>
    </message>
    <message>
        <source>bayonet attack</source>
        <translation>ataque da baioneta</translation>
    </message>
    <message>
        <source>Two knights defence</source>
        <translation>Defesa dos Dois Cavalos</translation>
    </message>
    <message>
        <source>Giuoco piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>Rosentreter variation</source>
        <translation>variante Rosentreter</translation>
    </message>
    <message>
        <source>Holzhausen attack</source>
        <translation>ataque Holzhausen</translation>
    </message>
    <message>
        <source>Two knights defence (Modern bishop&apos;s opening)</source>
        <translation>Defesa dos Dois Cavalos (abertura do bispo moderna)</translation>
    </message>
    <message>
        <source>Keidanz variation</source>
        <translation>variante Keidanz</translation>
    </message>
    <message>
        <source>Perreux variation</source>
        <translation>variante Perreux</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Dois Cavalos</translation>
    </message>
    <message>
        <source>Max Lange attack</source>
        <translation>ataque Max Lange</translation>
    </message>
    <message>
        <source>Loman defence</source>
        <translation>defesa Loman</translation>
    </message>
    <message>
        <source>Yurdansky attack</source>
        <translation>ataque Yurdansky</translation>
    </message>
    <message>
        <source>Wilkes Barre (Traxler) variation</source>
        <translation>variante Wilkes Barre (Traxler)</translation>
    </message>
    <message>
        <source>Fritz variation</source>
        <translation>variante Fritz</translation>
    </message>
    <message>
        <source>Fritz</source>
        <translation>Fritz</translation>
    </message>
    <message>
        <source>Gruber variation</source>
        <translation>variante Gruber</translation>
    </message>
    <message>
        <source>Lolli attack</source>
        <translation>ataque Lolli</translation>
    </message>
    <message>
        <source>Pincus variation</source>
        <translation>variante Pincus</translation>
    </message>
    <message>
        <source>Fegatello attack</source>
        <translation>ataque Fegatello</translation>
    </message>
    <message>
        <source>Yankovich variation</source>
        <translation>variante Yankovich</translation>
    </message>
    <message>
        <source>Paoli variation</source>
        <translation>variante Paoli</translation>
    </message>
    <message>
        <source>Colman variation</source>
        <translation>variante Colman</translation>
    </message>
    <message>
        <source>Knorre variation</source>
        <translation>variante Knorre</translation>
    </message>
    <message>
        <source>Goering variation</source>
        <translation>variante Göring</translation>
    </message>
    <message>
        <source>Ruy Lopez (Spanish opening)</source>
        <translation>Ruy López (Abertura Espanhola)</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Ruy López</translation>
    </message>
    <message>
        <source>Nuernberg variation</source>
        <translation>variante de Nuremberg</translation>
    </message>
    <message>
        <source>Pollock defence</source>
        <translation>defesa Pollock</translation>
    </message>
    <message>
        <source>Lucena defence</source>
        <translation>defesa Lucena</translation>
    </message>
    <message>
        <source>Vinogradov variation</source>
        <translation>variante Vinogradov</translation>
    </message>
    <message>
        <source>fianchetto (Smyslov/Barnes) defence</source>
        <translation>defesa do fianqueto (Smyslov/Barnes)</translation>
    </message>
    <message>
        <source>Cozio defence</source>
        <translation>defesa Cozio</translation>
    </message>
    <message>
        <source>Bird&apos;s defence</source>
        <translation>defesa Bird</translation>
    </message>
    <message>
        <source>old Steinitz defence</source>
        <translation>defesa Steinitz antiga</translation>
    </message>
    <message>
        <source>semi-Duras variation</source>
        <translation>variante semi-Duras</translation>
    </message>
    <message>
        <source>Schliemann defence</source>
        <translation>defesa Schliemann</translation>
    </message>
    <message>
        <source>classical (Cordel) defence</source>
        <translation>defesa clássica (Cordel)</translation>
    </message>
    <message>
        <source>Benelux variation  </source>
        <translation>variante Benelux</translation>
    </message>
    <message>
        <source>Cordel gambit</source>
        <translation>gambito Cordel</translation>
    </message>
    <message>
        <source>Nyholm attack</source>
        <translation>ataque Nyholm</translation>
    </message>
    <message>
        <source>Mortimer variation</source>
        <translation>variante Mortimer</translation>
    </message>
    <message>
        <source>Mortimer trap</source>
        <translation>cilada Mortimer</translation>
    </message>
    <message>
        <source>Beverwijk variation</source>
        <translation>variante Beverwijk</translation>
    </message>
    <message>
        <source>Tarrasch trap</source>
        <translation>cilada Tarrasch</translation>
    </message>
    <message>
        <source>closed Berlin defence</source>
        <translation>defesa berlinense fechada</translation>
    </message>
    <message>
        <source>Wolf variation</source>
        <translation>variante Wolf</translation>
    </message>
    <message>
        <source>open Berlin defence</source>
        <translation>defesa berlinense aberta</translation>
    </message>
    <message>
        <source>Rio de Janeiro variation</source>
        <translation>variante Rio de Janeiro</translation>
    </message>
    <message>
        <source>Winawer attack</source>
        <translation>ataque Winawer</translation>
    </message>
    <message>
        <source>Minckwitz variation</source>
        <translation>variante Minckwitz</translation>
    </message>
    <message>
        <source>Romanovsky variation</source>
        <translation>variante Romanovsky</translation>
    </message>
    <message>
        <source>Alapin gambit</source>
        <translation>gambito Alapin</translation>
    </message>
    <message>
        <source>Gligoric variation</source>
        <translation>variante Gligoric</translation>
    </message>
    <message>
        <source>Bronstein variation</source>
        <translation>variante Bronstein</translation>
    </message>
    <message>
        <source>fianchetto defence deferred</source>
        <translation>defesa do fianqueto adiada</translation>
    </message>
    <message>
        <source>Cozio defence deferred</source>
        <translation>defesa Cozio adiada</translation>
    </message>
    <message>
        <source>Bird&apos;s defence deferred</source>
        <translation>defesa Bird adiada</translation>
    </message>
    <message>
        <source>Alapin&apos;s defence deferred</source>
        <translation>defesa Alapin adiada</translation>
    </message>
    <message>
        <source>Classical defence deferred</source>
        <translation>defesa clássica adiada</translation>
    </message>
    <message>
        <source>Graz variation</source>
        <translation>variante Graz</translation>
    </message>
    <message>
        <source>Taimanov (chase/wing/accelerated counterthrust) variation</source>
        <translation>variante Taimanov (caça/ala/contragolpe acelerado)</translation>
    </message>
    <message>
        <source>Schliemann defence deferred</source>
        <translation>defesa Schliemann adiada</translation>
    </message>
    <message>
        <source>modern Steinitz defence</source>
        <translation>defesa Steinitz moderna</translation>
    </message>
    <message>
        <source>Noah&apos;s ark trap</source>
        <translation>cilada da Arca de Noé</translation>
    </message>
    <message>
        <source>Three knights variation</source>
        <translation>variante dos três cavalos</translation>
    </message>
    <message>
        <source>Duras (Keres) variation</source>
        <translation>variante Duras (Keres)</translation>
    </message>
    <message>
        <source>siesta variation</source>
        <translation>variante Siesta</translation>
    </message>
    <message>
        <source>Siesta</source>
        <translation>Siesta</translation>
    </message>
    <message>
        <source>Kopayev variation</source>
        <translation>variante Kopayev</translation>
    </message>
    <message>
        <source>fianchetto (Bronstein) variation</source>
        <translation>variante do fianqueto (Bronstein)</translation>
    </message>
    <message>
        <source>Morphy defence</source>
        <translation>defesa Morphy</translation>
    </message>
    <message>
        <source>four knights (Tarrasch) variation</source>
        <translation>variante dos quatro cavalos (Tarrasch)</translation>
    </message>
    <message>
        <source>Treybal (Bayreuth) variation (exchange var. deferred)</source>
        <translation>variante Treybal (Bayreuth) (var. das trocas adiada)</translation>
    </message>
    <message>
        <source>Wormald (Alapin) attack</source>
        <translation>ataque Wormald (Alapin)</translation>
    </message>
    <message>
        <source>Wormald attack</source>
        <translation>ataque Wormald</translation>
    </message>
    <message>
        <source>Wing attack</source>
        <translation>ataque da ala</translation>
    </message>
    <message>
        <source>Rabinovich variation</source>
        <translation>variante Rabinovich</translation>
    </message>
    <message>
        <source>Archangelsk (counterthrust) variation</source>
        <translation>variante Arkhangelsk (contragolpe)</translation>
    </message>
    <message>
        <source>Moeller defence</source>
        <translation>defesa Möller</translation>
    </message>
    <message>
        <source>Steinitz defence deferred (Russian defence)</source>
        <translation>defesa Steinitz adiada (defesa russa)</translation>
    </message>
    <message>
        <source>Steinitz defence deferred</source>
        <translation>defesa Steinitz adiada</translation>
    </message>
    <message>
        <source>Lipnitsky variation</source>
        <translation>variante Lipnitsky</translation>
    </message>
    <message>
        <source>open (Tarrasch) defence</source>
        <translation>defesa aberta (Tarrasch)</translation>
    </message>
    <message>
        <source>Riga variation</source>
        <translation>variante Riga</translation>
    </message>
    <message>
        <source>Friess attack</source>
        <translation>ataque Friess</translation>
    </message>
    <message>
        <source>Harksen gambit</source>
        <translation>gambito Harksen</translation>
    </message>
    <message>
        <source>Karpov gambit</source>
        <translation>gambito Karpov</translation>
    </message>
    <message>
        <source>Howell attack</source>
        <translation>ataque Howell</translation>
    </message>
    <message>
        <source>Ekstroem variation</source>
        <translation>variante Ekström</translation>
    </message>
    <message>
        <source>Adam variation</source>
        <translation>variante Adam</translation>
    </message>
    <message>
        <source>Berlin variation</source>
        <translation>variante berlinense</translation>
    </message>
    <message>
        <source>St. Petersburg variation</source>
        <translation>variante de São Petersburgo</translation>
    </message>
    <message>
        <source>Dilworth variation</source>
        <translation>variante Dilworth</translation>
    </message>
    <message>
        <source>Motzko attack</source>
        <translation>ataque Motzko</translation>
    </message>
    <message>
        <source>Malkin variation</source>
        <translation>variante Malkin</translation>
    </message>
    <message>
        <source>Breslau variation</source>
        <translation>variante Breslau</translation>
    </message>
    <message>
        <source>closed defence</source>
        <translation>defesa fechada</translation>
    </message>
    <message>
        <source>centre attack</source>
        <translation>ataque central</translation>
    </message>
    <message>
        <source>Basque gambit (North Spanish variation)</source>
        <translation>gambito basco (variante do norte da Espanha)</translation>
    </message>
    <message>
        <source>Exchange variation doubly deferred (DERLD)</source>
        <translation>variante das trocas duplamente adiada (DERLD)</translation>
    </message>
    <message>
        <source>Worrall attack</source>
        <translation>ataque Worrall</translation>
    </message>
    <message>
        <source>sharp line</source>
        <translation>linha aguda</translation>
    </message>
    <message>
        <source>solid line</source>
        <translation>linha sólida</translation>
    </message>
    <message>
        <source>Averbach variation</source>
        <translation>variante Averbakh</translation>
    </message>
    <message>
        <source>Balla variation</source>
        <translation>variante Balla</translation>
    </message>
    <message>
        <source>Trajkovic counter-attack</source>
        <translation>contra-ataque Trajkovic</translation>
    </message>
    <message>
        <source>anti-Marshall 8.a4</source>
        <translation>anti-Marshall 8.a4</translation>
    </message>
    <message>
        <source>Marshall counter-attack</source>
        <translation>contra-ataque Marshall</translation>
    </message>
    <message>
        <source>Marshall</source>
        <translation>Marshall</translation>
    </message>
    <message>
        <source>Herman Steiner variation</source>
        <translation>variante Herman Steiner</translation>
    </message>
    <message>
        <source>closed (with ...d6)</source>
        <translation>variante fechada (com ...d6)</translation>
    </message>
    <message>
        <source>Pilnik variation</source>
        <translation>variante Pilnik</translation>
    </message>
    <message>
        <source>Lutikov variation</source>
        <translation>variante Lutikov</translation>
    </message>
    <message>
        <source>Suetin variation</source>
        <translation>variante Suetin</translation>
    </message>
    <message>
        <source>Keres (9...a5) variation</source>
        <translation>variante Keres (9...a5)</translation>
    </message>
    <message>
        <source>Kholmov variation</source>
        <translation>variante Kholmov</translation>
    </message>
    <message>
        <source>Ragozin-Petrosian (&apos;Keres&apos;) variation</source>
        <translation>variante Ragozin-Petrosian (“Keres”)</translation>
    </message>
    <message>
        <source>Flohr-Zaitsev system (Lenzerheide variation)</source>
        <translation>sistema Flohr-Zaitsev (variante Lenzerheide)</translation>
    </message>
    <message>
        <source>Breyer defence</source>
        <translation>defesa Breyer</translation>
    </message>
    <message>
        <source>Breyer</source>
        <translation>Breyer</translation>
    </message>
    <message>
        <source>Borisenko variation</source>
        <translation>variante Borisenko</translation>
    </message>
    <message>
        <source>closed (8...Na5)</source>
        <translation>variante fechada (8...Ca5)</translation>
    </message>
    <message>
        <source>Rossolimo defence</source>
        <translation>defesa Rossolimo</translation>
    </message>
    <message>
        <source>closed (10...c5)</source>
        <translation>variante fechada (10...c5)</translation>
    </message>
    <message>
        <source>Borisenko defence</source>
        <translation>defesa Borisenko</translation>
    </message>
    <message>
        <source>Keres (...Nd7) defence</source>
        <translation>defesa Keres (...Cd7)</translation>
    </message>
    <message>
        <source>Chigorin defence</source>
        <translation>defesa Chigorin</translation>
    </message>
    <message>
        <source>Chigorin</source>
        <translation>Chigorin</translation>
    </message>
    <message>
        <source>Yugoslav system</source>
        <translation>sistema iugoslavo</translation>
    </message>
    <message>
        <source>Steinitz counter-gambit</source>
        <translation>contragambito Steinitz</translation>
    </message>
    <message>
        <source>Levitsky attack (Queen&apos;s bishop attack)</source>
        <translation>Ataque Levitsky (ataque do bispo da dama)</translation>
    </message>
    <message>
        <source>Blackmar gambit</source>
        <translation>Gambito Blackmar</translation>
    </message>
    <message>
        <source>stonewall attack</source>
        <translation>ataque Stonewall</translation>
    </message>
    <message>
        <source>Anti-Veresov</source>
        <translation>Anti-Veresov</translation>
    </message>
    <message>
        <source>Blackmar-Diemer</source>
        <translation>Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Lemberg counter-gambit</source>
        <translation>contragambito Lemberg</translation>
    </message>
    <message>
        <source>Richter-Veresov attack</source>
        <translation>Ataque Richter-Veresov</translation>
    </message>
    <message>
        <source>Veresov variation</source>
        <translation>variante Veresov</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop game</source>
        <translation>Abertura do Bispo da Dama</translation>
    </message>
    <message>
        <source>Torre attack (Tartakower variation)</source>
        <translation>Ataque Torre (variante Tartakower)</translation>
    </message>
    <message>
        <source>Rubinstein (Colle-Zukertort) variation</source>
        <translation>variante Rubinstein (Colle-Zukertort)</translation>
    </message>
    <message>
        <source>Colle system</source>
        <translation>Sistema Colle</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambito da Dama</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined</source>
        <translation>Gambito da Dama Recusado</translation>
    </message>
    <message>
        <source>Grau (Sahovic) defence</source>
        <translation>defesa Grau (Sahovic)</translation>
    </message>
    <message>
        <source>Marshall defence</source>
        <translation>defesa Marshall</translation>
    </message>
    <message>
        <source>symmetrical (Austrian) defence</source>
        <translation>defesa simétrica (austríaca)</translation>
    </message>
    <message>
        <source>Albin counter-gambit</source>
        <translation>contragambito Albin</translation>
    </message>
    <message>
        <source>Lasker trap</source>
        <translation>cilada Lasker</translation>
    </message>
    <message>
        <source>Krenosz variation</source>
        <translation>variante Krenosz</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav defence</source>
        <translation>Gambito da Dama Recusado, Defesa Eslava</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav</source>
        <translation>Gambito da Dama Recusado, Eslava</translation>
    </message>
    <message>
        <source>Winawer counter-gambit</source>
        <translation>contragambito Winawer</translation>
    </message>
    <message>
        <source>Landau variation</source>
        <translation>variante Landau</translation>
    </message>
    <message>
        <source>Suechting variation</source>
        <translation>variante Süchting</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav accepted</source>
        <translation>Gambito da Dama Recusado, Eslava aceita</translation>
    </message>
    <message>
        <source>5.e3 (Alekhine variation)</source>
        <translation>5.e3 (variante Alekhine)</translation>
    </message>
    <message>
        <source>Slav gambit</source>
        <translation>gambito eslavo</translation>
    </message>
    <message>
        <source>Tolush-Geller gambit</source>
        <translation>gambito Tolush-Geller</translation>
    </message>
    <message>
        <source>Soultanbeieff variation</source>
        <translation>variante Soultanbeieff</translation>
    </message>
    <message>
        <source>Czech defence</source>
        <translation>defesa tcheca</translation>
    </message>
    <message>
        <source>Krause attack</source>
        <translation>ataque Krause</translation>
    </message>
    <message>
        <source>Wiesbaden variation</source>
        <translation>variante Wiesbaden</translation>
    </message>
    <message>
        <source>Saemisch variation</source>
        <translation>variante Sämisch</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit accepted</source>
        <translation>Gambito da Dama Aceito</translation>
    </message>
    <message>
        <source>Linares variation</source>
        <translation>variante Linares</translation>
    </message>
    <message>
        <source>Schwartz defence</source>
        <translation>defesa Schwartz</translation>
    </message>
    <message>
        <source>Ericson variation</source>
        <translation>variante Ericson</translation>
    </message>
    <message>
        <source>Alekhine defense</source>
        <translation>defesa Alekhine</translation>
    </message>
    <message>
        <source>Borisenko-Furman variation</source>
        <translation>variante Borisenko-Furman</translation>
    </message>
    <message>
        <source>Alekhine defence</source>
        <translation>defesa Alekhine</translation>
    </message>
    <message>
        <source>Mannheim variation</source>
        <translation>variante Mannheim</translation>
    </message>
    <message>
        <source>Janowsky-Larsen variation</source>
        <translation>variante Janowski-Larsen</translation>
    </message>
    <message>
        <source>Furman variation</source>
        <translation>variante Furman</translation>
    </message>
    <message>
        <source>Stonewall variation</source>
        <translation>variante Stonewall</translation>
    </message>
    <message>
        <source>Semmering variation</source>
        <translation>variante Semmering</translation>
    </message>
    <message>
        <source>Vienna variation</source>
        <translation>variante de Viena</translation>
    </message>
    <message>
        <source>Capablanca-Duras variation</source>
        <translation>variante Capablanca-Duras</translation>
    </message>
    <message>
        <source>Hastings variation</source>
        <translation>variante Hastings</translation>
    </message>
    <message>
        <source>Charousek (Petrosian) variation</source>
        <translation>variante Charousek (Petrosian)</translation>
    </message>
    <message>
        <source>semi-Slav</source>
        <translation>Semieslava</translation>
    </message>
    <message>
        <source>Noteboom variation</source>
        <translation>variante Noteboom</translation>
    </message>
    <message>
        <source>Koomen variation</source>
        <translation>variante Koomen</translation>
    </message>
    <message>
        <source>Junge variation</source>
        <translation>variante Junge</translation>
    </message>
    <message>
        <source>Abrahams variation</source>
        <translation>variante Abrahams</translation>
    </message>
    <message>
        <source>Tarrasch defence</source>
        <translation>defesa Tarrasch</translation>
    </message>
    <message>
        <source>von Hennig-Schara gambit</source>
        <translation>gambito von Hennig-Schara</translation>
    </message>
    <message>
        <source>Tarrasch gambit</source>
        <translation>gambito Tarrasch</translation>
    </message>
    <message>
        <source>Schlechter-Rubinstein system</source>
        <translation>sistema Schlechter-Rubinstein</translation>
    </message>
    <message>
        <source>Folkestone (Swedish) variation</source>
        <translation>variante Folkestone (sueca)</translation>
    </message>
    <message>
        <source>Rey Ardid variation</source>
        <translation>variante Rey Ardid</translation>
    </message>
    <message>
        <source>Prague variation</source>
        <translation>variante de Praga</translation>
    </message>
    <message>
        <source>Wagner variation</source>
        <translation>variante Wagner</translation>
    </message>
    <message>
        <source>Normal position</source>
        <translation>posição normal</translation>
    </message>
    <message>
        <source>Stoltz variation</source>
        <translation>variante Stoltz</translation>
    </message>
    <message>
        <source>Harrwitz attack</source>
        <translation>ataque Harrwitz</translation>
    </message>
    <message>
        <source>positional line</source>
        <translation>linha posicional</translation>
    </message>
    <message>
        <source>classical variation (5.Bf4)</source>
        <translation>variante clássica (5.Bf4)</translation>
    </message>
    <message>
        <source>Ragozin variation</source>
        <translation>variante Ragozin</translation>
    </message>
    <message>
        <source>Ragozin</source>
        <translation>Ragozin</translation>
    </message>
    <message>
        <source>Semi-Tarrasch defence</source>
        <translation>defesa Semi-Tarrasch</translation>
    </message>
    <message>
        <source>Semi-Tarrasch</source>
        <translation>Semi-Tarrasch</translation>
    </message>
    <message>
        <source>San Sebastian variation</source>
        <translation>variante San Sebastián</translation>
    </message>
    <message>
        <source>Semi-Tarrasch with e3</source>
        <translation>Semi-Tarrasch com e3</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined semi-Slav</source>
        <translation>Gambito da Dama Recusado, Semieslava</translation>
    </message>
    <message>
        <source>Botvinnik system (anti-Meran)</source>
        <translation>sistema Botvinnik (anti-Merano)</translation>
    </message>
    <message>
        <source>Ekstrom variation</source>
        <translation>variante Ekström</translation>
    </message>
    <message>
        <source>anti-Meran gambit</source>
        <translation>gambito anti-Merano</translation>
    </message>
    <message>
        <source>anti-Meran</source>
        <translation>anti-Merano</translation>
    </message>
    <message>
        <source>Lilienthal variation</source>
        <translation>variante Lilienthal</translation>
    </message>
    <message>
        <source>Szabo variation</source>
        <translation>variante Szabo</translation>
    </message>
    <message>
        <source>Alatortsev system</source>
        <translation>sistema Alatortsev</translation>
    </message>
    <message>
        <source>stonewall defence</source>
        <translation>defesa Stonewall</translation>
    </message>
    <message>
        <source>accelerated Meran (Alekhine variation)</source>
        <translation>Merano acelerada (variante Alekhine)</translation>
    </message>
    <message>
        <source>Rubinstein (anti-Meran) system</source>
        <translation>sistema Rubinstein (anti-Merano)</translation>
    </message>
    <message>
        <source>Romih variation</source>
        <translation>variante Romih</translation>
    </message>
    <message>
        <source>Meran variation</source>
        <translation>variante Merano</translation>
    </message>
    <message>
        <source>neo-Meran (Lundin variation)</source>
        <translation>neo-Merano (variante Lundin)</translation>
    </message>
    <message>
        <source>Meran</source>
        <translation>Merano</translation>
    </message>
    <message>
        <source>Pirc variation</source>
        <translation>variante Pirc</translation>
    </message>
    <message>
        <source>Reynolds&apos; variation</source>
        <translation>variante Reynolds</translation>
    </message>
    <message>
        <source>old main line</source>
        <translation>antiga linha principal</translation>
    </message>
    <message>
        <source>Blumenfeld variation</source>
        <translation>variante Blumenfeld</translation>
    </message>
    <message>
        <source>Rellstab attack</source>
        <translation>ataque Rellstab</translation>
    </message>
    <message>
        <source>Been-Koomen variation</source>
        <translation>variante Been-Koomen</translation>
    </message>
    <message>
        <source>Primitive Pillsbury variation</source>
        <translation>variante Pillsbury primitiva</translation>
    </message>
    <message>
        <source>Canal (Venice) variation</source>
        <translation>variante Canal (Veneza)</translation>
    </message>
    <message>
        <source>Rochlin variation</source>
        <translation>variante Rochlin</translation>
    </message>
    <message>
        <source>Manhattan variation</source>
        <translation>variante Manhattan</translation>
    </message>
    <message>
        <source>Capablanca anti-Cambridge Springs variation</source>
        <translation>variante anti-Cambridge Springs de Capablanca</translation>
    </message>
    <message>
        <source>Cambridge Springs defence</source>
        <translation>defesa Cambridge Springs</translation>
    </message>
    <message>
        <source>Bogoljubow variation</source>
        <translation>variante Bogolyubov</translation>
    </message>
    <message>
        <source>Argentine variation</source>
        <translation>variante argentina</translation>
    </message>
    <message>
        <source>Anti-neo-orthodox variation</source>
        <translation>variante antineo-ortodoxa</translation>
    </message>
    <message>
        <source>Pillsbury attack</source>
        <translation>ataque Pillsbury</translation>
    </message>
    <message>
        <source>Neo-orthodox variation</source>
        <translation>variante neo-ortodoxa</translation>
    </message>
    <message>
        <source>Tartakower (Makagonov-Bondarevsky) system</source>
        <translation>sistema Tartakower (Makogonov-Bondarevsky)</translation>
    </message>
    <message>
        <source>Orthodox defence</source>
        <translation>defesa ortodoxa</translation>
    </message>
    <message>
        <source>8.cd (Rubinstein)</source>
        <translation>8.cd (Rubinstein)</translation>
    </message>
    <message>
        <source>Swiss (Henneberger) variation</source>
        <translation>variante suíça (Henneberger)</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>variante suíça</translation>
    </message>
    <message>
        <source>Rubinstein attack (with Rc1)</source>
        <translation>ataque Rubinstein (com Tc1)</translation>
    </message>
    <message>
        <source>Rubinstein attack</source>
        <translation>ataque Rubinstein</translation>
    </message>
    <message>
        <source>Bd3 line</source>
        <translation>linha com Bd3</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld defence</source>
        <translation>Defesa Neo-Grünfeld</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld (Kemeri) defence</source>
        <translation>Defesa Neo-Grünfeld (Kemeri)</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld</source>
        <translation>Neo-Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld defence</source>
        <translation>Defesa Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld</source>
        <translation>Grünfeld</translation>
    </message>
    <message>
        <source>Spike gambit</source>
        <translation>gambito do espigão</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>variante de Estocolmo</translation>
    </message>
    <message>
        <source>Lundin variation</source>
        <translation>variante Lundin</translation>
    </message>
    <message>
        <source>Gruenfeld gambit</source>
        <translation>gambito Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld gambit accepted</source>
        <translation>gambito Grünfeld aceito</translation>
    </message>
    <message>
        <source>modern exchange variation</source>
        <translation>variante moderna das trocas</translation>
    </message>
    <message>
        <source>Simagin&apos;s lesser variation</source>
        <translation>variante menor de Simagin</translation>
    </message>
    <message>
        <source>Simagin&apos;s improved variation</source>
        <translation>variante melhorada de Simagin</translation>
    </message>
    <message>
        <source>Seville variation</source>
        <translation>variante de Sevilha</translation>
    </message>
    <message>
        <source>Gruenfeld with Bf4    e3</source>
        <translation>Grünfeld com Bf4 e e3</translation>
    </message>
    <message>
        <source>Makogonov variation</source>
        <translation>variante Makogonov</translation>
    </message>
    <message>
        <source>Gruenfeld with e3    Bd3</source>
        <translation>Grünfeld com e3 e Bd3</translation>
    </message>
    <message>
        <source>Flohr defence</source>
        <translation>defesa Flohr</translation>
    </message>
    <message>
        <source>Gruenfeld with e3 &amp; Qb3</source>
        <translation>Grünfeld com e3 e Db3</translation>
    </message>
    <message>
        <source>Pachman variation</source>
        <translation>variante Pachman</translation>
    </message>
    <message>
        <source>Russian variation with e4</source>
        <translation>variante russa com e4</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>variante russa</translation>
    </message>
    <message>
        <source>Alekhine (Hungarian) variation</source>
        <translation>variante Alekhine (húngara)</translation>
    </message>
    <message>
        <source>Szabo (Boleslavsky) variation</source>
        <translation>variante Szabo (Boleslavsky)</translation>
    </message>
    <message>
        <source>Byrne (Simagin) variation</source>
        <translation>variante Byrne (Simagin)</translation>
    </message>
    <message>
        <source>Smyslov</source>
        <translation>Smyslov</translation>
    </message>
    <message>
        <source>Neo-Indian (Seirawan) attack</source>
        <translation>Ataque Neoíndio (Seirawan)</translation>
    </message>
    <message>
        <source>Catalan opening</source>
        <translation>Abertura Catalã</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Catalã</translation>
    </message>
    <message>
        <source>classical line</source>
        <translation>linha clássica</translation>
    </message>
    <message>
        <source>Zagoryansky variation</source>
        <translation>variante Zagoryansky</translation>
    </message>
    <message>
        <source>Spassky gambit</source>
        <translation>gambito Spassky</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit</source>
        <translation>Contragambito Blumenfeld</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit accepted</source>
        <translation>Contragambito Blumenfeld aceito</translation>
    </message>
    <message>
        <source>Dus-Chotimursky variation</source>
        <translation>variante Dus-Khotimirsky</translation>
    </message>
    <message>
        <source>Dzindzikhashvili defence</source>
        <translation>Defesa Dzindzikhashvili</translation>
    </message>
    <message>
        <source>Bogo-Indian defence</source>
        <translation>Defesa Bogo-Índia</translation>
    </message>
    <message>
        <source>Monticelli trap</source>
        <translation>cilada Monticelli</translation>
    </message>
    <message>
        <source>Miles variation</source>
        <translation>variante Miles</translation>
    </message>
    <message>
        <source>Petrosian system</source>
        <translation>sistema Petrosian</translation>
    </message>
    <message>
        <source>Averbakh variation</source>
        <translation>variante Averbakh</translation>
    </message>
    <message>
        <source>Nimzovich variation (exaggerated fianchetto)</source>
        <translation>variante Nimzowitsch (fianqueto exagerado)</translation>
    </message>
    <message>
        <source>Buerger variation</source>
        <translation>variante Bürger</translation>
    </message>
    <message>
        <source>Yates variation</source>
        <translation>variante Yates</translation>
    </message>
    <message>
        <source>Riumin variation</source>
        <translation>variante Riumin</translation>
    </message>
    <message>
        <source>anti-Queen&apos;s Indian system</source>
        <translation>sistema anti-Índia da Dama</translation>
    </message>
    <message>
        <source>Nimzo-Indian defence</source>
        <translation>Defesa Nimzo-Índia</translation>
    </message>
    <message>
        <source>Nimzo-Indian</source>
        <translation>Nimzo-Índia</translation>
    </message>
    <message>
        <source>Mikenas attack</source>
        <translation>ataque Mikenas</translation>
    </message>
    <message>
        <source>Romanishin-Kasparov (Steiner) system</source>
        <translation>sistema Romanishin-Kasparov (Steiner)</translation>
    </message>
    <message>
        <source>three knights variation</source>
        <translation>variante dos três cavalos</translation>
    </message>
    <message>
        <source>three knights</source>
        <translation>três cavalos</translation>
    </message>
    <message>
        <source>Spielmann</source>
        <translation>Spielmann</translation>
    </message>
    <message>
        <source>San Remo variation</source>
        <translation>variante San Remo</translation>
    </message>
    <message>
        <source>Staahlberg variation</source>
        <translation>variante Stahlberg</translation>
    </message>
    <message>
        <source>Saemisch</source>
        <translation>Sämisch</translation>
    </message>
    <message>
        <source>...b5 gambit</source>
        <translation>gambito com ...b5</translation>
    </message>
    <message>
        <source>Adorjan gambit</source>
        <translation>gambito Adorjan</translation>
    </message>
    <message>
        <source>Milner-Barry (Zurich) variation</source>
        <translation>variante Milner-Barry (Zurique)</translation>
    </message>
    <message>
        <source>Noa variation</source>
        <translation>variante Noa</translation>
    </message>
    <message>
        <source>Huebner variation</source>
        <translation>variante Hübner</translation>
    </message>
    <message>
        <source>5.Ne2 (Rubinstein)</source>
        <translation>5.Ce2 (Rubinstein)</translation>
    </message>
    <message>
        <source>Bronstein (Byrne) variation</source>
        <translation>variante Bronstein (Byrne)</translation>
    </message>
    <message>
        <source>Reshevsky variation</source>
        <translation>variante Reshevsky</translation>
    </message>
    <message>
        <source>without ...d5</source>
        <translation>sem ...d5</translation>
    </message>
    <message>
        <source>main line with ...b6</source>
        <translation>linha principal com ...b6</translation>
    </message>
    <message>
        <source>main line with ...c5</source>
        <translation>linha principal com ...c5</translation>
    </message>
    <message>
        <source>Gligoric system with 7...Nbd7</source>
        <translation>sistema Gligoric com 7...Cbd7</translation>
    </message>
    <message>
        <source>Gligoric system with 7...dc</source>
        <translation>sistema Gligoric com 7...dc</translation>
    </message>
    <message>
        <source>Gligoric system</source>
        <translation>sistema Gligoric</translation>
    </message>
    <message>
        <source>main line with 7...Nc6</source>
        <translation>linha principal com 7...Cc6</translation>
    </message>
    <message>
        <source>main line with 8...dc and 9...cd</source>
        <translation>linha principal com 8...dc e 9...cd</translation>
    </message>
    <message>
        <source>main line with 8...Bxc3</source>
        <translation>linha principal com 8...Bxc3</translation>
    </message>
    <message>
        <source>King&apos;s Indian defence</source>
        <translation>Defesa Índia do Rei</translation>
    </message>
    <message>
        <source>Mengarini attack</source>
        <translation>ataque Mengarini</translation>
    </message>
    <message>
        <source>Anti-Gruenfeld</source>
        <translation>Anti-Grünfeld</translation>
    </message>
    <message>
        <source>Danube gambit</source>
        <translation>gambito do Danúbio</translation>
    </message>
    <message>
        <source>counterthrust variation</source>
        <translation>variante do contragolpe</translation>
    </message>
    <message>
        <source>Larsen system</source>
        <translation>sistema Larsen</translation>
    </message>
    <message>
        <source>Kavalek (Bronstein) variation</source>
        <translation>variante Kavalek (Bronstein)</translation>
    </message>
    <message>
        <source>fianchetto with ...Nc6</source>
        <translation>fianqueto com ...Cc6</translation>
    </message>
    <message>
        <source>Uhlmann (Szabo) variation</source>
        <translation>variante Uhlmann (Szabo)</translation>
    </message>
    <message>
        <source>lesser Simagin (Spassky) variation</source>
        <translation>variante Simagin menor (Spassky)</translation>
    </message>
    <message>
        <source>Panno variation</source>
        <translation>variante Panno</translation>
    </message>
    <message>
        <source>Yugoslav</source>
        <translation>variante iugoslava</translation>
    </message>
    <message>
        <source>Yugoslav Panno</source>
        <translation>Panno iugoslava</translation>
    </message>
    <message>
        <source>fianchetto with ...Nd7</source>
        <translation>fianqueto com ...Cd7</translation>
    </message>
    <message>
        <source>Kramer system</source>
        <translation>sistema Kramer</translation>
    </message>
    <message>
        <source>accelerated Averbakh system</source>
        <translation>sistema Averbakh acelerado</translation>
    </message>
    <message>
        <source>Makagonov system (5.h3)</source>
        <translation>sistema Makogonov (5.h3)</translation>
    </message>
    <message>
        <source>King&apos;s Indian with e4 &amp; g3</source>
        <translation>Índia do Rei com e4 e g3</translation>
    </message>
    <message>
        <source>Pomar system</source>
        <translation>sistema Pomar</translation>
    </message>
    <message>
        <source>Semi-Averbakh system</source>
        <translation>sistema Semi-Averbakh</translation>
    </message>
    <message>
        <source>Averbakh</source>
        <translation>Averbakh</translation>
    </message>
    <message>
        <source>Four pawns attack</source>
        <translation>ataque dos quatro peões</translation>
    </message>
    <message>
        <source>dynamic line</source>
        <translation>linha dinâmica</translation>
    </message>
    <message>
        <source>Six pawns attack</source>
        <translation>ataque dos seis peões</translation>
    </message>
    <message>
        <source>Florentine gambit</source>
        <translation>gambito florentino</translation>
    </message>
    <message>
        <source>with Be2 and Nf3</source>
        <translation>com Be2 e Cf3</translation>
    </message>
    <message>
        <source>double fianchetto variation</source>
        <translation>variante do duplo fianqueto</translation>
    </message>
    <message>
        <source>Ruban variation</source>
        <translation>variante Ruban</translation>
    </message>
    <message>
        <source>Panno formation</source>
        <translation>formação Panno</translation>
    </message>
    <message>
        <source>Panno main line</source>
        <translation>linha principal Panno</translation>
    </message>
    <message>
        <source>orthodox variation</source>
        <translation>variante ortodoxa</translation>
    </message>
    <message>
        <source>orthodox</source>
        <translation>variante ortodoxa</translation>
    </message>
    <message>
        <source>orthodox main line</source>
        <translation>linha principal ortodoxa</translation>
    </message>
    <message>
        <source>Zinnowitz variation</source>
        <translation>variante Zinnowitz</translation>
    </message>
    <message>
        <source>Kazakh variation</source>
        <translation>variante cazaque</translation>
    </message>
    <message>
        <source>Andersson variation</source>
        <translation>variante Andersson</translation>
    </message>
    <message>
        <source>Gligoric-Taimanov system</source>
        <translation>sistema Gligoric-Taimanov</translation>
    </message>
    <message>
        <source>Stein variation</source>
        <translation>variante Stein</translation>
    </message>
    <message>
        <source>Donner variation</source>
        <translation>variante Donner</translation>
    </message>
    <message>
        <source>Aronin-Taimanov variation (Yugoslav attack / Mar del Plata variation)</source>
        <translation>variante Aronin-Taimanov (ataque iugoslavo / variante Mar del Plata)</translation>
    </message>
    <message>
        <source>Aronin-Taimanov</source>
        <translation>Aronin-Taimanov</translation>
    </message>
    <message>
        <source>Benko attack</source>
        <translation>ataque Benko</translation>
    </message>
    <message>
        <source>Clemenz</source>
        <translation>Clemenz</translation>
    </message>
    <message>
        <source>Amar</source>
        <translation>Amar</translation>
    </message>
    <message>
        <source>Dunst</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>Ware</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Hammerschlag</source>
        <translation>Hammerschlag</translation>
    </message>
    <message>
        <source>Anti-Borg</source>
        <translation>Anti-Borg</translation>
    </message>
    <message>
        <source>Tennison</source>
        <translation>Tennison</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Falcão</translation>
    </message>
    <message>
        <source>Semi-Benoni</source>
        <translation>Semi-Benoni</translation>
    </message>
    <message>
        <source>Trompovsky attack</source>
        <translation>Ataque Trompowsky</translation>
    </message>
    <message>
        <source>Reversed Grob</source>
        <translation>Grob invertida</translation>
    </message>
    <message>
        <source>St. George</source>
        <translation>São Jorge</translation>
    </message>
    <message>
        <source>Robatsch</source>
        <translation>Robatsch</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Gambito Irlandês</translation>
    </message>
    <message>
        <source>Levitsky attack</source>
        <translation>Ataque Levitsky</translation>
    </message>
    <message>
        <source>Neo-Indian</source>
        <translation>Ataque Neoíndio</translation>
    </message>
    <message>
        <source>Capablanca freeing manoeuvre</source>
        <translation>manobra libertadora de Capablanca</translation>
    </message>
    <message>
        <source>13.Qb1 (Maroczy)</source>
        <translation>13.Db1 (Maróczy)</translation>
    </message>
    <message>
        <source>13.Qc2 (Vidmar)</source>
        <translation>13.Dc2 (Vidmar)</translation>
    </message>
</context>
<context>
    <name>PanelLabel</name>
    <message>
        <source>Game list</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termos</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Unclear moves</source>
        <translation>Lances incertos</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Lances</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>white firzan</source>
        <translation>firzan branco</translation>
    </message>
    <message>
        <source>black firzan</source>
        <translation>firzan preto</translation>
    </message>
    <message>
        <source>white elephant</source>
        <translation>elefante branco</translation>
    </message>
    <message>
        <source>black elephant</source>
        <translation>elefante preto</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>peão branco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>cavalo branco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>bispo branco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre branca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama branca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rei branco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peão preto</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>cavalo preto</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>bispo preto</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre preta</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama preta</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rei preto</translation>
    </message>
    <message>
        <source>firzan</source>
        <translation>firzan</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peão</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>cavalo</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>bispo</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rei</translation>
    </message>
</context>
<context>
    <name>PieceSet</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>The name of a piece set, then the program that it comes with.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>the pawn on %1</source>
        <comment>subject</comment>
        <translation>o peão em %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>o cavalo em %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>o bispo em %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>a torre em %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>a dama em %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>subject</comment>
        <translation>o rei em %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>subject</comment>
        <translation>o elefante em %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>subject</comment>
        <translation>o firzan em %1</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>o peão em %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>o cavalo em %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>o bispo em %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>a torre em %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>a dama em %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>object</comment>
        <translation>o rei em %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>object</comment>
        <translation>o elefante em %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>object</comment>
        <translation>o firzan em %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>um peão</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>um cavalo</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>um bispo</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>uma torre</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>uma dama</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>o rei</translation>
    </message>
    <message>
        <source>an elephant</source>
        <translation>um elefante</translation>
    </message>
    <message>
        <source>a firzan</source>
        <translation>um firzan</translation>
    </message>
    <message>
        <source>%1 knights</source>
        <translation>%1 cavalos</translation>
    </message>
    <message>
        <source>%1 bishops</source>
        <translation>%1 bispos</translation>
    </message>
    <message>
        <source>%1 rooks</source>
        <translation>%1 torres</translation>
    </message>
    <message>
        <source>%1 queens</source>
        <translation>%1 damas</translation>
    </message>
    <message>
        <source>%1 elephants</source>
        <translation>%1 elefantes</translation>
    </message>
    <message>
        <source>%1 firzans</source>
        <translation>%1 firzans</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>a qualidade</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <translation>
            <numerusform>%1 peão</numerusform>
            <numerusform>%1 peões</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceLabel</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Clássicos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>História</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
</context>
<context>
    <name>PrintContentBuilder</name>
    <message>
        <source>White to move</source>
        <translation>Jogam as brancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Jogam as pretas</translation>
    </message>
    <message>
        <source>The final position</source>
        <translation>A posição final</translation>
    </message>
    <message>
        <source>Analysis, after %1</source>
        <translation>Análise, após %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Após %1</translation>
    </message>
    <message>
        <source>Notes by %1</source>
        <translation>Notas de %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisão</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Erro grave</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Lance único</translation>
    </message>
    <message>
        <source>A sound sacrifice</source>
        <translation>Sacrifício correto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>every other is much worse.</source>
        <translation>qualquer outro é muito pior.</translation>
    </message>
    <message>
        <source>it gives up material, and loses nothing by it.</source>
        <translation>entrega material e nada perde com isso.</translation>
    </message>
    <message>
        <source>Bring out the minor pieces first.</source>
        <translation>Desenvolva primeiro as peças menores.</translation>
    </message>
    <message>
        <source>This was the time to castle.</source>
        <translation>Era a hora de rocar.</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>As %1 ameaçam %2.</translation>
    </message>
    <message>
        <source>%1 threatens neither mate nor material, and would go on with %2.</source>
        <translation>As %1 não ameaçam mate nem material, e seguiriam com %2.</translation>
    </message>
    <message>
        <source>Look for a forced win.</source>
        <translation>Procure uma vitória forçada.</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>Procure %1.</translation>
    </message>
    <message>
        <source>Look after %1.</source>
        <translation>Proteja %1.</translation>
    </message>
    <message>
        <source>Bring another piece into play.</source>
        <translation>Ponha mais uma peça em jogo.</translation>
    </message>
    <message>
        <source>Think of your king&apos;s safety.</source>
        <translation>Pense na segurança do seu rei.</translation>
    </message>
    <message>
        <source>Look for a good way to move %1.</source>
        <translation>Procure um bom jeito de mover %1.</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Mates</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Mates do corredor</translation>
    </message>
    <message>
        <source>Captures of loose pieces</source>
        <translation>Capturas de peças soltas</translation>
    </message>
    <message>
        <source>Captures of poorly defended pieces</source>
        <translation>Capturas de peças mal defendidas</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Garfos</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Cravadas</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Espetos</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Ataques descobertos</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Peças presas</translation>
    </message>
    <message>
        <source>Overloads</source>
        <translation>Sobrecargas</translation>
    </message>
    <message>
        <source>Removals of a defender</source>
        <translation>Eliminações do defensor</translation>
    </message>
    <message>
        <source>Double attacks</source>
        <translation>Ataques duplos</translation>
    </message>
    <message>
        <source>Attacks on weak points</source>
        <translation>Ataques a pontos fracos</translation>
    </message>
    <message>
        <source>Mate threats</source>
        <translation>Ameaças de mate</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Promoções</translation>
    </message>
    <message>
        <source>Wins of the exchange</source>
        <translation>Ganhos de qualidade</translation>
    </message>
    <message>
        <source>Bad captures</source>
        <translation>Capturas ruins</translation>
    </message>
    <message>
        <source>Recaptures</source>
        <translation>Recapturas</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Lances intermediários</translation>
    </message>
    <message>
        <source>Stalemates</source>
        <translation>Afogamentos</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>A condição</translation>
    </message>
    <message>
        <source>Perpetual checks</source>
        <translation>Xeques perpétuos</translation>
    </message>
    <message>
        <source>Attacks on the king</source>
        <translation>Ataques ao rei</translation>
    </message>
    <message>
        <source>Holes in a king&apos;s cover</source>
        <translation>Brechas no abrigo do rei</translation>
    </message>
    <message>
        <source>Castling troubles</source>
        <translation>Apuros com o roque</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Peões passados</translation>
    </message>
    <message>
        <source>Weak pawns</source>
        <translation>Peões fracos</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Trocas</translation>
    </message>
    <message>
        <source>Slow development</source>
        <translation>Desenvolvimento lento</translation>
    </message>
    <message>
        <source>Gains of time</source>
        <translation>Ganhos de tempo</translation>
    </message>
    <message>
        <source>Invasions</source>
        <translation>Invasões</translation>
    </message>
    <message>
        <source>Active pieces</source>
        <translation>Peças ativas</translation>
    </message>
    <message>
        <source>Passive pieces</source>
        <translation>Peças passivas</translation>
    </message>
    <message>
        <source>Central pawn advances</source>
        <translation>Avanços de peões centrais</translation>
    </message>
    <message>
        <source>Pawn breaks</source>
        <translation>Rupturas de peões</translation>
    </message>
    <message>
        <source>Won endings thrown away</source>
        <translation>Finais ganhos jogados fora</translation>
    </message>
    <message>
        <source>Drawn endings thrown away</source>
        <translation>Finais empatados jogados fora</translation>
    </message>
    <message>
        <source>Other combinations</source>
        <translation>Outras combinações</translation>
    </message>
    <message>
        <source>No clear cause</source>
        <translation>Sem causa clara</translation>
    </message>
    <message>
        <source>a win in %1</source>
        <translation>vitória em %1</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <translation>mate em %1</translation>
    </message>
    <message>
        <source>a back-rank mate in %1</source>
        <translation>mate do corredor em %1</translation>
    </message>
    <message>
        <source>the capture of an undefended piece</source>
        <translation>a captura de uma peça indefesa</translation>
    </message>
    <message>
        <source>the capture of a poorly defended piece</source>
        <translation>a captura de uma peça mal defendida</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>um garfo</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>uma cravada</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>um espeto</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>um ataque descoberto</translation>
    </message>
    <message>
        <source>the trapping of a piece</source>
        <translation>o cerco a uma peça</translation>
    </message>
    <message>
        <source>a blow at an overloaded defender</source>
        <translation>um golpe contra um defensor sobrecarregado</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>a eliminação de um defensor</translation>
    </message>
    <message>
        <source>a double attack</source>
        <translation>um ataque duplo</translation>
    </message>
    <message>
        <source>an attack on a weak point</source>
        <translation>um ataque a um ponto fraco</translation>
    </message>
    <message>
        <source>an in-between move</source>
        <translation>um lance intermediário</translation>
    </message>
    <message>
        <source>a mating attack that wins material</source>
        <translation>um ataque de mate que ganha material</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>uma promoção</translation>
    </message>
    <message>
        <source>the win of the exchange</source>
        <translation>o ganho da qualidade</translation>
    </message>
    <message>
        <source>a perpetual check</source>
        <translation>um xeque perpétuo</translation>
    </message>
    <message>
        <source>an attack on the king</source>
        <translation>um ataque ao rei</translation>
    </message>
    <message>
        <source>a dangerous passed pawn</source>
        <translation>um peão passado perigoso</translation>
    </message>
    <message>
        <source>a gain of time</source>
        <translation>um ganho de tempo</translation>
    </message>
    <message>
        <source>an invasion</source>
        <translation>uma invasão</translation>
    </message>
    <message>
        <source>more active play</source>
        <translation>um jogo mais ativo</translation>
    </message>
    <message>
        <source>a pawn break</source>
        <translation>uma ruptura de peões</translation>
    </message>
    <message>
        <source>an advance in the centre</source>
        <translation>um avanço no centro</translation>
    </message>
    <message>
        <source>a way to win material</source>
        <translation>um ganho de material</translation>
    </message>
    <message>
        <source>it leaves %1 hanging.</source>
        <translation>pendura %1.</translation>
    </message>
    <message>
        <source>it fails to take %1, which has no defender.</source>
        <translation>deixa de capturar %1, que não tem defesa.</translation>
    </message>
    <message>
        <source>it leaves %1 en prise.</source>
        <translation>deixa %1 sem defesa suficiente.</translation>
    </message>
    <message>
        <source>it fails to take %1, which is en prise.</source>
        <translation>deixa de capturar %1, que não tem defesa suficiente.</translation>
    </message>
    <message>
        <source>it loses the exchange.</source>
        <translation>perde a qualidade.</translation>
    </message>
    <message>
        <source>it misses %1.</source>
        <translation>deixa passar %1.</translation>
    </message>
    <message>
        <source>the capture on %1 costs more than it takes.</source>
        <translation>a captura em %1 custa mais do que rende.</translation>
    </message>
    <message>
        <source>it fails to take back on %1.</source>
        <translation>deixa de recapturar em %1.</translation>
    </message>
    <message>
        <source>it gives stalemate.</source>
        <translation>afoga o rei.</translation>
    </message>
    <message>
        <source>the condition can no longer be met.</source>
        <translation>a condição não pode mais ser cumprida.</translation>
    </message>
    <message>
        <source>it misses a forced win.</source>
        <translation>deixa passar uma vitória forçada.</translation>
    </message>
    <message>
        <source>it weakens the king&apos;s cover.</source>
        <translation>enfraquece o abrigo do rei.</translation>
    </message>
    <message>
        <source>it misses a chance to open up the enemy king.</source>
        <translation>perde a chance de expor o rei inimigo.</translation>
    </message>
    <message>
        <source>it costs the right to castle.</source>
        <translation>custa o direito de rocar.</translation>
    </message>
    <message>
        <source>it puts off castling, and this was the time for it.</source>
        <translation>adia o roque, e esta era a hora de fazê-lo.</translation>
    </message>
    <message>
        <source>it misses a chance to keep the enemy king from castling.</source>
        <translation>perde a chance de impedir o roque do rei inimigo.</translation>
    </message>
    <message>
        <source>it weakens the pawns.</source>
        <translation>enfraquece os peões.</translation>
    </message>
    <message>
        <source>it misses a chance to weaken the enemy pawns.</source>
        <translation>perde a chance de enfraquecer os peões inimigos.</translation>
    </message>
    <message>
        <source>it leads to a bad trade.</source>
        <translation>leva a uma troca ruim.</translation>
    </message>
    <message>
        <source>it misses a good trade.</source>
        <translation>deixa passar uma boa troca.</translation>
    </message>
    <message>
        <source>it neglects development.</source>
        <translation>descuida do desenvolvimento.</translation>
    </message>
    <message>
        <source>it leaves %1 with few safe moves.</source>
        <translation>deixa %1 com poucos lances seguros.</translation>
    </message>
    <message>
        <source>it throws away a won ending.</source>
        <translation>joga fora um final ganho.</translation>
    </message>
    <message>
        <source>it throws away an ending that could be held.</source>
        <translation>joga fora um final que dava para segurar.</translation>
    </message>
    <message>
        <source>it loses %1.</source>
        <translation>perde %1.</translation>
    </message>
    <message>
        <source>it misses a way to win %1.</source>
        <translation>deixa passar um jeito de ganhar %1.</translation>
    </message>
    <message>
        <source>the engine rates the position much lower after it.</source>
        <translation>depois dele, o motor avalia a posição como muito pior.</translation>
    </message>
    <message>
        <source>it allows %1.</source>
        <translation>permite %1.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3.</source>
        <translation>Após %1, %2 ataca %3.</translation>
    </message>
    <message>
        <source>After %1, %2 pins %3 to %4.</source>
        <translation>Após %1, %2 crava %3 contra %4.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3, and behind it %4.</source>
        <translation>Após %1, %2 ataca %3 e, logo atrás, %4.</translation>
    </message>
    <message>
        <source>%1 uncovers %2, which attacks %3.</source>
        <translation>%1 abre caminho para %2, que ataca %3.</translation>
    </message>
    <message>
        <source>After %1, %2 has no safe square.</source>
        <translation>Após %1, %2 não tem casa segura.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot both take on %3 and defend %4.</source>
        <translation>Após %1, %2 não pode capturar em %3 e também defender %4.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, which defends %3.</source>
        <translation>%1 elimina %2, que defende %3.</translation>
    </message>
    <message>
        <source>After %1, %2 are both attacked.</source>
        <translation>Após %1, %2 ficam sob ataque ao mesmo tempo.</translation>
    </message>
    <message>
        <source>After %1, %2 is under attack.</source>
        <translation>Após %1, %2 fica sob ataque.</translation>
    </message>
    <message>
        <source>The right order is %1.</source>
        <translation>A ordem certa é %1.</translation>
    </message>
    <message>
        <source>%1 threatens mate on %2.</source>
        <translation>%1 ameaça mate em %2.</translation>
    </message>
    <message>
        <source>The pawn promotes on %2 after %1.</source>
        <translation>O peão é promovido em %2 após %1.</translation>
    </message>
    <message>
        <source>The line is %1.</source>
        <translation>A linha é %1.</translation>
    </message>
    <message>
        <source>After %1, %2 bear down on the king.</source>
        <translation>Após %1, %2 pressionam o rei.</translation>
    </message>
    <message>
        <source>After %1, %2 has fewer pawns in front of it.</source>
        <translation>Após %1, %2 tem menos peões à sua frente.</translation>
    </message>
    <message>
        <source>After %1, %2 can no longer castle.</source>
        <translation>Após %1, %2 não pode mais rocar.</translation>
    </message>
    <message>
        <source>After %1, no pawn can stop %2.</source>
        <translation>Após %1, nenhum peão pode deter %2.</translation>
    </message>
    <message>
        <source>After %1, %2 is isolated.</source>
        <translation>Após %1, %2 fica isolado.</translation>
    </message>
    <message>
        <source>After %1, %2 is doubled.</source>
        <translation>Após %1, %2 fica dobrado.</translation>
    </message>
    <message>
        <source>%1 trades %2 for %3.</source>
        <translation>%1 entrega %2 e leva em troca %3.</translation>
    </message>
    <message>
        <source>%1 brings out %2.</source>
        <translation>%1 desenvolve %2.</translation>
    </message>
    <message>
        <source>%1 drives away %2.</source>
        <translation>%1 expulsa %2.</translation>
    </message>
    <message>
        <source>After %1, %2 stands in enemy ground.</source>
        <translation>Após %1, %2 está em campo inimigo.</translation>
    </message>
    <message>
        <source>After %1, %2 is nearer to the centre.</source>
        <translation>Após %1, %2 fica mais perto do centro.</translation>
    </message>
    <message>
        <source>After %1, %2 has more scope.</source>
        <translation>Após %1, %2 tem mais mobilidade.</translation>
    </message>
    <message>
        <source>After %1, %2 takes space.</source>
        <translation>Após %1, %2 ganha espaço.</translation>
    </message>
    <message>
        <source>The line goes on %1.</source>
        <translation>A linha segue com %1.</translation>
    </message>
    <message>
        <source>After %1, it has cost %2.</source>
        <translation>Após %1, isso custou %2.</translation>
    </message>
    <message>
        <source>That wins material.</source>
        <translation>Isso ganha material.</translation>
    </message>
    <message>
        <source>That wins %1.</source>
        <translation>Isso ganha %1.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 ganha %2.</translation>
    </message>
    <message>
        <source>The line begins %1.</source>
        <translation>A linha começa com %1.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>The starting position.</source>
        <translation>A posição inicial.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>As %1 passam a vez.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 castles on the king&apos;s side</source>
        <translation>As %1 fazem o roque pequeno</translation>
    </message>
    <message>
        <source>%1 castles on the queen&apos;s side</source>
        <translation>As %1 fazem o roque grande</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4</source>
        <translation>%1 de %2 captura %3 em %4</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 para %3</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>en passant</translation>
    </message>
    <message>
        <source>promotes to %1</source>
        <translation>promove a %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>xeque-mate</translation>
    </message>
    <message>
        <source>check</source>
        <translation>xeque</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Jogam as brancas.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Jogam as pretas.</translation>
    </message>
    <message>
        <source>%1 has %2 min %3 s.</source>
        <translation>As %1 têm %2 min %3 s.</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Checkmate</source>
        <translation>Xeque-mate</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Afogamento</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Xeque duplo</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Xeque descoberto</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Xeque</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposição</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Coroação</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Garfo</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>En prise</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Cravada</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Ganho da qualidade</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambito</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Material de mate</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Sem material de mate</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Em geral, vitória</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Em geral, empate</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Peão passado</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Peão isolado</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Peões dobrados</translation>
    </message>
    <message>
        <source>Queen against two bishops</source>
        <translation>Dama contra dois bispos</translation>
    </message>
    <message>
        <source>Queen against two knights</source>
        <translation>Dama contra dois cavalos</translation>
    </message>
    <message>
        <source>Queen against bishop and knight</source>
        <translation>Dama contra bispo e cavalo</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dama contra torre</translation>
    </message>
    <message>
        <source>Two bishops against bishop</source>
        <translation>Dois bispos contra bispo</translation>
    </message>
    <message>
        <source>Two bishops against knight</source>
        <translation>Dois bispos contra cavalo</translation>
    </message>
    <message>
        <source>Two bishops and knight against rook</source>
        <translation>Dois bispos e cavalo contra torre</translation>
    </message>
    <message>
        <source>Rook and bishop against rook</source>
        <translation>Torre e bispo contra torre</translation>
    </message>
    <message>
        <source>Bishop against bare king</source>
        <translation>Bispo contra rei sozinho</translation>
    </message>
    <message>
        <source>Knight against bare king</source>
        <translation>Cavalo contra rei sozinho</translation>
    </message>
    <message>
        <source>Rook against bishop</source>
        <translation>Torre contra bispo</translation>
    </message>
    <message>
        <source>Rook against knight</source>
        <translation>Torre contra cavalo</translation>
    </message>
    <message>
        <source>Always a draw</source>
        <translation>Sempre empate</translation>
    </message>
    <message>
        <source>Usually a draw, though the old book says a win</source>
        <translation>Em geral, empate, embora o livro antigo diga vitória</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally.</source>
        <translation>O firzan anda uma casa na diagonal.</translation>
    </message>
    <message>
        <source>An elephant leaps exactly two squares diagonally.</source>
        <translation>O elefante salta exatamente duas casas na diagonal.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and a rook cannot jump.</source>
        <translation>Há outra peça no caminho, e a torre não salta.</translation>
    </message>
    <message>
        <source>In shatranj a pawn goes only one square, even on its first move.</source>
        <translation>No shatranj o peão anda só uma casa, mesmo no primeiro lance.</translation>
    </message>
    <message>
        <source>There is no castling in shatranj.</source>
        <translation>Não existe roque no shatranj.</translation>
    </message>
    <message>
        <source>A pawn moves straight ahead, and takes one square diagonally ahead.</source>
        <translation>O peão anda reto para a frente e captura uma casa adiante, na diagonal.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>O cavalo salta duas casas numa direção e uma para o lado.</translation>
    </message>
    <message>
        <source>A bishop keeps to the diagonals.</source>
        <translation>O bispo só anda nas diagonais.</translation>
    </message>
    <message>
        <source>A rook keeps to the ranks and files.</source>
        <translation>A torre só anda nas fileiras e colunas.</translation>
    </message>
    <message>
        <source>The queen moves along a rank, a file or a diagonal.</source>
        <translation>A dama anda por uma fileira, coluna ou diagonal.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>O rei anda uma casa por vez.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation>É a vez do outro lado.</translation>
    </message>
    <message>
        <source>A piece of the same colour is on that square.</source>
        <translation>Há uma peça da mesma cor nessa casa.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and only a knight can jump.</source>
        <translation>Há outra peça no caminho, e só o cavalo salta.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>O peão não captura para a frente.</translation>
    </message>
    <message>
        <source>A pawn goes one square, or two on its first move.</source>
        <translation>O peão anda uma casa, ou duas no primeiro lance.</translation>
    </message>
    <message>
        <source>A pawn goes diagonally only to take.</source>
        <translation>O peão só anda na diagonal para capturar.</translation>
    </message>
    <message>
        <source>A pawn may be taken en passant only straight after its double step, and with the king safe.</source>
        <translation>Um peão só pode ser capturado en passant logo após seu passo duplo, e com o rei a salvo.</translation>
    </message>
    <message>
        <source>The king would still be in check.</source>
        <translation>O rei continuaria em xeque.</translation>
    </message>
    <message>
        <source>That piece is pinned: the king would be left in check.</source>
        <translation>Essa peça está cravada: o rei ficaria em xeque.</translation>
    </message>
    <message>
        <source>The king would stand in check there.</source>
        <translation>O rei ficaria em xeque ali.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved.</source>
        <translation>O roque exige um rei e uma torre que não tenham se movido.</translation>
    </message>
    <message>
        <source>A piece is in the way of castling.</source>
        <translation>Há uma peça no caminho do roque.</translation>
    </message>
    <message>
        <source>The king may not castle while it is in check.</source>
        <translation>O rei não pode rocar enquanto está em xeque.</translation>
    </message>
    <message>
        <source>The king would pass over an attacked square.</source>
        <translation>O rei passaria por uma casa atacada.</translation>
    </message>
    <message>
        <source>%1 is starting…</source>
        <translation>%1 está iniciando…</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>Não foi possível iniciar %1.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 não responde.</translation>
    </message>
    <message>
        <source>%1 has quit unexpectedly.</source>
        <translation>%1 fechou inesperadamente.</translation>
    </message>
    <message>
        <source>%1 sends more than can be read.</source>
        <translation>%1 envia mais do que é possível ler.</translation>
    </message>
    <message>
        <source>%1 chose an illegal move.</source>
        <translation>%1 escolheu um lance ilegal.</translation>
    </message>
    <message>
        <source>%1 gave no score.</source>
        <translation>%1 não deu avaliação.</translation>
    </message>
    <message>
        <source>%1 was still starting.</source>
        <translation>%1 ainda estava iniciando.</translation>
    </message>
    <message>
        <source>%1 cannot be told this game&apos;s condition or promotion law.</source>
        <translation>%1 não entende a condição ou a regra de promoção desta partida.</translation>
    </message>
    <message>
        <source>%1 does not play shatranj.</source>
        <translation>%1 não joga shatranj.</translation>
    </message>
    <message>
        <source>%1 cannot play this position.</source>
        <translation>%1 não pode jogar esta posição.</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message numerus="yes">
        <source>%Ln repertoire move(s) due</source>
        <translation>
            <numerusform>%Ln lance de repertório a rever</numerusform>
            <numerusform>%Ln lances de repertório a rever</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln new move(s)</source>
        <translation>
            <numerusform>Aprenda %Ln lance novo</numerusform>
            <numerusform>Aprenda %Ln lances novos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Resolver problemas</translation>
    </message>
    <message>
        <source>They adjust to your strength</source>
        <translation>Eles se ajustam à sua força</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Seu rating: %1</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>%1 de %2 hoje</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Feito por hoje</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problemas errados</translation>
    </message>
    <message>
        <source>Review a game, and its errors come here</source>
        <translation>Revise uma partida, e os erros vêm para cá</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here</source>
        <translation>O problema que você errar volta aqui</translation>
    </message>
    <message numerus="yes">
        <source>None is due. %Ln card(s) in all</source>
        <translation>
            <numerusform>Nada a rever. %Ln cartão ao todo</numerusform>
            <numerusform>Nada a rever. %Ln cartões ao todo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to put right</source>
        <translation>
            <numerusform>%Ln erro a corrigir</numerusform>
            <numerusform>%Ln erros a corrigir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to try again</source>
        <translation>
            <numerusform>%Ln problema a refazer</numerusform>
            <numerusform>%Ln problemas a refazer</numerusform>
        </translation>
    </message>
    <message>
        <source>From your reviewed games</source>
        <translation>Das suas partidas revisadas</translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>Você os errou antes</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vença</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Segure o empate</translation>
    </message>
    <message>
        <source>Done without a slip</source>
        <translation>Feito sem deslizes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Feito</translation>
    </message>
    <message>
        <source>An essential ending</source>
        <translation>Um final essencial</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of that theme. A file of puzzles will give you more.</source>
        <translation>Você já tentou todos os problemas desse tema. Um arquivo de problemas trará mais.</translation>
    </message>
</context>
<context>
    <name>TrainingWords</name>
    <message>
        <source>Fork</source>
        <translation>Garfo</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Cravada</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Espeto</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Ataque descoberto</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Xeque duplo</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Peça pendurada</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Peça presa</translation>
    </message>
    <message>
        <source>Capture the defender</source>
        <translation>Captura do defensor</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Desvio</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Atração</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Interferência</translation>
    </message>
    <message>
        <source>In-between move</source>
        <translation>Lance intermediário</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Desobstrução</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Raio X</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Sacrifício</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Lance calmo</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <translation>Lance defensivo</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promoção</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <translation>Peão avançado</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <translation>Mate em 1</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <translation>Mate em 2</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <translation>Mate em 3</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <translation>Mate em 4</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <translation>Mate em 5 ou mais</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <translation>Mate do corredor</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <translation>Mate sufocado</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Meio-jogo</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Pawn ending</source>
        <translation>Final de peões</translation>
    </message>
    <message>
        <source>Rook ending</source>
        <translation>Final de torres</translation>
    </message>
    <message>
        <source>Bishop ending</source>
        <translation>Final de bispos</translation>
    </message>
    <message>
        <source>Knight ending</source>
        <translation>Final de cavalos</translation>
    </message>
    <message>
        <source>Queen ending</source>
        <translation>Final de damas</translation>
    </message>
    <message>
        <source>Queen and rook ending</source>
        <translation>Final de dama e torre</translation>
    </message>
    <message>
        <source>The row has too few fields.</source>
        <translation>A linha tem campos de menos.</translation>
    </message>
    <message>
        <source>The FEN is not a legal position.</source>
        <translation>O FEN não é uma posição legal.</translation>
    </message>
    <message>
        <source>The moves are not legal, or do not end with the solver&apos;s.</source>
        <translation>Os lances não são legais, ou não terminam com o de quem resolve.</translation>
    </message>
    <message>
        <source>The rating is not a whole number.</source>
        <translation>O rating não é um número inteiro.</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Finais de peões</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Finais de damas</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Finais de torres</translation>
    </message>
    <message>
        <source>Bishops and knights</source>
        <translation>Bispos e cavalos</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>WebPageWriter</name>
    <message>
        <source>Start of the game</source>
        <translation>Começo da partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Lance anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fim da linha</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar o tabuleiro</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Nome: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluções</translation>
    </message>
    <message>
        <source>%1. White to move</source>
        <translation>%1. Jogam as brancas</translation>
    </message>
    <message>
        <source>%1. Black to move</source>
        <translation>%1. Jogam as pretas</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nº %1</translation>
    </message>
    <message>
        <source>No solution is recorded.</source>
        <translation>Não há solução registrada.</translation>
    </message>
</context>
<context>
    <name>adoube::BatchBar</name>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>A fundo</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esforço</translation>
    </message>
    <message>
        <source>Use the evaluations in the file</source>
        <translation>Usar as avaliações do arquivo</translation>
    </message>
    <message>
        <source>Games that have evaluations take less time, and those that have a review are left alone.</source>
        <translation>As partidas com avaliações levam menos tempo, e as já revisadas ficam como estão.</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Iniciar a revisão</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and save the notes in %1?</source>
        <translation>
            <numerusform>Revisar %Ln partida e salvar as notas em %1?</numerusform>
            <numerusform>Revisar %Ln partidas e salvar as notas em %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Progresso da revisão</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Keeps the finished reviews, and leaves the other games as they are.</source>
        <translation>Mantém as revisões concluídas e deixa as outras partidas como estão.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>The reviews will go into %1 once you have saved or undone your edits there.</source>
        <translation>As revisões irão para %1 quando você salvar ou desfazer suas edições nele.</translation>
    </message>
    <message>
        <source>The review of %3 is paused after %L1 of %L2 games.</source>
        <translation>A revisão de %3 está pausada após %L1 de %L2 partidas.</translation>
    </message>
    <message>
        <source>Reviewing %3: %L1 of %L2 games.</source>
        <translation>Revisando %3: %L1 de %L2 partidas.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardPresenter</name>
    <message>
        <source>During the free moves, no piece may go beyond the fourth rank.</source>
        <translation>Durante os lances livres, nenhuma peça pode passar da quarta fileira.</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Não é possível jogar aqui.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardView</name>
    <message>
        <source>Promotion: %1</source>
        <translation>Promoção: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and the piece on it: &quot;e4, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vazia</translation>
    </message>
    <message>
        <source>Possible move</source>
        <translation>Lance possível</translation>
    </message>
    <message>
        <source>In check</source>
        <translation>Em xeque</translation>
    </message>
    <message>
        <source>Premove</source>
        <translation>Pré-lance</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Último lance</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Tabuleiro de xadrez</translation>
    </message>
    <message>
        <source>Shift and an arrow key start the square cursor. Enter picks up and puts down.</source>
        <translation>Shift e uma seta ativam o cursor de casas. Enter pega e solta a peça.</translation>
    </message>
</context>
<context>
    <name>adoube::BookCommands</name>
    <message>
        <source>Read a book</source>
        <translation>Ler um livro</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Usar esta posição</translation>
    </message>
</context>
<context>
    <name>adoube::BookPage</name>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Algebraic</source>
        <translation>Algébrica</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Lendo o livro…</translation>
    </message>
    <message>
        <source>Study the game</source>
        <translation>Estudar a partida</translation>
    </message>
    <message>
        <source>Change the position…</source>
        <translation>Alterar a posição…</translation>
    </message>
    <message>
        <source>Show the moves in modern notation</source>
        <translation>Mostrar os lances em notação moderna</translation>
    </message>
    <message>
        <source>Export the games as PGN…</source>
        <translation>Exportar as partidas em PGN…</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Exportar ou imprimir</translation>
    </message>
    <message>
        <source>Open the game in a tab of its own, to analyse it or correct an unclear move</source>
        <translation>Abrir a partida em outra aba, para analisá-la ou corrigir um lance incerto</translation>
    </message>
    <message numerus="yes">
        <source>Train its %Ln problem(s)</source>
        <translation>
            <numerusform>Treinar %Ln problema</numerusform>
            <numerusform>Treinar %Ln problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move or a diagram to see it here. Left and Right then step through the moves.</source>
        <translation>Clique num lance ou diagrama para vê-lo aqui. Depois, as setas Esquerda e Direita percorrem os lances.</translation>
    </message>
    <message>
        <source>This move is unclear in the book. Study the game to choose another reading.</source>
        <translation>Este lance está incerto no livro. Estude a partida para escolher outra leitura.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Jogam as brancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Jogam as pretas</translation>
    </message>
</context>
<context>
    <name>adoube::BookSearch</name>
    <message>
        <source>Search the book</source>
        <translation>Buscar no livro</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the one before.</source>
        <translation>Enter vai à próxima ocorrência, e Shift+Enter, à anterior.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não achado</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>adoube::BookView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>O texto do livro</translation>
    </message>
    <message>
        <source>The pages before</source>
        <translation>Páginas anteriores</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Ler mais</translation>
    </message>
    <message>
        <source>The picture is missing. Set up its position…</source>
        <translation>Falta a figura. Montar a posição dela…</translation>
    </message>
</context>
<context>
    <name>adoube::BranchChooser</name>
    <message>
        <source>Moves to choose from</source>
        <translation>Lances a escolher</translation>
    </message>
    <message>
        <source>Choose a move (Up, Down), then play it (Right)</source>
        <translation>Escolha um lance (↑, ↓) e jogue-o (→)</translation>
    </message>
</context>
<context>
    <name>adoube::ChallengeForm</name>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Eu dou</translation>
    </message>
    <message>
        <source>I take them</source>
        <translation>Eu recebo</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Sorteio</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Vale rating</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Montar posição…</translation>
    </message>
    <message>
        <source>Their name on Lichess</source>
        <translation>O nome no Lichess</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Qualquer um</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Um amigo</translation>
    </message>
    <message>
        <source>A link for a pupil</source>
        <translation>Link para um aluno</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Who gives them</source>
        <translation>Quem dá</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Sua cor</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Achar adversário</translation>
    </message>
    <message>
        <source>Send the challenge</source>
        <translation>Enviar o desafio</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Criar o link</translation>
    </message>
    <message>
        <source>Lichess lets a program play blitz only by a challenge. Choose 10 minutes or more, or a friend.</source>
        <translation>O Lichess só deixa um programa jogar blitz por desafio. Escolha 10 minutos ou mais, ou um amigo.</translation>
    </message>
    <message>
        <source>Type your friend&apos;s name on Lichess. It has only letters, digits, hyphens and underscores.</source>
        <translation>Digite o nome do seu amigo no Lichess. Ele só tem letras, dígitos, hifens e sublinhados.</translation>
    </message>
    <message>
        <source>Lichess cannot start a game from this position.</source>
        <translation>O Lichess não pode iniciar uma partida desta posição.</translation>
    </message>
    <message>
        <source>To play at odds, choose a friend or a link.</source>
        <translation>Para jogar com handicap, escolha um amigo ou um link.</translation>
    </message>
    <message>
        <source>The first free move is made already: e4.</source>
        <translation>O primeiro lance livre já está feito: e4.</translation>
    </message>
    <message>
        <source>The first two free moves are made already: e4 and d4.</source>
        <translation>Os dois primeiros lances livres já estão feitos: e4 e d4.</translation>
    </message>
    <message>
        <source>Your pupil needs no account.</source>
        <translation>Seu aluno não precisa de conta.</translation>
    </message>
    <message>
        <source>A game at odds is not rated. Lichess cannot enforce odds of the draw, a capped pawn, mate on a chosen square, castling without the rook, or the club laws.</source>
        <translation>Partida com handicap não vale rating. O Lichess não pode impor o handicap do empate, o peão marcado, o mate numa casa escolhida, o roque sem a torre nem as regras de clube.</translation>
    </message>
</context>
<context>
    <name>adoube::ClassicsPage</name>
    <message>
        <source>Classics</source>
        <translation>Clássicos</translation>
    </message>
    <message>
        <source>Famous games to replay, with notes</source>
        <translation>Partidas famosas para rever, com notas</translation>
    </message>
    <message>
        <source>Paul Morphy of New Orleans was twenty when he won the First American Chess Congress. Here are games from the tournament, others from New York that year, and one from his boyhood. Watch how quickly his pieces come out.</source>
        <translation>Paul Morphy, de Nova Orleans, tinha vinte anos quando venceu o Primeiro Congresso Americano de Xadrez. Aqui estão partidas do torneio, outras de Nova York no mesmo ano e uma de sua infância. Repare como suas peças saem depressa.</translation>
    </message>
    <message>
        <source>In 1858 Morphy sailed to Europe to meet its best players. He beat Harrwitz and Anderssen in matches, and played eight games at once without sight of the boards. He went home the next year, and soon gave up serious chess.</source>
        <translation>Em 1858 Morphy navegou até a Europa para enfrentar os melhores jogadores de lá. Venceu matches contra Harrwitz e Anderssen e jogou oito partidas simultâneas sem ver os tabuleiros. Voltou para casa no ano seguinte e logo deixou o xadrez sério.</translation>
    </message>
    <message>
        <source>Against weaker players Morphy began without a pawn, a knight, a rook or more. The giver of odds must attack before the missing material tells, so these games are lessons in attack and in the mistakes that defenders make.</source>
        <translation>Contra jogadores mais fracos, Morphy começava sem um peão, um cavalo, uma torre ou mais. Quem dá handicap precisa atacar antes que a falta de material pese, por isso estas partidas são lições de ataque e dos erros de quem defende.</translation>
    </message>
    <message>
        <source>After a mate that every beginner should know come nearly three centuries of chess: Greco&apos;s traps, Philidor&apos;s pawns, Anderssen&apos;s sacrifices and the patient attacks of Steinitz, the first world champion.</source>
        <translation>Depois de um mate que todo iniciante deve conhecer vêm quase três séculos de xadrez: as ciladas de Greco, os peões de Philidor, os sacrifícios de Anderssen e os ataques pacientes de Steinitz, o primeiro campeão mundial.</translation>
    </message>
</context>
<context>
    <name>adoube::CoachCard</name>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Ask again to see the move.</source>
        <translation>Peça outra dica para ver o lance.</translation>
    </message>
    <message>
        <source>Wait a moment</source>
        <translation>Um momento</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>You had something much better.</source>
        <translation>Você tinha algo muito melhor.</translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <translation>Sim, %1.</translation>
    </message>
    <message>
        <source>%1 is not the danger.</source>
        <translation>O perigo não é %1.</translation>
    </message>
    <message>
        <source>That move is a blunder. What can %1 do now? Play the reply on the board.</source>
        <translation>Esse lance é um erro grave. O que as %1 podem fazer agora? Jogue a resposta no tabuleiro.</translation>
    </message>
    <message>
        <source>Your move %1 is a blunder: %2</source>
        <translation>Seu lance %1 é um erro grave: %2</translation>
    </message>
</context>
<context>
    <name>adoube::CollectionCommands</name>
    <message>
        <source>Add games from other files</source>
        <translation>Adicionar partidas de outros arquivos</translation>
    </message>
    <message>
        <source>Choose the files to merge</source>
        <translation>Escolha os arquivos a juntar</translation>
    </message>
    <message>
        <source>The file was edited meanwhile, so nothing has been changed. Try again.</source>
        <translation>O arquivo foi editado nesse meio-tempo, então nada foi alterado. Tente de novo.</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Não havia nada a alterar.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln duplicate(s) into the best copies.</source>
        <translation>
            <numerusform>%Ln duplicata foi juntada à melhor cópia.</numerusform>
            <numerusform>%Ln duplicatas foram juntadas às melhores cópias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select from 2 to %L1 games to merge.</source>
        <translation>Selecione de 2 a %L1 partidas para juntar.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another starting position.</source>
        <translation>
            <numerusform>Ficou de fora %Ln partida com outra posição inicial.</numerusform>
            <numerusform>Ficaram de fora %Ln partidas com outra posição inicial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s). Save the file to keep them.</source>
        <translation>
            <numerusform>%Ln partida adicionada. Salve o arquivo para mantê-la.</numerusform>
            <numerusform>%Ln partidas adicionadas. Salve o arquivo para mantê-las.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::ConditionsSection</name>
    <message>
        <source>Use the condition alone, with no other odds</source>
        <translation>Usar só a condição, sem outro handicap</translation>
    </message>
    <message>
        <source>Allow castling without the missing rook</source>
        <translation>Permitir o roque sem a torre que falta</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Sem condição</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>The stronger player can agree to mate in one way only.</source>
        <translation>O jogador mais forte pode aceitar dar mate de um único jeito.</translation>
    </message>
    <message>
        <source>The mated king must stand on that square. After any other mate, or a draw, the player who gives the odds loses.</source>
        <translation>O rei deve levar mate nessa casa. Com qualquer outro mate, ou com empate, perde quem dá o handicap.</translation>
    </message>
    <message>
        <source>That piece must give the mate, and may not be promoted. If it is captured, or the game ends in any other way, the player who gives the odds loses.</source>
        <translation>Essa peça deve dar o mate e não pode ser promovida. Se ela for capturada, ou a partida acabar de outro modo, perde quem dá o handicap.</translation>
    </message>
</context>
<context>
    <name>adoube::ContinuationTable</name>
    <message>
        <source>Moves played here</source>
        <translation>Lances jogados aqui</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>The average rating of the players who made the move</source>
        <translation>O rating médio dos jogadores que fizeram o lance</translation>
    </message>
    <message>
        <source>The number of games that have the move in a variation</source>
        <translation>O número de partidas que têm o lance numa variante</translation>
    </message>
    <message>
        <source>Your repertoire&apos;s move, or its answer to this one</source>
        <translation>O lance do seu repertório, ou a resposta dele a este</translation>
    </message>
    <message>
        <source>White won %L1, drew %L2 and lost %L3.</source>
        <translation>Brancas: vitórias %L1, empates %L2, derrotas %L3.</translation>
    </message>
    <message>
        <source>This move is in your repertoire.</source>
        <translation>Este lance está no seu repertório.</translation>
    </message>
    <message>
        <source>Your repertoire has no answer to this move.</source>
        <translation>Seu repertório não tem resposta a este lance.</translation>
    </message>
    <message>
        <source>Your repertoire answers %1.</source>
        <translation>Seu repertório responde %1.</translation>
    </message>
</context>
<context>
    <name>adoube::DoubtPanel</name>
    <message>
        <source>Unclear move %1 of %2</source>
        <translation>Lance incerto %1 de %2</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Linha %L1</translation>
    </message>
    <message>
        <source>Next unclear move</source>
        <translation>Próximo lance incerto</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The book has “%1”.</source>
        <translation>O livro traz “%1”.</translation>
    </message>
</context>
<context>
    <name>adoube::DropTargets</name>
    <message numerus="yes">
        <source>Drop %Ln game(s) on a file</source>
        <translation>
            <numerusform>Solte %Ln partida num arquivo</numerusform>
            <numerusform>Solte %Ln partidas num arquivo</numerusform>
        </translation>
    </message>
    <message>
        <source>They are copied. Hold Shift to move them.</source>
        <translation>Elas são copiadas. Segure Shift para movê-las.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Outro arquivo…</translation>
    </message>
    <message>
        <source>A new one, or one that exists</source>
        <translation>Um novo ou um que já existe</translation>
    </message>
</context>
<context>
    <name>adoube::EndingsPage</name>
    <message>
        <source>Essential endings</source>
        <translation>Finais essenciais</translation>
    </message>
    <message>
        <source>Learn the method, and then win or hold against the engine</source>
        <translation>Aprenda o método e depois vença ou empate contra o motor</translation>
    </message>
    <message>
        <source>The basic mates</source>
        <translation>Os mates básicos</translation>
    </message>
</context>
<context>
    <name>adoube::EngineCommandDialog</name>
    <message>
        <source>You can use any UCI engine. For one on another machine, the command is “ssh” and the arguments are “host stockfish”.</source>
        <translation>Você pode usar qualquer motor UCI. Para um em outra máquina, o comando é “ssh” e os argumentos são “host stockfish”.</translation>
    </message>
    <message>
        <source>Change the engine</source>
        <translation>Alterar o motor</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Adicionar motor</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Escolher o programa</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>The engine&apos;s own name</source>
        <translation>O nome do próprio motor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Comando</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumentos</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Pasta</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Ele disse: %1</translation>
    </message>
    <message>
        <source>Enter the engine&apos;s program.</source>
        <translation>Informe o programa do motor.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>A pasta %1 não existe.</translation>
    </message>
    <message>
        <source>Waiting for the engine to answer…</source>
        <translation>Aguardando a resposta do motor…</translation>
    </message>
</context>
<context>
    <name>adoube::EnginePanel</name>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Threat?</source>
        <translation>Ameaça?</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine is off.</source>
        <translation>O motor está desligado.</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Não é possível analisar esta posição.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida acabou.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Prof. %1</translation>
    </message>
    <message>
        <source>%L1 kN/s</source>
        <translation>%L1 kN/s</translation>
    </message>
</context>
<context>
    <name>adoube::EngineRegistry</name>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
</context>
<context>
    <name>adoube::EnginesDialog</name>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>The built-in engine is part of the program, so it has no log.</source>
        <translation>O motor integrado faz parte do programa, por isso não tem log.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Não esperar</translation>
    </message>
</context>
<context>
    <name>adoube::EvaluationBar</name>
    <message>
        <source>Evaluation</source>
        <translation>Avaliação</translation>
    </message>
</context>
<context>
    <name>adoube::ExerciseCard</name>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Nova corrida</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Parar por ora</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Outra dica</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>adoube::ExplorerPanel</name>
    <message>
        <source>Variations</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Also count the moves in the variations of the games</source>
        <translation>Contar também os lances das variantes das partidas</translation>
    </message>
    <message>
        <source>Show the games instead of the moves, the best rated first</source>
        <translation>Mostrar as partidas em vez dos lances, as de maior rating primeiro</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>Partidas que chegaram a esta posição</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Só %1</translation>
    </message>
    <message>
        <source>Only the games that %1 played with this colour</source>
        <translation>Só as partidas que %1 jogou com esta cor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Indexing %1: %2%</source>
        <translation>Indexando %1: %2%</translation>
    </message>
    <message>
        <source>There are no other games here. Choose a file to explore in the box above.</source>
        <translation>Não há outras partidas aqui. Escolha na caixa acima um arquivo para explorar.</translation>
    </message>
    <message>
        <source>No game continued from this position.</source>
        <translation>Nenhuma partida continuou desta posição.</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>Nenhuma partida chegou a esta posição.</translation>
    </message>
    <message>
        <source>No game that passes the filter reached this position.</source>
        <translation>Nenhuma partida que passa pelo filtro chegou a esta posição.</translation>
    </message>
</context>
<context>
    <name>adoube::FairOddsSection</name>
    <message>
        <source>Use these odds</source>
        <translation>Usar este handicap</translation>
    </message>
    <message>
        <source>These figures come from games between Adoube&apos;s own levels, so take them as a guide.</source>
        <translation>Estes números vêm de partidas entre os níveis do próprio Adoube, então servem só de guia.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Seu rating</translation>
    </message>
    <message>
        <source>White&apos;s rating</source>
        <translation>Rating das brancas</translation>
    </message>
    <message>
        <source>The opponent&apos;s rating</source>
        <translation>Rating do adversário</translation>
    </message>
    <message>
        <source>Black&apos;s rating</source>
        <translation>Rating das pretas</translation>
    </message>
    <message>
        <source>The game is even enough without odds.</source>
        <translation>A partida já é equilibrada sem handicap.</translation>
    </message>
    <message>
        <source>You should give: %1</source>
        <translation>Você deveria dar: %1</translation>
    </message>
    <message>
        <source>You should receive: %1</source>
        <translation>Você deveria receber: %1</translation>
    </message>
</context>
<context>
    <name>adoube::FairPlay</name>
    <message>
        <source>You have a game in progress on Lichess, which forbids any help. So engines, hints, reviews, the explorer, endgame tables and everything else in this tab are off until the game ends.</source>
        <translation>Você tem uma partida em andamento no Lichess, que proíbe qualquer ajuda. Por isso, motores, dicas, revisões, o explorador, as tabelas de finais e todo o resto desta aba ficam desligados até ela acabar.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Jogo limpo</translation>
    </message>
</context>
<context>
    <name>adoube::FetchCommands</name>
    <message>
        <source>Open a web address</source>
        <translation>Abrir endereço da web</translation>
    </message>
    <message>
        <source>The address of a game or a study on Lichess, or of any PGN file:</source>
        <translation>O endereço de uma partida ou estudo do Lichess, ou de qualquer arquivo PGN:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>Wait for this download to end, or stop it.</source>
        <translation>Espere este download terminar, ou interrompa-o.</translation>
    </message>
    <message>
        <source>Fetching the games of %1 from %2…</source>
        <translation>Baixando de %2 as partidas de %1…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new game(s) so far.</source>
        <translation>
            <numerusform>%Ln partida nova até agora.</numerusform>
            <numerusform>%Ln partidas novas até agora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on fetching</source>
        <translation>Continuar baixando</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new game(s) of %1.</source>
        <translation>
            <numerusform>Baixada %Ln partida nova de %1.</numerusform>
            <numerusform>Baixadas %Ln partidas novas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no new games.</source>
        <translation>%1 não tem partidas novas.</translation>
    </message>
    <message>
        <source>Review them in Insights</source>
        <translation>Revisar no Relatório</translation>
    </message>
    <message>
        <source>Prepare against this player</source>
        <translation>Preparar-se contra este jogador</translation>
    </message>
    <message>
        <source>Open the games</source>
        <translation>Abrir as partidas</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>“%1” não é um endereço da web.</translation>
    </message>
    <message>
        <source>chess.com does not give out single games. Fetch the games of one of the players instead.</source>
        <translation>O chess.com não fornece partidas avulsas. Em vez disso, baixe as partidas de um dos jogadores.</translation>
    </message>
    <message>
        <source>Downloading from %1…</source>
        <translation>Baixando de %1…</translation>
    </message>
</context>
<context>
    <name>adoube::FetchDialog</name>
    <message>
        <source>Fetch online games</source>
        <translation>Baixar partidas online</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>De quem</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Minhas</translation>
    </message>
    <message>
        <source>An opponent&apos;s</source>
        <translation>De um adversário</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Usuário</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>The games become one of your collections, and next time only the new ones are fetched. You need not sign in.</source>
        <translation>As partidas viram uma de suas coleções, e da próxima vez só as novas são baixadas. Não é preciso fazer login.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, hyphens and underscores.</source>
        <translation>Um nome de usuário só tem letras, dígitos, hifens e sublinhados.</translation>
    </message>
</context>
<context>
    <name>adoube::FileProblems</name>
    <message>
        <source>The text</source>
        <translation>O texto</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>o disco pode estar cheio</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 não existe.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 não pode ser lido: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vazio.</translation>
    </message>
    <message>
        <source>%1 is not chess: it holds no game or position in PGN, FEN, EPD or descriptive notation.</source>
        <translation>%1 não é xadrez: não contém partida nem posição em PGN, FEN, EPD ou notação descritiva.</translation>
    </message>
    <message>
        <source>%1 is a damaged archive: %2.</source>
        <translation>%1 é um arquivo compactado danificado: %2.</translation>
    </message>
    <message>
        <source>%1 expands past the limit for an archive of its size. If you trust it, unpack it first.</source>
        <translation>%1 se expande além do limite para um arquivo compactado desse tamanho. Se você confia nele, descompacte-o antes.</translation>
    </message>
    <message>
        <source>%1 is too large to open: the limit is 1 GB of text.</source>
        <translation>%1 é grande demais para abrir: o limite é 1 GB de texto.</translation>
    </message>
    <message>
        <source>%1 has a game at line %2 that is longer than the limit of %3 MB.</source>
        <translation>%1 tem na linha %2 uma partida maior que o limite de %3 MB.</translation>
    </message>
    <message>
        <source>%1 is not a book in descriptive notation.</source>
        <translation>%1 não é um livro em notação descritiva.</translation>
    </message>
    <message>
        <source>%1 is in descriptive notation, and is longer than the limit of %2 MB for that. Split it.</source>
        <translation>%1 está em notação descritiva e passa do limite de %2 MB para ela. Divida-o.</translation>
    </message>
    <message>
        <source>%1 was not read to the end.</source>
        <translation>%1 não foi lido até o fim.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Nothing on the disk was changed.</source>
        <translation>%1 não pode ser gravado: %2. Nada foi alterado no disco.</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>%1 está sendo gravado por outro programa. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>%1 was changed by another program since it was opened.</source>
        <translation>%1 foi alterado por outro programa depois de aberto.</translation>
    </message>
    <message>
        <source>Another program has rewritten %1, so the games that you did not edit can no longer be copied from it.</source>
        <translation>Outro programa regravou %1, então as partidas que você não editou não podem mais ser copiadas dele.</translation>
    </message>
    <message>
        <source>%1 is in an encoding that cannot hold “%2”. UTF-8 can.</source>
        <translation>%1 está numa codificação que não comporta “%2”. A UTF-8 comporta.</translation>
    </message>
    <message>
        <source>%1 has more than %2 games, which is too many for a repertoire.</source>
        <translation>%1 tem mais de %2 partidas, o que é demais para um repertório.</translation>
    </message>
    <message>
        <source>%1 is not a plain PGN file. Save the games under another name.</source>
        <translation>%1 não é um arquivo PGN simples. Salve as partidas com outro nome.</translation>
    </message>
</context>
<context>
    <name>adoube::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Any part of a name, or the whole name in double quotes. Case and accents do not matter.</source>
        <translation>Qualquer parte de um nome, ou o nome inteiro entre aspas duplas. Maiúsculas e acentos não importam.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Qualquer cor</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>De brancas</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>De pretas</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Any part of the event or the place.</source>
        <translation>Qualquer parte do evento ou do local.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anos</translation>
    </message>
    <message>
        <source>Write years like 1858, 1857-1859 or -1900.</source>
        <translation>Escreva os anos assim: 1858, 1857-1859 ou -1900.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Write ratings like 2600- or 1400-1600.</source>
        <translation>Escreva os ratings assim: 2600- ou 1400-1600.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Qualquer um</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inacabada</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Write material like RB v R, or KRP v KR to count the pawns.</source>
        <translation>Use as letras inglesas: RB v R, ou KRP v KR para contar os peões.</translation>
    </message>
    <message>
        <source>A code such as C33, or part of the name.</source>
        <translation>Um código como C33, ou parte do nome.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedBoard</name>
    <message>
        <source>%1 to move</source>
        <translation>Joga o %1</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedCommands</name>
    <message>
        <source>Open a file</source>
        <translation>Abrir arquivo</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>Não é possível abrir “%1”. %2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>The game has been saved as “%1”.</source>
        <translation>A partida foi salva como “%1”.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedLessonPage</name>
    <message>
        <source>Chaturanga</source>
        <translation>Chaturanga</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Não é esse lance. Tente de novo.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jogar partida</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>How chaturanga is played</source>
        <translation>Como se joga o chaturanga</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedPage</name>
    <message>
        <source>Hint: %1</source>
        <translation>Dica: %1</translation>
    </message>
    <message>
        <source>This takes a king, and your side has lost one. You may free both, once in a game.</source>
        <translation>Isso captura um rei, e sua dupla já perdeu um. Você pode libertar os dois, uma vez por partida.</translation>
    </message>
    <message>
        <source>Exchange the kings</source>
        <translation>Trocar os reis</translation>
    </message>
    <message>
        <source>Keep the captive</source>
        <translation>Manter o cativo</translation>
    </message>
    <message>
        <source>Resign the game for %1?</source>
        <translation>Abandonar a partida pela dupla %1?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sim, abandonar</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedSetupPage</name>
    <message>
        <source>Two against two, as in whist</source>
        <translation>Dois contra dois, como no uíste</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Iniciar a partida</translation>
    </message>
    <message>
        <source>Play with the die</source>
        <translation>Jogar com o dado</translation>
    </message>
    <message>
        <source>Each throw says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>O dado diz o que mover: 5, o rei ou um peão; 4, o elefante; 3, o cavalo; 2, o barco.</translation>
    </message>
    <message>
        <source>Learn the moves</source>
        <translation>Aprender a jogar</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Abrir partida salva…</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Dois contra dois</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, and Red begins. Take both enemy kings to win.</source>
        <translation>Os parceiros ficam frente a frente, e o Vermelho começa. Capture os dois reis inimigos para vencer.</translation>
    </message>
    <message>
        <source>Easy, Medium and Strong are the computer. Nobody calls check, and each boat can attack a king on its first move.</source>
        <translation>Fácil, Médio e Forte são o computador. Ninguém anuncia xeque, e cada barco pode atacar um rei no primeiro lance.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
</context>
<context>
    <name>adoube::GameBrowser</name>
    <message>
        <source>This position</source>
        <translation>Esta posição</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicatas</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Voltar ao tabuleiro (Esc)</translation>
    </message>
    <message>
        <source>Only games that reach the position on the board, by any order of moves.</source>
        <translation>Só partidas que chegam à posição do tabuleiro, por qualquer ordem de lances.</translation>
    </message>
    <message>
        <source>Only games that are in the file more than once.</source>
        <translation>Só partidas que aparecem mais de uma vez no arquivo.</translation>
    </message>
    <message>
        <source>Review the selected games, or else all that are listed</source>
        <translation>Revisar as partidas selecionadas ou, se não houver, todas as listadas</translation>
    </message>
    <message>
        <source>The best annotated copy of each game is kept, and so is any with other notes.</source>
        <translation>Fica a cópia mais bem comentada de cada partida, e também as que têm outras notas.</translation>
    </message>
    <message>
        <source>Print the selected games</source>
        <translation>Imprimir as partidas selecionadas</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>Re&amp;mover</translation>
    </message>
    <message>
        <source>Copy, move or change the selected games</source>
        <translation>Copiar, mover ou alterar as partidas selecionadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copy(ies) with other notes will be kept.</source>
        <translation>
            <numerusform>%Ln cópia com outras notas será mantida.</numerusform>
            <numerusform>%Ln cópias com outras notas serão mantidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln spare copy(ies)</source>
        <translation>
            <numerusform>Excluir %Ln cópia extra</numerusform>
            <numerusform>Excluir %Ln cópias extras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)…</source>
        <translation>
            <numerusform>Exportar %Ln partida…</numerusform>
            <numerusform>Exportar %Ln partidas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>Exportar a lista…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>Excluir %Ln partida</numerusform>
            <numerusform>Excluir %Ln partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameList</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>adoube::GamePage</name>
    <message>
        <source>My games</source>
        <translation>Minhas partidas</translation>
    </message>
    <message>
        <source>The review has stopped, because the moves of its game have changed.</source>
        <translation>A revisão parou, porque os lances da partida mudaram.</translation>
    </message>
    <message>
        <source>The review of game %L1 is ready.</source>
        <translation>A revisão da partida %L1 está pronta.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Dica: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamePreview</name>
    <message>
        <source>Previous move (Left)</source>
        <translation>Lance anterior (←)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Próximo lance (→)</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Abrir a partida</translation>
    </message>
</context>
<context>
    <name>adoube::GameRows</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partida %L1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 de %Ln partida</numerusform>
            <numerusform>%L1 de %Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s)</source>
        <translation>
            <numerusform>%Ln variante</numerusform>
            <numerusform>%Ln variantes</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>The number of a game in its file</extracomment>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
</context>
<context>
    <name>adoube::GameTable</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Ordenar por: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Your own games, and files of any others</source>
        <translation>Suas partidas e arquivos com quaisquer outras</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Coleções</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Todas as minhas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) to search, review and annotate</source>
        <translation>
            <numerusform>%Ln partida para buscar, revisar e comentar</numerusform>
            <numerusform>%Ln partidas para buscar, revisar e comentar</numerusform>
        </translation>
    </message>
    <message>
        <source>The classics</source>
        <translation>Os clássicos</translation>
    </message>
    <message>
        <source>Famous games, with notes</source>
        <translation>Partidas famosas, com notas</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nova coleção…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Adicionar arquivo…</translation>
    </message>
    <message>
        <source>The file is missing</source>
        <translation>Arquivo não encontrado</translation>
    </message>
    <message>
        <source>Take off this page, and keep the file</source>
        <translation>Tirar desta página e manter o arquivo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>My latest games</source>
        <translation>Minhas últimas partidas</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Minhas partidas</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jogar com o computador</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here, for you to replay and review. You have not finished one yet.</source>
        <translation>Toda partida que você termina é salva aqui, para rever e revisar. Você ainda não terminou nenhuma.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ainda sem partidas</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPanel</name>
    <message>
        <source>No game matches.</source>
        <translation>Nenhuma partida encontrada.</translation>
    </message>
</context>
<context>
    <name>adoube::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Search the terms</source>
        <translation>Buscar nos termos</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termos</translation>
    </message>
    <message>
        <source>No term matches</source>
        <translation>Nenhum termo achado</translation>
    </message>
    <message>
        <source>Try a shorter word, or clear the search.</source>
        <translation>Tente uma palavra mais curta ou limpe a busca.</translation>
    </message>
</context>
<context>
    <name>adoube::HelpCommands</name>
    <message>
        <source>On the board</source>
        <translation>No tabuleiro</translation>
    </message>
    <message>
        <source>Nf3, g1f3, N-KB3…</source>
        <translation>Cf3, g1f3, N-KB3…</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Digite um lance e Enter</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Shift+seta</translation>
    </message>
    <message>
        <source>Show the square cursor, which the arrows then move</source>
        <translation>Mostrar o cursor de casas, que as setas passam a mover</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Pick up or put down the piece at the cursor</source>
        <translation>Pegar ou soltar a peça no cursor</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a move or a premove</source>
        <translation>Cancelar um lance ou pré-lance</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Arraste direito</translation>
    </message>
    <message>
        <source>Draw an arrow; Shift, Alt or both change its colour</source>
        <translation>Desenhar uma seta; Shift, Alt ou ambos mudam a cor</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clique direito</translation>
    </message>
    <message>
        <source>Draw a circle</source>
        <translation>Desenhar um círculo</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roda</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Percorrer a partida</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>About Adoube</source>
        <translation>Sobre o Adoube</translation>
    </message>
    <message>
        <source>Play chess, replay the classics and give odds.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Jogue xadrez, reveja os clássicos e dê handicap.

Software livre sob a Licença Pública Geral GNU, versão 3 ou posterior.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>As traduções foram feitas por um modelo de linguagem.</translation>
    </message>
</context>
<context>
    <name>adoube::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>História</translation>
    </message>
    <message>
        <source>From India to Morphy, with something to play at each stop</source>
        <translation>Da Índia a Morphy, com algo para jogar em cada parada</translation>
    </message>
    <message>
        <source>This path follows the article on chess in the New International Encyclopaedia, of about 1905. Where historians now think otherwise, it says so.</source>
        <translation>Este caminho segue o artigo sobre xadrez da New International Encyclopaedia, de cerca de 1905. Onde os historiadores hoje pensam diferente, isso é dito.</translation>
    </message>
    <message>
        <source>Problems of shatranj</source>
        <translation>Problemas de shatranj</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Vitória em %1</translation>
    </message>
    <message>
        <source>The article&apos;s reading list</source>
        <translation>A bibliografia do artigo</translation>
    </message>
    <message>
        <source>Forbes is for the early history, and much of his account is no longer believed. Murray&apos;s History of Chess (Oxford, 1913) corrects it.</source>
        <translation>Forbes trata das origens, e boa parte do seu relato já não é aceita. A History of Chess de Murray (Oxford, 1913) o corrige.</translation>
    </message>
    <message>
        <source>Learn chaturanga</source>
        <translation>Aprender chaturanga</translation>
    </message>
    <message>
        <source>Learn shatranj</source>
        <translation>Aprender shatranj</translation>
    </message>
    <message>
        <source>Solve Dilaram&apos;s mate</source>
        <translation>Resolver o mate de Dilaram</translation>
    </message>
    <message>
        <source>Play from an opening array</source>
        <translation>Jogar de uma formação pronta</translation>
    </message>
    <message>
        <source>Try the new queen</source>
        <translation>Testar a nova dama</translation>
    </message>
    <message>
        <source>Play a game by Greco</source>
        <translation>Jogar partida de Greco</translation>
    </message>
    <message>
        <source>Hold Philidor&apos;s draw</source>
        <translation>Empatar como Philidor</translation>
    </message>
    <message>
        <source>Play with touch-move</source>
        <translation>Jogar com peça tocada</translation>
    </message>
    <message>
        <source>Take pawn and two moves</source>
        <translation>Receber peão e dois lances</translation>
    </message>
    <message>
        <source>Replay the Opera Game</source>
        <translation>Rever a Partida da Ópera</translation>
    </message>
</context>
<context>
    <name>adoube::HomePage</name>
    <message>
        <source>Move a piece to play the computer</source>
        <translation>Mova uma peça e enfrente o computador</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Onde você parou</translation>
    </message>
    <message>
        <source>Move it to My games</source>
        <translation>Mover para Minhas partidas</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Lance %1</translation>
    </message>
    <message>
        <source>Add the game to My games</source>
        <translation>Adicionar a Minhas partidas</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Retomar a partida</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Recuperar edições não salvas</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Descartar as edições</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contra o computador</translation>
    </message>
    <message>
        <source>Play at odds</source>
        <translation>Com handicap</translation>
    </message>
    <message>
        <source>From a pawn to a queen</source>
        <translation>De um peão a uma dama</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Com um amigo</translation>
    </message>
    <message>
        <source>At this board</source>
        <translation>Neste tabuleiro</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Jogar online</translation>
    </message>
    <message>
        <source>On Lichess</source>
        <translation>No Lichess</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lição %1 de %2</translation>
    </message>
    <message>
        <source>New to chess? Start here</source>
        <translation>Novo no xadrez? Comece aqui</translation>
    </message>
    <message>
        <source>Look back at your last game</source>
        <translation>Reveja sua última partida</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Suba a escada</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>A cada vitória, menos handicap</translation>
    </message>
</context>
<context>
    <name>adoube::IndexingBar</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Indexing %1…</source>
        <translation>Indexando %1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
</context>
<context>
    <name>adoube::InsightCharts</name>
    <message>
        <source>What you allow</source>
        <translation>O que você permite</translation>
    </message>
    <message>
        <source>What you miss</source>
        <translation>O que você não vê</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Aberturas de brancas</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Aberturas de pretas</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Colours and time controls</source>
        <translation>Cores e ritmos de jogo</translation>
    </message>
    <message>
        <source>Phases of the game</source>
        <translation>Fases da partida</translation>
    </message>
    <message>
        <source>Time left on your clock</source>
        <translation>Tempo restante no relógio</translation>
    </message>
    <message>
        <source>These games do not record the clocks.</source>
        <translation>Estas partidas não registram os relógios.</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Evolução da precisão</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Evolução do rating</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Evolução dos pontos</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Vit., emp., derr.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3. Accuracy: %4.</source>
        <translation>Vitórias: %L1, empates: %L2, derrotas: %L3. Precisão: %4.</translation>
    </message>
    <message>
        <source>Players of your rating score %1, with an accuracy of %2.</source>
        <translation>Jogadores do seu rating fazem %1 dos pontos, com precisão de %2.</translation>
    </message>
    <message>
        <source>No mistakes of this kind so far.</source>
        <translation>Nenhum erro deste tipo até agora.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating, in as many moves: %2.</source>
        <translation>Você: %1. Jogadores do seu rating, no mesmo número de lances: %2.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Taxa</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating: %2.</source>
        <translation>Você: %1. Jogadores do seu rating: %2.</translation>
    </message>
    <message>
        <source>Won positions converted</source>
        <translation>Posições ganhas convertidas</translation>
    </message>
    <message>
        <source>Lost positions saved</source>
        <translation>Posições perdidas salvas</translation>
    </message>
    <message>
        <source>This needs games from at least two days.</source>
        <translation>São necessárias partidas de ao menos dois dias.</translation>
    </message>
    <message>
        <source>Bar: you. Line: peers.</source>
        <translation>Barra: você. Linha: pares.</translation>
    </message>
</context>
<context>
    <name>adoube::InsightsPage</name>
    <message>
        <source>Insights</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>What goes wrong in your games, and what goes well</source>
        <translation>O que vai mal nas suas partidas, e o que vai bem</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>The last 12 months</source>
        <translation>Últimos 12 meses</translation>
    </message>
    <message>
        <source>The last 100 games</source>
        <translation>Últimas 100 partidas</translation>
    </message>
    <message>
        <source>Both colours</source>
        <translation>Ambas as cores</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>De brancas</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>De pretas</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Minhas partidas</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Outro arquivo…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>%L1 of %L2 games reviewed</source>
        <translation>%L1 de %L2 partidas revisadas</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lendo as partidas…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Praticar estes</translation>
    </message>
    <message>
        <source>Peers are players of the same rating in rapid games on Lichess.</source>
        <translation>Pares são jogadores de mesmo rating em partidas rápidas no Lichess.</translation>
    </message>
    <message>
        <source>These games give no rating, so the peers are players rated about %1 in rapid games on Lichess.</source>
        <translation>Estas partidas não trazem rating, então os pares são jogadores com cerca de %1 em partidas rápidas no Lichess.</translation>
    </message>
    <message>
        <source>No game is of that period and colour.</source>
        <translation>Nenhuma partida é desse período e dessa cor.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ainda sem partidas</translation>
    </message>
    <message>
        <source>Insights goes through a player&apos;s games, and shows which errors keep coming back and what to work on. Play some games here, or open a file of games from Lichess, chess.com or your club.</source>
        <translation>O Relatório percorre as partidas de um jogador e mostra quais erros se repetem e o que melhorar. Jogue algumas partidas aqui, ou abra um arquivo de partidas do Lichess, do chess.com ou do seu clube.</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jogar com o computador</translation>
    </message>
    <message>
        <source>Open a file of games…</source>
        <translation>Abrir arquivo de partidas…</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>O que melhorar</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln position(s)</source>
        <translation>
            <numerusform>Praticar %Ln posição</numerusform>
            <numerusform>Praticar %Ln posições</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln game(s)</source>
        <translation>
            <numerusform>Ver %Ln partida</numerusform>
            <numerusform>Ver %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a bar to see its games.</source>
        <translation>Clique numa barra para ver as partidas.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPage</name>
    <message>
        <source>The ladder</source>
        <translation>A escada</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>A cada vitória, menos handicap</translation>
    </message>
    <message>
        <source>Play this rung</source>
        <translation>Jogar este degrau</translation>
    </message>
    <message>
        <source>A win takes you up a rung, and a loss takes you down. At the top, a stronger opponent takes over. A game with a hint or a move taken back does not count.</source>
        <translation>Vencendo, você sobe um degrau; perdendo, desce. No topo, entra um adversário mais forte. Partida com dica ou lance voltado não conta.</translation>
    </message>
    <message>
        <source>Your first games find your level, so they may move you far up or down.</source>
        <translation>As primeiras partidas medem o seu nível, e podem fazer você subir ou descer muito.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Your rating is about %1. Games counted: %2.</source>
        <translation>Seu rating é de cerca de %1. Partidas contadas: %2.</translation>
    </message>
    <message>
        <source>Your rating will appear here after about six close games.</source>
        <translation>Seu rating aparecerá aqui após umas seis partidas equilibradas.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Contra: %1.</translation>
    </message>
    <message>
        <source>Game %1 of %2 to find your level. You can also choose an opponent yourself.</source>
        <translation>Partida %1 de %2 para medir seu nível. Você também pode escolher o adversário.</translation>
    </message>
    <message>
        <source>Rung %1 of %2: %3</source>
        <translation>Degrau %1 de %2: %3</translation>
    </message>
    <message>
        <source>You play White, on equal terms.</source>
        <translation>Você joga de brancas, de igual para igual.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPicture</name>
    <message>
        <source>Your progress</source>
        <translation>Seu progresso</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Vit. %1, emp. %2, derr. %3</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Você está aqui</translation>
    </message>
    <message>
        <source>Even game for a rating of about %1</source>
        <translation>Jogo parelho para rating de cerca de %1</translation>
    </message>
</context>
<context>
    <name>adoube::LawNotices</name>
    <message>
        <source>J&apos;adoube: you may touch one piece without having to move it.</source>
        <translation>J&apos;adoube: você pode tocar uma peça sem ter de movê-la.</translation>
    </message>
    <message>
        <source>The piece is adjusted. The next one that you touch must move.</source>
        <translation>A peça foi ajeitada. A próxima que você tocar terá de ser movida.</translation>
    </message>
    <message>
        <source>Too late: say j&apos;adoube before you touch a piece.</source>
        <translation>Tarde demais: diga j&apos;adoube antes de tocar a peça.</translation>
    </message>
    <message>
        <source>White demands mate within fifty moves, or the game is drawn.</source>
        <translation>As brancas exigem mate em até cinquenta lances, ou a partida empata.</translation>
    </message>
    <message>
        <source>Black demands mate within fifty moves, or the game is drawn.</source>
        <translation>As pretas exigem mate em até cinquenta lances, ou a partida empata.</translation>
    </message>
</context>
<context>
    <name>adoube::LawsSection</name>
    <message>
        <source>Hide a setup mistake for me to find</source>
        <translation>Esconder um erro de montagem para eu achar</translation>
    </message>
    <message>
        <source>Promote only to a captured piece</source>
        <translation>Só promover a peça já capturada</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Regras atuais</translation>
    </message>
    <message>
        <source>Club laws</source>
        <translation>Regras de clube</translation>
    </message>
    <message>
        <source>A piece that you touch must move, unless you first press J for “j&apos;adoube”. The weaker side may demand mate in fifty moves. If a mistake in the setup is noticed within four moves, the game starts again.</source>
        <translation>Peça tocada é peça jogada, a menos que antes você tecle J, de “j&apos;adoube”. O lado mais fraco pode exigir mate em cinquenta lances. Se um erro de montagem for notado em até quatro lances, a partida recomeça.</translation>
    </message>
    <message>
        <source>FIDE&apos;s rules, without touch-move.</source>
        <translation>Regras da FIDE, sem peça tocada.</translation>
    </message>
</context>
<context>
    <name>adoube::LearnCommands</name>
    <message>
        <source>Retry the mistakes</source>
        <translation>Refazer os erros</translation>
    </message>
</context>
<context>
    <name>adoube::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>From how the pieces move to the old gambits</source>
        <translation>Do movimento das peças aos gambitos antigos</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 done</source>
        <translation>Lições: %1 de %2 feitas</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Comece aqui</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>A seguir</translation>
    </message>
    <message>
        <source>Practise the basic mates</source>
        <translation>Pratique os mates básicos</translation>
    </message>
    <message>
        <source>Learn from experts</source>
        <translation>Aprenda com os mestres</translation>
    </message>
    <message>
        <source>Look on at two computers</source>
        <translation>Assista a dois computadores</translation>
    </message>
    <message>
        <source>At your pace, with the terms shown</source>
        <translation>No seu ritmo, com os termos à vista</translation>
    </message>
    <message>
        <source>Play out the old table of mating power</source>
        <translation>Jogue a antiga tabela do material de mate</translation>
    </message>
</context>
<context>
    <name>adoube::LibraryCommands</name>
    <message>
        <source>Choose a reference file</source>
        <translation>Escolher arquivo de referência</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
</context>
<context>
    <name>adoube::LikelyMovesPanel</name>
    <message>
        <source>Likely moves</source>
        <translation>Lances prováveis</translation>
    </message>
    <message>
        <source>A player rated</source>
        <translation>Jogador de rating</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Não é possível analisar esta posição.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida acabou.</translation>
    </message>
</context>
<context>
    <name>adoube::MainWindow</name>
    <message>
        <source>Some of your settings could not be read. The damaged file is kept as “%1”.</source>
        <translation>Não foi possível ler algumas de suas configurações. O arquivo danificado foi guardado como “%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so your preferences will not be remembered.</source>
        <translation>Não é possível gravar “%1”, então suas preferências não serão lembradas.</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so a new one has been started. The old one is kept as “%1”.</source>
        <translation>O arquivo do seu progresso estava danificado, e um novo foi iniciado. O antigo foi guardado como “%1”.</translation>
    </message>
    <message>
        <source>Your progress in “%1” cannot be read or written: %2.</source>
        <translation>Não é possível ler ou gravar seu progresso em “%1”: %2.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube, so your progress is neither shown nor recorded.</source>
        <translation>“%1” é de uma versão mais nova do Adoube, então seu progresso não é mostrado nem registrado.</translation>
    </message>
</context>
<context>
    <name>adoube::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Online games</source>
        <translation>Partidas online</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>The older games</source>
        <translation>Os jogos antigos</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Estudar</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Collections and searching</source>
        <translation>Coleções e buscas</translation>
    </message>
    <message>
        <source>Sharing and printing</source>
        <translation>Compartilhar e imprimir</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Livros antigos</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Arquivos de partidas</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>A linha de comando</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Instalação</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Arquitetura</translation>
    </message>
    <message>
        <source>Contributing</source>
        <translation>Como contribuir</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The manual of Adoube %1.</source>
        <extracomment>Add that it is in English.</extracomment>
        <translation>O manual do Adoube %1, em inglês.</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novidades</translation>
    </message>
</context>
<context>
    <name>adoube::MoveCorrection</name>
    <message>
        <source>Play the right move. The later moves will be kept.</source>
        <translation>Jogue o lance certo. Os lances seguintes serão mantidos.</translation>
    </message>
    <message>
        <source>Play the two missing moves. The later moves will be kept.</source>
        <translation>Jogue os dois lances que faltam. Os lances seguintes serão mantidos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The game has been corrected, and all later moves have been kept.</source>
        <translation>A partida foi corrigida, e todos os lances seguintes foram mantidos.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln move(s) could no longer be played, and had to go. Undo brings the old line back.</source>
        <translation>
            <numerusform>No fim, %Ln lance não podia mais ser jogado e foi removido. Desfazer traz a linha antiga de volta.</numerusform>
            <numerusform>Os últimos %Ln lances não podiam mais ser jogados e foram removidos. Desfazer traz a linha antiga de volta.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Digite um lance</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Digite um lance e Enter</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Não é possível jogar aqui.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>A partida está pausada.</translation>
    </message>
    <message>
        <source>Press End to return to the present position.</source>
        <translation>Tecle End para voltar à posição atual.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Não é a sua vez.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>Não é permitido passar a vez.</translation>
    </message>
</context>
<context>
    <name>adoube::MovesCard</name>
    <message>
        <source>Book text</source>
        <translation>Texto do livro</translation>
    </message>
    <message>
        <source>Show the game as the book prints it, or as a list of moves</source>
        <translation>Mostrar a partida como está no livro ou como lista de lances</translation>
    </message>
    <message>
        <source>Share or print</source>
        <translation>Compartilhar ou imprimir</translation>
    </message>
    <message>
        <source>Move the pieces for both sides, or paste a game or a position.</source>
        <translation>Mova as peças dos dois lados, ou cole uma partida ou posição.</translation>
    </message>
    <message>
        <source>Give mate. Moves left: %1 of %2</source>
        <translation>Dê mate. Restam %1 de %2 lances</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>The game waits</source>
        <translation>A partida aguarda</translation>
    </message>
    <message>
        <source>Free move %1 of %2</source>
        <translation>Lance livre %1 de %2</translation>
    </message>
    <message>
        <source>You must move your king</source>
        <translation>Você deve mover o rei</translation>
    </message>
    <message>
        <source>You must move the piece on %1</source>
        <translation>Você deve mover a peça em %1</translation>
    </message>
    <message>
        <source>You must take the piece on %1</source>
        <translation>Você deve capturar a peça em %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Your opponent&apos;s move</source>
        <translation>Vez do adversário</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Jogam as brancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Jogam as pretas</translation>
    </message>
</context>
<context>
    <name>adoube::MovesView</name>
    <message>
        <source>Moves</source>
        <translation>Lances</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationCommands</name>
    <message>
        <source>Add files to your collections</source>
        <translation>Adicionar arquivos às suas coleções</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nova coleção</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Coleção</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationRail</name>
    <message>
        <source>Places</source>
        <translation>Seções</translation>
    </message>
</context>
<context>
    <name>adoube::NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Iniciar a partida</translation>
    </message>
    <message>
        <source>Start the game (Enter)</source>
        <translation>Iniciar a partida (Enter)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Sua cor</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Brancas</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Sorteio</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Pretas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Old club laws, such as touch-move</source>
        <translation>Antigas regras de clube, como peça tocada</translation>
    </message>
    <message>
        <source>Opening array</source>
        <translation>Formação inicial</translation>
    </message>
    <message>
        <source>The pieces are slow, so the old players often began from an array of twelve moves.</source>
        <translation>As peças são lentas, então os antigos costumavam partir de uma formação de doze lances.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Click a piece to take it off the board as odds.</source>
        <translation>Clique numa peça para tirá-la do tabuleiro como handicap.</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Você joga de brancas.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Você joga de pretas.</translation>
    </message>
    <message>
        <source>The colours will be drawn at random.</source>
        <translation>As cores serão sorteadas.</translation>
    </message>
    <message>
        <source>White begins.</source>
        <translation>As brancas começam.</translation>
    </message>
    <message>
        <source>Black begins.</source>
        <translation>As pretas começam.</translation>
    </message>
    <message>
        <source>The pieces on the first rank are shuffled.</source>
        <translation>As peças da primeira fileira são embaralhadas.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Contra: %1.</translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation>Não há relógio.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>Relógio: %1.</translation>
    </message>
    <message>
        <source>The coach stops you after a blunder, so the game is not rated.</source>
        <translation>O treinador interrompe após um erro grave, então a partida não vale rating.</translation>
    </message>
    <message>
        <source>The ratings of the levels are for chess.</source>
        <translation>Os ratings dos níveis são de xadrez.</translation>
    </message>
    <message>
        <source>At your rating of about %1, expect to score about %2%.</source>
        <translation>Com seu rating de cerca de %1, espere fazer uns %2% dos pontos.</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally, and the elephant leaps two. Mate, stalemate or baring the enemy king wins.</source>
        <translation>O firzan anda uma casa na diagonal, e o elefante salta duas. Vence quem dá mate, afoga ou deixa o rei sozinho.</translation>
    </message>
</context>
<context>
    <name>adoube::NotesPanel</name>
    <message>
        <source>Only the beginning is shown. The rest is kept.</source>
        <translation>Só o começo é mostrado. O resto é mantido.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Escreva um comentário</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Lance brilhante</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bom lance</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Lance interessante</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Lance duvidoso</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Erro grave</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Brancas ganhando</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Brancas melhor</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>Brancas um pouco melhor</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdade</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Posição incerta</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>Pretas um pouco melhor</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Pretas melhor</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Pretas ganhando</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Mais símbolos</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Lance único</translation>
    </message>
    <message>
        <source>A novelty</source>
        <translation>Novidade</translation>
    </message>
    <message>
        <source>With the idea</source>
        <translation>Com a ideia</translation>
    </message>
    <message>
        <source>Aimed against</source>
        <translation>Dirigido contra</translation>
    </message>
    <message>
        <source>Better is</source>
        <translation>Melhor é</translation>
    </message>
    <message>
        <source>Worse is</source>
        <translation>Pior é</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>More space</source>
        <translation>Mais espaço</translation>
    </message>
    <message>
        <source>A lead in development</source>
        <translation>Vantagem de desenvolvimento</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>Com iniciativa</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>Com ataque</translation>
    </message>
    <message>
        <source>With compensation</source>
        <translation>Com compensação</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>Com contrajogo</translation>
    </message>
    <message>
        <source>Time trouble</source>
        <translation>Apuro de tempo</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Imprimir diagrama aqui</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introdução</translation>
    </message>
</context>
<context>
    <name>adoube::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Fechar (Esc)</translation>
    </message>
</context>
<context>
    <name>adoube::OddsNames</name>
    <message>
        <source>The draw</source>
        <translation>O empate</translation>
    </message>
    <message>
        <source>odds of the draw</source>
        <translation>o handicap do empate</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>A saída</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Dois lances</translation>
    </message>
    <message>
        <source>Pawn and move</source>
        <translation>Peão e saída</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>um peão</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peão</translation>
    </message>
    <message>
        <source>Pawn and two moves</source>
        <translation>Peão e dois lances</translation>
    </message>
    <message>
        <source>Pawn and three moves</source>
        <translation>Peão e três lances</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>A qualidade</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>a qualidade</translation>
    </message>
    <message>
        <source>Queen&apos;s knight</source>
        <translation>Cavalo da dama</translation>
    </message>
    <message>
        <source>the queen&apos;s knight</source>
        <translation>o cavalo da dama</translation>
    </message>
    <message>
        <source>King&apos;s knight</source>
        <translation>Cavalo do rei</translation>
    </message>
    <message>
        <source>the king&apos;s knight</source>
        <translation>o cavalo do rei</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop</source>
        <translation>Bispo da dama</translation>
    </message>
    <message>
        <source>the queen&apos;s bishop</source>
        <translation>o bispo da dama</translation>
    </message>
    <message>
        <source>Queen for rook</source>
        <translation>Dama por torre</translation>
    </message>
    <message>
        <source>the queen for a rook</source>
        <translation>a dama por uma torre</translation>
    </message>
    <message>
        <source>Queen&apos;s rook</source>
        <translation>Torre da dama</translation>
    </message>
    <message>
        <source>the queen&apos;s rook</source>
        <translation>a torre da dama</translation>
    </message>
    <message>
        <source>Queen for knight</source>
        <translation>Dama por cavalo</translation>
    </message>
    <message>
        <source>the queen for a knight</source>
        <translation>a dama por um cavalo</translation>
    </message>
    <message>
        <source>Rook and pawn</source>
        <translation>Torre e peão</translation>
    </message>
    <message>
        <source>rook and pawn</source>
        <translation>torre e peão</translation>
    </message>
    <message>
        <source>rook, pawn</source>
        <translation>torre, peão</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Dois cavalos</translation>
    </message>
    <message>
        <source>both knights</source>
        <translation>os dois cavalos</translation>
    </message>
    <message>
        <source>Rook and knight</source>
        <translation>Torre e cavalo</translation>
    </message>
    <message>
        <source>rook and knight</source>
        <translation>torre e cavalo</translation>
    </message>
    <message>
        <source>rook, knight</source>
        <translation>torre, cavalo</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>a dama</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Duas torres</translation>
    </message>
    <message>
        <source>both rooks</source>
        <translation>as duas torres</translation>
    </message>
    <message>
        <source>Your own odds</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>White gives %1</source>
        <translation>As brancas dão %1</translation>
    </message>
    <message>
        <source>Black gives %1</source>
        <translation>As pretas dão %1</translation>
    </message>
    <message>
        <source>A draw counts as a win for %2</source>
        <translation>O empate conta como vitória das %2</translation>
    </message>
    <message>
        <source>%2 moves first</source>
        <translation>As %2 jogam primeiro</translation>
    </message>
    <message>
        <source>%2 begins with two moves in a row</source>
        <translation>As %2 começam com dois lances seguidos</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 moves first</source>
        <translation>As %1 começam sem o peão f, e as %2 jogam primeiro</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with two moves in a row</source>
        <translation>As %1 começam sem o peão f, e as %2 abrem com dois lances seguidos</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with three moves in a row</source>
        <translation>As %1 começam sem o peão f, e as %2 abrem com três lances seguidos</translation>
    </message>
    <message>
        <source>%1 starts without a rook, and %2 without a knight</source>
        <translation>As %1 começam sem uma torre, e as %2, sem um cavalo</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the b-file</source>
        <translation>As %1 começam sem o cavalo da coluna b</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the g-file</source>
        <translation>As %1 começam sem o cavalo da coluna g</translation>
    </message>
    <message>
        <source>%1 starts without the bishop on the c-file</source>
        <translation>As %1 começam sem o bispo da coluna c</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a rook</source>
        <translation>As %1 começam sem a dama, e as %2, sem uma torre</translation>
    </message>
    <message>
        <source>%1 starts without the rook on the a-file</source>
        <translation>As %1 começam sem a torre da coluna a</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a knight</source>
        <translation>As %1 começam sem a dama, e as %2, sem um cavalo</translation>
    </message>
    <message>
        <source>%1 starts without a rook and the f-pawn</source>
        <translation>As %1 começam sem uma torre e o peão f</translation>
    </message>
    <message>
        <source>%1 starts without knights</source>
        <translation>As %1 começam sem cavalos</translation>
    </message>
    <message>
        <source>%1 starts without a rook and a knight</source>
        <translation>As %1 começam sem uma torre e um cavalo</translation>
    </message>
    <message>
        <source>%1 starts without the queen</source>
        <translation>As %1 começam sem a dama</translation>
    </message>
    <message>
        <source>%1 starts without rooks</source>
        <translation>As %1 começam sem torres</translation>
    </message>
    <message>
        <source>White plays without %1</source>
        <translation>Brancas jogam sem %1</translation>
    </message>
    <message>
        <source>Black plays without %1</source>
        <translation>Pretas jogam sem %1</translation>
    </message>
    <message>
        <source>pawn and move</source>
        <translation>peão e saída</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>a saída</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>dois lances</translation>
    </message>
    <message>
        <source>three moves</source>
        <translation>três lances</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n lance</numerusform>
            <numerusform>%n lances</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; you play White.</source>
        <translation>%1; você joga com as Brancas.</translation>
    </message>
    <message>
        <source>%1; you play Black.</source>
        <translation>%1; você joga com as Pretas.</translation>
    </message>
    <message>
        <source>About %L1 rating points</source>
        <translation>Uns %L1 pontos de rating</translation>
    </message>
    <message>
        <source>No odds</source>
        <translation>Sem handicap</translation>
    </message>
</context>
<context>
    <name>adoube::OddsSection</name>
    <message>
        <source>More odds and conditions</source>
        <translation>Mais handicaps e condições</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Handicap justo</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>I receive them</source>
        <translation>Eu recebo</translation>
    </message>
    <message>
        <source>Black gives them</source>
        <translation>As pretas dão</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Eu dou</translation>
    </message>
    <message>
        <source>White gives them</source>
        <translation>As brancas dão</translation>
    </message>
    <message>
        <source>Fair for you</source>
        <translation>Justo para você</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineBar</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCard</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Diga algo</translation>
    </message>
    <message>
        <source>The game goes on there.</source>
        <translation>A partida continua lá.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Your opponent asks to take back a move.</source>
        <translation>Seu adversário pede para voltar um lance.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>Seu adversário saiu.</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Reclamar vitória</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Declarar empate</translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has left. You can claim the game in %n second(s).</source>
        <translation>
            <numerusform>Seu adversário saiu. Você poderá reclamar a partida em %n segundo.</numerusform>
            <numerusform>Seu adversário saiu. Você poderá reclamar a partida em %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>For fair play, engines, hints and all other help are off until the game ends.</source>
        <translation>Pelo jogo limpo, motores, dicas e qualquer outra ajuda ficam desligados até o fim da partida.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Você pediu para voltar seu lance.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Você propôs empate.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left for this move. Help is off while this tab is open.</source>
        <translation>
            <numerusform>Resta %Ln hora para este lance. A ajuda fica desligada com esta aba aberta.</numerusform>
            <numerusform>Restam %Ln horas para este lance. A ajuda fica desligada com esta aba aberta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCommands</name>
    <message>
        <source>Sign in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Sign in again to go back to your game on Lichess.</source>
        <translation>Entre de novo para voltar à sua partida no Lichess.</translation>
    </message>
    <message>
        <source>No keyring is available to keep your sign-in, so it lasts only until you quit.</source>
        <translation>Não há um chaveiro para guardar seu login, então ele só vale até você fechar o programa.</translation>
    </message>
    <message>
        <source>You are signed out here. To be safe, also revoke Adoube in the security settings of your Lichess account.</source>
        <translation>Você saiu da conta aqui. Por segurança, revogue também o Adoube nas configurações de segurança da sua conta do Lichess.</translation>
    </message>
    <message>
        <source>Nobody has taken up your offer of a game.</source>
        <translation>Ninguém aceitou sua oferta de partida.</translation>
    </message>
    <message>
        <source>Your offer waits on Lichess. The game will be listed here when someone takes it up.</source>
        <translation>Sua oferta aguarda no Lichess. A partida aparecerá aqui quando alguém aceitar.</translation>
    </message>
    <message>
        <source>%1 has declined your challenge.</source>
        <translation>%1 recusou seu desafio.</translation>
    </message>
    <message>
        <source>You have a challenge on Lichess.</source>
        <translation>Você tem um desafio no Lichess.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Your game will open when the connection is back.</source>
        <translation>Sua partida abrirá quando a conexão voltar.</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Usar esta posição</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the address, and open it in one on this computer.</source>
        <translation>Não foi possível abrir um navegador. Copie o endereço e abra-o num navegador deste computador.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar o endereço</translation>
    </message>
</context>
<context>
    <name>adoube::OnlinePage</name>
    <message>
        <source>Play online</source>
        <translation>Jogar online</translation>
    </message>
    <message>
        <source>Against people on Lichess, at odds too</source>
        <translation>Contra pessoas no Lichess, até com handicap</translation>
    </message>
    <message>
        <source>Your games and challenges</source>
        <translation>Suas partidas e desafios</translation>
    </message>
    <message>
        <source>Signed in as %1.</source>
        <translation>Você entrou como %1.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Fetch my games…</source>
        <translation>Baixar minhas partidas…</translation>
    </message>
    <message>
        <source>Lichess</source>
        <translation>Lichess</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Lichess has opened in your browser. Allow Adoube there, and come back.</source>
        <translation>O Lichess abriu no seu navegador. Autorize o Adoube lá e volte.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>Lichess is a free site with players of every strength. You sign in through your browser, so Adoube never sees your password. While you play there, all of Adoube&apos;s help is off.</source>
        <translation>O Lichess é um site gratuito com jogadores de todos os níveis. Você entra pelo navegador, então o Adoube nunca vê sua senha. Enquanto você joga lá, toda a ajuda do Adoube fica desligada.</translation>
    </message>
    <message>
        <source>Sign in to Lichess</source>
        <translation>Entrar no Lichess</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>None at the moment. A challenge to you will appear here.</source>
        <translation>Nada no momento. Os desafios que você receber aparecerão aqui.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Looking for an opponent…</source>
        <translation>Procurando adversário…</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Parar a busca</translation>
    </message>
    <message>
        <source>Send your pupil this link. The game starts when they open it.</source>
        <translation>Envie este link ao seu aluno. A partida começa quando ele o abrir.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar o link</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Um convidado</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Aguardando %1…</translation>
    </message>
    <message>
        <source>%1 challenges you.</source>
        <translation>%1 desafia você.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>By correspondence</source>
        <translation>Por correspondência</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Play this one on Lichess</source>
        <translation>Jogar esta no Lichess</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sua vez</translation>
    </message>
</context>
<context>
    <name>adoube::OpenCommands</name>
    <message>
        <source>There is no text to paste.</source>
        <translation>Não há texto para colar.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln game(s) of the file can be seen.</source>
        <translation>
            <numerusform>Só é possível ver %Ln partida do início do arquivo.</numerusform>
            <numerusform>Só é possível ver as primeiras %Ln partidas do arquivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir arquivo</translation>
    </message>
    <message>
        <source>Every game that could be read to its end is shown.</source>
        <translation>São mostradas todas as partidas que puderam ser lidas até o fim.</translation>
    </message>
    <message>
        <source>Unclear moves in this book: %L1.</source>
        <translation>Lances incertos neste livro: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) could not be read. The text is kept.</source>
        <translation>
            <numerusform>Não foi possível ler %Ln trecho. O texto foi mantido.</numerusform>
            <numerusform>Não foi possível ler %Ln trechos. O texto foi mantido.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>These are the games of a book.</source>
        <translation>Estas são as partidas de um livro.</translation>
    </message>
    <message>
        <source>The encoding was guessed as %1.</source>
        <translation>A codificação parece ser %1.</translation>
    </message>
    <message>
        <source>Change encoding…</source>
        <translation>Mudar codificação…</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here. You have not finished one yet.</source>
        <translation>Toda partida que você termina é salva aqui. Você ainda não terminou nenhuma.</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Abrir outro arquivo…</translation>
    </message>
    <message>
        <source>The unfinished game is now in My games.</source>
        <translation>A partida inacabada agora está em Minhas partidas.</translation>
    </message>
    <message>
        <source>The unfinished game is now in “%1”.</source>
        <translation>A partida inacabada agora está em “%1”.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Edições não salvas</translation>
    </message>
    <message>
        <source>Discard these edits for good?</source>
        <translation>Descartar estas edições de vez?</translation>
    </message>
    <message>
        <source>A file can be reopened with another encoding only while it has no unsaved edits.</source>
        <translation>Um arquivo só pode ser reaberto com outra codificação se não tiver edições não salvas.</translation>
    </message>
</context>
<context>
    <name>adoube::OpponentSection</name>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Romantic style</source>
        <translation>Estilo romântico</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Quick replies</source>
        <translation>Respostas rápidas</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>O computador</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Um amigo aqui</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>Ver dois computadores</translation>
    </message>
    <message>
        <source>Online…</source>
        <translation>Online…</translation>
    </message>
    <message>
        <source>Plays the old gambits, and would rather attack than keep its material</source>
        <translation>Joga os gambitos antigos e prefere atacar a guardar material</translation>
    </message>
    <message>
        <source>Stops you after a blunder and lets you try again. The game is not rated.</source>
        <translation>Interrompe após um erro grave e deixa você tentar de novo. A partida não vale rating.</translation>
    </message>
    <message>
        <source>Moves almost at once, instead of thinking as long as a person would</source>
        <translation>Joga quase na hora, em vez de pensar tanto quanto uma pessoa</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Turn the board after each move</source>
        <translation>Girar o tabuleiro a cada lance</translation>
    </message>
    <message>
        <source>%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube can.</source>
        <translation>%1 não joga com condição, com a regra antiga de promoção nem com roque sem a torre. O Adoube joga.</translation>
    </message>
    <message>
        <source>Waiting for the engine…</source>
        <translation>Aguardando o motor…</translation>
    </message>
</context>
<context>
    <name>adoube::OptionsForm</name>
    <message>
        <source>From %L1 to %L2</source>
        <translation>De %L1 a %L2</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Escolher pasta</translation>
    </message>
</context>
<context>
    <name>adoube::OutputCommands</name>
    <message>
        <source>The game has been copied as PGN.</source>
        <translation>A partida foi copiada como PGN.</translation>
    </message>
    <message>
        <source>The position has been copied as FEN.</source>
        <translation>A posição foi copiada como FEN.</translation>
    </message>
    <message>
        <source>The game has been copied, without clock times or engine notes.</source>
        <translation>A partida foi copiada, sem tempos de relógio nem notas do motor.</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Salvar como página web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Select up to %L1 games to print.</source>
        <translation>Selecione até %L1 partidas para imprimir.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Folha de exercícios</translation>
    </message>
    <message>
        <source>Select up to %L1 games to copy. More can be copied to a file.</source>
        <translation>Selecione até %L1 partidas para copiar. Mais que isso pode ser copiado para um arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) as PGN.</source>
        <translation>
            <numerusform>%Ln partida copiada como PGN.</numerusform>
            <numerusform>%Ln partidas copiadas como PGN.</numerusform>
        </translation>
    </message>
    <message>
        <source>The diagram has been copied.</source>
        <translation>O diagrama foi copiado.</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Desenhos SVG</translation>
    </message>
    <message>
        <source>Save a diagram</source>
        <translation>Salvar diagrama</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imagens PNG</translation>
    </message>
    <message>
        <source>The diagram was not saved: its name must end in .png or .svg.</source>
        <translation>O diagrama não foi salvo: o nome deve terminar em .png ou .svg.</translation>
    </message>
    <message>
        <source>An animation can have at most %L1 moves.</source>
        <translation>Uma animação pode ter no máximo %L1 lances.</translation>
    </message>
    <message>
        <source>Save as an animated GIF</source>
        <translation>Salvar como GIF animado</translation>
    </message>
    <message>
        <source>GIF images</source>
        <translation>Imagens GIF</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Arquivos PDF</translation>
    </message>
    <message>
        <source>The pages have been sent to the printer.</source>
        <translation>As páginas foram enviadas à impressora.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Não foi possível imprimir as páginas.</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>“%1” foi salvo.</translation>
    </message>
</context>
<context>
    <name>adoube::PanelTabs</name>
    <message>
        <source>Close this panel</source>
        <translation>Fechar este painel</translation>
    </message>
</context>
<context>
    <name>adoube::PiecePalette</name>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Mover peças</translation>
    </message>
    <message>
        <source>Erase pieces</source>
        <translation>Apagar peças</translation>
    </message>
</context>
<context>
    <name>adoube::PieceSetPicker</name>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>Pas&amp;ta…</translation>
    </message>
    <message>
        <source>Use the pieces in a folder of SVG files.</source>
        <translation>Usar as peças de uma pasta de arquivos SVG.</translation>
    </message>
    <message>
        <source>Choose a folder of pieces</source>
        <translation>Escolher uma pasta de peças</translation>
    </message>
    <message>
        <source>“%1” holds no piece set. A set is twelve SVG files, named wK.svg, wQ.svg and so on to bP.svg.</source>
        <translation>“%1” não contém um jogo de peças. Um jogo são doze arquivos SVG, chamados wK.svg, wQ.svg e assim por diante, até bP.svg.</translation>
    </message>
    <message>
        <source>Adoube</source>
        <translation>Adoube</translation>
    </message>
</context>
<context>
    <name>adoube::PlayCommands</name>
    <message>
        <source>The board was set up correctly.</source>
        <translation>O tabuleiro foi montado corretamente.</translation>
    </message>
    <message>
        <source>The pieces given as odds were left on the board. This was noticed within four moves, so the game starts again.</source>
        <translation>As peças dadas como handicap ficaram no tabuleiro. Isso foi notado em até quatro lances, então a partida recomeça.</translation>
    </message>
    <message>
        <source>The pieces were on the wrong squares. This was noticed within four moves, so the game starts again.</source>
        <translation>As peças estavam nas casas erradas. Isso foi notado em até quatro lances, então a partida recomeça.</translation>
    </message>
    <message>
        <source>There was a mistake in the setup, but each side has made four moves, so the game goes on.</source>
        <translation>Houve um erro de montagem, mas cada lado já fez quatro lances, então a partida continua.</translation>
    </message>
    <message>
        <source>Resign the game for White?</source>
        <translation>Abandonar a partida pelas brancas?</translation>
    </message>
    <message>
        <source>Resign the game for Black?</source>
        <translation>Abandonar a partida pelas pretas?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sim, abandonar</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>adoube::PlayNotices</name>
    <message>
        <source>Use the built-in engine</source>
        <translation>Usar o motor integrado</translation>
    </message>
    <message>
        <source>The draw is declined.</source>
        <translation>O empate foi recusado.</translation>
    </message>
    <message>
        <source>White is short of time.</source>
        <translation>As brancas têm pouco tempo.</translation>
    </message>
    <message>
        <source>Black is short of time.</source>
        <translation>As pretas têm pouco tempo.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>A partida está pausada.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>White offers a draw.</source>
        <translation>As brancas propõem empate.</translation>
    </message>
    <message>
        <source>Black offers a draw.</source>
        <translation>As pretas propõem empate.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>The built-in engine has taken over.</source>
        <translation>O motor integrado assumiu.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerPage</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Results and openings in %1</source>
        <translation>Resultados e aberturas em %1</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Digite um nome</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lendo as partidas…</translation>
    </message>
    <message>
        <source>No game has a player of that name.</source>
        <translation>Nenhuma partida tem jogador com esse nome.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3.</source>
        <translation>Vitórias: %L1, empates: %L2, derrotas: %L3.</translation>
    </message>
    <message>
        <source>That is a performance of %1, against opponents rated %2 on average.</source>
        <translation>É uma performance de %1, contra adversários de rating médio %2.</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>De brancas</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>De pretas</translation>
    </message>
    <message>
        <source>Perf.</source>
        <extracomment>Short for &quot;performance&quot;</extracomment>
        <translation>Perf.</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Evolução do rating</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Evolução dos pontos</translation>
    </message>
    <message>
        <source>This needs games from at least two months.</source>
        <translation>São necessárias partidas de ao menos dois meses.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Aberturas de brancas</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Aberturas de pretas</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Prepare to play Black</source>
        <translation>Preparar-se de pretas</translation>
    </message>
    <message>
        <source>Prepare to play White</source>
        <translation>Preparar-se de brancas</translation>
    </message>
    <message>
        <source>Shows this player&apos;s moves in the explorer, beside your repertoire</source>
        <translation>Mostra os lances deste jogador no explorador, ao lado do seu repertório</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Vit., emp., derr.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Latest losses</source>
        <translation>Últimas derrotas</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>Todas as derrotas</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerStrip</name>
    <message>
        <source>Ahead in material by %1</source>
        <translation>Vantagem material de %1</translation>
    </message>
</context>
<context>
    <name>adoube::PositionEditor</name>
    <message>
        <source>Chess&amp;960</source>
        <translation>Xadrez&amp;960</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Jogar daqui</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalisar</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Montar posição</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Jogam as brancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Jogam as pretas</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Jogam</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>En pa&amp;ssant</translation>
    </message>
    <message>
        <source>Move &amp;number</source>
        <translation>Nº do lan&amp;ce</translation>
    </message>
    <message>
        <source>White O-O</source>
        <translation>Brancas O-O</translation>
    </message>
    <message>
        <source>O-O-O</source>
        <translation>O-O-O</translation>
    </message>
    <message>
        <source>Black O-O</source>
        <translation>Pretas O-O</translation>
    </message>
    <message>
        <source>White O-O-O</source>
        <translation>Brancas O-O-O</translation>
    </message>
    <message>
        <source>Black O-O-O</source>
        <translation>Pretas O-O-O</translation>
    </message>
    <message>
        <source>Lets a king castle from any square of its first rank.</source>
        <translation>Permite ao rei rocar de qualquer casa da sua primeira fileira.</translation>
    </message>
    <message>
        <source>&amp;Standard start</source>
        <translation>P&amp;osição inicial</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Limpar</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A queen is on the wrong colour: at the start White&apos;s is on a light square, and Black&apos;s on a dark one.</source>
        <translation>Uma dama está na cor errada: no início, a branca fica em casa clara, e a preta, em casa escura.</translation>
    </message>
    <message>
        <source>Pick a piece and click squares, or drag it. A right click clears a square.</source>
        <translation>Escolha uma peça e clique nas casas, ou arraste-a. O clique direito limpa a casa.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>The book&apos;s text</source>
        <translation>O texto do livro</translation>
    </message>
</context>
<context>
    <name>adoube::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Seu &amp;nome</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Peças</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>N&amp;otação</translation>
    </message>
    <message>
        <source>&amp;Replay pace</source>
        <translation>&amp;Ritmo ao rever</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>As it should appear in your games</source>
        <translation>Como deve aparecer nas suas partidas</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>As traduções foram feitas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>The language changes when Adoube is next started.</source>
        <translation>O idioma muda na próxima vez que o Adoube abrir.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>%L1 s a move</source>
        <translation>%L1 s por lance</translation>
    </message>
    <message>
        <source>&amp;Animate the moves</source>
        <translation>&amp;Animar os lances</translation>
    </message>
    <message>
        <source>Show &amp;coordinates</source>
        <translation>Mostrar &amp;coordenadas</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>Sempre promover a &amp;dama</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Tocar &amp;sons</translation>
    </message>
    <message>
        <source>Review each &amp;finished game</source>
        <translation>Re&amp;visar cada partida terminada</translation>
    </message>
</context>
<context>
    <name>adoube::PrintedTextView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>O texto do livro</translation>
    </message>
</context>
<context>
    <name>adoube::ProblemList</name>
    <message>
        <source>Line %L1, column %L2</source>
        <translation>Linha %L1, coluna %L2</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partida %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Avisos</translation>
    </message>
</context>
<context>
    <name>adoube::Problems</name>
    <message>
        <source>“%1” may be a pawn&apos;s move or a piece&apos;s, and is read as the pawn&apos;s. Write pieces with capitals.</source>
        <translation>“%1” pode ser lance de peão ou de peça, e foi lido como de peão. Escreva as peças com maiúsculas.</translation>
    </message>
    <message>
        <source>“%1” is not part of the score, and is kept as a comment.</source>
        <translation>“%1” não faz parte dos lances e foi mantido como comentário.</translation>
    </message>
    <message>
        <source>This comment is not closed: its “}” is missing. The file may be cut short.</source>
        <translation>Este comentário não foi fechado: falta o “}”. O arquivo pode estar truncado.</translation>
    </message>
    <message>
        <source>This variation is not closed: its “)” is missing.</source>
        <translation>Esta variante não foi fechada: falta o “)”.</translation>
    </message>
    <message>
        <source>This “%1” closes no variation.</source>
        <translation>Este “%1” não fecha nenhuma variante.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed properly. It must end in a quote and a bracket, and a backslash in it must be doubled.</source>
        <translation>A tag %1 não foi fechada corretamente. Ela deve terminar com aspas e colchete, e toda barra invertida nela deve ser dobrada.</translation>
    </message>
    <message>
        <source>The FEN “%1” cannot be used. %2</source>
        <translation>Não é possível usar o FEN “%1”. %2</translation>
    </message>
    <message>
        <source>The variant “%1” is not supported. The game is kept as it is.</source>
        <translation>Não há suporte à modalidade “%1”. A partida é mantida como está.</translation>
    </message>
    <message>
        <source>Variations are nested more than %L1 deep. The game is kept as it is.</source>
        <translation>As variantes têm mais de %L1 níveis. A partida é mantida como está.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves. It is kept as it is.</source>
        <translation>A partida tem mais de %L1 lances. Ela é mantida como está.</translation>
    </message>
    <message>
        <source>The game has more than %L1 tags. It is kept as it is.</source>
        <translation>A partida tem mais de %L1 tags. Ela é mantida como está.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this game is no longer in its place. Open the file again.</source>
        <translation>Outro programa alterou o arquivo, e esta partida não está mais no lugar. Abra o arquivo de novo.</translation>
    </message>
    <message>
        <source>The score that begins “%1” cannot be played from the usual start. It may begin at a diagram: put that position&apos;s FEN on a line above it.</source>
        <translation>Os lances que começam com “%1” não podem ser jogados da posição inicial. Talvez partam de um diagrama: ponha o FEN dessa posição numa linha acima deles.</translation>
    </message>
    <message>
        <source>The start cannot be made out from “%1”, so the usual one is assumed.</source>
        <translation>Não dá para deduzir a posição inicial de “%1”, então foi adotada a usual.</translation>
    </message>
    <message>
        <source>The score seems to go on at “%1”, but that does not join the game and is kept as a comment.</source>
        <translation>Os lances parecem continuar em “%1”, mas isso não se encaixa na partida e foi mantido como comentário.</translation>
    </message>
    <message>
        <source>The moves do not lead to the position in the diagram “%1”. The diagram or a move may be misprinted.</source>
        <translation>Os lances não levam à posição do diagrama “%1”. Pode haver erro de impressão no diagrama ou num lance.</translation>
    </message>
    <message>
        <source>White&apos;s move %1</source>
        <translation>O lance %1 das brancas</translation>
    </message>
    <message>
        <source>Black&apos;s move %1</source>
        <translation>O lance %1 das pretas</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, “%2”, is ambiguous: %3. The first is assumed.</source>
        <translation>%1, “%2”, é ambíguo: %3. Foi adotado o primeiro.</translation>
    </message>
    <message>
        <source>%1, “%2”, seems to be a misprint. Repairs: %3. The first is assumed.</source>
        <translation>%1, “%2”, parece um erro de impressão. Correções: %3. Foi adotada a primeira.</translation>
    </message>
    <message>
        <source>%1, “%2”, may be the misprint instead: %3. The first, as printed, is assumed.</source>
        <translation>%1, “%2”, é que pode ser o erro de impressão: %3. Foi adotado o primeiro, como impresso.</translation>
    </message>
    <message>
        <source>%1, “%2”, has a misprinted number. It is assumed to be %3.</source>
        <translation>%1, “%2”, tem o número mal impresso. Supõe-se que seja %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>%1 is missing from the score. It may be: %2. The first is assumed.</source>
        <translation>%1 está faltando no texto. Pode ser: %2. Foi adotado o primeiro.</translation>
    </message>
    <message>
        <source>%1 is missing, and the game stops there.</source>
        <translation>%1 está faltando, e a partida termina aí.</translation>
    </message>
    <message>
        <source>%1, “%2”, cannot be played, and no repair lets the game go on. The rest is kept as a comment.</source>
        <translation>%1, “%2”, não pode ser jogado, e nenhuma correção deixa a partida seguir. O resto foi mantido como comentário.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a move.</source>
        <translation>Não é possível ler “%1” como lance.</translation>
    </message>
    <message>
        <source>“%1” is an illegal move here.</source>
        <translation>“%1” é um lance ilegal aqui.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: more than one move fits it.</source>
        <translation>“%1” é ambíguo: corresponde a mais de um lance.</translation>
    </message>
    <message>
        <source>The board must have eight ranks of eight squares, parted by “/”.</source>
        <translation>O tabuleiro deve ter oito fileiras de oito casas, separadas por “/”.</translation>
    </message>
    <message>
        <source>The side to move must be “w” or “b”.</source>
        <translation>O lado que joga deve ser “w” ou “b”.</translation>
    </message>
    <message>
        <source>The castling rights must be letters such as “KQkq”, or “-”.</source>
        <translation>Os direitos de roque devem ser letras como “KQkq”, ou “-”.</translation>
    </message>
    <message>
        <source>The en passant field must be a square, or “-”.</source>
        <translation>O campo en passant deve ser uma casa, ou “-”.</translation>
    </message>
    <message>
        <source>A FEN must end with two whole numbers, the move counters.</source>
        <translation>Um FEN deve terminar com dois números inteiros, os contadores de lances.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>As brancas não têm rei.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>As pretas não têm rei.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>As brancas têm mais de um rei.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>As pretas têm mais de um rei.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>As brancas têm mais de oito peões.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>As pretas têm mais de oito peões.</translation>
    </message>
    <message>
        <source>White has more than sixteen men.</source>
        <translation>As brancas têm mais de dezesseis peças.</translation>
    </message>
    <message>
        <source>Black has more than sixteen men.</source>
        <translation>As pretas têm mais de dezesseis peças.</translation>
    </message>
    <message>
        <source>A white pawn stands on the first or last rank.</source>
        <translation>Há um peão branco na primeira ou na última fileira.</translation>
    </message>
    <message>
        <source>A black pawn stands on the first or last rank.</source>
        <translation>Há um peão preto na primeira ou na última fileira.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>O lado que não tem a vez está em xeque.</translation>
    </message>
    <message>
        <source>No move could have given this check.</source>
        <translation>Nenhum lance poderia ter dado este xeque.</translation>
    </message>
    <message>
        <source>No pawn can just have passed the en passant square.</source>
        <translation>Nenhum peão pode ter acabado de passar pela casa de en passant.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressCommands</name>
    <message>
        <source>Export your progress</source>
        <translation>Exportar seu progresso</translation>
    </message>
    <message>
        <source>Your progress has been copied to “%1”.</source>
        <translation>Seu progresso foi copiado para “%1”.</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importar progresso</translation>
    </message>
    <message>
        <source>The progress in “%1” has been added to yours.</source>
        <translation>O progresso de “%1” foi somado ao seu.</translation>
    </message>
    <message>
        <source>Adoube progress</source>
        <translation>Progresso do Adoube</translation>
    </message>
    <message>
        <source>“%1” is not a file of Adoube&apos;s progress, or it is damaged.</source>
        <translation>“%1” não é um arquivo de progresso do Adoube, ou está danificado.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube.</source>
        <translation>“%1” é de uma versão mais nova do Adoube.</translation>
    </message>
    <message>
        <source>The progress could not be copied to or from “%1”: %2.</source>
        <translation>Não foi possível copiar o progresso de ou para “%1”: %2.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressPage</name>
    <message>
        <source>Your progress</source>
        <translation>Seu progresso</translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Evolução dos ratings e da prática</translation>
    </message>
    <message>
        <source>Exercises each day</source>
        <translation>Exercícios por dia</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Rating de problemas</translation>
    </message>
    <message>
        <source>Rating against the computer</source>
        <translation>Rating contra o computador</translation>
    </message>
    <message>
        <source>A chart appears once there are figures from two days.</source>
        <translation>O gráfico aparece quando há dados de dois dias.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Até agora</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dias seguidos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finais</translation>
    </message>
    <message>
        <source>Repertoire moves</source>
        <translation>Lances de repertório</translation>
    </message>
    <message>
        <source>Cards of your mistakes</source>
        <translation>Cartões dos seus erros</translation>
    </message>
    <message>
        <source>Cards of missed puzzles</source>
        <translation>Cartões de problemas errados</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problemas por tema</translation>
    </message>
    <message>
        <source>Solve some puzzles, and you will see here which themes need work.</source>
        <translation>Resolva alguns problemas, e você verá aqui quais temas precisam de treino.</translation>
    </message>
    <message>
        <source>Click a theme to practise it</source>
        <translation>Clique num tema para praticá-lo</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Feitos</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoireCommands</name>
    <message>
        <source>Choose a repertoire</source>
        <translation>Escolher repertório</translation>
    </message>
    <message>
        <source>My repertoire for White</source>
        <translation>Meu repertório de brancas</translation>
    </message>
    <message>
        <source>My repertoire for Black</source>
        <translation>Meu repertório de pretas</translation>
    </message>
    <message>
        <source>Save the new repertoire</source>
        <translation>Salvar o novo repertório</translation>
    </message>
    <message>
        <source>Play the moves that you want, with the explorer and the engine to help you. Then save the file.</source>
        <translation>Jogue os lances que quiser, com a ajuda do explorador e do motor. Depois salve o arquivo.</translation>
    </message>
    <message>
        <source>Save and go back</source>
        <translation>Salvar e voltar</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoirePage</name>
    <message>
        <source>Your repertoire</source>
        <translation>Seu repertório</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lendo o arquivo…</translation>
    </message>
    <message>
        <source>Looking for gaps…</source>
        <translation>Procurando lacunas…</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>%L1 de %L2 lances aprendidos</translation>
    </message>
    <message>
        <source>Part of the file cannot be read. Line %1: %2</source>
        <translation>Não é possível ler parte do arquivo. Linha %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Review the %Ln due move(s)</source>
        <translation>
            <numerusform>Rever %Ln lance pendente</numerusform>
            <numerusform>Rever %Ln lances pendentes</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn new moves</source>
        <translation>Aprender lances novos</translation>
    </message>
    <message>
        <source>Practise every line</source>
        <translation>Praticar cada linha</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>Editar o arquivo</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Você de brancas</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Você de pretas</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Stop training it</source>
        <translation>Parar de treinar</translation>
    </message>
    <message>
        <source>The file and what you have learned are both kept.</source>
        <translation>O arquivo e o que você aprendeu são mantidos.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those of %1.</source>
        <translation>Os lances dos adversários são os de %1.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those that Adoube expects of players rated about %1.</source>
        <translation>Os lances dos adversários são os que o Adoube espera de jogadores com rating de cerca de %1.</translation>
    </message>
    <message>
        <source>Coverage: %1. In that share of games, you have an answer to every common move.</source>
        <translation>Cobertura: %1. Nessa parcela das partidas, você tem resposta para todo lance comum.</translation>
    </message>
    <message>
        <source>The biggest gaps</source>
        <translation>As maiores lacunas</translation>
    </message>
    <message>
        <source>In %1 of games</source>
        <translation>Em %1 das partidas</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Incluir resposta</translation>
    </message>
    <message>
        <source>Positions with more than one answer: %L1</source>
        <translation>Posições com mais de uma resposta: %L1</translation>
    </message>
    <message>
        <source>Where your games left it</source>
        <translation>Onde suas partidas saíram dele</translation>
    </message>
    <message>
        <source>None of your games with this colour has left it.</source>
        <translation>Nenhuma de suas partidas com esta cor saiu dele.</translation>
    </message>
    <message>
        <source>You have no games with this colour yet. Adoube looks in My games, and in the file that you last chose under Insights.</source>
        <translation>Você ainda não tem partidas com esta cor. O Adoube procura em Minhas partidas e no último arquivo que você escolheu no Relatório.</translation>
    </message>
    <message>
        <source>You had prepared %1</source>
        <translation>Você tinha preparado %1</translation>
    </message>
    <message>
        <source>Your opponent left it</source>
        <translation>O adversário desviou</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>O início</translation>
    </message>
</context>
<context>
    <name>adoube::ReportPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Ver mais</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Jogado: %1</translation>
    </message>
</context>
<context>
    <name>adoube::ResultCard</name>
    <message>
        <source>Show the board</source>
        <translation>Ver o tabuleiro</translation>
    </message>
    <message>
        <source>Show the board (Esc)</source>
        <translation>Ver o tabuleiro (Esc)</translation>
    </message>
    <message>
        <source>Next ladder game</source>
        <translation>Próxima da escada</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>Praticar mais</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sem resultado</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Você venceu</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Você perdeu</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Vitória de %1</translation>
    </message>
    <message>
        <source>The computer resigned.</source>
        <translation>O computador abandonou.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Você abandonou.</translation>
    </message>
    <message>
        <source>The computer ran out of time.</source>
        <translation>O tempo do computador acabou.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Seu tempo acabou.</translation>
    </message>
    <message>
        <source>This game does not count on the ladder.</source>
        <translation>Esta partida não conta para a escada.</translation>
    </message>
    <message>
        <source>A stronger opponent takes over: %1.</source>
        <translation>Entra um adversário mais forte: %1.</translation>
    </message>
    <message>
        <source>An easier opponent takes over: %1.</source>
        <translation>Entra um adversário mais fácil: %1.</translation>
    </message>
    <message>
        <source>You stay on this rung.</source>
        <translation>Você fica neste degrau.</translation>
    </message>
    <message>
        <source>You climb to: %1.</source>
        <translation>Você sobe para: %1.</translation>
    </message>
    <message>
        <source>You go down to: %1.</source>
        <translation>Você desce para: %1.</translation>
    </message>
    <message>
        <source>Play a stronger opponent</source>
        <translation>Enfrentar alguém mais forte</translation>
    </message>
    <message>
        <source>Play an easier opponent</source>
        <translation>Enfrentar alguém mais fácil</translation>
    </message>
    <message>
        <source>Play without odds</source>
        <translation>Jogar sem handicap</translation>
    </message>
    <message>
        <source>Give the computer odds</source>
        <translation>Dar handicap ao computador</translation>
    </message>
    <message>
        <source>Take odds from the computer</source>
        <translation>Receber handicap do computador</translation>
    </message>
    <message>
        <source>Play at larger odds</source>
        <translation>Jogar com mais handicap</translation>
    </message>
    <message>
        <source>Play at smaller odds</source>
        <translation>Jogar com menos handicap</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>No mate</source>
        <translation>Sem mate</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewCommands</name>
    <message>
        <source>The reviews are saved in the file, so first save these games as a PGN file.</source>
        <translation>As revisões são salvas no arquivo, então salve antes estas partidas num arquivo PGN.</translation>
    </message>
    <message>
        <source>The review is paused.</source>
        <translation>A revisão está pausada.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %Ln game(s) of %1.</source>
        <translation>
            <numerusform>Revisada %Ln partida de %1.</numerusform>
            <numerusform>Revisadas %Ln partidas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left alone for having a review, no moves or a fault: %L1.</source>
        <translation>Ignoradas por já terem revisão, não terem lances ou terem defeito: %L1.</translation>
    </message>
    <message>
        <source>Choose a file of games</source>
        <translation>Escolher arquivo de partidas</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Chances de vitória</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewPanel</name>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>A fundo</translation>
    </message>
    <message>
        <source>A review marks each error, says what was wrong with it, and adds the better line.</source>
        <translation>A revisão marca cada erro, diz o que havia de errado e acrescenta a linha melhor.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esforço</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Progresso da revisão</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>%1: go to the next</source>
        <translation>%1: ir ao próximo caso</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>Refazer os erros</translation>
    </message>
    <message>
        <source>White&apos;s chances, allowing for the odds</source>
        <translation>Chances das brancas, considerando o handicap</translation>
    </message>
    <message>
        <source>White&apos;s chances</source>
        <translation>Chances das brancas</translation>
    </message>
    <message>
        <source>Cancel game %L1</source>
        <translation>Cancelar partida %L1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprecisão</numerusform>
            <numerusform>%n imprecisões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erro</numerusform>
            <numerusform>%n erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n erro grave</numerusform>
            <numerusform>%n erros graves</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: accuracy %2%</source>
        <translation>%1: precisão %2%</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewTable</name>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Fine moves</source>
        <translation>Belos lances</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>Imprecisões</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Erros graves</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewWalk</name>
    <message>
        <source>Show why</source>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Lance melhor</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>End the walk</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fim</translation>
    </message>
    <message numerus="yes">
        <source>%n key moment(s)</source>
        <translation>
            <numerusform>%n momento-chave</numerusform>
            <numerusform>%n momentos-chave</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 left the known openings with %2.</source>
        <translation>As %1 saíram das aberturas conhecidas com %2.</translation>
    </message>
    <message>
        <source>White&apos;s chances: %1% → %2%</source>
        <translation>Chances das brancas: %1% → %2%</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1% → %2%</source>
        <translation>Chances das pretas: %1% → %2%</translation>
    </message>
    <message>
        <source>Took %L1 s</source>
        <translation>Levou %L1 s</translation>
    </message>
</context>
<context>
    <name>adoube::SaveCommands</name>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>The game has been saved in My games.</source>
        <translation>A partida foi salva em Minhas partidas.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Salvar em UTF-8</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Sobrescrever</translation>
    </message>
    <message>
        <source>Open my edited games in a new tab</source>
        <translation>Abrir as partidas editadas em nova aba</translation>
    </message>
    <message>
        <source>Your work cannot be saved automatically. %1</source>
        <translation>Não é possível salvar seu trabalho automaticamente. %1</translation>
    </message>
    <message>
        <source>The recovery file “%1” cannot be read. It is damaged, or from a later version of Adoube.</source>
        <translation>Não é possível ler o arquivo de recuperação “%1”. Ele está danificado ou é de uma versão mais nova do Adoube.</translation>
    </message>
    <message>
        <source>Rename it and go on</source>
        <translation>Renomear e continuar</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Alterações não salvas</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
</context>
<context>
    <name>adoube::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Player, place, year or opening</source>
        <translation>Jogador, local, ano ou abertura</translation>
    </message>
</context>
<context>
    <name>adoube::SeatsCard</name>
    <message>
        <source>Partners</source>
        <translation>Parceiros</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n aposta</numerusform>
            <numerusform>%n apostas</numerusform>
        </translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Congelado</translation>
    </message>
    <message>
        <source>Led by %1</source>
        <translation>Sob o %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>adoube::SourcePicker</name>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>The games that are explored</source>
        <translation>As partidas exploradas</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Este arquivo</translation>
    </message>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (referência)</translation>
    </message>
    <message>
        <source>Choose a reference file…</source>
        <translation>Escolher arquivo de referência…</translation>
    </message>
</context>
<context>
    <name>adoube::StatusCard</name>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Joga o %1</translation>
    </message>
    <message>
        <source>Your move, %1</source>
        <translation>Sua vez, %1</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <translation>Não dá para usá-lo.</translation>
    </message>
    <message>
        <source>The king is attacked, and nobody calls check.</source>
        <translation>O rei está atacado, e ninguém anuncia xeque.</translation>
    </message>
    <message>
        <source>Take both kings of %1.</source>
        <translation>Capture os dois reis da dupla %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TablebasePanel</name>
    <message>
        <source>Ask Lichess</source>
        <translation>Consultar Lichess</translation>
    </message>
    <message>
        <source>Sends positions of up to seven pieces that your own tables lack to Lichess&apos;s tablebase</source>
        <translation>Envia às tabelas do Lichess as posições de até sete peças que faltam nas suas</translation>
    </message>
    <message>
        <source>Results of the moves</source>
        <translation>Resultados dos lances</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Half-moves (DTZ)</source>
        <translation>Meios-lances (DTZ)</translation>
    </message>
    <message>
        <source>The half-moves to the next capture, pawn move or mate</source>
        <translation>Os meios-lances até a próxima captura, lance de peão ou mate</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Perde</translation>
    </message>
    <message>
        <source>Saved by the fifty-move rule</source>
        <translation>Salvo pela regra dos 50 lances</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empata</translation>
    </message>
    <message>
        <source>Wins too slowly for the fifty-move rule</source>
        <translation>Vitória lenta demais para a regra dos 50 lances</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vence</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida acabou.</translation>
    </message>
    <message>
        <source>Lichess does not know this position.</source>
        <translation>O Lichess não conhece esta posição.</translation>
    </message>
    <message>
        <source>With Syzygy endgame tables on this computer, you see here whether each move wins, draws or loses.</source>
        <translation>Com tabelas de finais Syzygy neste computador, você vê aqui se cada lance vence, empata ou perde.</translation>
    </message>
    <message numerus="yes">
        <source>Your tables lack this position. The largest of them has %n piece(s).</source>
        <translation>
            <numerusform>Suas tabelas não têm esta posição. A maior delas tem %n peça.</numerusform>
            <numerusform>Suas tabelas não têm esta posição. A maior delas tem %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins with best play.</source>
        <translation>As %1 vencem com o melhor jogo.</translation>
    </message>
    <message>
        <source>It is a draw with best play.</source>
        <translation>É empate com o melhor jogo.</translation>
    </message>
</context>
<context>
    <name>adoube::TagChangeDialog</name>
    <message>
        <source>Change a tag</source>
        <translation>Alterar uma tag</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Valor atual</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Novo valor</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Qualquer um</translation>
    </message>
    <message>
        <source>Type a date, such as 2024.03.09.</source>
        <translation>Digite uma data, como 2024.03.09.</translation>
    </message>
    <message>
        <source>Type the new value.</source>
        <translation>Digite o novo valor.</translation>
    </message>
    <message>
        <source>This changes %L1 of the first %L2 games, and goes on through the rest.</source>
        <translation>Isto altera %L1 das primeiras %L2 partidas e segue pelas demais.</translation>
    </message>
    <message>
        <source>This changes %L1 of %L2 games.</source>
        <translation>Isto altera %L1 de %L2 partidas.</translation>
    </message>
</context>
<context>
    <name>adoube::TagDialog</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Adicionar tag</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>In “%1” the day and the month could be either way round. Write the year, month and day, as in 1858.11.02.</source>
        <translation>Em “%1”, o dia e o mês podem estar em qualquer ordem. Escreva ano, mês e dia, como em 1858.11.02.</translation>
    </message>
    <message>
        <source>There is no such day as “%1”.</source>
        <translation>O dia “%1” não existe.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a date. Write the year, month and day, as in 1858.11.02 or 1858.??.??.</source>
        <translation>Não é possível ler “%1” como data. Escreva ano, mês e dia, como em 1858.11.02 ou 1858.??.??.</translation>
    </message>
    <message>
        <source>A tag&apos;s name is made of English letters, digits and underscores.</source>
        <translation>O nome de uma tag tem só letras sem acento, dígitos e sublinhados.</translation>
    </message>
    <message>
        <source>Adoube keeps the %1 tag itself.</source>
        <translation>O próprio Adoube cuida da tag %1.</translation>
    </message>
    <message>
        <source>There are two tags named %1.</source>
        <translation>Há duas tags chamadas %1.</translation>
    </message>
    <message>
        <source>The result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>O resultado é 1-0, 0-1, 1/2-1/2 ou *.</translation>
    </message>
</context>
<context>
    <name>adoube::TermsPanel</name>
    <message>
        <source>Pins, forks, passed pawns and the like are listed here when they are on the board.</source>
        <translation>Cravadas, garfos, peões passados e afins aparecem aqui quando estão no tabuleiro.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termos</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Glossário: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
</context>
<context>
    <name>adoube::TimePicker</name>
    <message>
        <source>Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods.</source>
        <translation>Escreva 5+3 para incremento, 5d3 para atraso, ou 40/90+30, 30+30 para períodos.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sem relógio</translation>
    </message>
    <message>
        <source>5, delay 3</source>
        <translation>5, atraso 3</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Outro…</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuto</translation>
    </message>
    <message>
        <source>%1 minutes, and %2 seconds a move</source>
        <translation>%1 minutos, mais %2 segundos por lance</translation>
    </message>
    <message>
        <source>5 minutes, with a 3-second delay</source>
        <translation>5 minutos, com atraso de 3 segundos</translation>
    </message>
    <message>
        <source>40 moves in 90 minutes, then 30</source>
        <translation>40 lances em 90 minutos, depois 30</translation>
    </message>
    <message>
        <source>Any other time, or unequal times</source>
        <translation>Qualquer outro tempo, ou tempos desiguais</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>o mesmo</translation>
    </message>
</context>
<context>
    <name>adoube::TrainCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>You have tried all the built-in puzzles. A file of puzzles will give you more.</source>
        <translation>Você já tentou todos os problemas incluídos. Um arquivo de problemas trará mais.</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problemas errados</translation>
    </message>
    <message>
        <source>There are no mistakes to practise yet. Play a game and review it, and your errors become cards.</source>
        <translation>Ainda não há erros para praticar. Jogue uma partida e revise-a, e seus erros viram cartões.</translation>
    </message>
    <message>
        <source>You have not missed a puzzle yet.</source>
        <translation>Você ainda não errou nenhum problema.</translation>
    </message>
    <message>
        <source>Choose a file of puzzles</source>
        <translation>Escolher arquivo de problemas</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of “%1”.</source>
        <translation>Você já tentou todos os problemas de “%1”.</translation>
    </message>
    <message>
        <source>“%1” has no puzzles. Each needs a position of its own and the moves that solve it.</source>
        <translation>“%1” não tem problemas. Cada um precisa de uma posição própria e dos lances que o resolvem.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln damaged puzzle(s) of “%1”.</source>
        <translation>
            <numerusform>Ignorado %Ln problema danificado de “%1”.</numerusform>
            <numerusform>Ignorados %Ln problemas danificados de “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>Choose the folder of the Syzygy tables</source>
        <translation>Escolher a pasta das tabelas Syzygy</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln table file(s). Analysis, reviews and endings now use them.</source>
        <translation>
            <numerusform>Encontrado %Ln arquivo de tabela. A análise, as revisões e os finais agora o usam.</numerusform>
            <numerusform>Encontrados %Ln arquivos de tabelas. A análise, as revisões e os finais agora os usam.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no Syzygy tables. Their names end in .rtbw and .rtbz.</source>
        <translation>“%1” não tem tabelas Syzygy. Os nomes delas terminam em .rtbw e .rtbz.</translation>
    </message>
    <message>
        <source>These are damaged, and are skipped: %1.</source>
        <translation>Estas estão danificadas e foram ignoradas: %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Puzzles, your own mistakes, your openings and endings</source>
        <translation>Problemas, seus próprios erros, suas aberturas e finais</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>Para hoje</translation>
    </message>
    <message>
        <source>Endings, cards and progress</source>
        <translation>Finais, cartões e progresso</translation>
    </message>
    <message>
        <source>Essential endings</source>
        <translation>Finais essenciais</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 de %2 feitos</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Seu progresso</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Evolução dos ratings e da prática</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Three minutes, or three misses</source>
        <translation>Três minutos ou três erros</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Seu recorde: %1</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>Seus problemas</translation>
    </message>
    <message>
        <source>From PGN, EPD or Lichess&apos;s CSV</source>
        <translation>De PGN, EPD ou CSV do Lichess</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>Imprimir exercícios…</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problemas por tema</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Seu repertório</translation>
    </message>
    <message>
        <source>A repertoire is a PGN file of the openings that you play. Open one, such as a Lichess study, or build your own. Adoube then teaches you its moves, and asks each again before you forget it.</source>
        <translation>Um repertório é um arquivo PGN com as aberturas que você joga. Abra um, como um estudo do Lichess, ou monte o seu. O Adoube então ensina os lances e pergunta cada um de novo antes que você o esqueça.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Arquivo ilegível</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>%L1 de %L2 lances aprendidos</translation>
    </message>
    <message>
        <source>Build one for White</source>
        <translation>Montar um de brancas</translation>
    </message>
    <message>
        <source>Build one for Black</source>
        <translation>Montar um de pretas</translation>
    </message>
</context>
<context>
    <name>adoube::TransferCommands</name>
    <message>
        <source>Add the games to this file, or to a new one</source>
        <translation>Adicionar as partidas a este arquivo ou a um novo</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Seleção</translation>
    </message>
    <message>
        <source>The games are in that file already.</source>
        <translation>As partidas já estão nesse arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln partida adicionada a “%1”.</numerusform>
            <numerusform>%Ln partidas adicionadas a “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file exists</source>
        <translation>O arquivo já existe</translation>
    </message>
    <message>
        <source>“%1” exists. Add the games at its end, or replace all that it holds?</source>
        <translation>“%1” já existe. Adicionar as partidas ao fim dele ou substituir todo o conteúdo?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Exportar partidas</translation>
    </message>
    <message>
        <source>The exported games would replace the whole file. Choose another name.</source>
        <translation>As partidas exportadas substituiriam o arquivo inteiro. Escolha outro nome.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) written to “%1”.</source>
        <translation>
            <numerusform>%Ln partida gravada em “%1”.</numerusform>
            <numerusform>%Ln partidas gravadas em “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to “%1”. Save “%2” to finish.</source>
        <translation>
            <numerusform>%Ln partida movida para “%1”. Salve “%2” para concluir.</numerusform>
            <numerusform>%Ln partidas movidas para “%1”. Salve “%2” para concluir.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrendChart</name>
    <message>
        <source>Peers: %1%2</source>
        <translation>Pares: %1%2</translation>
    </message>
</context>
<context>
    <name>adoube::TurnTable</name>
    <message>
        <source>Moves</source>
        <translation>Lances</translation>
    </message>
</context>
<context>
    <name>adoube::ViewCommands</name>
    <message>
        <source>Show or hide panels</source>
        <translation>Mostrar ou ocultar painéis</translation>
    </message>
    <message>
        <source>No clocks are running.</source>
        <translation>Nenhum relógio está correndo.</translation>
    </message>
</context>
<context>
    <name>adoube::WatchSection</name>
    <message>
        <source>The same as Black</source>
        <translation>Igual ao das pretas</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>Nível das brancas</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Motor das brancas</translation>
    </message>
    <message>
        <source>The choices above are for Black. The terms of each position are shown as the game goes on.</source>
        <translation>As opções acima são das pretas. Os termos de cada posição aparecem no decorrer da partida.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>2 seconds a move</source>
        <translation>2 s por lance</translation>
    </message>
    <message>
        <source>5 seconds a move</source>
        <translation>5 s por lance</translation>
    </message>
</context>
<context>
    <name>adoube::WorksheetDialog</name>
    <message>
        <source>Find the best move</source>
        <translation>Ache o melhor lance</translation>
    </message>
    <message>
        <source>Built-in puzzles</source>
        <translation>Problemas incluídos</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Todos os temas</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Outros problemas</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>Criar folha de exercícios</translation>
    </message>
    <message>
        <source>The solutions follow on a page of their own. To print your own puzzles, first select games that start from a position, or that have a move marked for a diagram.</source>
        <translation>As soluções vêm numa página à parte. Para imprimir seus próprios problemas, selecione antes partidas que comecem de uma posição ou que tenham um lance marcado para diagrama.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) of the selected games</source>
        <translation>
            <numerusform>%Ln posição das partidas selecionadas</numerusform>
            <numerusform>%Ln posições das partidas selecionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar em PDF…</translation>
    </message>
</context>
<context>
    <name>classics.pgn</name>
    <message>
        <source>Casual game</source>
        <translation>Partida amistosa</translation>
    </message>
    <message>
        <source>Paul Morphy</source>
        <translation>Paul Morphy</translation>
    </message>
    <message>
        <source>Duke of Brunswick and Count Isouard</source>
        <translation>Duque de Brunswick e conde Isouard</translation>
    </message>
    <message>
        <source>The Opera Game</source>
        <translation>A Partida da Ópera</translation>
    </message>
    <message>
        <source>Morphy in Europe</source>
        <translation>Morphy na Europa</translation>
    </message>
    <message>
        <source>First American Chess Congress</source>
        <translation>Primeiro Congresso Americano de Xadrez</translation>
    </message>
    <message>
        <source>Louis Paulsen</source>
        <translation>Louis Paulsen</translation>
    </message>
    <message>
        <source>The Queen Sacrifice against Paulsen</source>
        <translation>O sacrifício de dama contra Paulsen</translation>
    </message>
    <message>
        <source>Morphy and the congress of 1857</source>
        <translation>Morphy e o congresso de 1857</translation>
    </message>
    <message>
        <source>Henry Bird</source>
        <translation>Henry Bird</translation>
    </message>
    <message>
        <source>The Queen Crosses the Board</source>
        <translation>A dama cruza o tabuleiro</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Adolf Anderssen</source>
        <translation>Adolf Anderssen</translation>
    </message>
    <message>
        <source>Anderssen in Seventeen Moves</source>
        <translation>Anderssen em dezessete lances</translation>
    </message>
    <message>
        <source>A King&apos;s Gambit with Anderssen</source>
        <translation>Um Gambito do Rei com Anderssen</translation>
    </message>
    <message>
        <source>Napoleon Marache</source>
        <translation>Napoleon Marache</translation>
    </message>
    <message>
        <source>The Two Knights&apos; Mate</source>
        <translation>O mate dos dois cavalos</translation>
    </message>
    <message>
        <source>John Schulten</source>
        <translation>John Schulten</translation>
    </message>
    <message>
        <source>Pins on the King&apos;s File</source>
        <translation>Cravadas na coluna do rei</translation>
    </message>
    <message>
        <source>Alonzo Morphy</source>
        <translation>Alonzo Morphy</translation>
    </message>
    <message>
        <source>Father and Son</source>
        <translation>Pai e filho</translation>
    </message>
    <message>
        <source>Odds game</source>
        <translation>Partida com handicap</translation>
    </message>
    <message>
        <source>Charles Le Carpentier</source>
        <translation>Charles Le Carpentier</translation>
    </message>
    <message>
        <source>Mate from the Corner</source>
        <translation>Mate vindo do canto</translation>
    </message>
    <message>
        <source>Morphy at odds</source>
        <translation>Morphy dando handicap</translation>
    </message>
    <message>
        <source>Mate by Castling</source>
        <translation>Mate com o roque</translation>
    </message>
    <message>
        <source>Charles Maurian</source>
        <translation>Charles Maurian</translation>
    </message>
    <message>
        <source>A Knight for Maurian</source>
        <translation>Um cavalo para Maurian</translation>
    </message>
    <message>
        <source>T. Knight</source>
        <translation>T. Knight</translation>
    </message>
    <message>
        <source>Mate with a Pawn</source>
        <translation>Mate de peão</translation>
    </message>
    <message>
        <source>Odds match</source>
        <translation>Match com handicap</translation>
    </message>
    <message>
        <source>John Owen</source>
        <translation>John Owen</translation>
    </message>
    <message>
        <source>Pawn and Move against Owen</source>
        <translation>Peão e saída contra Owen</translation>
    </message>
    <message>
        <source>Lionel Kieseritzky</source>
        <translation>Lionel Kieseritzky</translation>
    </message>
    <message>
        <source>The Immortal Game</source>
        <translation>A Imortal</translation>
    </message>
    <message>
        <source>From Greco to Steinitz</source>
        <translation>De Greco a Steinitz</translation>
    </message>
    <message>
        <source>Jean Dufresne</source>
        <translation>Jean Dufresne</translation>
    </message>
    <message>
        <source>The Evergreen Game</source>
        <translation>A Sempre-Viva</translation>
    </message>
    <message>
        <source>Example game</source>
        <translation>Partida de exemplo</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Brancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Pretas</translation>
    </message>
    <message>
        <source>The Scholar&apos;s Mate</source>
        <translation>O mate pastor</translation>
    </message>
    <message>
        <source>James Thompson</source>
        <translation>James Thompson</translation>
    </message>
    <message>
        <source>The First Game of the Congress</source>
        <translation>A primeira partida do congresso</translation>
    </message>
    <message>
        <source>Blindfold game</source>
        <translation>Partida às cegas</translation>
    </message>
    <message>
        <source>Both Players Blindfold</source>
        <translation>Os dois às cegas</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein</source>
        <translation>Theodore Lichtenhein</translation>
    </message>
    <message>
        <source>The Queen Goes Home</source>
        <translation>A dama volta para casa</translation>
    </message>
    <message>
        <source>The Game That Won the Congress</source>
        <translation>A partida que ganhou o congresso</translation>
    </message>
    <message>
        <source>Thomas Barnes</source>
        <translation>Thomas Barnes</translation>
    </message>
    <message>
        <source>A Rook for Barnes</source>
        <translation>Uma torre para Barnes</translation>
    </message>
    <message>
        <source>Lord Lyttelton</source>
        <translation>Lorde Lyttelton</translation>
    </message>
    <message>
        <source>Blindfold at Birmingham</source>
        <translation>Às cegas em Birmingham</translation>
    </message>
    <message>
        <source>Daniel Harrwitz</source>
        <translation>Daniel Harrwitz</translation>
    </message>
    <message>
        <source>A Knight on f5 against Harrwitz</source>
        <translation>Um cavalo em f5 contra Harrwitz</translation>
    </message>
    <message>
        <source>Henri Baucher</source>
        <translation>Henri Baucher</translation>
    </message>
    <message>
        <source>Blindfold at the Régence</source>
        <translation>Às cegas no Régence</translation>
    </message>
    <message>
        <source>Consultation game</source>
        <translation>Partida em consulta</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant and an ally</source>
        <translation>Pierre Saint-Amant e um aliado</translation>
    </message>
    <message>
        <source>Two Blows at Saint-Amant</source>
        <translation>Dois golpes em Saint-Amant</translation>
    </message>
    <message>
        <source>The Seventh Rank against Anderssen</source>
        <translation>A sétima fileira contra Anderssen</translation>
    </message>
    <message>
        <source>Schrufer</source>
        <translation>Schrufer</translation>
    </message>
    <message>
        <source>Smothered on the Queen&apos;s Side</source>
        <translation>Sufocado na ala da dama</translation>
    </message>
    <message>
        <source>Thomas Worrall</source>
        <translation>Thomas Worrall</translation>
    </message>
    <message>
        <source>A Storm of Pawns</source>
        <translation>Uma avalanche de peões</translation>
    </message>
    <message>
        <source>Frederick Perrin</source>
        <translation>Frederick Perrin</translation>
    </message>
    <message>
        <source>A Knight for Perrin</source>
        <translation>Um cavalo para Perrin</translation>
    </message>
    <message>
        <source>Thomas Bryan</source>
        <translation>Thomas Bryan</translation>
    </message>
    <message>
        <source>Smothered at Knight Odds</source>
        <translation>Sufocado com um cavalo a menos</translation>
    </message>
    <message>
        <source>Gioachino Greco</source>
        <translation>Gioachino Greco</translation>
    </message>
    <message>
        <source>NN</source>
        <translation>NN</translation>
    </message>
    <message>
        <source>Greco&apos;s Mate with a Bishop</source>
        <translation>O mate de bispo de Greco</translation>
    </message>
    <message>
        <source>Greco&apos;s Smothered Mate</source>
        <translation>O mate sufocado de Greco</translation>
    </message>
    <message>
        <source>François-André Philidor</source>
        <translation>François-André Philidor</translation>
    </message>
    <message>
        <source>Philidor&apos;s Pawns</source>
        <translation>Os peões de Philidor</translation>
    </message>
    <message>
        <source>Cotter</source>
        <translation>Cotter</translation>
    </message>
    <message>
        <source>Philidor Gives a Rook</source>
        <translation>Philidor dá uma torre</translation>
    </message>
    <message>
        <source>Louis de La Bourdonnais</source>
        <translation>Louis de La Bourdonnais</translation>
    </message>
    <message>
        <source>Alexander McDonnell</source>
        <translation>Alexander McDonnell</translation>
    </message>
    <message>
        <source>McDonnell Gives His Queen</source>
        <translation>McDonnell entrega a dama</translation>
    </message>
    <message>
        <source>Three Pawns on the Seventh</source>
        <translation>Três peões na sétima</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant</source>
        <translation>Pierre Saint-Amant</translation>
    </message>
    <message>
        <source>Howard Staunton</source>
        <translation>Howard Staunton</translation>
    </message>
    <message>
        <source>Saint-Amant Breaks Through</source>
        <translation>A ruptura de Saint-Amant</translation>
    </message>
    <message>
        <source>Jakob Rosanes</source>
        <translation>Jakob Rosanes</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Queen on f1</source>
        <translation>A dama de Anderssen em f1</translation>
    </message>
    <message>
        <source>London tournament</source>
        <translation>Torneio de Londres</translation>
    </message>
    <message>
        <source>Johannes Zukertort</source>
        <translation>Johannes Zukertort</translation>
    </message>
    <message>
        <source>Joseph Blackburne</source>
        <translation>Joseph Blackburne</translation>
    </message>
    <message>
        <source>Zukertort Offers His Queen</source>
        <translation>Zukertort oferece a dama</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Campeonato mundial</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz</source>
        <translation>Wilhelm Steinitz</translation>
    </message>
    <message>
        <source>Mikhail Chigorin</source>
        <translation>Mikhail Chigorin</translation>
    </message>
    <message>
        <source>Steinitz Opens the Rook&apos;s File</source>
        <translation>Steinitz abre a coluna da torre</translation>
    </message>
    <message>
        <source>Hastings tournament</source>
        <translation>Torneio de Hastings</translation>
    </message>
    <message>
        <source>Curt von Bardeleben</source>
        <translation>Curt von Bardeleben</translation>
    </message>
    <message>
        <source>The Rook That Cannot Be Taken</source>
        <translation>A torre intocável</translation>
    </message>
    <message>
        <source>Morphy played this game in a box at the opera in Paris, against two noblemen who consulted over their moves. It has served ever since as a first lesson in attack: bring out every piece, open the lines, and give the enemy king no time to leave the centre.</source>
        <translation>Morphy jogou esta partida num camarote da ópera de Paris, contra dois nobres que decidiam juntos os lances. Desde então ela serve de primeira lição de ataque: desenvolva todas as peças, abra as linhas e não dê ao rei inimigo tempo de sair do centro.</translation>
    </message>
    <message>
        <source>The pin does not hold the centre, and Black will have to part with this bishop.</source>
        <translation>A cravada não segura o centro, e as pretas terão de se desfazer deste bispo.</translation>
    </message>
    <message>
        <source>Black gives up bishop for knight to avoid losing a pawn.</source>
        <translation>As pretas dão o bispo pelo cavalo para não perder um peão.</translation>
    </message>
    <message>
        <source>One move, two threats: the queen backs up the bishop against f7 and attacks b7 herself.</source>
        <translation>Um lance, duas ameaças: a dama apoia o bispo contra f7 e ataca ela mesma b7.</translation>
    </message>
    <message>
        <source>Taking on b7 is good too, but lets Black exchange queens. Morphy would rather bring out another piece.</source>
        <translation>Capturar em b7 também é bom, mas deixa as pretas trocarem as damas. Morphy prefere desenvolver mais uma peça.</translation>
    </message>
    <message>
        <source>Black hopes to drive the bishop away, but is too far behind in development to pick a quarrel.</source>
        <translation>As pretas querem expulsar o bispo, mas estão atrasadas demais no desenvolvimento para comprar briga.</translation>
    </message>
    <message>
        <source>A knight for two pawns, and for a clear road to the king.</source>
        <translation>Um cavalo por dois peões e por um caminho livre até o rei.</translation>
    </message>
    <message>
        <source>Both knights are pinned, and castling brings a rook to bear on one of them at once.</source>
        <translation>Os dois cavalos estão cravados, e o roque já põe uma torre sobre um deles.</translation>
    </message>
    <message>
        <source>The last white piece joins in. Black&apos;s king&apos;s bishop and rook have yet to move, and never will.</source>
        <translation>A última peça branca entra em jogo. O bispo e a torre do rei das pretas ainda não se moveram, e nunca vão se mover.</translation>
    </message>
    <message>
        <source>The knight is all that blocks the d-file, so the queen draws it aside.</source>
        <translation>Só o cavalo bloqueia a coluna d, então a dama o desvia.</translation>
    </message>
    <message>
        <source>White has only two pieces left, and they are exactly enough.</source>
        <translation>Restam às brancas só duas peças, e elas são a conta certa.</translation>
    </message>
    <message>
        <source>Morphy was twenty when he won the First American Chess Congress. In the final he met Louis Paulsen, a deep and famously slow thinker. This, the sixth game of their match, shows what can happen to a king whose pieces are shut away on the far side of the board.</source>
        <translation>Morphy tinha vinte anos quando venceu o Primeiro Congresso Americano de Xadrez. Na final enfrentou Louis Paulsen, pensador profundo e famoso pela lentidão. Esta, a sexta partida do match, mostra o que pode acontecer a um rei cujas peças estão presas do outro lado do tabuleiro.</translation>
    </message>
    <message>
        <source>Morphy is in no hurry to recapture. The pawn on e4 will fall in due course.</source>
        <translation>Morphy não tem pressa de recapturar. O peão de e4 cairá a seu tempo.</translation>
    </message>
    <message>
        <source>White prepares d4, but leaves a hole on d3. It was better to offer the pawn at once and free the bishop.</source>
        <translation>As brancas preparam d4, mas deixam um buraco em d3. Era melhor oferecer logo o peão e liberar o bispo.</translation>
    </message>
    <message>
        <source>The queen blocks the pawn, the pawn shuts in the bishop, and the bishop keeps the rooks apart.</source>
        <translation>A dama bloqueia o peão, o peão prende o bispo, e o bispo separa as torres.</translation>
    </message>
    <message>
        <source>One move too slow. This was the moment to challenge the queen.</source>
        <translation>Um lance atrasado. Esta era a hora de desafiar a dama.</translation>
    </message>
    <message>
        <source>Black threatens to take the rook on f1 with his queen and mate on e1.</source>
        <translation>As pretas ameaçam capturar a torre de f1 com a dama e dar mate em e1.</translation>
    </message>
    <message>
        <source>The queen for a bishop. The g-file opens, and White&apos;s own queen is a long way from home.</source>
        <translation>A dama por um bispo. A coluna g se abre, e a dama branca está muito longe de casa.</translation>
    </message>
    <message>
        <source>White had to hurry the queen back and give her up for the rook on g6.</source>
        <translation>As brancas tinham de trazer a dama de volta às pressas e entregá-la pela torre de g6.</translation>
    </message>
    <message>
        <source>This wins, though even Morphy could miss a quicker way.</source>
        <translation>Isto ganha, embora até Morphy pudesse deixar passar um caminho mais rápido.</translation>
    </message>
    <message>
        <source>To stop mate on g2, White returns the queen.</source>
        <translation>Para evitar o mate em g2, as brancas devolvem a dama.</translation>
    </message>
    <message>
        <source>White resigned. If he takes the bishop, the rooks mate him by 29. Bxe3 Rhxh2+ 30. Kg1 Reg2#.</source>
        <translation>As brancas abandonaram. Se capturam o bispo, as torres dão mate com 29. Bxe3 Thxh2+ 30. Rg1 Teg2#.</translation>
    </message>
    <message>
        <source>Henry Bird, an accountant by profession, was among the most adventurous English players of his century. Here he is on the receiving end of a rook sacrifice on one wing, made so that the queen may fly to the other.</source>
        <translation>Henry Bird, contador de profissão, foi um dos jogadores ingleses mais aventureiros do seu século. Aqui ele é vítima de um sacrifício de torre numa ala, feito para que a dama possa voar até a outra.</translation>
    </message>
    <message>
        <source>Philidor&apos;s own counter-attack: bold, but it loosens the king.</source>
        <translation>O contra-ataque do próprio Philidor: ousado, mas expõe o rei.</translation>
    </message>
    <message>
        <source>Too modest. White could have given up a piece for a strong attack.</source>
        <translation>Modesto demais. As brancas podiam entregar uma peça por um forte ataque.</translation>
    </message>
    <message>
        <source>By removing the guard of the knight on h5, Black wins a pawn.</source>
        <translation>Eliminando a defesa do cavalo de h5, as pretas ganham um peão.</translation>
    </message>
    <message>
        <source>Quiet play would keep a sound extra pawn. Morphy gives a rook instead, to draw the bishop off the third rank.</source>
        <translation>Um jogo calmo manteria um sólido peão a mais. Em vez disso, Morphy entrega uma torre, para desviar o bispo da terceira fileira.</translation>
    </message>
    <message>
        <source>The point. From one edge of the board to the other, the queen arrives with a threat of mate on b2.</source>
        <translation>Eis a ideia. De uma borda à outra do tabuleiro, a dama chega ameaçando mate em b2.</translation>
    </message>
    <message>
        <source>The queen cannot be taken.</source>
        <translation>A dama não pode ser capturada.</translation>
    </message>
    <message>
        <source>The king steps on to the rook&apos;s file. On c1 he would have left Black with much still to prove.</source>
        <translation>O rei pisa na coluna da torre. Em c1, deixaria as pretas ainda com muito a provar.</translation>
    </message>
    <message>
        <source>White must give up his queen or be mated.</source>
        <translation>As brancas têm de entregar a dama ou levar mate.</translation>
    </message>
    <message>
        <source>The pawn steps aside so that the last black piece can enter with check.</source>
        <translation>O peão sai da frente para que a última peça preta entre com xeque.</translation>
    </message>
    <message>
        <source>White resigned, for the rook on h1 is about to fall.</source>
        <translation>As brancas abandonaram, pois a torre de h1 está para cair.</translation>
    </message>
    <message>
        <source>Adolf Anderssen, winner of the London tournament of 1851, came to Paris in December 1858 to meet Morphy. He lost the match by seven games to two, with two drawn. The ninth game was the shortest and wildest of them.</source>
        <translation>Adolf Anderssen, vencedor do torneio de Londres de 1851, foi a Paris em dezembro de 1858 para enfrentar Morphy. Perdeu o match por sete a dois, com dois empates. A nona partida foi a mais curta e a mais selvagem.</translation>
    </message>
    <message>
        <source>White provokes the e-pawn forward, so that d5 will be free for a knight.</source>
        <translation>As brancas provocam o avanço do peão e, para que d5 fique livre para um cavalo.</translation>
    </message>
    <message>
        <source>Black attacks before he has developed. The knight belonged on f6.</source>
        <translation>As pretas atacam antes de se desenvolver. O lugar do cavalo era f6.</translation>
    </message>
    <message>
        <source>Morphy leaves the bishop to its fate. Both knights are looking at c7.</source>
        <translation>Morphy abandona o bispo à própria sorte. Os dois cavalos estão de olho em c7.</translation>
    </message>
    <message>
        <source>Taking the rook was simpler and stronger, but Morphy is after the king.</source>
        <translation>Capturar a torre era mais simples e mais forte, mas Morphy quer o rei.</translation>
    </message>
    <message>
        <source>The bishop takes aim through the knight on d5.</source>
        <translation>O bispo mira através do cavalo de d5.</translation>
    </message>
    <message>
        <source>The wrong way. From e7 the king could have kept the game in the balance.</source>
        <translation>O caminho errado. De e7, o rei poderia manter a partida equilibrada.</translation>
    </message>
    <message>
        <source>A calm capture in the middle of the storm. It opens the f-file for a rook.</source>
        <translation>Uma captura serena no meio da tempestade. Ela abre a coluna f para uma torre.</translation>
    </message>
    <message>
        <source>Black resigned. Taking the rook allows a forced mate, beginning with 18. Rf1+, and 17... Qxc7 18. Raf1+ Ke7 19. Rf7+ costs him the queen.</source>
        <translation>As pretas abandonaram. Capturar a torre permite um mate forçado, começando com 18. Tf1+, e 17... Dxc7 18. Taf1+ Re7 19. Tf7+ custa a dama.</translation>
    </message>
    <message>
        <source>Besides their match, Morphy and Anderssen played some friendly games in Paris, and in these they gave the King&apos;s Gambit free rein. Here Morphy spends a rook and two minor pieces to win the queen, and then has to show that she was worth the price.</source>
        <translation>Além do match, Morphy e Anderssen jogaram em Paris algumas partidas amistosas, e nelas deram rédea solta ao Gambito do Rei. Aqui Morphy gasta uma torre e duas peças menores para ganhar a dama, e depois tem de mostrar que ela valia o preço.</translation>
    </message>
    <message>
        <source>The Kieseritzky Gambit. White has broken up the black pawns, at some risk to his own king.</source>
        <translation>O Gambito Kieseritzky. As brancas quebraram os peões pretos, com algum risco para o próprio rei.</translation>
    </message>
    <message>
        <source>The rook is abandoned. The knight that takes it will find it hard to get out of the corner.</source>
        <translation>A torre é abandonada. O cavalo que a capturar terá dificuldade para sair do canto.</translation>
    </message>
    <message>
        <source>Black has to block with the queen.</source>
        <translation>As pretas têm de cobrir com a dama.</translation>
    </message>
    <message>
        <source>The bishop lures the king to a square where the knight can fork him and his queen.</source>
        <translation>O bispo atrai o rei para uma casa onde o cavalo pode dar um garfo nele e na dama.</translation>
    </message>
    <message>
        <source>Black has plenty for the queen, provided that he can rescue this knight.</source>
        <translation>As pretas têm bastante pela dama, desde que consigam resgatar este cavalo.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and through it the knight.</source>
        <translation>A dama ataca o bispo e, através dele, o cavalo.</translation>
    </message>
    <message>
        <source>One pawn too many. A check, followed by bringing out the other bishop, would have kept Black in the game.</source>
        <translation>Um peão além da conta. Um xeque, seguido do desenvolvimento do outro bispo, manteria as pretas no jogo.</translation>
    </message>
    <message>
        <source>Black resigned. The fork picks up the bishop on a3.</source>
        <translation>As pretas abandonaram. O garfo ganha o bispo de a3.</translation>
    </message>
    <message>
        <source>Napoleon Marache, a French-born player and problem composer of New York, tries the Evans Gambit. Morphy answers attack with development, and ends with a leap of the knight that is hard to forget.</source>
        <translation>Napoleon Marache, jogador e problemista de Nova York nascido na França, tenta o Gambito Evans. Morphy responde ao ataque com desenvolvimento e termina com um salto de cavalo difícil de esquecer.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn to gain time for c3 and d4.</source>
        <translation>O Gambito Evans. As brancas dão um peão para ganhar tempo para c3 e d4.</translation>
    </message>
    <message>
        <source>Too soon. White should castle first.</source>
        <translation>Cedo demais. As brancas deviam rocar primeiro.</translation>
    </message>
    <message>
        <source>The classic reply to an early e5: Black strikes back in the centre and frees his pieces.</source>
        <translation>A resposta clássica a um e5 prematuro: as pretas revidam no centro e liberam suas peças.</translation>
    </message>
    <message>
        <source>Black will lose a rook for a knight, but his lead in development is well worth it.</source>
        <translation>As pretas vão perder uma torre por um cavalo, mas a vantagem de desenvolvimento compensa bem.</translation>
    </message>
    <message>
        <source>Black has three pawns for the exchange, and White&apos;s queen&apos;s side is still asleep.</source>
        <translation>As pretas têm três peões pela qualidade, e a ala da dama das brancas ainda dorme.</translation>
    </message>
    <message>
        <source>The queens face each other, and the knight attacks White&apos;s as well. If a pawn takes the knight, she is lost.</source>
        <translation>As damas estão frente a frente, e o cavalo também ataca a branca. Se um peão capturar o cavalo, ela está perdida.</translation>
    </message>
    <message>
        <source>White takes the queen and is mated. There was no saving the game in any case.</source>
        <translation>As brancas capturam a dama e levam mate. De todo modo, a partida não tinha salvação.</translation>
    </message>
    <message>
        <source>One knight gives check while the other guards h1.</source>
        <translation>Um cavalo dá xeque enquanto o outro guarda h1.</translation>
    </message>
    <message>
        <source>John Schulten offers a gambit, and Morphy replies by offering pawns of his own. Each one opens another line towards the white king. The game is a fine lesson in how to make use of a pin.</source>
        <translation>John Schulten oferece um gambito, e Morphy responde oferecendo seus próprios peões. Cada um abre mais uma linha rumo ao rei branco. A partida é uma bela lição de como explorar uma cravada.</translation>
    </message>
    <message>
        <source>The Falkbeer Counter-Gambit. Black declines the pawn and plays for quick development.</source>
        <translation>O Contragambito Falkbeer. As pretas recusam o peão e buscam um desenvolvimento rápido.</translation>
    </message>
    <message>
        <source>A second pawn goes, to clear the e-file for a rook.</source>
        <translation>Vai-se um segundo peão, para dar a uma torre a coluna e.</translation>
    </message>
    <message>
        <source>The bishop is pinned to the king, and Black begins to pile up on it.</source>
        <translation>O bispo está cravado contra o rei, e as pretas começam a acumular pressão sobre ele.</translation>
    </message>
    <message>
        <source>This capture only helps the last black knight into play. White should have challenged the bishop.</source>
        <translation>Esta captura só ajuda o último cavalo preto a entrar em jogo. As brancas deviam ter desafiado o bispo.</translation>
    </message>
    <message>
        <source>White has stepped out of one pin, so Morphy draws him into another.</source>
        <translation>As brancas saíram de uma cravada, então Morphy as atrai para outra.</translation>
    </message>
    <message>
        <source>The knight is pinned to the queen and attacked twice. It cannot be saved.</source>
        <translation>O cavalo está cravado contra a dama e atacado duas vezes. Não há como salvá-lo.</translation>
    </message>
    <message>
        <source>The other retreat is no safer.</source>
        <translation>A outra retirada não é mais segura.</translation>
    </message>
    <message>
        <source>The knight clears d4 for the queen, and mate is forced.</source>
        <translation>O cavalo libera d4 para a dama, e o mate é forçado.</translation>
    </message>
    <message>
        <source>A quiet move to close the net. Nothing can be done about the check on f5.</source>
        <translation>Um lance calmo para fechar a rede. Nada pode ser feito contra o xeque em f5.</translation>
    </message>
    <message>
        <source>Paul was no more than twelve when he played this game against his father, Alonzo, a New Orleans judge. The style of his later years is already here: open the centre, keep the enemy king in it, and count time rather than material.</source>
        <translation>Paul tinha no máximo doze anos quando jogou esta partida contra o pai, Alonzo, juiz em Nova Orleans. O estilo dos anos seguintes já está aqui: abrir o centro, manter nele o rei inimigo e contar tempos, em vez de material.</translation>
    </message>
    <message>
        <source>The Evans Gambit, which remained a favourite all through Morphy&apos;s career.</source>
        <translation>O Gambito Evans, um dos favoritos de Morphy por toda a carreira.</translation>
    </message>
    <message>
        <source>Opening the centre favours the side that has already castled.</source>
        <translation>Abrir o centro favorece o lado que já rocou.</translation>
    </message>
    <message>
        <source>While the bishop commands this diagonal, Black cannot castle on the king&apos;s side.</source>
        <translation>Enquanto o bispo dominar esta diagonal, as pretas não podem fazer o roque pequeno.</translation>
    </message>
    <message>
        <source>The pawn is given up to clear both centre files.</source>
        <translation>O peão é entregue para liberar as duas colunas centrais.</translation>
    </message>
    <message>
        <source>A check that uncovers an attack on the queen. She must take the bishop, and so leave the centre.</source>
        <translation>Um xeque que descobre um ataque à dama. Ela tem de capturar o bispo e, assim, deixar o centro.</translation>
    </message>
    <message>
        <source>The queen strays from the defence. Going back to d7 would have held out longer.</source>
        <translation>A dama se afasta da defesa. Voltar a d7 resistiria por mais tempo.</translation>
    </message>
    <message>
        <source>The king now stands on the bishop&apos;s line, with only the rook between them.</source>
        <translation>Agora o rei está na linha do bispo, só com a torre entre os dois.</translation>
    </message>
    <message>
        <source>Double check and mate. The rook and the queen are both attacked, but Black cannot take them both at once.</source>
        <translation>Xeque duplo e mate. A torre e a dama estão atacadas, mas as pretas não podem capturar as duas de uma vez.</translation>
    </message>
    <message>
        <source>In Morphy&apos;s day a strong player would even the chances by giving odds, that is, by starting without one of his men. Here a boy of about twelve gives his queen&apos;s rook to his uncle, Charles Le Carpentier. Thirteen moves are enough.</source>
        <translation>No tempo de Morphy, o jogador forte igualava as chances dando handicap, isto é, começando sem uma de suas peças. Aqui um menino de uns doze anos dá a torre da dama ao tio, Charles Le Carpentier. Bastam treze lances.</translation>
    </message>
    <message>
        <source>Already a rook down, White throws in pawns as well. Only speed can make up for the odds.</source>
        <translation>Já com uma torre a menos, as brancas ainda entregam peões. Só a rapidez pode compensar o handicap.</translation>
    </message>
    <message>
        <source>This guards g7, but undoes Black&apos;s development. The knight should have come out.</source>
        <translation>Isto defende g7, mas desfaz o desenvolvimento das pretas. O cavalo devia ter saído.</translation>
    </message>
    <message>
        <source>Never open the file on which your king faces a rook.</source>
        <translation>Nunca abra a coluna em que seu rei está diante de uma torre.</translation>
    </message>
    <message>
        <source>Morphy leaves his queen to be taken, and it should have cost him the game. Capturing on f7 first was right.</source>
        <translation>Morphy deixa a dama ser capturada, o que deveria ter custado a partida. O certo era capturar primeiro em f7.</translation>
    </message>
    <message>
        <source>With the king on d8, Black would still be winning.</source>
        <translation>Com o rei em d8, as pretas ainda estariam ganhando.</translation>
    </message>
    <message>
        <source>Double check, so Black has no time to take the rook.</source>
        <translation>Xeque duplo, então as pretas não têm tempo de capturar a torre.</translation>
    </message>
    <message>
        <source>The rook holds the e-file, the bishop guards f6, and the knight mates from the corner.</source>
        <translation>A torre domina a coluna e, o bispo guarda f6, e o cavalo dá mate do canto.</translation>
    </message>
    <message>
        <source>Morphy gives the odds of the queen&apos;s rook. The black king is drawn out at the sixth move and walks the whole length of the board.</source>
        <translation>Morphy dá a torre da dama de handicap. O rei preto é arrancado de casa no sexto lance e atravessa o tabuleiro inteiro.</translation>
    </message>
    <message>
        <source>The Fried Liver Attack. White gives a knight to bring the king into the open.</source>
        <translation>O Ataque Fegatello. As brancas dão um cavalo para trazer o rei a campo aberto.</translation>
    </message>
    <message>
        <source>The king steps forward to keep hold of the pinned knight.</source>
        <translation>O rei avança para segurar o cavalo cravado.</translation>
    </message>
    <message>
        <source>White threatens mate with the knight on e4.</source>
        <translation>As brancas ameaçam mate com o cavalo em e4.</translation>
    </message>
    <message>
        <source>Black could have given his king the square d7, and kept a winning advantage.</source>
        <translation>As pretas podiam ter dado ao rei a casa d7, mantendo vantagem decisiva.</translation>
    </message>
    <message>
        <source>White offers another knight, to draw the king past the point of return.</source>
        <translation>As brancas oferecem outro cavalo, para atrair o rei a um caminho sem volta.</translation>
    </message>
    <message>
        <source>The queen takes away the very square that her king needed.</source>
        <translation>A dama tira justamente a casa de que seu rei precisava.</translation>
    </message>
    <message>
        <source>Moving to b1 would have avoided immediate mate, though not defeat.</source>
        <translation>Ir para b1 evitaria o mate imediato, mas não a derrota.</translation>
    </message>
    <message>
        <source>Neither king nor rook has moved, so White may castle, and it is mate.</source>
        <translation>Nem o rei nem a torre se moveram, então as brancas podem rocar, e é mate.</translation>
    </message>
    <message>
        <source>Charles Maurian was Morphy&apos;s schoolfellow and lifelong friend. Here he receives the queen&apos;s knight. Morphy soon gives away the other knight too, and a bishop after it.</source>
        <translation>Charles Maurian foi colega de escola de Morphy e seu amigo por toda a vida. Aqui ele recebe o cavalo da dama. Morphy logo entrega também o outro cavalo e, depois, um bispo.</translation>
    </message>
    <message>
        <source>In the spirit of the Muzio Gambit, White lets the knight go for the sake of the f-file.</source>
        <translation>No espírito do Gambito Muzio, as brancas abrem mão do cavalo pela coluna f.</translation>
    </message>
    <message>
        <source>White will be three pieces down, with one thing to show for them: a black king without shelter.</source>
        <translation>As brancas ficarão com três peças a menos e uma só coisa em troca: um rei preto sem abrigo.</translation>
    </message>
    <message>
        <source>Black should bring out the knight and drive the queen away.</source>
        <translation>As pretas deviam desenvolver o cavalo e expulsar a dama.</translation>
    </message>
    <message>
        <source>A check and a pawn are tempting, but the queen was needed at home.</source>
        <translation>Um xeque e um peão são tentadores, mas a dama fazia falta em casa.</translation>
    </message>
    <message>
        <source>A second pawn, and a second open file for White.</source>
        <translation>Um segundo peão, e uma segunda coluna aberta para as brancas.</translation>
    </message>
    <message>
        <source>The last piece comes into play, attacking the queen and the bishop behind her.</source>
        <translation>A última peça entra em jogo, atacando a dama e o bispo atrás dela.</translation>
    </message>
    <message>
        <source>Taking the rook allows mate in two.</source>
        <translation>Capturar a torre permite mate em dois.</translation>
    </message>
    <message>
        <source>The rook tempts the black queen off the diagonal to e8.</source>
        <translation>A torre convida a dama preta a sair da diagonal que leva a e8.</translation>
    </message>
    <message>
        <source>Four black pieces are still on the squares where they began.</source>
        <translation>Quatro peças pretas ainda estão nas casas em que começaram.</translation>
    </message>
    <message>
        <source>White starts without both his queen&apos;s rook and his queen&apos;s knight. At such odds correct play is of little use, and the giver must set problems until one goes unsolved. Black is winning for thirteen moves and mated on the seventeenth.</source>
        <translation>As brancas começam sem a torre e sem o cavalo da dama. Com tanto handicap, o jogo correto de pouco serve, e quem o dá precisa criar problemas até que um fique sem solução. As pretas estão ganhando por treze lances e levam mate no décimo sétimo.</translation>
    </message>
    <message>
        <source>Yet another piece, to take away the king&apos;s cover and gain time for the knight.</source>
        <translation>Mais uma peça, para tirar o abrigo do rei e ganhar tempo para o cavalo.</translation>
    </message>
    <message>
        <source>The king is safe enough here for now, but he blocks his own bishop.</source>
        <translation>Por ora o rei está bem seguro aqui, mas bloqueia o próprio bispo.</translation>
    </message>
    <message>
        <source>The bishop finds another road to the king.</source>
        <translation>O bispo acha outro caminho até o rei.</translation>
    </message>
    <message>
        <source>A trap. The rook waits behind the pawn, and the knight seems to be there for the taking.</source>
        <translation>Uma cilada. A torre espera atrás do peão, e o cavalo parece estar de graça.</translation>
    </message>
    <message>
        <source>Moving the king to f8 would have won comfortably.</source>
        <translation>Levar o rei a f8 ganharia com folga.</translation>
    </message>
    <message>
        <source>White does not recapture, for checks are worth more.</source>
        <translation>As brancas não recapturam, pois os xeques valem mais.</translation>
    </message>
    <message>
        <source>The wrong piece. Black had to block with the queen, even at the cost of losing her.</source>
        <translation>A peça errada. As pretas tinham de cobrir com a dama, mesmo ao custo de perdê-la.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, the king is mated by a pawn.</source>
        <translation>Cercado pelas próprias peças, o rei leva mate de um peão.</translation>
    </message>
    <message>
        <source>At pawn and move, the giver takes Black and plays without his f-pawn. The Reverend John Owen was one of the best players in England, yet at these odds he did not win a game of his match with Morphy. Here the missing pawn becomes an asset, for it leaves an open file for a rook.</source>
        <translation>No peão e saída, quem dá o handicap joga de pretas e sem o peão f. O reverendo John Owen era um dos melhores jogadores da Inglaterra, mas com esse handicap não venceu uma só partida do match contra Morphy. Aqui a falta do peão vira um trunfo, pois deixa uma coluna aberta para a torre.</translation>
    </message>
    <message>
        <source>Black must take care over the queen&apos;s check on h5.</source>
        <translation>As pretas precisam ter cuidado com o xeque de dama em h5.</translation>
    </message>
    <message>
        <source>As in the French Defence, Black attacks the base of the pawn chain.</source>
        <translation>Como na Defesa Francesa, as pretas atacam a base da cadeia de peões.</translation>
    </message>
    <message>
        <source>Castling puts the rook straight on to the open file, where it joins the bishop against f2.</source>
        <translation>O roque põe a torre direto na coluna aberta, onde ela se junta ao bispo contra f2.</translation>
    </message>
    <message>
        <source>White avoids the exchange of queens, and walks into a combination.</source>
        <translation>As brancas evitam a troca de damas e caem numa combinação.</translation>
    </message>
    <message>
        <source>The rook removes the only guard of the pawn on e5.</source>
        <translation>A torre elimina o único defensor do peão de e5.</translation>
    </message>
    <message>
        <source>Taking with the pawn is worse: it breaks up the king&apos;s shelter, and the knight still forks queen and bishop.</source>
        <translation>Capturar com o peão é pior: desfaz o abrigo do rei, e o cavalo ainda dá um garfo em dama e bispo.</translation>
    </message>
    <message>
        <source>The point. The bishop skewers queen and rook, and wins back the exchange.</source>
        <translation>Eis a ideia. O bispo espeta dama e torre e recupera a qualidade.</translation>
    </message>
    <message>
        <source>Material is level, but three white pieces are still at home.</source>
        <translation>O material está igual, mas três peças brancas ainda estão em casa.</translation>
    </message>
    <message>
        <source>White resigned. Every black piece is in the attack, and if the king runs to e1, the rook comes to e8 and pins the queen.</source>
        <translation>As brancas abandonaram. Todas as peças pretas estão no ataque e, se o rei fugir para e1, a torre vem a e8 e crava a dama.</translation>
    </message>
    <message>
        <source>This friendly game was played in London during the first international tournament. Anderssen gives up a bishop, both rooks and the queen, and mates with the three minor pieces that remain.</source>
        <translation>Esta partida amistosa foi jogada em Londres durante o primeiro torneio internacional. Anderssen entrega um bispo, as duas torres e a dama, e dá mate com as três peças menores que restam.</translation>
    </message>
    <message>
        <source>The check costs White the right to castle, but the black queen will be chased for a long time to come.</source>
        <translation>O xeque custa às brancas o direito de rocar, mas a dama preta será perseguida por muito tempo.</translation>
    </message>
    <message>
        <source>White leaves the bishop to be taken. He means to hunt the queen with his pawns.</source>
        <translation>As brancas deixam o bispo ser capturado. Pretendem caçar a dama com os peões.</translation>
    </message>
    <message>
        <source>The threat is to take on f4, trapping the queen.</source>
        <translation>A ameaça é capturar em f4, prendendo a dama.</translation>
    </message>
    <message>
        <source>The knight goes home to give her a way out. Black now has nothing in play but the queen.</source>
        <translation>O cavalo volta para casa para dar a ela uma saída. Agora as pretas só têm a dama em jogo.</translation>
    </message>
    <message>
        <source>The famous offer of both rooks. Moving the attacked rook to e1 was the surer way to win.</source>
        <translation>A famosa oferta das duas torres. Levar a torre atacada a e1 era o caminho mais seguro para vencer.</translation>
    </message>
    <message>
        <source>Black should have taken the other rook and brought the queen straight back. Taking the bishop allows mate.</source>
        <translation>As pretas deviam ter capturado a outra torre e trazido logo a dama de volta. Capturar o bispo permite o mate.</translation>
    </message>
    <message>
        <source>A quiet pawn move cuts the black queen off from g7.</source>
        <translation>Um lance calmo de peão corta a dama preta de g7.</translation>
    </message>
    <message>
        <source>This guards c7, but the blow falls on the other side. Putting the bishop on a6 would have given the king room.</source>
        <translation>Isto defende c7, mas o golpe vem do outro lado. Pôr o bispo em a6 daria espaço ao rei.</translation>
    </message>
    <message>
        <source>The queen draws the knight away from e7.</source>
        <translation>A dama desvia o cavalo da defesa de e7.</translation>
    </message>
    <message>
        <source>Black has lost only three pawns, and his king.</source>
        <translation>As pretas perderam só três peões, e o rei.</translation>
    </message>
    <message>
        <source>Anderssen played this game against Jean Dufresne, a popular author of chess books. It owes its name to Wilhelm Steinitz, who thought it an evergreen in Anderssen&apos;s laurels. At its heart is a quiet rook move whose purpose appears only when all seems lost.</source>
        <translation>Anderssen jogou esta partida contra Jean Dufresne, popular autor de livros de xadrez. Ela deve o nome a Wilhelm Steinitz, que a via como uma sempre-viva na coroa de louros de Anderssen. No centro dela está um lance calmo de torre, cujo propósito só aparece quando tudo parece perdido.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn for time and a strong centre.</source>
        <translation>O Gambito Evans. As brancas dão um peão em troca de tempo e de um centro forte.</translation>
    </message>
    <message>
        <source>Black gives the pawn up on his own terms, so that c3 stays closed to the white knight.</source>
        <translation>As pretas devolvem o peão a seu modo, para que c3 continue fechada ao cavalo branco.</translation>
    </message>
    <message>
        <source>A bid for activity, when it was time to see to the centre and the king.</source>
        <translation>Uma busca de atividade, quando era hora de cuidar do centro e do rei.</translation>
    </message>
    <message>
        <source>The queen loses time, for she must move again as soon as the bishop takes on d3.</source>
        <translation>A dama perde tempo, pois terá de se mover de novo assim que o bispo capturar em d3.</translation>
    </message>
    <message>
        <source>Splendid, but it opens the g-file for Black. There was a simpler win.</source>
        <translation>Esplêndido, mas abre a coluna g para as pretas. Havia uma vitória mais simples.</translation>
    </message>
    <message>
        <source>White leaves the knight to be taken. The rook is looking through the bishop at d7.</source>
        <translation>As brancas deixam o cavalo ser capturado. A torre mira d7 através do bispo.</translation>
    </message>
    <message>
        <source>Black threatens mate in one, and will never have time to give it. The rook move to g4 would have left the game open.</source>
        <translation>As pretas ameaçam mate em um, e nunca terão tempo de dá-lo. Levar a torre a g4 deixaria a partida em aberto.</translation>
    </message>
    <message>
        <source>The queen draws the king on to the rook&apos;s file.</source>
        <translation>A dama atrai o rei para a coluna da torre.</translation>
    </message>
    <message>
        <source>Double check, so the king must move. On c6 he would be mated by the bishop on d7.</source>
        <translation>Xeque duplo, então o rei tem de se mover. Em c6 ele levaria mate do bispo em d7.</translation>
    </message>
    <message>
        <source>The two bishops finish the game, with Black still one move from mating.</source>
        <translation>Os dois bispos encerram a partida, com as pretas ainda a um lance de dar mate.</translation>
    </message>
    <message>
        <source>Almost every player falls for this mate once. It is worth knowing less as a weapon than as a warning, since it is easily parried and the early queen can then be chased about.</source>
        <translation>Quase todo jogador cai neste mate uma vez. Vale conhecê-lo menos como arma do que como aviso, pois é fácil de evitar, e a dama que saiu cedo pode então ser perseguida.</translation>
    </message>
    <message>
        <source>The bishop aims at f7, a pawn that only the king defends.</source>
        <translation>O bispo mira f7, um peão que só o rei defende.</translation>
    </message>
    <message>
        <source>A sound reply. Black has done nothing wrong so far.</source>
        <translation>Uma resposta sólida. Até aqui as pretas não fizeram nada de errado.</translation>
    </message>
    <message>
        <source>Now f7 is attacked twice, and the pawn on e5 is attacked as well.</source>
        <translation>Agora f7 está atacado duas vezes, e o peão de e5 também está atacado.</translation>
    </message>
    <message>
        <source>Black attacks the queen without asking what she threatens. His own queen could have guarded both pawns.</source>
        <translation>As pretas atacam a dama sem perguntar o que ela ameaça. A própria dama preta podia defender os dois peões.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her, and he has nowhere to go.</source>
        <translation>O bispo protege a dama, então o rei não pode capturá-la, e não tem para onde ir.</translation>
    </message>
    <message>
        <source>The draw for the first round gave Morphy James Thompson, an old member of the New York Chess Club. This is their first game. White opens quietly, and one retreat is enough to lose him the centre and the game.</source>
        <translation>O sorteio da primeira rodada pôs Morphy contra James Thompson, antigo sócio do Clube de Xadrez de Nova York. Esta é a primeira partida entre eles. As brancas abrem com calma, e basta um recuo para perderem o centro e a partida.</translation>
    </message>
    <message>
        <source>The Giuoco Piano, or quiet game. Each bishop aims at the pawn that only a king defends.</source>
        <translation>O Giuoco Piano, ou jogo calmo. Cada bispo mira o peão que só o rei defende.</translation>
    </message>
    <message>
        <source>King and knight have stepped aside so that the f-pawn can advance.</source>
        <translation>Rei e cavalo saíram da frente para que o peão f possa avançar.</translation>
    </message>
    <message>
        <source>Black leaves the pawn on f5 alone, and offers a second one to open the centre.</source>
        <translation>As pretas deixam em paz o peão de f5 e oferecem um segundo para abrir o centro.</translation>
    </message>
    <message>
        <source>The knight goes home and shuts in the rook. White could have taken the pawn, and met the pin on his queen by blocking with the bishop.</source>
        <translation>O cavalo volta para casa e prende a torre. As brancas podiam capturar o peão e responder à cravada da dama cobrindo com o bispo.</translation>
    </message>
    <message>
        <source>The knight heads for d3, where the pawn will protect it.</source>
        <translation>O cavalo ruma para d3, onde o peão o protegerá.</translation>
    </message>
    <message>
        <source>White&apos;s f-pawn has left its post, and nothing guards this knight.</source>
        <translation>O peão f das brancas deixou o posto, e nada defende este cavalo.</translation>
    </message>
    <message>
        <source>White has won his piece back, but the queen breaks in with check.</source>
        <translation>As brancas recuperaram a peça, mas a dama invade com xeque.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook down.</source>
        <translation>As brancas abandonaram. Têm uma torre a menos.</translation>
    </message>
    <message>
        <source>During the congress Paulsen played four games at once without sight of the boards. Morphy was one of the four opponents, and played blindfold too. His plan is easy to follow: push the g-pawn, open its file, and put the rooks there.</source>
        <translation>Durante o congresso, Paulsen jogou quatro partidas simultâneas sem ver os tabuleiros. Morphy foi um dos quatro adversários e também jogou às cegas. Seu plano é fácil de acompanhar: avançar o peão g, abrir a coluna e pôr as torres nela.</translation>
    </message>
    <message>
        <source>The exchange of bishops leaves White with two isolated pawns on the e-file.</source>
        <translation>A troca de bispos deixa as brancas com dois peões isolados na coluna e.</translation>
    </message>
    <message>
        <source>A fine square for the knight, since no white pawn can drive it away.</source>
        <translation>Bela casa para o cavalo, pois nenhum peão branco pode expulsá-lo.</translation>
    </message>
    <message>
        <source>The king has made room for a rook behind the pawn. White&apos;s pawn on h3 gives it something to strike at.</source>
        <translation>O rei abriu espaço para uma torre atrás do peão. O peão branco de h3 serve de alvo.</translation>
    </message>
    <message>
        <source>The file is open. Only the bishop stands between the rook and g2.</source>
        <translation>A coluna está aberta. Só o bispo está entre a torre e g2.</translation>
    </message>
    <message>
        <source>The bishop steps off the file, and attacks the queen as it goes.</source>
        <translation>O bispo sai da coluna e, de passagem, ataca a dama.</translation>
    </message>
    <message>
        <source>The queen had to go back. Now Black mates in five, by 23... Rxg2+ 24. Kxg2 Rg8+ 25. Kf3 Qh5+ 26. Kf2 Qh2+ 27. Kf3 Bg4#.</source>
        <translation>A dama tinha de voltar. Agora as pretas dão mate em cinco, com 23... Txg2+ 24. Rxg2 Tg8+ 25. Rf3 Dh5+ 26. Rf2 Dh2+ 27. Rf3 Bg4#.</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein of New York was Morphy&apos;s opponent in the semi-final. In their first game he puts off castling one move too long. Look out for a retreat of the black queen, since strong backward moves are hard to see.</source>
        <translation>Theodore Lichtenhein, de Nova York, foi o adversário de Morphy na semifinal. Na primeira partida, ele adia o roque um lance além da conta. Fique atento a um recuo da dama preta, pois é difícil ver lances fortes para trás.</translation>
    </message>
    <message>
        <source>Black answers an attack on his knight with an attack on the bishop, and opens lines for his pieces.</source>
        <translation>As pretas respondem ao ataque ao cavalo com um ataque ao bispo e abrem linhas para suas peças.</translation>
    </message>
    <message>
        <source>There is no need to recapture at once. The queen threatens mate on f2, and the bishop will not run away.</source>
        <translation>Não é preciso recapturar já. A dama ameaça mate em f2, e o bispo não vai fugir.</translation>
    </message>
    <message>
        <source>This was the moment to castle.</source>
        <translation>Esta era a hora de rocar.</translation>
    </message>
    <message>
        <source>The bishop comes forward with an attack on the queen.</source>
        <translation>O bispo avança atacando a dama.</translation>
    </message>
    <message>
        <source>White attacks the bishop on c5, and hopes to take the pawn behind it with check.</source>
        <translation>As brancas atacam o bispo de c5 e esperam capturar com xeque o peão atrás dele.</translation>
    </message>
    <message>
        <source>Back on her own square, the queen threatens mate on d1.</source>
        <translation>De volta à sua casa, a dama ameaça mate em d1.</translation>
    </message>
    <message>
        <source>Now mate is forced. Checking first would have made the game last longer.</source>
        <translation>Agora o mate é forçado. Dar xeque antes faria a partida durar mais.</translation>
    </message>
    <message>
        <source>Black threatens mate, and can let the rook go.</source>
        <translation>As pretas ameaçam mate e podem abrir mão da torre.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook ahead, but his checks will soon run out.</source>
        <translation>As brancas abandonaram. Têm uma torre a mais, mas seus xeques logo vão acabar.</translation>
    </message>
    <message>
        <source>With this eighth game Morphy won the final, by five games to one with two drawn. There is no attack on the king here. He wins a pawn, then the exchange, and then marches his pawns up the board.</source>
        <translation>Com esta oitava partida Morphy venceu a final, por cinco a um, com dois empates. Aqui não há ataque ao rei. Ele ganha um peão, depois a qualidade, e então marcha com os peões tabuleiro acima.</translation>
    </message>
    <message>
        <source>The knight on c3 is pinned, so this leaves e4 without a guard.</source>
        <translation>O cavalo de c3 está cravado, então isto deixa e4 sem defesa.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop and the pawn, and wins the pawn.</source>
        <translation>A dama ataca o bispo e o peão, e ganha o peão.</translation>
    </message>
    <message>
        <source>The exchange of queens brings the knight to c3. White should simply have moved his bishop.</source>
        <translation>A troca de damas leva o cavalo a c3. As brancas deviam simplesmente ter movido o bispo.</translation>
    </message>
    <message>
        <source>A fork of king and rook.</source>
        <translation>Um garfo em rei e torre.</translation>
    </message>
    <message>
        <source>Black has four pawns against two on this side of the board, and sets them moving.</source>
        <translation>As pretas têm quatro peões contra dois deste lado do tabuleiro e os põem em marcha.</translation>
    </message>
    <message>
        <source>Black has three passed pawns, and White has none.</source>
        <translation>As pretas têm três peões passados, e as brancas, nenhum.</translation>
    </message>
    <message>
        <source>The simple way to win when ahead is to offer exchanges.</source>
        <translation>O jeito simples de vencer com vantagem é oferecer trocas.</translation>
    </message>
    <message>
        <source>White resigned. If the rook takes the pawn, the bishop on b1 falls with check.</source>
        <translation>As brancas abandonaram. Se a torre capturar o peão, o bispo de b1 cai com xeque.</translation>
    </message>
    <message>
        <source>Thomas Barnes won more games from Morphy than anyone else did, though he lost far more than he won. In this one he takes a rook in the corner. While his knight is away, the black pieces close in on his king.</source>
        <translation>Ninguém venceu Morphy mais vezes que Thomas Barnes, embora ele tenha perdido muito mais do que ganhou. Nesta partida ele captura uma torre no canto. Enquanto seu cavalo está longe, as peças pretas cercam o seu rei.</translation>
    </message>
    <message>
        <source>The fork is tempting, but taking the pawn on e4 was stronger.</source>
        <translation>O garfo é tentador, mas capturar o peão de e4 era mais forte.</translation>
    </message>
    <message>
        <source>The queen escapes with a threat of mate.</source>
        <translation>A dama escapa ameaçando mate.</translation>
    </message>
    <message>
        <source>Morphy keeps the game wild, at some risk. Taking on e6 was sounder.</source>
        <translation>Morphy mantém o jogo selvagem, com algum risco. Capturar em e6 era mais sólido.</translation>
    </message>
    <message>
        <source>White takes the rook, and loses his bishop and his advantage. He should have brought out another piece.</source>
        <translation>As brancas capturam a torre e perdem o bispo e a vantagem. Deviam ter desenvolvido outra peça.</translation>
    </message>
    <message>
        <source>This opens the second rank for the black queen.</source>
        <translation>Isto abre a segunda fileira para a dama preta.</translation>
    </message>
    <message>
        <source>The bishop draws White&apos;s bishop away from d3.</source>
        <translation>O bispo desvia o bispo branco, tirando-o de d3.</translation>
    </message>
    <message>
        <source>White must give up his queen, for taking with the pawn allows mate.</source>
        <translation>As brancas têm de entregar a dama, pois capturar com o peão permite o mate.</translation>
    </message>
    <message>
        <source>If the rook takes the queen, Black checks on e1 and the pawn on d2 decides.</source>
        <translation>Se a torre capturar a dama, as pretas dão xeque em e1, e o peão de d2 decide.</translation>
    </message>
    <message>
        <source>White resigned. He is a queen down.</source>
        <translation>As brancas abandonaram. Têm uma dama a menos.</translation>
    </message>
    <message>
        <source>At Birmingham Morphy played eight games at once without sight of the boards. He won six, drew one and lost one. Here his opponent takes a centre pawn before castling, and learns what an open e-file can do.</source>
        <translation>Em Birmingham, Morphy jogou oito partidas simultâneas sem ver os tabuleiros. Venceu seis, empatou uma e perdeu uma. Aqui o adversário captura um peão central antes de rocar e aprende o perigo de ter aberta a coluna do rei.</translation>
    </message>
    <message>
        <source>White can no longer castle, but he has the centre and an open file for his rook.</source>
        <translation>As brancas não podem mais rocar, mas têm o centro e uma coluna aberta para a torre.</translation>
    </message>
    <message>
        <source>Black opens the file on which his king and queen both stand. He should have developed.</source>
        <translation>As pretas abrem a coluna em que estão seu rei e sua dama. Deviam ter se desenvolvido.</translation>
    </message>
    <message>
        <source>The bishop leaves the back rank with check, so that the rook can reach e1.</source>
        <translation>O bispo sai da primeira fileira com xeque, para que a torre possa chegar a e1.</translation>
    </message>
    <message>
        <source>The check drives the king to g8, where he shuts in his own rook.</source>
        <translation>O xeque empurra o rei para g8, onde ele prende a própria torre.</translation>
    </message>
    <message>
        <source>White threatens a deadly check on g5.</source>
        <translation>As brancas ameaçam um xeque mortal em g5.</translation>
    </message>
    <message>
        <source>Black resigned. His queen is attacked, and she is all that stands in the way of mate on e8.</source>
        <translation>As pretas abandonaram. Sua dama está atacada, e só ela impede o mate em e8.</translation>
    </message>
    <message>
        <source>Daniel Harrwitz, the professional of the Café de la Régence, won the first two games of his match with Morphy. He did not win another, and gave up the match after eight. This is the fourth, a lesson in using a square that no enemy pawn can attack.</source>
        <translation>Daniel Harrwitz, o profissional do Café de la Régence, venceu as duas primeiras partidas do match contra Morphy. Não venceu mais nenhuma e desistiu do match depois de oito. Esta é a quarta, uma lição de como usar uma casa que nenhum peão inimigo pode atacar.</translation>
    </message>
    <message>
        <source>By pinning the knight, White keeps his queen in the centre.</source>
        <translation>Cravando o cavalo, as brancas mantêm a dama no centro.</translation>
    </message>
    <message>
        <source>The pawn gains a move on the bishop, but can never again guard f5.</source>
        <translation>O peão ganha um tempo sobre o bispo, mas nunca mais poderá guardar f5.</translation>
    </message>
    <message>
        <source>The knight settles on the weak square, and stays for sixteen moves.</source>
        <translation>O cavalo se instala na casa fraca e fica ali por dezesseis lances.</translation>
    </message>
    <message>
        <source>White opens a file for his rooks.</source>
        <translation>As brancas abrem uma coluna para as torres.</translation>
    </message>
    <message>
        <source>Black attacks the knight, which simply takes a pawn.</source>
        <translation>As pretas atacam o cavalo, que simplesmente captura um peão.</translation>
    </message>
    <message>
        <source>The pawn tempts the rook off the seventh rank, where it guards the bishop.</source>
        <translation>O peão convida a torre a sair da sétima fileira, onde ela defende o bispo.</translation>
    </message>
    <message>
        <source>The rook clears the way for the queen.</source>
        <translation>A torre abre caminho para a dama.</translation>
    </message>
    <message>
        <source>Taking the knight would leave the rook on g6 without a guard.</source>
        <translation>Capturar o cavalo deixaria a torre de g6 sem defesa.</translation>
    </message>
    <message>
        <source>Black resigned. The knight attacks the queen, who is needed to guard the rook on g6.</source>
        <translation>As pretas abandonaram. O cavalo ataca a dama, que precisa defender a torre de g6.</translation>
    </message>
    <message>
        <source>At the Café de la Régence Morphy again played eight games at once without sight of the boards. It took ten hours, and he won six and drew two. This game shows how a rook can join an attack by way of the third rank.</source>
        <translation>No Café de la Régence, Morphy voltou a jogar oito partidas simultâneas sem ver os tabuleiros. Levou dez horas, venceu seis e empatou duas. Esta partida mostra como uma torre pode entrar no ataque pela terceira fileira.</translation>
    </message>
    <message>
        <source>The pawn drives off the bishop, but no longer guards e6.</source>
        <translation>O peão expulsa o bispo, mas deixa de guardar e6.</translation>
    </message>
    <message>
        <source>The pawn secures the square for the knight.</source>
        <translation>O peão garante a casa para o cavalo.</translation>
    </message>
    <message>
        <source>From here the knight cuts the black army in two.</source>
        <translation>Daqui o cavalo corta o exército preto em dois.</translation>
    </message>
    <message>
        <source>The rook climbs in front of its pawns, on its way to the h-file.</source>
        <translation>A torre sobe à frente dos seus peões, a caminho da coluna h.</translation>
    </message>
    <message>
        <source>Too slow, and the bishop will be a target here.</source>
        <translation>Lento demais, e o bispo será um alvo aqui.</translation>
    </message>
    <message>
        <source>White threatens to give up the rook on h7 and mate with the queen on h5.</source>
        <translation>As brancas ameaçam entregar a torre em h7 e dar mate com a dama em h5.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and also threatens a sacrifice on h6. Black cannot meet both threats.</source>
        <translation>A dama ataca o bispo e também ameaça um sacrifício em h6. As pretas não podem parar as duas ameaças.</translation>
    </message>
    <message>
        <source>One rook draws the king out.</source>
        <translation>Uma torre tira o rei do abrigo.</translation>
    </message>
    <message>
        <source>The other follows the same road, and threatens mate on h3.</source>
        <translation>A outra segue o mesmo caminho e ameaça mate em h3.</translation>
    </message>
    <message>
        <source>Black resigned. He is mated in two more moves.</source>
        <translation>As pretas abandonaram. Levam mate em mais dois lances.</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant had played Staunton for the honour of France in 1843. Here he consults with a partner against Morphy. One small pawn move in front of the king gives Black a target, and all his pieces turn towards it.</source>
        <translation>Pierre Saint-Amant havia enfrentado Staunton pela honra da França em 1843. Aqui ele joga em consulta com um parceiro contra Morphy. Um pequeno lance de peão diante do rei dá às pretas um alvo, e todas as suas peças se voltam para ele.</translation>
    </message>
    <message>
        <source>The usual way to break up two centre pawns. White is left with an isolated pawn on d4.</source>
        <translation>O modo usual de desfazer dois peões centrais. As brancas ficam com um peão isolado em d4.</translation>
    </message>
    <message>
        <source>This keeps the bishop from g4, but the pawn itself can now be attacked.</source>
        <translation>Isto tira g4 do bispo, mas agora o próprio peão pode ser atacado.</translation>
    </message>
    <message>
        <source>The king guards h3, but the pawn on d4 is lost.</source>
        <translation>O rei defende h3, mas o peão de d4 está perdido.</translation>
    </message>
    <message>
        <source>Queen, knight and bishop all bear on h3.</source>
        <translation>Dama, cavalo e bispo miram h3.</translation>
    </message>
    <message>
        <source>The first blow tears open the king&apos;s shelter.</source>
        <translation>O primeiro golpe rasga o abrigo do rei.</translation>
    </message>
    <message>
        <source>The second attacks the queen and threatens mate on h3. White must give up the queen.</source>
        <translation>O segundo ataca a dama e ameaça mate em h3. As brancas têm de entregar a dama.</translation>
    </message>
    <message>
        <source>A fork picks up the bishop as well.</source>
        <translation>Um garfo ganha também o bispo.</translation>
    </message>
    <message>
        <source>White resigned. A rook and a knight are not enough for the queen and two pawns.</source>
        <translation>As brancas abandonaram. Torre e cavalo não bastam pela dama e dois peões.</translation>
    </message>
    <message>
        <source>Morphy lost the first game of his match with Anderssen and drew the second. Then he won five in a row, and this is the last of them. It shows that an attack can go on after the queens have left the board.</source>
        <translation>Morphy perdeu a primeira partida do match contra Anderssen e empatou a segunda. Depois venceu cinco seguidas, e esta é a última delas. Ela mostra que um ataque pode continuar depois que as damas saem do tabuleiro.</translation>
    </message>
    <message>
        <source>In the Scandinavian Defence the black queen comes out early, and White gains time by attacking her.</source>
        <translation>Na Defesa Escandinava a dama preta sai cedo, e as brancas ganham tempo atacando-a.</translation>
    </message>
    <message>
        <source>White offers a pawn to get his pieces out faster.</source>
        <translation>As brancas oferecem um peão para desenvolver as peças mais depressa.</translation>
    </message>
    <message>
        <source>White has his pawn back, and the game is level.</source>
        <translation>As brancas recuperaram o peão, e o jogo está igual.</translation>
    </message>
    <message>
        <source>The bishop guards b7, but shuts in the rook on a8. It was better to question the knight.</source>
        <translation>O bispo defende b7, mas prende a torre de a8. Era melhor questionar o cavalo.</translation>
    </message>
    <message>
        <source>White offers to exchange queens, because his rook will recapture on the seventh rank.</source>
        <translation>As brancas oferecem a troca de damas, porque sua torre vai recapturar na sétima fileira.</translation>
    </message>
    <message>
        <source>The knight attacks the rook, but it was the guard of h7.</source>
        <translation>O cavalo ataca a torre, mas era ele que defendia h7.</translation>
    </message>
    <message>
        <source>White takes one pawn with check, and the next with the rook that was attacked.</source>
        <translation>As brancas capturam um peão com xeque, e o seguinte com a torre que estava atacada.</translation>
    </message>
    <message>
        <source>Black resigned. The bishop attacks one rook, and the knight threatens to fork the king and the other.</source>
        <translation>As pretas abandonaram. O bispo ataca uma torre, e o cavalo ameaça um garfo no rei e na outra.</translation>
    </message>
    <message>
        <source>In a smothered mate, a knight checks a king who is walled in by his own men. The pattern is usually seen beside a king that has castled short. Here Morphy chases the king to b8 and builds it there.</source>
        <translation>No mate sufocado, um cavalo dá xeque a um rei emparedado pelas próprias peças. O padrão costuma aparecer com um rei que fez o roque pequeno. Aqui Morphy persegue o rei até b8 e o monta ali.</translation>
    </message>
    <message>
        <source>White gives up a bishop for a moment, to draw the queen to d5.</source>
        <translation>As brancas entregam um bispo por um instante, para atrair a dama a d5.</translation>
    </message>
    <message>
        <source>Neither capture works. Black&apos;s knight is pinned to his king, and his pawn to his queen.</source>
        <translation>Nenhuma das capturas funciona. O cavalo preto está cravado contra o rei, e o peão, contra a dama.</translation>
    </message>
    <message>
        <source>Black attacks the rook when he should have castled.</source>
        <translation>As pretas atacam a torre quando deviam ter rocado.</translation>
    </message>
    <message>
        <source>Bold, but taking with the knight first was stronger.</source>
        <translation>Ousado, mas capturar primeiro com o cavalo era mais forte.</translation>
    </message>
    <message>
        <source>The knight clears g5 for the bishop. Against the best defence, this only draws.</source>
        <translation>O cavalo libera g5 para o bispo. Contra a melhor defesa, isto só empata.</translation>
    </message>
    <message>
        <source>The king steps on to the queen&apos;s diagonal. On e8 he would have survived.</source>
        <translation>O rei pisa na diagonal da dama. Em e8 ele teria sobrevivido.</translation>
    </message>
    <message>
        <source>Each time the knight leaves the diagonal, the queen gives check.</source>
        <translation>Cada vez que o cavalo sai da diagonal, a dama dá xeque.</translation>
    </message>
    <message>
        <source>Double check, so neither pawn may take the knight.</source>
        <translation>Xeque duplo, então nenhum dos peões pode capturar o cavalo.</translation>
    </message>
    <message>
        <source>The queen forces the rook to fill the last free square.</source>
        <translation>A dama força a torre a ocupar a última casa livre.</translation>
    </message>
    <message>
        <source>The king is smothered.</source>
        <translation>O rei está sufocado.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight. With the centre closed, he leaves his king at home and sends his pawns against the castled king. Black has time to strike back, but spends it on retreating.</source>
        <translation>Morphy dá o cavalo da dama. Com o centro fechado, deixa o seu rei em casa e lança os peões contra o roque. As pretas têm tempo de revidar, mas o gastam recuando.</translation>
    </message>
    <message>
        <source>White keeps the centre shut, so that he can attack on the wing in peace.</source>
        <translation>As brancas mantêm o centro fechado, para poder atacar na ala em paz.</translation>
    </message>
    <message>
        <source>The best answer to an attack on the wing is a blow in the centre.</source>
        <translation>A melhor resposta a um ataque na ala é um golpe no centro.</translation>
    </message>
    <message>
        <source>This opens the bishop&apos;s diagonal all the way to g8. With play on the other wing Black would still stand better.</source>
        <translation>Isto abre a diagonal do bispo até g8. Jogando na outra ala, as pretas ainda estariam melhor.</translation>
    </message>
    <message>
        <source>White threatens to push the pawn to g6, and mate is already forced.</source>
        <translation>As brancas ameaçam avançar o peão a g6, e o mate já é forçado.</translation>
    </message>
    <message>
        <source>The pawn supports a mate on h7, and takes f7 from the king.</source>
        <translation>O peão apoia um mate em h7 e tira f7 do rei.</translation>
    </message>
    <message>
        <source>Black resigned. If he takes the bishop, he is mated by 16... gxh6 17. Qxh6+ Kg8 18. Qh7#.</source>
        <translation>As pretas abandonaram. Se capturam o bispo, levam mate com 16... gxh6 17. Dxh6+ Rg8 18. Dh7#.</translation>
    </message>
    <message>
        <source>Back in New York after his European tour, Morphy gave Frederick Perrin the odds of a knight in four games, and won three. Here Black is winning until his sixteenth move. Then he takes one piece too many.</source>
        <translation>De volta a Nova York após a viagem pela Europa, Morphy deu a Frederick Perrin um cavalo de handicap em quatro partidas e venceu três. Aqui as pretas estão ganhando até o décimo sexto lance. Então capturam uma peça além da conta.</translation>
    </message>
    <message>
        <source>The giver of odds needs open lines, and the f-file leads to the king.</source>
        <translation>Quem dá handicap precisa de linhas abertas, e a coluna f leva ao rei.</translation>
    </message>
    <message>
        <source>A second piece goes, so that Black can never castle.</source>
        <translation>Vai-se uma segunda peça, para que as pretas nunca possam rocar.</translation>
    </message>
    <message>
        <source>Black could have given back a piece and ended the attack.</source>
        <translation>As pretas podiam ter devolvido uma peça e acabado com o ataque.</translation>
    </message>
    <message>
        <source>The bishop pins the knight.</source>
        <translation>O bispo crava o cavalo.</translation>
    </message>
    <message>
        <source>A trap. White leaves the bishop to be taken, and brings up his last piece.</source>
        <translation>Uma cilada. As brancas deixam o bispo ser capturado e trazem sua última peça.</translation>
    </message>
    <message>
        <source>The bishop was bait. Black had to bring a piece back to shield his king.</source>
        <translation>O bispo era isca. As pretas tinham de recuar uma peça para proteger o rei.</translation>
    </message>
    <message>
        <source>The queen draws the rook to f8, where White&apos;s own rook can take it.</source>
        <translation>A dama atrai a torre a f8, onde a torre branca pode capturá-la.</translation>
    </message>
    <message>
        <source>Mate. The bishop cannot come between, because it is pinned.</source>
        <translation>Mate. O bispo não pode cobrir, porque está cravado.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight, and shows that one knight is enough. The finish is worth learning by heart: a check, a double check, a queen sacrifice and mate.</source>
        <translation>Morphy dá o cavalo da dama e mostra que um cavalo basta. Vale a pena decorar o arremate: xeque, xeque duplo, sacrifício de dama e mate.</translation>
    </message>
    <message>
        <source>White gives up a good bishop to make the king recapture.</source>
        <translation>As brancas entregam um bom bispo para obrigar o rei a recapturar.</translation>
    </message>
    <message>
        <source>The knight takes a pawn, attacks the queen and prepares to take another.</source>
        <translation>O cavalo captura um peão, ataca a dama e se prepara para capturar outro.</translation>
    </message>
    <message>
        <source>The king shuts in his rook, and stays on a diagonal that the white queen can reach. On e8 he would have kept the advantage.</source>
        <translation>O rei prende a própria torre e fica numa diagonal que a dama branca pode alcançar. Em e8 ele manteria a vantagem.</translation>
    </message>
    <message>
        <source>The pawns chase the black queen until she lets go of e7.</source>
        <translation>Os peões perseguem a dama preta até ela largar e7.</translation>
    </message>
    <message>
        <source>Now mate is forced. To avoid it, Black had to give up his queen.</source>
        <translation>Agora o mate é forçado. Para evitá-lo, as pretas tinham de entregar a dama.</translation>
    </message>
    <message>
        <source>The knight protects the queen, so the rook must take her.</source>
        <translation>O cavalo protege a dama, então a torre tem de capturá-la.</translation>
    </message>
    <message>
        <source>Two rooks and three pawns smother their king.</source>
        <translation>Duas torres e três peões sufocam o próprio rei.</translation>
    </message>
    <message>
        <source>Gioachino Greco of Calabria wrote out collections of games for his patrons. They name no players, and are among the earliest complete games that we have. This one warns against opening the short diagonal to your own king.</source>
        <translation>Gioachino Greco, da Calábria, escrevia coletâneas de partidas para seus patronos. Elas não citam os jogadores e estão entre as mais antigas partidas completas que temos. Esta alerta contra abrir a diagonal curta que leva ao próprio rei.</translation>
    </message>
    <message>
        <source>Black offers a pawn to open the way to the rook on h1. He opens a way to his own king too.</source>
        <translation>As pretas oferecem um peão para abrir caminho até a torre de h1. Abrem também um caminho até o próprio rei.</translation>
    </message>
    <message>
        <source>White lets the rook go.</source>
        <translation>As brancas abrem mão da torre.</translation>
    </message>
    <message>
        <source>Black attacks the queen, but his king needed a square to run to.</source>
        <translation>As pretas atacam a dama, mas seu rei precisava de uma casa de fuga.</translation>
    </message>
    <message>
        <source>The pawn uncovers check, and clears g6 for the bishop.</source>
        <translation>O peão descobre um xeque e libera g6 para o bispo.</translation>
    </message>
    <message>
        <source>One bishop is enough, for the king&apos;s own men take all his other squares.</source>
        <translation>Um bispo basta, pois as próprias peças do rei ocupam todas as outras casas dele.</translation>
    </message>
    <message>
        <source>This game from Greco&apos;s collections shows the smothered mate, in which a knight checks a king who is walled in by his own men.</source>
        <translation>Esta partida das coletâneas de Greco mostra o mate sufocado, em que um cavalo dá xeque a um rei emparedado pelas próprias peças.</translation>
    </message>
    <message>
        <source>The rook leaves f2 to the care of the king alone.</source>
        <translation>A torre deixa f2 só aos cuidados do rei.</translation>
    </message>
    <message>
        <source>The natural recapture overlooks a combination.</source>
        <translation>A recaptura natural ignora uma combinação.</translation>
    </message>
    <message>
        <source>The knight draws away the guard of h4 and h2.</source>
        <translation>O cavalo desvia o defensor de h4 e h2.</translation>
    </message>
    <message>
        <source>The queen and the knight attack two pawns at once.</source>
        <translation>A dama e o cavalo atacam dois peões ao mesmo tempo.</translation>
    </message>
    <message>
        <source>White guards h2, but f2 matters more, and he has opened the bishop&apos;s diagonal.</source>
        <translation>As brancas defendem h2, mas f2 importa mais, e elas abriram a diagonal do bispo.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her. Whichever piece does will block his last square.</source>
        <translation>O bispo protege a dama, então o rei não pode capturá-la. A peça que o fizer vai bloquear a última casa dele.</translation>
    </message>
    <message>
        <source>Philidor, a composer of operas, wrote that pawns are the soul of chess. This is the first model game in his book of 1749. Both sides miss chances, but the plan is worth learning: keep the pawns together, put the pieces behind them, and advance.</source>
        <translation>Philidor, compositor de óperas, escreveu que os peões são a alma do xadrez. Esta é a primeira partida-modelo do seu livro de 1749. Os dois lados perdem chances, mas vale aprender o plano: manter os peões unidos, pôr as peças atrás deles e avançar.</translation>
    </message>
    <message>
        <source>One pawn prepares the way for another.</source>
        <translation>Um peão prepara o caminho para outro.</translation>
    </message>
    <message>
        <source>Black leaves White with two pawns abreast in the centre. A check was more testing.</source>
        <translation>As pretas deixam as brancas com dois peões lado a lado no centro. Um xeque era mais incômodo.</translation>
    </message>
    <message>
        <source>Philidor&apos;s rule is to hold such a pair still until one of them is attacked, and then to push it past.</source>
        <translation>A regra de Philidor é manter uma dupla assim parada até que um dos peões seja atacado, e então avançá-lo.</translation>
    </message>
    <message>
        <source>The passed pawn has a neighbour to guard it. White has four pawns against two on this side.</source>
        <translation>O peão passado tem um vizinho para defendê-lo. As brancas têm quatro peões contra dois deste lado.</translation>
    </message>
    <message>
        <source>True to the plan, though planting the knight on d6 was stronger.</source>
        <translation>Fiel ao plano, embora plantar o cavalo em d6 fosse mais forte.</translation>
    </message>
    <message>
        <source>White gives a rook for the knight and a pawn. There was no need to.</source>
        <translation>As brancas dão uma torre pelo cavalo e um peão. Não havia necessidade.</translation>
    </message>
    <message>
        <source>Two connected passed pawns, far advanced, make up for the exchange.</source>
        <translation>Dois peões passados e ligados, bem avançados, compensam a qualidade.</translation>
    </message>
    <message>
        <source>The knight lets the e-pawn go. The rook had to come back.</source>
        <translation>O cavalo deixa passar o peão do rei. A torre tinha de voltar.</translation>
    </message>
    <message>
        <source>The king cannot take either pawn, for both are protected.</source>
        <translation>O rei não pode capturar nenhum dos peões, pois ambos estão protegidos.</translation>
    </message>
    <message>
        <source>The bishop guards f7, so that the e-pawn can go on, and White wins.</source>
        <translation>O bispo guarda f7, para que o peão do rei possa seguir, e as brancas vencem.</translation>
    </message>
    <message>
        <source>Most of the games that survive from Philidor&apos;s own play were at odds or blindfold. Here he gives the queen&apos;s rook. His opponent goes collecting pawns with the queen, and forgets to castle.</source>
        <translation>A maioria das partidas de Philidor que chegaram até nós foi com handicap ou às cegas. Aqui ele dá a torre da dama. O adversário sai catando peões com a dama e se esquece de rocar.</translation>
    </message>
    <message>
        <source>The king steps aside, and leaves e1 free for the rook.</source>
        <translation>O rei dá um passo ao lado e deixa e1 livre para a torre.</translation>
    </message>
    <message>
        <source>The only rook takes the open file, facing queen, bishop and king.</source>
        <translation>A única torre toma a coluna aberta, diante de dama, bispo e rei.</translation>
    </message>
    <message>
        <source>One pawn too many. After castling, Black would still be winning.</source>
        <translation>Um peão além da conta. Rocando, as pretas ainda estariam ganhando.</translation>
    </message>
    <message>
        <source>The last good moment to castle has gone by.</source>
        <translation>Passou o último bom momento para rocar.</translation>
    </message>
    <message>
        <source>White lures the black bishop to c6, where the queen will take it with check.</source>
        <translation>As brancas atraem o bispo preto a c6, onde a dama vai capturá-lo com xeque.</translation>
    </message>
    <message>
        <source>The rook removes the guard of the dark squares.</source>
        <translation>A torre elimina o defensor das casas escuras.</translation>
    </message>
    <message>
        <source>Taking it allows a forced mate, but Black was lost in any case.</source>
        <translation>Capturá-la permite um mate forçado, mas as pretas estavam perdidas de todo modo.</translation>
    </message>
    <message>
        <source>Queen and bishop mate, and neither black rook has moved.</source>
        <translation>Dama e bispo dão mate, e nenhuma das torres pretas se moveu.</translation>
    </message>
    <message>
        <source>In 1834 La Bourdonnais and McDonnell played a long series of matches at the Westminster Chess Club. In the fiftieth game McDonnell gives his queen for two minor pieces, with no mate in sight. He counts on his pieces having better squares.</source>
        <translation>Em 1834, La Bourdonnais e McDonnell jogaram uma longa série de matches no Clube de Xadrez de Westminster. Na quinquagésima partida, McDonnell dá a dama por duas peças menores, sem mate à vista. Ele conta com casas melhores para suas peças.</translation>
    </message>
    <message>
        <source>If the king takes the bishop, a check on c5 wins the piece back.</source>
        <translation>Se o rei capturar o bispo, um xeque em c5 recupera a peça.</translation>
    </message>
    <message>
        <source>White should have taken it all the same.</source>
        <translation>As brancas deviam tê-lo capturado mesmo assim.</translation>
    </message>
    <message>
        <source>The knight was pinned to the queen, and moves all the same. It is going to e3.</source>
        <translation>O cavalo estava cravado contra a dama, e se move mesmo assim. Ele vai para e3.</translation>
    </message>
    <message>
        <source>Black has two pieces and two pawns for the queen. The knight stands in the heart of White&apos;s camp, and no pawn can drive it out.</source>
        <translation>As pretas têm duas peças e dois peões pela dama. O cavalo está no coração do campo branco, e nenhum peão pode expulsá-lo.</translation>
    </message>
    <message>
        <source>The bishop pins the rook, and Black is in no hurry to take it.</source>
        <translation>O bispo crava a torre, e as pretas não têm pressa de capturá-la.</translation>
    </message>
    <message>
        <source>The knight forks the king and both rooks.</source>
        <translation>O cavalo dá um garfo no rei e nas duas torres.</translation>
    </message>
    <message>
        <source>Now Black has a rook and two minor pieces for the queen, and turns on the king.</source>
        <translation>Agora as pretas têm uma torre e duas peças menores pela dama, e se voltam contra o rei.</translation>
    </message>
    <message>
        <source>White resigned. The knight is coming to g2, and mate is forced.</source>
        <translation>As brancas abandonaram. O cavalo vem para g2, e o mate é forçado.</translation>
    </message>
    <message>
        <source>This is the sixty-second game between McDonnell and La Bourdonnais. The Frenchman builds a centre of pawns, gives up the exchange to keep it rolling, and ends with a position that has to be seen to be believed.</source>
        <translation>Esta é a sexagésima segunda partida entre McDonnell e La Bourdonnais. O francês monta um centro de peões, entrega a qualidade para mantê-lo em marcha e termina com uma posição que é preciso ver para crer.</translation>
    </message>
    <message>
        <source>The exchange brings a black pawn towards the centre, where it will support d5.</source>
        <translation>A troca traz um peão preto para o centro, onde ele apoiará d5.</translation>
    </message>
    <message>
        <source>Now the d-pawn is passed and protected.</source>
        <translation>Agora o peão d está passado e protegido.</translation>
    </message>
    <message>
        <source>The third pawn joins in.</source>
        <translation>O terceiro peão entra em cena.</translation>
    </message>
    <message>
        <source>The bishop skewers queen and rook.</source>
        <translation>O bispo espeta dama e torre.</translation>
    </message>
    <message>
        <source>Black takes the knight rather than the bishop, for the sake of his pawns.</source>
        <translation>As pretas capturam o cavalo, e não o bispo, pelo bem dos seus peões.</translation>
    </message>
    <message>
        <source>Blocking with the rook would have held the game.</source>
        <translation>Bloquear com a torre seguraria a partida.</translation>
    </message>
    <message>
        <source>The queen cannot be taken, for the pawn would recapture and become another.</source>
        <translation>A dama não pode ser capturada, pois o peão recapturaria e viraria outra.</translation>
    </message>
    <message>
        <source>The queen gives herself up so that the third pawn can advance.</source>
        <translation>A dama se entrega para que o terceiro peão possa avançar.</translation>
    </message>
    <message>
        <source>White resigned. His queen and rook cannot stop three pawns.</source>
        <translation>As brancas abandonaram. Dama e torre não conseguem deter três peões.</translation>
    </message>
    <message>
        <source>Howard Staunton beat Saint-Amant in Paris in 1843 by eleven games to six, with four drawn. The thirteenth game went to the Frenchman. It shows how a quiet position can burst open when a blocked pawn is set free.</source>
        <translation>Howard Staunton venceu Saint-Amant em Paris, em 1843, por onze a seis, com quatro empates. A décima terceira partida ficou com o francês. Ela mostra como uma posição calma pode explodir quando um peão bloqueado se liberta.</translation>
    </message>
    <message>
        <source>The position is almost symmetrical. Each bishop on the long diagonal is shut in by its own pawn.</source>
        <translation>A posição é quase simétrica. Cada bispo da grande diagonal está preso pelo próprio peão.</translation>
    </message>
    <message>
        <source>White doubles his rooks on the open file.</source>
        <translation>As brancas dobram as torres na coluna aberta.</translation>
    </message>
    <message>
        <source>The bishop pins the knight to the queen.</source>
        <translation>O bispo crava o cavalo contra a dama.</translation>
    </message>
    <message>
        <source>After the exchange on e4, nothing will block White&apos;s d-pawn.</source>
        <translation>Após a troca em e4, nada bloqueará o peão d das brancas.</translation>
    </message>
    <message>
        <source>The pawn attacks the pinned knight, and wakes the bishop behind it.</source>
        <translation>O peão ataca o cavalo cravado e acorda o bispo atrás de si.</translation>
    </message>
    <message>
        <source>If the pawn takes the rook, the bishop recaptures and forks king and queen.</source>
        <translation>Se o peão capturar a torre, o bispo recaptura com um garfo em rei e dama.</translation>
    </message>
    <message>
        <source>The bishop attacks the queen, and offers itself to break up the king&apos;s shelter.</source>
        <translation>O bispo ataca a dama e se oferece para desfazer o abrigo do rei.</translation>
    </message>
    <message>
        <source>Black cannot take the rook, because the white queen would come to h6 and mate.</source>
        <translation>As pretas não podem capturar a torre, porque a dama branca viria a h6 e daria mate.</translation>
    </message>
    <message>
        <source>Black resigned. He has only a rook for the queen.</source>
        <translation>As pretas abandonaram. Têm só uma torre pela dama.</translation>
    </message>
    <message>
        <source>Anderssen taught mathematics in Breslau, and this game of his was in print by 1863. He lets a rook go in the opening, and gets every other piece into play. White&apos;s extra rook never leaves its corner.</source>
        <translation>Anderssen ensinava matemática em Breslau, e esta sua partida já estava publicada em 1863. Ele abre mão de uma torre na abertura e põe todas as outras peças em jogo. A torre a mais das brancas nunca sai do canto.</translation>
    </message>
    <message>
        <source>White goes after material when he should castle.</source>
        <translation>As brancas vão atrás de material quando deviam rocar.</translation>
    </message>
    <message>
        <source>Black leaves the rook to be taken. It costs White time, and the e-file is open.</source>
        <translation>As pretas deixam a torre ser capturada. Isso custa tempo às brancas, e a coluna do rei está aberta.</translation>
    </message>
    <message>
        <source>The king makes way for the rook.</source>
        <translation>O rei abre caminho para a torre.</translation>
    </message>
    <message>
        <source>If the pawn takes the bishop, the queen checks on b6 and mates.</source>
        <translation>Se o peão capturar o bispo, a dama dá xeque em b6 e chega ao mate.</translation>
    </message>
    <message>
        <source>White means to shut out the queen with his knight, and is a move too late.</source>
        <translation>As brancas querem barrar a dama com o cavalo, e estão um lance atrasadas.</translation>
    </message>
    <message>
        <source>The queen draws White&apos;s queen away from d4.</source>
        <translation>A dama desvia a dama branca da defesa de d4.</translation>
    </message>
    <message>
        <source>The rook stands on the bishop&apos;s line, ready to uncover check.</source>
        <translation>A torre está na linha do bispo, pronta para descobrir um xeque.</translation>
    </message>
    <message>
        <source>The bishop mates. The queen cannot come between, because the rook pins her.</source>
        <translation>O bispo dá mate. A dama não pode cobrir, porque a torre a crava.</translation>
    </message>
    <message>
        <source>This game from the London tournament of 1883 begins with slow manoeuvres and ends in a storm. While Black doubles his rooks on the open file, Zukertort advances in the centre. Keep an eye on the bishop on b2, which seems to have nothing to do.</source>
        <translation>Esta partida do torneio de Londres de 1883 começa com manobras lentas e termina em tempestade. Enquanto as pretas dobram as torres na coluna aberta, Zukertort avança no centro. Fique de olho no bispo de b2, que parece não ter o que fazer.</translation>
    </message>
    <message>
        <source>White leaves the c-file to Black, and prepares to push the e-pawn.</source>
        <translation>As brancas deixam a coluna c para as pretas e preparam o avanço do peão e.</translation>
    </message>
    <message>
        <source>The rook can now swing along the third rank.</source>
        <translation>Agora a torre pode correr pela terceira fileira.</translation>
    </message>
    <message>
        <source>The pawn breaks open the king&apos;s shelter.</source>
        <translation>O peão arromba o abrigo do rei.</translation>
    </message>
    <message>
        <source>This is what Black played for. The rook forks queen and bishop.</source>
        <translation>Era isto que as pretas queriam. A torre dá um garfo em dama e bispo.</translation>
    </message>
    <message>
        <source>The bishop comes to life, with check.</source>
        <translation>O bispo ganha vida, com xeque.</translation>
    </message>
    <message>
        <source>The queen offers herself to draw Black&apos;s queen away from e5. If she is taken, White mates in seven.</source>
        <translation>A dama se oferece para desviar a dama preta da defesa de e5. Se for capturada, as brancas dão mate em sete.</translation>
    </message>
    <message>
        <source>A second offer with the same aim. If the queen takes the rook, the bishop takes on e5 with check.</source>
        <translation>Uma segunda oferta com o mesmo fim. Se a dama capturar a torre, o bispo captura em e5 com xeque.</translation>
    </message>
    <message>
        <source>If the queen takes the bishop, White mates on e8.</source>
        <translation>Se a dama capturar o bispo, as brancas dão mate em e8.</translation>
    </message>
    <message>
        <source>Black resigned. He has lost his queen, and has only a few checks left.</source>
        <translation>As pretas abandonaram. Perderam a dama, e só lhes restam alguns xeques.</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz, the first world champion, kept his title against Mikhail Chigorin in Havana by ten games to eight. In the fourth game he makes his centre safe, and only then attacks. Every quiet move turns out to have a part in the finish.</source>
        <translation>Wilhelm Steinitz, o primeiro campeão mundial, manteve o título contra Mikhail Chigorin em Havana por dez a oito. Na quarta partida ele firma o centro e só então ataca. Cada lance calmo acaba tendo seu papel no arremate.</translation>
    </message>
    <message>
        <source>The pawns on c3, d3 and e4 make a centre that is hard to disturb.</source>
        <translation>Os peões de c3, d3 e e4 formam um centro difícil de abalar.</translation>
    </message>
    <message>
        <source>The knight takes the long road to e3. White is in no hurry to castle.</source>
        <translation>O cavalo toma o caminho longo até e3. As brancas não têm pressa de rocar.</translation>
    </message>
    <message>
        <source>With the centre secure, White can open a file for the rook where it stands.</source>
        <translation>Com o centro seguro, as brancas podem abrir uma coluna para a torre ali mesmo onde ela está.</translation>
    </message>
    <message>
        <source>Black has recaptured with the f-pawn, so the bishop takes the diagonal that leads to his king.</source>
        <translation>As pretas recapturaram com o peão f, então o bispo toma a diagonal que leva ao rei delas.</translation>
    </message>
    <message>
        <source>The queen steps back to the first rank, along which she can reach the h-file.</source>
        <translation>A dama recua à primeira fileira, por onde pode chegar à coluna h.</translation>
    </message>
    <message>
        <source>Now White opens the centre, to exchange the bishop that guards the king.</source>
        <translation>Agora as brancas abrem o centro, para trocar o bispo que defende o rei.</translation>
    </message>
    <message>
        <source>Black takes the rook, and is mated by force.</source>
        <translation>As pretas capturam a torre e levam mate forçado.</translation>
    </message>
    <message>
        <source>The second rook clears the file for the queen.</source>
        <translation>A segunda torre libera a coluna para a dama.</translation>
    </message>
    <message>
        <source>Black resigned. After 28... Kf5 comes 29. g4#.</source>
        <translation>As pretas abandonaram. Após 28... Rf5 vem 29. g4#.</translation>
    </message>
    <message>
        <source>Steinitz was fifty-nine, and had lost his title the year before, when this game won him the first brilliancy prize at Hastings. He keeps the black king in the centre. Then one rook gives check after check while all his pieces are under attack.</source>
        <translation>Steinitz tinha cinquenta e nove anos e perdera o título no ano anterior quando esta partida lhe deu o primeiro prêmio de beleza em Hastings. Ele mantém o rei preto no centro. Depois uma torre dá xeque após xeque, enquanto todas as suas peças estão atacadas.</translation>
    </message>
    <message>
        <source>Taking on e4 is the testing move.</source>
        <translation>Capturar em e4 é o lance crítico.</translation>
    </message>
    <message>
        <source>The exchanges have had a purpose. The knight is pinned, and would be lost if Black castled.</source>
        <translation>As trocas tinham um propósito. O cavalo está cravado e se perderia se as pretas rocassem.</translation>
    </message>
    <message>
        <source>The king should have stepped off the file at once.</source>
        <translation>O rei devia ter saído logo da coluna.</translation>
    </message>
    <message>
        <source>White gives a pawn to clear d4 for his knight.</source>
        <translation>As brancas dão um peão para liberar d4 para o cavalo.</translation>
    </message>
    <message>
        <source>The queen threatens g7, and also looks through the knight at Black&apos;s queen.</source>
        <translation>A dama ameaça g7 e também mira a dama preta através do cavalo.</translation>
    </message>
    <message>
        <source>If the queen takes the rook, Black ends a piece down. If the king takes it, he is driven into the open.</source>
        <translation>Se a dama capturar a torre, as pretas acabam com uma peça a menos. Se o rei a capturar, é empurrado para campo aberto.</translation>
    </message>
    <message>
        <source>A clever reply. White cannot take the queen, because he would be mated on c1.</source>
        <translation>Uma resposta engenhosa. As brancas não podem capturar a dama, porque levariam mate em c1.</translation>
    </message>
    <message>
        <source>White goes on checking. The queen still cannot take the rook, for she must guard c8.</source>
        <translation>As brancas seguem dando xeques. A dama ainda não pode capturar a torre, pois precisa defender c8.</translation>
    </message>
    <message>
        <source>Bardeleben left the board and let his time run out. Steinitz then showed the finish: 25... Kg8 26. Rg7+ Kh8 27. Qh4+ Kxg7 28. Qh7+ Kf8 29. Qh8+ Ke7 30. Qg7+ Ke8 31. Qg8+ Ke7 32. Qf7+ Kd8 33. Qf8+ Qe8 34. Nf7+ Kd7 35. Qd6#.</source>
        <translation>Bardeleben deixou o tabuleiro e esperou o tempo acabar. Steinitz então mostrou o arremate: 25... Rg8 26. Tg7+ Rh8 27. Dh4+ Rxg7 28. Dh7+ Rf8 29. Dh8+ Re7 30. Dg7+ Re8 31. Dg8+ Re7 32. Df7+ Rd8 33. Df8+ De8 34. Cf7+ Rd7 35. Dd6#.</translation>
    </message>
</context>
<context>
    <name>endings.pgn</name>
    <message>
        <source>Outside the square</source>
        <translation>Fora do quadrado</translation>
    </message>
    <message>
        <source>Inside the square</source>
        <translation>Dentro do quadrado</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>A oposição</translation>
    </message>
    <message>
        <source>Holding with the opposition</source>
        <translation>Empate com a oposição</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Casas-chave</translation>
    </message>
    <message>
        <source>Holding against a rook&apos;s pawn</source>
        <translation>Empate contra o peão de torre</translation>
    </message>
    <message>
        <source>The trebuchet</source>
        <translation>O trebuchet</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>O contorno</translation>
    </message>
    <message>
        <source>The protected passed pawn</source>
        <translation>O peão passado protegido</translation>
    </message>
    <message>
        <source>The outside passed pawn</source>
        <translation>O peão passado distante</translation>
    </message>
    <message>
        <source>The breakthrough</source>
        <translation>A ruptura</translation>
    </message>
    <message>
        <source>Shouldering</source>
        <translation>O jogo de ombro</translation>
    </message>
    <message>
        <source>Reti&apos;s manoeuvre</source>
        <translation>A manobra de Réti</translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>Triangulação</translation>
    </message>
    <message>
        <source>The distant opposition</source>
        <translation>A oposição distante</translation>
    </message>
    <message>
        <source>A skewer after the race</source>
        <translation>Um espeto após a corrida</translation>
    </message>
    <message>
        <source>Queen against a centre pawn</source>
        <translation>Dama contra peão central</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn against a queen</source>
        <translation>Peão de torre contra dama</translation>
    </message>
    <message>
        <source>A bishop&apos;s pawn against a queen</source>
        <translation>Peão de bispo contra dama</translation>
    </message>
    <message>
        <source>Letting the pawn promote</source>
        <translation>Deixando o peão promover</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dama contra torre</translation>
    </message>
    <message>
        <source>Cutting off along a rank</source>
        <translation>O corte na fileira</translation>
    </message>
    <message>
        <source>Rook against pawn</source>
        <translation>Torre contra peão</translation>
    </message>
    <message>
        <source>Pawn against rook</source>
        <translation>Peão contra torre</translation>
    </message>
    <message>
        <source>Promoting to a knight</source>
        <translation>Promoção a cavalo</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>A defesa de Philidor</translation>
    </message>
    <message>
        <source>The back-rank defence</source>
        <translation>A defesa na última fileira</translation>
    </message>
    <message>
        <source>The Lucena position</source>
        <translation>A posição de Lucena</translation>
    </message>
    <message>
        <source>Cutting off along a file</source>
        <translation>O corte na coluna</translation>
    </message>
    <message>
        <source>The skewer behind the king</source>
        <translation>O espeto por trás do rei</translation>
    </message>
    <message>
        <source>Avoiding the skewer</source>
        <translation>Evitando o espeto</translation>
    </message>
    <message>
        <source>Checks from the front</source>
        <translation>Xeques frontais</translation>
    </message>
    <message>
        <source>The short side</source>
        <translation>O lado curto</translation>
    </message>
    <message>
        <source>The Vancura defence</source>
        <translation>A defesa Vancura</translation>
    </message>
    <message>
        <source>The Saavedra position</source>
        <translation>A posição de Saavedra</translation>
    </message>
    <message>
        <source>The right bishop</source>
        <translation>O bispo certo</translation>
    </message>
    <message>
        <source>The wrong bishop</source>
        <translation>O bispo errado</translation>
    </message>
    <message>
        <source>Bishop against pawn</source>
        <translation>Bispo contra peão</translation>
    </message>
    <message>
        <source>Knight against pawn</source>
        <translation>Cavalo contra peão</translation>
    </message>
    <message>
        <source>Knight against a rook&apos;s pawn</source>
        <translation>Cavalo contra peão de torre</translation>
    </message>
    <message>
        <source>Opposite-coloured bishops</source>
        <translation>Bispos de cores opostas</translation>
    </message>
    <message>
        <source>Bishop against rook</source>
        <translation>Bispo contra torre</translation>
    </message>
    <message>
        <source>Knight against rook</source>
        <translation>Cavalo contra torre</translation>
    </message>
    <message>
        <source>Picture a square with one side running from your pawn to its promotion square. If the black king cannot step into that square, the pawn promotes without help. Count before you move your king.</source>
        <translation>Imagine um quadrado com um lado que vai do seu peão até a casa de promoção. Se o rei preto não puder entrar nesse quadrado, o peão promove sem ajuda. Conte antes de mover o seu rei.</translation>
    </message>
    <message>
        <source>The king is still outside the square. Each pawn move makes the square smaller.</source>
        <translation>O rei continua fora do quadrado. Cada lance do peão diminui o quadrado.</translation>
    </message>
    <message>
        <source>The pawn promoted alone, and one king move would have let Black catch it.</source>
        <translation>O peão promoveu sozinho, e um só lance de rei teria deixado as pretas alcançá-lo.</translation>
    </message>
    <message>
        <source>Picture a square with one side running from the pawn to its promotion square. Your king catches the pawn if it can step into that square. Move diagonally, so that you gain a rank and a file at once.</source>
        <translation>Imagine um quadrado com um lado que vai do peão até a casa de promoção. Seu rei alcança o peão se puder entrar nesse quadrado. Ande na diagonal, para ganhar uma fileira e uma coluna de uma vez.</translation>
    </message>
    <message>
        <source>The square now reaches only to the e-file. Step into it again.</source>
        <translation>Agora o quadrado só vai até a coluna e. Entre nele de novo.</translation>
    </message>
    <message>
        <source>Your king entered the square on every move and arrived in time.</source>
        <translation>Seu rei entrou no quadrado a cada lance e chegou a tempo.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between them, the side to move must give way. The other side has the opposition. Take it with your king in front of the pawn, and advance on the side that Black leaves open.</source>
        <translation>Quando os reis estão frente a frente com uma casa entre eles, quem joga tem de ceder. O outro lado tem a oposição. Tome-a com o rei à frente do peão e avance pelo lado que as pretas deixarem livre.</translation>
    </message>
    <message>
        <source>Black has given way. Advance your king on the other side.</source>
        <translation>As pretas cederam. Avance o rei pelo outro lado.</translation>
    </message>
    <message>
        <source>Your king guards the last three squares. Now push the pawn.</source>
        <translation>Seu rei guarda as três últimas casas. Agora avance o peão.</translation>
    </message>
    <message>
        <source>Your king went first, and the pawn followed when its path was safe.</source>
        <translation>Seu rei foi na frente, e o peão o seguiu quando o caminho estava seguro.</translation>
    </message>
    <message>
        <source>Face the white king with one square between you, so that it cannot advance. When the pawn comes forward, stay in front of it. If you must retreat, go straight back along the pawn&apos;s file.</source>
        <translation>Fique de frente para o rei branco, com uma casa entre vocês, para que ele não avance. Quando o peão avançar, fique na frente dele. Se tiver de recuar, recue reto, pela coluna do peão.</translation>
    </message>
    <message>
        <source>Face the white king again.</source>
        <translation>Fique de novo de frente para o rei branco.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the king on either side.</source>
        <translation>Recue reto, para poder encarar o rei de qualquer dos lados.</translation>
    </message>
    <message>
        <source>White could keep the pawn only by giving stalemate.</source>
        <translation>As brancas só podiam manter o peão afogando o rei.</translation>
    </message>
    <message>
        <source>This pawn&apos;s key squares are a6, b6 and c6, two ranks ahead of it. If your king reaches one of them, the pawn will promote. Leave the pawn where it is, and head for the key square furthest from the black king.</source>
        <translation>As casas-chave deste peão são a6, b6 e c6, duas fileiras à frente dele. Se o seu rei chegar a uma delas, o peão promove. Deixe o peão onde está e rume para a casa-chave mais distante do rei preto.</translation>
    </message>
    <message>
        <source>Black is close to c6. Go round the other side of your pawn.</source>
        <translation>As pretas estão perto de c6. Dê a volta pelo outro lado do seu peão.</translation>
    </message>
    <message>
        <source>Take the opposition, and Black must give up a key square.</source>
        <translation>Tome a oposição, e as pretas terão de ceder uma casa-chave.</translation>
    </message>
    <message>
        <source>The pawn waited until your king had reached a key square.</source>
        <translation>O peão esperou até o seu rei chegar a uma casa-chave.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn cannot win if your king reaches the corner in front of it. Reaching f8 is enough here. From there you either enter the corner or keep the white king shut in on the h-file.</source>
        <translation>Um peão de torre não ganha se o seu rei chegar ao canto à frente dele. Aqui basta chegar a f8. Dali você entra no canto ou mantém o rei branco preso na coluna h.</translation>
    </message>
    <message>
        <source>Do not let the white king reach g7.</source>
        <translation>Não deixe o rei branco chegar a g7.</translation>
    </message>
    <message>
        <source>White has kept you out of the corner. Now keep that king on the h-file.</source>
        <translation>As brancas barraram o seu caminho até o canto. Agora mantenha o rei delas na coluna h.</translation>
    </message>
    <message>
        <source>The white king is shut in ahead of its own pawn, and it is stalemate.</source>
        <translation>O rei branco está preso à frente do próprio peão, e é afogamento.</translation>
    </message>
    <message>
        <source>With the kings on f6 and d5, whoever has to move loses a pawn. This is called the trebuchet. Attack the black pawn from behind first, so that you reach f6 with Black to move.</source>
        <translation>Com os reis em f6 e d5, quem tiver de jogar perde um peão. Isso se chama trebuchet. Ataque primeiro o peão preto por trás, para chegar a f6 na vez das pretas.</translation>
    </message>
    <message>
        <source>Now guard your pawn while you keep attacking the black one.</source>
        <translation>Agora defenda o seu peão sem deixar de atacar o preto.</translation>
    </message>
    <message>
        <source>Going to f6 at once would have lost your pawn instead.</source>
        <translation>Ir logo a f6 teria perdido o seu peão.</translation>
    </message>
    <message>
        <source>Take the opposition, and go round the black king when it steps aside. This is called outflanking. Then approach the pawn from the side, until Black runs out of squares from which to guard it.</source>
        <translation>Tome a oposição e dê a volta no rei preto quando ele sair para o lado. Isso se chama contorno. Depois aproxime-se do peão pelo lado, até as pretas ficarem sem casas de onde defendê-lo.</translation>
    </message>
    <message>
        <source>Black has stepped aside. Go forward on the other side.</source>
        <translation>As pretas saíram para o lado. Avance pelo outro.</translation>
    </message>
    <message>
        <source>Face the king along the rank, and it must give way again.</source>
        <translation>Encare o rei pela fileira, e ele terá de ceder de novo.</translation>
    </message>
    <message>
        <source>Black had to give way at each turn, and could not keep the pawn.</source>
        <translation>As pretas tiveram de ceder a cada lance e não puderam manter o peão.</translation>
    </message>
    <message>
        <source>Your passed pawn is guarded by another pawn, so it needs no help from your king. The black king must stay close enough to catch it. Use your free king to gain ground, and push the pawn when your king can support it.</source>
        <translation>Seu peão passado é defendido por outro peão, então não precisa da ajuda do rei. O rei preto tem de ficar perto o bastante para alcançá-lo. Use o seu rei livre para ganhar terreno e avance o peão quando o rei puder apoiá-lo.</translation>
    </message>
    <message>
        <source>Going to e4 would have let your pawn promote. Now take the opposition.</source>
        <translation>Ir a e4 deixaria o seu peão promover. Agora tome a oposição.</translation>
    </message>
    <message>
        <source>Your king is close enough now. Advance the passed pawn.</source>
        <translation>Seu rei já está perto o bastante. Avance o peão passado.</translation>
    </message>
    <message>
        <source>The black king never had time to attack c4, because it had to watch the passed pawn.</source>
        <translation>O rei preto nunca teve tempo de atacar c4, porque precisava vigiar o peão passado.</translation>
    </message>
    <message>
        <source>Each side has a passed pawn, but yours is further from the other pawns. Push it to draw the black king away. Then take Black&apos;s passed pawn and reach the king&apos;s side first.</source>
        <translation>Cada lado tem um peão passado, mas o seu está mais longe dos outros peões. Avance-o para desviar o rei preto. Depois capture o peão passado das pretas e chegue primeiro à ala do rei.</translation>
    </message>
    <message>
        <source>The black king is on the edge. Take the pawn and cross the board.</source>
        <translation>O rei preto está na borda. Capture o peão e atravesse o tabuleiro.</translation>
    </message>
    <message>
        <source>Clear the way for your g-pawn, and guard its promotion square.</source>
        <translation>Abra caminho para o seu peão g e guarde a casa de promoção.</translation>
    </message>
    <message>
        <source>You gave up the outside pawn to give your king a head start.</source>
        <translation>Você entregou o peão distante para dar a dianteira ao seu rei.</translation>
    </message>
    <message>
        <source>Your pawns are far advanced, and the black king is far away. Give up two pawns to clear a path for the third. Begin in the middle, and then draw away the pawn that stands on b7.</source>
        <translation>Seus peões estão bem avançados, e o rei preto está longe. Entregue dois peões para abrir caminho ao terceiro. Comece pelo meio e depois desvie o peão que está em b7.</translation>
    </message>
    <message>
        <source>Only the pawn on b7 can stop your a-pawn. Draw it away.</source>
        <translation>Só o peão de b7 pode deter o seu peão a. Desvie-o.</translation>
    </message>
    <message>
        <source>Had Black first captured with the c-pawn, the same idea would have freed your c-pawn.</source>
        <translation>Se as pretas tivessem capturado primeiro com o peão c, a mesma ideia liberaria o seu peão c.</translation>
    </message>
    <message>
        <source>You will win the pawn, but Black draws by reaching c7 just after you take it. Your king has several equally short routes. Choose the one that stands in the black king&apos;s way, which is called shouldering.</source>
        <translation>Você vai ganhar o peão, mas as pretas empatam se chegarem a c7 logo após a captura. Seu rei tem várias rotas igualmente curtas. Escolha a que fica no caminho do rei preto: isso se chama jogo de ombro.</translation>
    </message>
    <message>
        <source>Take d4 and c4 away from the black king as you approach.</source>
        <translation>Tire d4 e c4 do rei preto enquanto se aproxima.</translation>
    </message>
    <message>
        <source>Leave the a-file before Black can shut you in.</source>
        <translation>Antes que as pretas prendam você, saia da coluna a.</translation>
    </message>
    <message>
        <source>The route through the centre took no longer, and it delayed the black king.</source>
        <translation>A rota pelo centro não demorou mais, e atrasou o rei preto.</translation>
    </message>
    <message>
        <source>Your king cannot catch the black pawn by chasing it directly. Move along the diagonal, towards both pawns at once. If Black spends time stopping your pawn, you catch the other one, and otherwise you help yours to promote.</source>
        <translation>Seu rei não alcança o peão preto correndo direto atrás dele. Ande pela diagonal, rumo aos dois peões ao mesmo tempo. Se as pretas gastarem tempo parando o seu peão, você alcança o outro; se não, ajuda o seu a promover.</translation>
    </message>
    <message>
        <source>Find the square from which you can support your pawn or chase Black&apos;s.</source>
        <translation>Ache a casa de onde você pode apoiar o seu peão ou perseguir o preto.</translation>
    </message>
    <message>
        <source>Black has spent two moves on your pawn. Now you can catch the other one.</source>
        <translation>As pretas gastaram dois lances com o seu peão. Agora você alcança o outro.</translation>
    </message>
    <message>
        <source>Your king had two aims, and Black could prevent only one.</source>
        <translation>Seu rei tinha dois objetivos, e as pretas só podiam impedir um.</translation>
    </message>
    <message>
        <source>You want this same position with Black to move. Take three moves to bring your king back to d5, by way of d4 and c4. Black cannot do the same, because going to c7 lets your king reach c5 and then b6.</source>
        <translation>Você quer esta mesma posição na vez das pretas. Gaste três lances para trazer o rei de volta a d5, passando por d4 e c4. As pretas não podem fazer o mesmo, porque ir a c7 deixa o seu rei chegar a c5 e depois a b6.</translation>
    </message>
    <message>
        <source>Stay next to both c5 and d5, and make Black move again.</source>
        <translation>Fique ao lado de c5 e de d5, e faça as pretas jogarem de novo.</translation>
    </message>
    <message>
        <source>Now you can take the opposition and advance the pawn.</source>
        <translation>Agora você pode tomar a oposição e avançar o peão.</translation>
    </message>
    <message>
        <source>Your king&apos;s triangle passed the move to Black.</source>
        <translation>O triângulo do seu rei passou a vez às pretas.</translation>
    </message>
    <message>
        <source>Your own pawn stops you from keeping the close opposition. Keep the distant one instead, on the same rank as the black king with three squares between you. Come closer only when that king does.</source>
        <translation>Seu próprio peão impede você de manter a oposição direta. Mantenha então a distante, na mesma fileira do rei preto, com três casas entre vocês. Só se aproxime quando ele se aproximar.</translation>
    </message>
    <message>
        <source>Follow the black king to its new rank, and keep your distance.</source>
        <translation>Siga o rei preto até a nova fileira e mantenha a distância.</translation>
    </message>
    <message>
        <source>Black has come closer. Take the close opposition, which also guards your pawn.</source>
        <translation>As pretas se aproximaram. Tome a oposição direta, que também defende o seu peão.</translation>
    </message>
    <message>
        <source>You kept an odd number of squares between the kings, and Black made no progress.</source>
        <translation>Você manteve um número ímpar de casas entre os reis, e as pretas não progrediram.</translation>
    </message>
    <message>
        <source>Both pawns will promote, but yours does so first. Look at where the black king and the new black queen will stand. If they share a line, a check can drive the king aside and win the queen behind it.</source>
        <translation>Os dois peões vão promover, mas o seu chega primeiro. Veja onde ficarão o rei preto e a nova dama preta. Se estiverem na mesma linha, um xeque pode afastar o rei e ganhar a dama atrás dele.</translation>
    </message>
    <message>
        <source>The king and queen share the long diagonal. Give check on it.</source>
        <translation>Rei e dama estão na grande diagonal. Dê xeque nela.</translation>
    </message>
    <message>
        <source>Promoting first gave you the first check, and that won the queen.</source>
        <translation>Promover primeiro deu a você o primeiro xeque, e ele ganhou a dama.</translation>
    </message>
    <message>
        <source>Bring your queen closer with checks and attacks on the pawn, until the black king must stand in front of it. The pawn is then blocked, so your king has time for one step. Repeat this until your king arrives.</source>
        <translation>Aproxime a dama com xeques e ataques ao peão, até o rei preto ter de ficar na frente dele. O peão fica então bloqueado, e o seu rei tem tempo para um passo. Repita até o seu rei chegar.</translation>
    </message>
    <message>
        <source>The king blocks its own pawn. Bring your king one step closer.</source>
        <translation>O rei bloqueia o próprio peão. Aproxime o seu rei um passo.</translation>
    </message>
    <message>
        <source>Black threatens to promote again. Pin the pawn, and then force the king back to d1.</source>
        <translation>As pretas ameaçam promover de novo. Crave o peão e depois force o rei a voltar a d1.</translation>
    </message>
    <message>
        <source>Each time the black king blocked its pawn, your king gained a step.</source>
        <translation>Cada vez que o rei preto bloqueou o peão, o seu rei ganhou um passo.</translation>
    </message>
    <message>
        <source>Keep your king close to the pawn, and do not let the queen settle on a1 or c1. When you are forced into the corner, stalemate saves you. White has no time to bring the king closer.</source>
        <translation>Mantenha o rei junto ao peão e não deixe a dama se instalar em a1 ou c1. Quando você tiver de ir para o canto, o afogamento o salva. As brancas não têm tempo de aproximar o rei.</translation>
    </message>
    <message>
        <source>Guard the pawn, and keep the queen out of c1.</source>
        <translation>Defenda o peão e não deixe a dama entrar em c1.</translation>
    </message>
    <message>
        <source>In the corner you will have no move, so White cannot use the free turn.</source>
        <translation>No canto você não terá lance, então as brancas não podem usar o tempo livre.</translation>
    </message>
    <message>
        <source>White brought the king closer, and that gave stalemate.</source>
        <translation>As brancas aproximaram o rei, e isso deu afogamento.</translation>
    </message>
    <message>
        <source>Keep your king on the corner side of the pawn, and keep threatening to promote. When the queen checks from b3, go into the corner instead of blocking your pawn. Taking the pawn then gives stalemate.</source>
        <translation>Mantenha o rei entre o peão e o canto, sempre ameaçando promover. Quando a dama der xeque em b3, vá para o canto em vez de bloquear o peão. Aí, capturar o peão dá afogamento.</translation>
    </message>
    <message>
        <source>Guard the pawn and its promotion square.</source>
        <translation>Defenda o peão e a casa de promoção.</translation>
    </message>
    <message>
        <source>You can leave the pawn unguarded. Step into the corner.</source>
        <translation>Você pode deixar o peão sem defesa. Entre no canto.</translation>
    </message>
    <message>
        <source>White has won the pawn, but it is stalemate.</source>
        <translation>As brancas ganharam o peão, mas é afogamento.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn one step from promotion still loses if your king is close enough. Bring your queen to d2 and your king to b3, even if the pawn promotes meanwhile. The new queen cannot stop mate for long.</source>
        <translation>Um peão de torre a um passo da promoção ainda perde se o seu rei estiver perto o bastante. Leve a dama a d2 e o rei a b3, mesmo que o peão promova nesse meio-tempo. A nova dama não segura o mate por muito tempo.</translation>
    </message>
    <message>
        <source>Bring your king closer and let Black promote.</source>
        <translation>Aproxime o rei e deixe as pretas promoverem.</translation>
    </message>
    <message>
        <source>Another check is not needed. A king move threatens mate.</source>
        <translation>Não é preciso outro xeque. Um lance de rei ameaça mate.</translation>
    </message>
    <message>
        <source>Black promoted, but your king was near enough to help with the mate.</source>
        <translation>As pretas promoveram, mas o seu rei estava perto o bastante para ajudar no mate.</translation>
    </message>
    <message>
        <source>This is Philidor&apos;s position, in which Black would like to pass. Use three queen moves to reach it again with Black to move. When the rook leaves its king, give checks until one of them also attacks the rook.</source>
        <translation>Esta é a posição de Philidor, em que as pretas gostariam de passar a vez. Use três lances de dama para voltar a ela na vez das pretas. Quando a torre se afastar do rei, dê xeques até que um deles ataque também a torre.</translation>
    </message>
    <message>
        <source>Return to a5, and it will be Black&apos;s turn in the same position.</source>
        <translation>Volte para a5, e será a vez das pretas na mesma posição.</translation>
    </message>
    <message>
        <source>The rook is unguarded. Use checks to reach h7, where you attack it too.</source>
        <translation>A torre está sem defesa. Use xeques para chegar a h7, de onde você a ataca também.</translation>
    </message>
    <message>
        <source>Once the rook had left its king, a fork won it.</source>
        <translation>Assim que a torre se afastou do rei, um garfo a ganhou.</translation>
    </message>
    <message>
        <source>Your king is too far away to help. Use your rook along a rank to keep the black king from following its pawn. If the pawn runs on alone, attack it when its king can no longer reach it.</source>
        <translation>Seu rei está longe demais para ajudar. Use a torre numa fileira para impedir o rei preto de seguir o peão. Se o peão correr sozinho, ataque-o quando o rei já não puder alcançá-lo.</translation>
    </message>
    <message>
        <source>The black king cannot cross the fifth rank. Keep your rook there and bring your king.</source>
        <translation>O rei preto não pode cruzar a quinta fileira. Mantenha a torre ali e traga o seu rei.</translation>
    </message>
    <message>
        <source>The pawn has gone too far. Attack it, and then get behind it.</source>
        <translation>O peão foi longe demais. Ataque-o e depois fique atrás dele.</translation>
    </message>
    <message>
        <source>The pawn could not promote without its king.</source>
        <translation>O peão não pôde promover sem o rei.</translation>
    </message>
    <message>
        <source>Your rook needs the king&apos;s help to win the pawn, and the black king is in the way. Take the opposition to make it choose a side. Then bring your king down the other side of the pawn.</source>
        <translation>Sua torre precisa da ajuda do rei para ganhar o peão, e o rei preto está no caminho. Tome a oposição para obrigá-lo a escolher um lado. Depois desça com o seu rei pelo outro lado do peão.</translation>
    </message>
    <message>
        <source>Black has chosen the e-file. Come down the c-file.</source>
        <translation>As pretas escolheram a coluna e. Desça pela coluna c.</translation>
    </message>
    <message>
        <source>Attack the pawn with both your king and your rook.</source>
        <translation>Ataque o peão com o rei e a torre.</translation>
    </message>
    <message>
        <source>Your king arrived in time because the black king could not block its route.</source>
        <translation>Seu rei chegou a tempo porque o rei preto não pôde bloquear a rota.</translation>
    </message>
    <message>
        <source>Your king has two jobs: to support the pawn and to keep the white king away. Stand in that king&apos;s path before you push the pawn. You draw when White has to give up the rook for it.</source>
        <translation>Seu rei tem duas tarefas: apoiar o peão e manter o rei branco longe. Fique no caminho dele antes de avançar o peão. Você empata quando as brancas tiverem de dar a torre pelo peão.</translation>
    </message>
    <message>
        <source>Guard the pawn from a square that keeps the white king out of b5 and c5.</source>
        <translation>Defenda o peão de uma casa que tire b5 e c5 do rei branco.</translation>
    </message>
    <message>
        <source>Now bring your king to b2 to support the promotion.</source>
        <translation>Agora leve o rei a b2 para apoiar a promoção.</translation>
    </message>
    <message>
        <source>The white king came too late, so the pawn cost White the rook.</source>
        <translation>O rei branco chegou tarde, e o peão custou a torre às brancas.</translation>
    </message>
    <message>
        <source>Push the pawn and keep your king beside it. If White threatens mate on the first rank, a new queen may not save you, but a knight can promote with check. Then keep the knight close to your king.</source>
        <translation>Avance o peão e mantenha o rei ao lado dele. Se as brancas ameaçarem mate na primeira fileira, uma nova dama pode não salvar você, mas dá para promover a cavalo com xeque. Depois mantenha o cavalo junto ao rei.</translation>
    </message>
    <message>
        <source>White threatens mate on h1. Promote with check.</source>
        <translation>As brancas ameaçam mate em h1. Promova com xeque.</translation>
    </message>
    <message>
        <source>Your king must stay where it is for now. Move the knight to a3 and back.</source>
        <translation>Por ora o seu rei tem de ficar onde está. Leve o cavalo para a3 e volte.</translation>
    </message>
    <message>
        <source>The knight gained time with its check, and the rook cannot win it.</source>
        <translation>O cavalo ganhou tempo com o xeque, e a torre não consegue capturá-lo.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn and your rook on the sixth rank, so that the white king cannot advance. When the pawn steps onto that rank, take your rook to the far end and check from behind.</source>
        <translation>Mantenha o rei à frente do peão e a torre na sexta fileira, para que o rei branco não avance. Quando o peão pisar nessa fileira, leve a torre ao outro extremo e dê xeques por trás.</translation>
    </message>
    <message>
        <source>Wait with your rook on the sixth rank.</source>
        <translation>Espere com a torre na sexta fileira.</translation>
    </message>
    <message>
        <source>The white king can no longer shelter on e6. Prepare to check from behind.</source>
        <translation>O rei branco já não pode se abrigar em e6. Prepare os xeques por trás.</translation>
    </message>
    <message>
        <source>The white king cannot escape the checks and stay near its pawn.</source>
        <translation>O rei branco não consegue fugir dos xeques e ficar perto do peão.</translation>
    </message>
    <message>
        <source>Against a knight&apos;s pawn you can simply wait. Keep your king in front of the pawn and your rook on the back rank, where it prevents mate. White has no room to attack from the other side.</source>
        <translation>Contra um peão de cavalo, basta esperar. Mantenha o rei à frente do peão e a torre na última fileira, onde ela evita o mate. As brancas não têm espaço para atacar pelo outro lado.</translation>
    </message>
    <message>
        <source>Wait with your rook, and keep it on the back rank.</source>
        <translation>Espere com a torre, mantendo-a na última fileira.</translation>
    </message>
    <message>
        <source>Go into the corner, so that you stay in front of the pawn.</source>
        <translation>Vá para o canto, para continuar à frente do peão.</translation>
    </message>
    <message>
        <source>White cannot make progress, though the same defence loses against a bishop&apos;s pawn or a centre pawn.</source>
        <translation>As brancas não conseguem progredir, mas a mesma defesa perde contra um peão de bispo ou central.</translation>
    </message>
    <message>
        <source>Your king must leave the promotion square, and it will need shelter from checks. First drive the black king one file further away. Then put your rook on the fourth rank and walk your king towards it, until the rook can block a check.</source>
        <translation>Seu rei precisa sair da casa de promoção e vai precisar de abrigo contra os xeques. Primeiro afaste o rei preto mais uma coluna. Depois ponha a torre na quarta fileira e caminhe com o rei até ela, até que a torre possa cobrir um xeque.</translation>
    </message>
    <message>
        <source>Put your rook on the fourth rank before your king comes out.</source>
        <translation>Ponha a torre na quarta fileira antes de sair com o rei.</translation>
    </message>
    <message>
        <source>Now your rook can block the check with your king&apos;s support.</source>
        <translation>Agora a torre pode cobrir o xeque com o apoio do rei.</translation>
    </message>
    <message>
        <source>Your rook ended the checks, and the black king was too far away to stop the pawn.</source>
        <translation>Sua torre acabou com os xeques, e o rei preto estava longe demais para deter o peão.</translation>
    </message>
    <message>
        <source>Black hopes to bring the king in front of your pawn. Put your rook on a file between the two and leave it there. Your king and pawn can then advance together against the rook alone.</source>
        <translation>As pretas esperam levar o rei para a frente do seu peão. Ponha a torre numa coluna entre os dois e deixe-a ali. Seu rei e seu peão poderão então avançar juntos contra a torre sozinha.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file. Advance the pawn with your king&apos;s support.</source>
        <translation>O rei preto não pode cruzar a coluna e. Avance o peão com o apoio do rei.</translation>
    </message>
    <message>
        <source>Approach the rook to end the checks from the front.</source>
        <translation>Aproxime-se da torre para acabar com os xeques frontais.</translation>
    </message>
    <message>
        <source>Without its king&apos;s help, the rook had to give itself up for the pawn.</source>
        <translation>Sem a ajuda do rei, a torre teve de se entregar pelo peão.</translation>
    </message>
    <message>
        <source>Your rook seems tied to the pawn, but the black king is badly placed. Move the rook along the back rank to the far side of that king. If Black takes the pawn, a check on the seventh rank wins the rook.</source>
        <translation>Sua torre parece presa ao peão, mas o rei preto está mal colocado. Leve a torre pela última fileira até o outro lado desse rei. Se as pretas capturarem o peão, um xeque na sétima fileira ganha a torre.</translation>
    </message>
    <message>
        <source>The king and rook share a rank. Give check along it.</source>
        <translation>Rei e torre estão na mesma fileira. Dê xeque nela.</translation>
    </message>
    <message>
        <source>With its king on g7 or h7, Black would have been safe.</source>
        <translation>Com o rei em g7 ou h7, as pretas estariam a salvo.</translation>
    </message>
    <message>
        <source>White threatens to move the rook to h8 and answer the capture of the pawn with a skewer. Your king is safe on g7 or h7. Keep your rook behind the pawn, and give check whenever the white king guards it.</source>
        <translation>As brancas ameaçam levar a torre a h8 e responder à captura do peão com um espeto. Seu rei está seguro em g7 ou h7. Mantenha a torre atrás do peão e dê xeque sempre que o rei branco o defender.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check it away.</source>
        <translation>O rei defende o peão, o que libera a torre branca. Afaste-o com xeques.</translation>
    </message>
    <message>
        <source>Go back behind the pawn, so that the white rook must guard it.</source>
        <translation>Volte para trás do peão, para que a torre branca tenha de defendê-lo.</translation>
    </message>
    <message>
        <source>The white king has no shelter, and the white rook cannot get out of the corner.</source>
        <translation>O rei branco não tem abrigo, e a torre branca não consegue sair do canto.</translation>
    </message>
    <message>
        <source>Your king is cut off, but the pawn has not gone far. Put your rook in front of it on the back rank, and check whenever the white king steps forward. With three ranks between rook and pawn, the king cannot drive your rook away and keep the pawn.</source>
        <translation>Seu rei está cortado, mas o peão não foi longe. Ponha a torre diante dele, na última fileira, e dê xeque sempre que o rei branco avançar. Com três fileiras entre a torre e o peão, o rei não consegue expulsar a sua torre e manter o peão.</translation>
    </message>
    <message>
        <source>White is ready to push the pawn. Give check first.</source>
        <translation>As brancas estão prontas para avançar o peão. Dê xeque antes.</translation>
    </message>
    <message>
        <source>Check again. If the king attacks your rook, the pawn will be unguarded.</source>
        <translation>Dê outro xeque. Se o rei atacar a sua torre, o peão ficará sem defesa.</translation>
    </message>
    <message>
        <source>The white king is back where it began, and the pawn has not moved.</source>
        <translation>O rei branco voltou ao ponto de partida, e o peão não andou.</translation>
    </message>
    <message>
        <source>Your king must leave the pawn&apos;s file, so take it to the side with fewer files. That leaves the long side for your rook. From there it can check at a distance, and your own king is not in the way.</source>
        <translation>Seu rei tem de sair da coluna do peão, então leve-o para o lado com menos colunas. Isso deixa o lado longo para a torre. Dali ela dá xeques de longe, e o seu rei não atrapalha.</translation>
    </message>
    <message>
        <source>White is preparing to advance the pawn. Take your rook far along the long side.</source>
        <translation>As brancas preparam o avanço do peão. Leve a torre para bem longe, no lado longo.</translation>
    </message>
    <message>
        <source>Check from the side while the king has no shelter.</source>
        <translation>Dê xeques laterais enquanto o rei não tem abrigo.</translation>
    </message>
    <message>
        <source>Your rook had room to check, and your king has come back to stop the pawn.</source>
        <translation>Sua torre teve espaço para os xeques, e o seu rei voltou para deter o peão.</translation>
    </message>
    <message>
        <source>Attack the pawn from the side, so that the white rook must stay to guard it. Keep your king on g7 or h7, and check whenever the white king guards the pawn. Go behind the pawn only when it reaches a7.</source>
        <translation>Ataque o peão pelo lado, para que a torre branca tenha de ficar defendendo-o. Mantenha o rei em g7 ou h7 e dê xeque sempre que o rei branco defender o peão. Só vá para trás do peão quando ele alcançar a7.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check from the side.</source>
        <translation>O rei defende o peão, o que libera a torre branca. Dê xeque pelo lado.</translation>
    </message>
    <message>
        <source>Now go behind the pawn. The white king can no longer shelter on a7.</source>
        <translation>Agora vá para trás do peão. O rei branco já não pode se abrigar em a7.</translation>
    </message>
    <message>
        <source>The white king found no shelter from either the side or the rear.</source>
        <translation>O rei branco não achou abrigo dos xeques, nem pelo lado nem por trás.</translation>
    </message>
    <message>
        <source>Push the pawn, and the rook can only delay it with checks. Walk your king down the b-file, and step onto the c-file only when the rook cannot get behind it. Look for stalemate before you promote.</source>
        <translation>Avance o peão, e a torre só poderá atrasá-lo com xeques. Desça com o rei pela coluna b e só pise na coluna c quando a torre não puder ficar atrás dele. Confira se há afogamento antes de promover.</translation>
    </message>
    <message>
        <source>Go down the b-file. On c5 your king would allow a skewer from c1.</source>
        <translation>Desça pela coluna b. Em c5 o seu rei permitiria um espeto de c1.</translation>
    </message>
    <message>
        <source>A new queen allows a check on c4, and taking the rook is stalemate. Choose a rook.</source>
        <translation>Uma nova dama permite um xeque em c4, e capturar a torre é afogamento. Escolha uma torre.</translation>
    </message>
    <message>
        <source>Your king attacked the rook and threatened mate with the same move.</source>
        <translation>Seu rei atacou a torre e ameaçou mate com o mesmo lance.</translation>
    </message>
    <message>
        <source>Your bishop moves on the colour of the promotion square, so it can drive the black king from the corner. Bring your king to g6 and your bishop to the long diagonal. Make sure that Black always has a move.</source>
        <translation>Seu bispo anda na cor da casa de promoção, então pode expulsar o rei preto do canto. Leve o rei a g6 e o bispo à grande diagonal. Cuide para que as pretas sempre tenham um lance.</translation>
    </message>
    <message>
        <source>Drive the king out of the corner with your bishop.</source>
        <translation>Expulse o rei do canto com o bispo.</translation>
    </message>
    <message>
        <source>The king cannot return to h8. Now push the pawn.</source>
        <translation>O rei não pode voltar a h8. Agora avance o peão.</translation>
    </message>
    <message>
        <source>The bishop controlled the corner, so the black king could not stay there.</source>
        <translation>O bispo controlava o canto, então o rei preto não pôde ficar ali.</translation>
    </message>
    <message>
        <source>The pawn promotes on a dark square, and the bishop moves on light ones. Take your king to the corner before White can bar the way. Then stay on h8 or next to it, since nothing can drive you away.</source>
        <translation>O peão promove em casa escura, e o bispo anda pelas claras. Leve o rei ao canto antes que as brancas barrem o caminho. Depois fique em h8 ou ao lado, pois nada pode expulsar você.</translation>
    </message>
    <message>
        <source>Keep heading for the corner.</source>
        <translation>Continue rumo ao canto.</translation>
    </message>
    <message>
        <source>Go back to h8, where the bishop can never check you.</source>
        <translation>Volte a h8, onde o bispo nunca poderá dar xeque.</translation>
    </message>
    <message>
        <source>White is a bishop and a pawn ahead, but it is stalemate.</source>
        <translation>As brancas têm bispo e peão a mais, mas é afogamento.</translation>
    </message>
    <message>
        <source>Find a diagonal that crosses the pawn&apos;s path, and put your bishop on it at once. Keep the bishop far from the white king. When the pawn steps onto that diagonal, take it, even if you lose the bishop.</source>
        <translation>Ache uma diagonal que cruze o caminho do peão e ponha logo o bispo nela. Mantenha o bispo longe do rei branco. Quando o peão pisar nessa diagonal, capture-o, mesmo que perca o bispo.</translation>
    </message>
    <message>
        <source>Your bishop guards a7. Leave it there and move your king.</source>
        <translation>Seu bispo guarda a7. Deixe-o ali e mova o rei.</translation>
    </message>
    <message>
        <source>White can take the bishop, but has nothing left to win with.</source>
        <translation>As brancas podem capturar o bispo, mas ficam sem nada com que vencer.</translation>
    </message>
    <message>
        <source>Your knight can hold this pawn alone if it guards or occupies the promotion square. Use checks to gain time, and look for forks when the king drives it away. Giving the knight for the pawn draws.</source>
        <translation>Seu cavalo segura este peão sozinho se guardar ou ocupar a casa de promoção. Use xeques para ganhar tempo e procure garfos quando o rei o expulsar. Dar o cavalo pelo peão empata.</translation>
    </message>
    <message>
        <source>The knight is attacked. Put it in front of the pawn.</source>
        <translation>O cavalo está atacado. Ponha-o na frente do peão.</translation>
    </message>
    <message>
        <source>Your knight always had a safe square, and the pawn could not advance.</source>
        <translation>Seu cavalo sempre teve uma casa segura, e o peão não pôde avançar.</translation>
    </message>
    <message>
        <source>A knight has little room near the edge, so stop this pawn before it settles on a7. Use the four squares d6, c8, a7 and b5, and stay out of the corner. You need not guard a7 if a fork would win the pawn there.</source>
        <translation>O cavalo tem pouco espaço perto da borda, então pare este peão antes que ele se instale em a7. Use as quatro casas d6, c8, a7 e b5, e evite o canto. Não é preciso guardar a7 se um garfo ganhar o peão ali.</translation>
    </message>
    <message>
        <source>Move to a safe square that guards a7.</source>
        <translation>Vá para uma casa segura que guarde a7.</translation>
    </message>
    <message>
        <source>Go back to d6. If the pawn advances, you have a fork on c8.</source>
        <translation>Volte a d6. Se o peão avançar, você tem um garfo em c8.</translation>
    </message>
    <message>
        <source>The knight stopped the pawn without any help from your king.</source>
        <translation>O cavalo parou o peão sem nenhuma ajuda do seu rei.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawns. Place your bishop where it guards e6 and also attacks the pawn on f5, so that the white king must defend it. If the e-pawn advances, give your bishop for both pawns.</source>
        <translation>Mantenha o rei à frente dos peões. Ponha o bispo onde ele guarde e6 e também ataque o peão de f5, para que o rei branco tenha de defendê-lo. Se avançar o peão da coluna e, dê o bispo pelos dois peões.</translation>
    </message>
    <message>
        <source>Wait with your bishop on c8 and d7, where it does both jobs.</source>
        <translation>Espere com o bispo em c8 e d7, onde ele cumpre as duas tarefas.</translation>
    </message>
    <message>
        <source>Take the pawn with your bishop. Your king will take the other one.</source>
        <translation>Capture o peão com o bispo. Seu rei captura o outro.</translation>
    </message>
    <message>
        <source>White is left with a bishop, which cannot give mate alone.</source>
        <translation>Resta às brancas um bispo, que não dá mate sozinho.</translation>
    </message>
    <message>
        <source>Keep your king by the corner that your bishop cannot reach, here h8. Keep the bishop at a distance, ready to block a back-rank check on g8. If White then keeps the pin and waits, it is stalemate.</source>
        <translation>Mantenha o rei junto ao canto que o seu bispo não alcança, aqui h8. Deixe o bispo a distância, pronto para cobrir em g8 um xeque na última fileira. Se as brancas então mantiverem a cravada e esperarem, é afogamento.</translation>
    </message>
    <message>
        <source>White attacks the bishop and threatens mate on b8. Gain time with your own check.</source>
        <translation>As brancas atacam o bispo e ameaçam mate em b8. Ganhe tempo com um xeque seu.</translation>
    </message>
    <message>
        <source>White threatens mate on d8. Put your bishop where it can block on g8.</source>
        <translation>As brancas ameaçam mate em d8. Ponha o bispo onde ele possa cobrir em g8.</translation>
    </message>
    <message>
        <source>In this corner the pin on your bishop leads only to stalemate.</source>
        <translation>Neste canto, a cravada do seu bispo só leva ao afogamento.</translation>
    </message>
    <message>
        <source>Keep your knight close to your king, and keep both away from the corners. Use knight checks to drive the white king away when it faces yours. A knight that strays far can be cut off and won.</source>
        <translation>Mantenha o cavalo junto ao rei, e os dois longe dos cantos. Use xeques de cavalo para afastar o rei branco quando ele encarar o seu. Um cavalo que se afasta pode ser isolado e capturado.</translation>
    </message>
    <message>
        <source>The knight is attacked twice. Move it with check, and keep it beside your king.</source>
        <translation>O cavalo está atacado duas vezes. Mova-o com xeque e mantenha-o ao lado do rei.</translation>
    </message>
    <message>
        <source>Bring the knight straight back to your king.</source>
        <translation>Traga o cavalo logo de volta para junto do rei.</translation>
    </message>
    <message>
        <source>Your king and knight stayed together, and White gained nothing.</source>
        <translation>Seu rei e seu cavalo ficaram juntos, e as brancas nada conseguiram.</translation>
    </message>
</context>
<context>
    <name>glossary.pgn</name>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Xeque-mate</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Afogamento</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Xeque duplo</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Xeque descoberto</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Xeque</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposição</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Coroação</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Garfo</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>En prise</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Cravada</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Ganho da qualidade</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambito</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Material de mate</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Sem material de mate</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Peão passado</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Peão isolado</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Peões dobrados</translation>
    </message>
    <message>
        <source>J&apos;adoube</source>
        <translation>J&apos;adoube</translation>
    </message>
    <message>
        <source>Ranks and files</source>
        <translation>Fileiras e colunas</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Xeque perpétuo</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posição inicial</translation>
    </message>
    <message>
        <source>Pieces and pawns</source>
        <translation>Peças e peões</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Valor das peças</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Equal play</source>
        <translation>Jogo igual</translation>
    </message>
    <message>
        <source>Drawn game</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Regra dos 50 lances</translation>
    </message>
    <message>
        <source>Scholar&apos;s mate</source>
        <translation>Mate pastor</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Em geral, vitória</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Em geral, empate</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>A check that cannot be answered, which ends the game. The king has no safe square, nothing can be interposed, and the attacker cannot be taken.</source>
        <translation>Um xeque sem resposta, que encerra a partida. O rei não tem casa segura, nada pode ser interposto, e o atacante não pode ser capturado.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, he is smothered.</source>
        <translation>Cercado pelas próprias peças, ele está sufocado.</translation>
    </message>
    <message>
        <source>The player to move has no legal move, and is not in check. The game is drawn, however many men the other side has.</source>
        <translation>Quem tem a vez não tem lance legal e não está em xeque. A partida empata, por mais peças que o outro lado tenha.</translation>
    </message>
    <message>
        <source>The pawn guards e8 and g8, and the king guards the rest.</source>
        <translation>O peão guarda e8 e g8, e o rei guarda o resto.</translation>
    </message>
    <message>
        <source>A man gives check, and in moving uncovers another. No capture or interposition meets both, so the king must move.</source>
        <translation>Uma peça dá xeque e, ao se mover, descobre outro. Nenhuma captura ou interposição resolve os dois, então o rei tem de se mover.</translation>
    </message>
    <message>
        <source>The bishop is attacked twice over, and cannot be taken.</source>
        <translation>O bispo está atacado duas vezes, e não pode ser capturado.</translation>
    </message>
    <message>
        <source>A check from a man who has not moved, because another has stepped out of his line. The one who steps aside has a free move to do harm with.</source>
        <translation>Um xeque de uma peça que não se moveu, porque outra saiu da sua linha. A que sai da frente ganha um lance livre para fazer estrago.</translation>
    </message>
    <message>
        <source>An attack on the king. It must be met at once: by moving him, by interposing, or by taking the attacker.</source>
        <translation>Um ataque ao rei. Exige resposta imediata: mover o rei, interpor uma peça ou capturar o atacante.</translation>
    </message>
    <message>
        <source>Putting a man between an attacker and the king, or any other man whom he threatens. It is no use against a knight or a pawn.</source>
        <translation>Pôr uma peça entre um atacante e o rei, ou qualquer outra peça que ele ameace. De nada serve contra um cavalo ou um peão.</translation>
    </message>
    <message>
        <source>The pawn covers the check, and attacks the bishop too.</source>
        <translation>O peão cobre o xeque e ainda ataca o bispo.</translation>
    </message>
    <message>
        <source>&quot;In passing.&quot; A pawn that goes two squares, and so passes one that an enemy pawn attacks, may be taken there by that pawn. It must be done on the very next move.</source>
        <translation>“De passagem.” Um peão que anda duas casas, passando por uma atacada por um peão inimigo, pode ser capturado ali por esse peão. Isso tem de ser feito logo no lance seguinte.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, whatever men its side has already. This is also called promotion.</source>
        <translation>O peão que chega à última fileira vira dama, torre, bispo ou cavalo, sejam quais forem as peças que o seu lado já tem. Também se chama promoção.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which comes round to his other side. Neither may have moved, no man may stand between them, and the king may not start from, cross or reach an attacked square.</source>
        <translation>O rei anda duas casas na direção de uma torre, que passa para o outro lado dele. Nenhum dos dois pode ter se movido, não pode haver peça entre eles, e o rei não pode sair de uma casa atacada, cruzá-la nem parar nela.</translation>
    </message>
    <message>
        <source>One man attacks two at once, and only one of them can be saved. Knights and pawns fork best, since nearly anything is worth more than they are.</source>
        <translation>Uma peça ataca duas ao mesmo tempo, e só uma delas pode ser salva. Cavalos e peões dão os melhores garfos, pois quase tudo vale mais que eles.</translation>
    </message>
    <message>
        <source>&quot;In a position to be taken.&quot; The old books say it of any man who is attacked. Adoube, like most players now, keeps it for one whose capture would pay.</source>
        <translation>“Em posição de ser capturada.” Os livros antigos dizem isso de qualquer peça atacada. O Adoube, como a maioria dos jogadores de hoje, reserva o termo para aquela cuja captura compensaria.</translation>
    </message>
    <message>
        <source>The pawn on e5 is en prise.</source>
        <translation>O peão de e5 está en prise.</translation>
    </message>
    <message>
        <source>Now it is defended, and no longer is.</source>
        <translation>Agora ele está defendido, e já não está en prise.</translation>
    </message>
    <message>
        <source>A man is pinned when he stands between an attacker and his own king, or a piece that is worth more. Pinned to the king he may not leave the line; pinned to a piece, he had better not.</source>
        <translation>Uma peça está cravada quando fica entre um atacante e o próprio rei, ou uma peça que vale mais. Cravada contra o rei, não pode sair da linha; cravada contra outra peça, é melhor que não saia.</translation>
    </message>
    <message>
        <source>The knight could not run.</source>
        <translation>O cavalo não podia fugir.</translation>
    </message>
    <message>
        <source>Getting a rook for a bishop or a knight, a gain of about two pawns. The player who has done so is &quot;the exchange up&quot;.</source>
        <translation>Ganhar uma torre por um bispo ou um cavalo, um lucro de cerca de dois peões. Quem consegue isso tem “qualidade a mais”.</translation>
    </message>
    <message>
        <source>An opening in which a pawn, or more, is given for quick development or the centre. The word is from an Italian wrestler&apos;s term for a trip.</source>
        <translation>Uma abertura em que se dá um peão, ou mais, em troca de desenvolvimento rápido ou do centro. A palavra vem do termo dos lutadores italianos para a rasteira.</translation>
    </message>
    <message>
        <source>The king&apos;s gambit. The lessons have five others.</source>
        <translation>O gambito do rei. As lições trazem outros cinco.</translation>
    </message>
    <message>
        <source>Force enough to mate a bare king against any defence: a queen, a rook, two bishops on different colours, or a bishop and a knight. The drills let you practise each.</source>
        <translation>Força suficiente para dar mate a um rei sozinho contra qualquer defesa: uma dama, uma torre, dois bispos de cores diferentes, ou bispo e cavalo. Os exercícios permitem praticar cada caso.</translation>
    </message>
    <message>
        <source>The rook fences the king in, and his own king will come up to help.</source>
        <translation>A torre cerca o rei inimigo, e o seu próprio rei virá ajudar.</translation>
    </message>
    <message>
        <source>A lone bishop or knight cannot mate a bare king at all. Two knights can, but only if he walks into it, so that ending is a draw too.</source>
        <translation>Um único bispo ou cavalo não tem como dar mate a um rei sozinho. Dois cavalos têm, mas só se ele colaborar, então esse final também é empate.</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop: there is none ahead of it on its own file, or on the files beside it. A piece must then be spared to watch it.</source>
        <translation>Um peão que nenhum peão inimigo pode deter: não há nenhum à frente dele na sua coluna nem nas vizinhas. É preciso então reservar uma peça para vigiá-lo.</translation>
    </message>
    <message>
        <source>Each side has one now. Count the moves to see whose queens first.</source>
        <translation>Agora cada lado tem um. Conte os lances para ver qual coroa primeiro.</translation>
    </message>
    <message>
        <source>A pawn with no friendly pawn on either file beside it. Only pieces can defend it, and the square in front of it is a fine post for the enemy.</source>
        <translation>Um peão sem peão amigo em nenhuma das colunas vizinhas. Só peças podem defendê-lo, e a casa à frente dele é um ótimo posto para o inimigo.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn on d5 is isolated.</source>
        <translation>O peão preto de d5 está isolado.</translation>
    </message>
    <message>
        <source>Two pawns of one colour on the same file, where a capture has put them. They cannot defend each other, but the file beside them is often open for a rook.</source>
        <translation>Dois peões da mesma cor na mesma coluna, onde uma captura os deixou. Não podem defender um ao outro, mas a coluna ao lado costuma ficar aberta para uma torre.</translation>
    </message>
    <message>
        <source>&quot;I adjust.&quot; Over the board, a player who touches a man must move it. To set one straight on its square he says this first, and is then free to play what he likes.</source>
        <translation>“Eu ajeito.” No tabuleiro, quem toca uma peça tem de movê-la. Para ajeitar uma na casa, o jogador diz isso antes, e fica livre para jogar o que quiser.</translation>
    </message>
    <message>
        <source>Ranks run across the board, and files from one player to the other. The old books name each file for the piece that begins on it, and count the ranks from the mover&apos;s own side.</source>
        <translation>As fileiras cruzam o tabuleiro de lado a lado, e as colunas vão de um jogador ao outro. Os livros antigos dão a cada coluna o nome da peça que começa nela e contam as fileiras a partir do lado de quem joga.</translation>
    </message>
    <message>
        <source>To White this is the queen&apos;s rook&apos;s seventh, and to Black the queen&apos;s rook&apos;s second.</source>
        <translation>Para as brancas, esta é a sétima da torre da dama; para as pretas, a segunda da torre da dama.</translation>
    </message>
    <message>
        <source>A series of checks from which the king cannot escape. The position must come round again, so the game is drawn.</source>
        <translation>Uma série de xeques da qual o rei não consegue escapar. A posição acaba se repetindo, então a partida empata.</translation>
    </message>
    <message>
        <source>White sits at the bottom here, and Black at the top. Each has a light corner square at his right hand, and each queen stands on a square of her own colour.</source>
        <translation>Aqui as brancas ficam embaixo, e as pretas, em cima. Cada jogador tem uma casa clara no canto à sua direita, e cada dama fica numa casa da sua cor.</translation>
    </message>
    <message>
        <source>The old books call all sixteen of a side its men, and only the eight behind the pawns its pieces. Knights and bishops are the minor pieces, and the rook is also called the castle.</source>
        <translation>Os livros antigos em inglês chamam de “men” as dezesseis figuras de um lado, e de peças só as oito atrás dos peões. Cavalos e bispos são as peças menores, e a torre, “rook”, também aparece como “castle”.</translation>
    </message>
    <message>
        <source>If a pawn is 1, a knight or a bishop is 3, a rook 5 and the queen 9. The king cannot be given up, but as a fighter he is worth about 4.</source>
        <translation>Se o peão vale 1, o cavalo ou o bispo vale 3, a torre 5 e a dama 9. O rei não pode ser entregue, mas como lutador vale cerca de 4.</translation>
    </message>
    <message>
        <source>In the ending he comes out and fights.</source>
        <translation>No final, ele sai e luta.</translation>
    </message>
    <message>
        <source>The captured man is lifted from the board, and the captor stands on his square. Only the pawn takes in another way than it moves. The king is never taken.</source>
        <translation>A peça capturada é retirada do tabuleiro, e a que captura fica na casa dela. Só o peão captura de um jeito diferente do que anda. O rei nunca é capturado.</translation>
    </message>
    <message>
        <source>A slanting row of squares, all of one colour. A bishop keeps to the diagonals, and so never changes the colour of his square.</source>
        <translation>Uma linha inclinada de casas, todas da mesma cor. O bispo só anda nas diagonais, e por isso nunca muda a cor da sua casa.</translation>
    </message>
    <message>
        <source>An advantage that the stronger player gives the weaker, such as a rook, a knight or a pawn. The pawn is always the king&apos;s bishop&apos;s.</source>
        <translation>Uma vantagem que o jogador mais forte dá ao mais fraco, como uma torre, um cavalo ou um peão; também se chama partido. O peão é sempre o do bispo do rei.</translation>
    </message>
    <message>
        <source>Black gives pawn and move.</source>
        <translation>As pretas dão peão e saída.</translation>
    </message>
    <message>
        <source>Philidor&apos;s name for a draw in which neither side ever loses the balance. Either like forces are left, such as rook against rook, or the pawns block each other.</source>
        <translation>O nome que Philidor dava ao empate em que nenhum lado chega a perder o equilíbrio. Ou restam forças iguais, como torre contra torre, ou os peões se bloqueiam.</translation>
    </message>
    <message>
        <source>Neither king can get through.</source>
        <translation>Nenhum dos reis consegue passar.</translation>
    </message>
    <message>
        <source>A game that nobody wins. It comes by stalemate, by perpetual check or another repetition, by equal play, by want of mating power, or by the fifty-move rule.</source>
        <translation>Uma partida que ninguém vence. Acontece por afogamento, por xeque perpétuo ou outra repetição, por jogo igual, por falta de material de mate ou pela regra dos 50 lances.</translation>
    </message>
    <message>
        <source>Two bare kings can never meet, let alone mate.</source>
        <translation>Dois reis sozinhos nunca podem se encostar, muito menos dar mate.</translation>
    </message>
    <message>
        <source>A player with force enough may still fail to use it. Under the old laws the weaker side could demand mate within fifty moves. Today either may claim a draw after fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Um jogador com força suficiente pode não saber usá-la. Pelas regras antigas, o lado mais fraco podia exigir o mate em até cinquenta lances. Hoje qualquer um pode reclamar empate após cinquenta lances sem captura nem lance de peão.</translation>
    </message>
    <message>
        <source>A mate in four moves by the queen and a bishop, which is often tried on beginners.</source>
        <translation>Um mate em quatro lances com a dama e um bispo, muito tentado contra iniciantes.</translation>
    </message>
    <message>
        <source>By the old table of mating power, the queen beats a rook, two bishops, or bishop and knight. Two bishops beat a knight, and with a knight&apos;s help a rook, though that may take more than fifty moves. Each can be played out on the Learn page.</source>
        <translation>Pela antiga tabela do material de mate, a dama vence uma torre, dois bispos, ou bispo e cavalo. Dois bispos vencem um cavalo e, com a ajuda de um cavalo, uma torre, embora isso possa levar mais de cinquenta lances. Cada caso pode ser jogado na página Aprender.</translation>
    </message>
    <message>
        <source>A rook cannot as a rule beat a bishop or a knight. The old table counts three more endings as wins that computers have shown to be mostly drawn: queen against two knights, two bishops against one, and rook and bishop against rook.</source>
        <translation>Em regra, a torre não vence um bispo ou um cavalo. A tabela antiga dá como ganhos mais três finais que os computadores mostraram ser quase sempre empate: dama contra dois cavalos, dois bispos contra um, e torre e bispo contra torre.</translation>
    </message>
    <message>
        <source>The chess of the Persians and Arabs. The firzan moves one square diagonally, and the elephant leaps two. A player wins by mate, by stalemate, or by leaving the other king bare.</source>
        <translation>O xadrez dos persas e dos árabes. O firzan anda uma casa na diagonal, e o elefante salta duas. Vence quem dá mate, afoga ou deixa o outro rei sozinho.</translation>
    </message>
</context>
<context>
    <name>history.pgn</name>
    <message>
        <source>How shatranj is played</source>
        <translation>Como se joga o shatranj</translation>
    </message>
    <message>
        <source>The new queen</source>
        <translation>A nova dama</translation>
    </message>
    <message>
        <source>A game by Greco</source>
        <translation>Uma partida de Greco</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence with the rook</source>
        <translation>A defesa de Philidor com a torre</translation>
    </message>
    <message>
        <source>The king, the rook and the knight move as they do today. There is no castling, and a pawn goes only one square. Move the pawn from e2.</source>
        <translation>O rei, a torre e o cavalo andam como hoje. Não há roque, e o peão anda só uma casa. Mova o peão de e2.</translation>
    </message>
    <message>
        <source>Beside the king stands the firzan, his counsellor. It moves one square diagonally. Bring it to f2, once that pawn has made room.</source>
        <translation>Ao lado do rei fica o firzan, seu conselheiro. Ele anda uma casa na diagonal. Leve-o a f2, depois que esse peão abrir espaço.</translation>
    </message>
    <message>
        <source>Now the firzan.</source>
        <translation>Agora o firzan.</translation>
    </message>
    <message>
        <source>The elephant leaps exactly two squares diagonally, over anything. Leap from c1 to a3.</source>
        <translation>O elefante salta exatamente duas casas na diagonal, por cima do que houver. Salte de c1 para a3.</translation>
    </message>
    <message>
        <source>An elephant can reach only eight squares of the whole board. The move list writes F for the firzan and E for the elephant.</source>
        <translation>Um elefante só alcança oito casas do tabuleiro inteiro. A lista de lances usa F para o firzan e E para o elefante.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank always becomes a firzan. Promote yours.</source>
        <translation>O peão que chega à última fileira sempre vira firzan. Promova o seu.</translation>
    </message>
    <message>
        <source>A firzan is worth about two pawns, so promotion decides less than in chess.</source>
        <translation>Um firzan vale cerca de dois peões, então a promoção decide menos que no xadrez.</translation>
    </message>
    <message>
        <source>You also win by taking all the other king&apos;s pieces, which is called baring him. Do it now.</source>
        <translation>Você também vence capturando todas as peças do outro rei, isto é, deixando-o sozinho. Faça isso agora.</translation>
    </message>
    <message>
        <source>The bare king has lost. He would draw only if he could take your last piece at once.</source>
        <translation>O rei sozinho perdeu. Ele só empataria se pudesse capturar logo em seguida a sua última peça.</translation>
    </message>
    <message>
        <source>In shatranj a player who is stalemated loses. Take the king&apos;s last square away with your firzan.</source>
        <translation>No shatranj, quem fica afogado perde. Tire a última casa do rei com o seu firzan.</translation>
    </message>
    <message>
        <source>Black has no move, and so has lost. Mate wins too, of course.</source>
        <translation>As pretas não têm lance, e por isso perderam. O mate também vence, é claro.</translation>
    </message>
    <message>
        <source>Lucena printed this idea in 1497, to show what the new queen could do. Begin with a check by the knight.</source>
        <translation>Lucena publicou esta ideia em 1497, para mostrar do que a nova dama era capaz. Comece com um xeque de cavalo.</translation>
    </message>
    <message>
        <source>Move the knight so that both it and the queen give check.</source>
        <translation>Mova o cavalo de modo que ele e a dama deem xeque.</translation>
    </message>
    <message>
        <source>Now give up the queen.</source>
        <translation>Agora entregue a dama.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Dê mate.</translation>
    </message>
    <message>
        <source>This is the smothered mate. No firzan could have done it.</source>
        <translation>Este é o mate sufocado. Nenhum firzan conseguiria isso.</translation>
    </message>
    <message>
        <source>Greco, from the kingdom of Naples, wrote this game down in about 1620. Take the pawn, although it opens the diagonal to your rook.</source>
        <translation>Greco, do reino de Nápoles, anotou esta partida por volta de 1620. Capture o peão, embora isso abra a diagonal até a sua torre.</translation>
    </message>
    <message>
        <source>Give check with the queen.</source>
        <translation>Dê xeque com a dama.</translation>
    </message>
    <message>
        <source>Take that pawn with yours.</source>
        <translation>Capture esse peão com o seu.</translation>
    </message>
    <message>
        <source>Leave the queen where it is, and take on h7.</source>
        <translation>Deixe a dama onde está e capture em h7.</translation>
    </message>
    <message>
        <source>The Italians of that time gave up material freely to attack the king.</source>
        <translation>Os italianos daquele tempo entregavam material sem pena para atacar o rei.</translation>
    </message>
    <message>
        <source>Philidor showed how to draw this ending. Put your rook on h6, so that the white king cannot come forward.</source>
        <translation>Philidor mostrou como empatar este final. Ponha a torre em h6, para que o rei branco não possa avançar.</translation>
    </message>
    <message>
        <source>The pawn has advanced, and no longer shelters its king. Take your rook to the far end of the board.</source>
        <translation>O peão avançou e já não abriga o seu rei. Leve a torre ao outro extremo do tabuleiro.</translation>
    </message>
    <message>
        <source>White threatens mate. Check from behind.</source>
        <translation>As brancas ameaçam mate. Dê xeque por trás.</translation>
    </message>
    <message>
        <source>The king cannot hide from the checks, so the game is drawn.</source>
        <translation>O rei não tem como se esconder dos xeques, então a partida empata.</translation>
    </message>
</context>
<context>
    <name>lessons.pgn</name>
    <message>
        <source>The aim of the game</source>
        <translation>O objetivo do jogo</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>As regras</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>O tabuleiro</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>Como as peças andam</translation>
    </message>
    <message>
        <source>What the pieces are worth</source>
        <translation>Quanto valem as peças</translation>
    </message>
    <message>
        <source>Check and mate</source>
        <translation>Xeque e mate</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>O roque</translation>
    </message>
    <message>
        <source>Taking en passant</source>
        <translation>A captura en passant</translation>
    </message>
    <message>
        <source>Queening a pawn</source>
        <translation>A coroação do peão</translation>
    </message>
    <message>
        <source>The draws</source>
        <translation>Os empates</translation>
    </message>
    <message>
        <source>A game from start to finish</source>
        <translation>Uma partida do começo ao fim</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Sua primeira partida</translation>
    </message>
    <message>
        <source>Is the move safe?</source>
        <translation>O lance é seguro?</translation>
    </message>
    <message>
        <source>The scholar&apos;s mate</source>
        <translation>O mate pastor</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Ocupe o centro</translation>
    </message>
    <message>
        <source>Develop early</source>
        <translation>Desenvolva cedo</translation>
    </message>
    <message>
        <source>Castle in time</source>
        <translation>Roque a tempo</translation>
    </message>
    <message>
        <source>Gain time</source>
        <translation>Ganhe tempo</translation>
    </message>
    <message>
        <source>Ask what the move threatens</source>
        <translation>Pergunte o que o lance ameaça</translation>
    </message>
    <message>
        <source>Beware of a bait</source>
        <translation>Cuidado com a isca</translation>
    </message>
    <message>
        <source>Attack with all your forces</source>
        <translation>Ataque com todas as forças</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>O garfo</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tática</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>A cravada</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>O espeto</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>O ataque descoberto</translation>
    </message>
    <message>
        <source>The double check</source>
        <translation>O xeque duplo</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Elimine o defensor</translation>
    </message>
    <message>
        <source>Draw the defender away</source>
        <translation>Desvie o defensor</translation>
    </message>
    <message>
        <source>Draw the king to a bad square</source>
        <translation>Atraia o rei a uma casa ruim</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Prenda uma peça</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>O lance intermediário</translation>
    </message>
    <message>
        <source>The queen with support</source>
        <translation>A dama com apoio</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Padrões de mate</translation>
    </message>
    <message>
        <source>The back-rank mate</source>
        <translation>O mate do corredor</translation>
    </message>
    <message>
        <source>The smothered mate</source>
        <translation>O mate sufocado</translation>
    </message>
    <message>
        <source>The Arabian mate</source>
        <translation>O mate árabe</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <translation>O mate de Anastasia</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <translation>O mate de Boden</translation>
    </message>
    <message>
        <source>How two rooks mate</source>
        <translation>O mate com duas torres</translation>
    </message>
    <message>
        <source>How the queen mates</source>
        <translation>O mate com a dama</translation>
    </message>
    <message>
        <source>How one rook mates</source>
        <translation>O mate com uma torre</translation>
    </message>
    <message>
        <source>The square of the pawn</source>
        <translation>O quadrado do peão</translation>
    </message>
    <message>
        <source>Simple endings</source>
        <translation>Finais simples</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>A oposição</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>O peão passado</translation>
    </message>
    <message>
        <source>Cut off the king</source>
        <translation>Corte o rei</translation>
    </message>
    <message>
        <source>Two openings to begin with</source>
        <translation>Duas aberturas para começar</translation>
    </message>
    <message>
        <source>Openings and old gambits</source>
        <translation>Aberturas e gambitos antigos</translation>
    </message>
    <message>
        <source>The queen&apos;s gambit</source>
        <translation>O gambito da dama</translation>
    </message>
    <message>
        <source>The bishop&apos;s gambit</source>
        <translation>O gambito do bispo</translation>
    </message>
    <message>
        <source>The Muzio gambit</source>
        <translation>O gambito Muzio</translation>
    </message>
    <message>
        <source>The Salvio gambit</source>
        <translation>O gambito Salvio</translation>
    </message>
    <message>
        <source>The Cochrane gambit</source>
        <translation>O gambito Cochrane</translation>
    </message>
    <message>
        <source>Two players, White and Black, move in turn, and each tries to trap the other&apos;s king. You are White. Drag your rook along the arrow, or click the rook and then the square that the arrow points to.</source>
        <translation>Dois jogadores, brancas e pretas, jogam um de cada vez, e cada um tenta encurralar o rei do outro. Você joga de brancas. Arraste a torre ao longo da seta, ou clique na torre e depois na casa que a seta aponta.</translation>
    </message>
    <message>
        <source>Your rook attacks the black king, and the king has no escape. That is called checkmate, or mate for short. You have won.</source>
        <translation>Sua torre ataca o rei preto, e ele não tem saída. Isso se chama xeque-mate, ou só mate. Você venceu.</translation>
    </message>
    <message>
        <source>The queen is your strongest piece. Move it along the arrow to trap the black king.</source>
        <translation>A dama é a sua peça mais forte. Mova-a ao longo da seta para encurralar o rei preto.</translation>
    </message>
    <message>
        <source>Checkmate again. The king is attacked, and so is every square that it could go to. Mate ends the game at once, however many pieces are left.</source>
        <translation>Xeque-mate de novo. O rei está atacado, assim como todas as casas para onde poderia ir. O mate encerra a partida na hora, não importa quantas peças restem.</translation>
    </message>
    <message>
        <source>Now try it without an arrow. Trap the black king with your rook, as you did the first time.</source>
        <translation>Agora tente sem seta. Encurrale o rei preto com a torre, como na primeira vez.</translation>
    </message>
    <message>
        <source>That is checkmate. The next lessons show you the board, and how each piece moves.</source>
        <translation>Isso é xeque-mate. As próximas lições mostram o tabuleiro e como cada peça anda.</translation>
    </message>
    <message>
        <source>The eight files run up the board, lettered a to h, and the eight ranks run across it, numbered from White&apos;s side. So every square has a name. White always begins: move the pawn from e2 to e4, by dragging it or with two clicks.</source>
        <translation>As oito colunas sobem o tabuleiro, com letras de a até h, e as oito fileiras o cruzam, numeradas a partir do lado das brancas. Assim, cada casa tem um nome. As brancas sempre começam: mova o peão de e2 para e4, arrastando-o ou com dois cliques.</translation>
    </message>
    <message>
        <source>Black has answered from e7 to e5. Now bring the knight from g1 to f3.</source>
        <translation>As pretas responderam de e7 para e5. Agora leve o cavalo de g1 para f3.</translation>
    </message>
    <message>
        <source>This time find the squares yourself. Move the bishop from f1 to c4.</source>
        <translation>Desta vez, ache você as casas. Mova o bispo de f1 para c4.</translation>
    </message>
    <message>
        <source>A move is written with the piece&apos;s letter and the square that it goes to: this one is Bc4. The knight is N, and a pawn has no letter.</source>
        <translation>Um lance se escreve com a letra da peça e a casa para onde ela vai: este é Bc4. O cavalo é C, e o peão não tem letra.</translation>
    </message>
    <message>
        <source>The board is set with a light square at each player&apos;s right hand, and each queen begins on a square of its own colour. Bring the white queen home, beside the king.</source>
        <translation>O tabuleiro é posto com uma casa clara à direita de cada jogador, e cada dama começa numa casa da sua cor. Leve a dama branca para casa, ao lado do rei.</translation>
    </message>
    <message>
        <source>The queens face each other on the d-file, and the kings on the e-file. That is why one half of the board is called the queen&apos;s side, and the other the king&apos;s.</source>
        <translation>As damas ficam frente a frente na coluna d, e os reis, na coluna e. Por isso uma metade do tabuleiro se chama ala da dama, e a outra, ala do rei.</translation>
    </message>
    <message>
        <source>Now work out the squares yourself. Move the pawn in front of your queen to the fourth rank.</source>
        <translation>Agora descubra você as casas. Leve o peão que está à frente da sua dama até a quarta fileira.</translation>
    </message>
    <message>
        <source>Move the knight on the queen&apos;s side to the c-file.</source>
        <translation>Leve o cavalo da ala da dama para a coluna c.</translation>
    </message>
    <message>
        <source>Move the bishop on the queen&apos;s side to the f-file.</source>
        <translation>Leve o bispo da ala da dama para a coluna f.</translation>
    </message>
    <message>
        <source>You moved to d4, c3 and f4. The name of a square always gives the file first, and then the rank.</source>
        <translation>Você jogou em d4, c3 e f4. O nome de uma casa sempre traz primeiro a coluna e depois a fileira.</translation>
    </message>
    <message>
        <source>The rook goes any distance along a rank or a file. It takes an enemy piece by moving onto its square. Take the three pawns in three moves; Black will not move.</source>
        <translation>A torre anda qualquer distância por uma fileira ou coluna. Ela captura uma peça inimiga indo para a casa dela. Capture os três peões em três lances; as pretas não vão jogar.</translation>
    </message>
    <message>
        <source>Now along the rank.</source>
        <translation>Agora pela fileira.</translation>
    </message>
    <message>
        <source>And back down the file.</source>
        <translation>E de volta, descendo a coluna.</translation>
    </message>
    <message>
        <source>On an empty board a rook has fourteen moves, wherever it stands.</source>
        <translation>Num tabuleiro vazio, a torre tem catorze lances, esteja onde estiver.</translation>
    </message>
    <message>
        <source>The bishop goes any distance along a diagonal. Take the three pawns in three moves.</source>
        <translation>O bispo anda qualquer distância por uma diagonal. Capture os três peões em três lances.</translation>
    </message>
    <message>
        <source>One step will do for the next.</source>
        <translation>Para o próximo, basta um passo.</translation>
    </message>
    <message>
        <source>Now the long diagonal.</source>
        <translation>Agora a grande diagonal.</translation>
    </message>
    <message>
        <source>It never left the dark squares, and never can. Each player begins with a bishop for each colour.</source>
        <translation>Ele nunca saiu das casas escuras, nem pode sair. Cada jogador começa com um bispo para cada cor.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop. Take the three pawns in three moves.</source>
        <translation>A dama anda como torre ou como bispo. Capture os três peões em três lances.</translation>
    </message>
    <message>
        <source>Either pawn may be next.</source>
        <translation>Qualquer dos dois pode ser o próximo.</translation>
    </message>
    <message>
        <source>One more.</source>
        <translation>Mais um.</translation>
    </message>
    <message>
        <source>The queen is by far the strongest piece.</source>
        <translation>A dama é, de longe, a peça mais forte.</translation>
    </message>
    <message>
        <source>The knight jumps two squares one way and one square across, over anything between. Take the three pawns with it.</source>
        <translation>O cavalo salta duas casas numa direção e uma para o lado, por cima do que houver. Capture os três peões com ele.</translation>
    </message>
    <message>
        <source>Two up, and one across.</source>
        <translation>Duas para cima e uma para o lado.</translation>
    </message>
    <message>
        <source>Two across, and one up.</source>
        <translation>Duas para o lado e uma para cima.</translation>
    </message>
    <message>
        <source>Every jump takes it to a square of the other colour.</source>
        <translation>Cada salto o leva a uma casa da outra cor.</translation>
    </message>
    <message>
        <source>The king goes one square in any direction, but never to a square that an enemy attacks. Take both pawns in three moves.</source>
        <translation>O rei anda uma casa em qualquer direção, mas nunca para uma casa atacada pelo inimigo. Capture os dois peões em três lances.</translation>
    </message>
    <message>
        <source>The other pawn attacks the two marked squares. Come up in front of it.</source>
        <translation>O outro peão ataca as duas casas marcadas. Chegue pela frente dele.</translation>
    </message>
    <message>
        <source>Now take it.</source>
        <translation>Agora capture-o.</translation>
    </message>
    <message>
        <source>The king is slow, but once the queens are gone it is a useful fighter.</source>
        <translation>O rei é lento, mas, sem as damas no tabuleiro, é um lutador útil.</translation>
    </message>
    <message>
        <source>A pawn goes straight ahead, and never back. On its first move it may go two squares. Do that now.</source>
        <translation>O peão anda reto para a frente, nunca para trás. No primeiro lance, pode andar duas casas. Faça isso agora.</translation>
    </message>
    <message>
        <source>That is allowed too, but try the double step.</source>
        <translation>Isso também vale, mas tente o passo duplo.</translation>
    </message>
    <message>
        <source>From now on it goes one square at a time. Advance it again.</source>
        <translation>Daqui em diante ele anda uma casa por vez. Avance-o de novo.</translation>
    </message>
    <message>
        <source>A pawn takes differently: one square diagonally ahead. Take the black pawn.</source>
        <translation>O peão captura de outro jeito: uma casa adiante, na diagonal. Capture o peão preto.</translation>
    </message>
    <message>
        <source>A piece that stands straight in front of a pawn blocks it, and is safe from it.</source>
        <translation>Uma peça bem na frente de um peão o bloqueia, e está a salvo dele.</translation>
    </message>
    <message>
        <source>Take the three pawns in three moves. Each time, only one of your pieces can take a pawn. Black will not move.</source>
        <translation>Capture os três peões em três lances. A cada vez, só uma de suas peças pode capturar um peão. As pretas não vão jogar.</translation>
    </message>
    <message>
        <source>Which piece can take a pawn now?</source>
        <translation>Qual peça pode capturar um peão agora?</translation>
    </message>
    <message>
        <source>One pawn is left.</source>
        <translation>Resta um peão.</translation>
    </message>
    <message>
        <source>Each move opened a line for the next piece. Only the knight can jump over a piece in its way.</source>
        <translation>Cada lance abriu uma linha para a peça seguinte. Só o cavalo salta por cima de uma peça no caminho.</translation>
    </message>
    <message>
        <source>Count a pawn as one, a knight or a bishop as three, a rook as five and the queen as nine. Your knight can take three different pieces. Take the most valuable one.</source>
        <translation>Conte o peão como um, o cavalo ou o bispo como três, a torre como cinco e a dama como nove. Seu cavalo pode capturar três peças diferentes. Capture a mais valiosa.</translation>
    </message>
    <message>
        <source>A rook is worth five, but you can win more.</source>
        <translation>A torre vale cinco, mas você pode ganhar mais.</translation>
    </message>
    <message>
        <source>A pawn is worth only one.</source>
        <translation>O peão vale só um.</translation>
    </message>
    <message>
        <source>Nine points. The king has no price, since it can never be given up.</source>
        <translation>Nove pontos. O rei não tem preço, pois nunca pode ser entregue.</translation>
    </message>
    <message>
        <source>Before you take, check whether the piece is defended. Your queen attacks a rook and a knight. Which can it take safely?</source>
        <translation>Antes de capturar, veja se a peça está defendida. Sua dama ataca uma torre e um cavalo. Qual deles ela pode capturar sem risco?</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given nine for five.</source>
        <translation>O peão recapturaria, e você teria dado nove por cinco.</translation>
    </message>
    <message>
        <source>Three points for nothing. A piece that can be won like this is hanging, or en prise.</source>
        <translation>Três pontos de graça. Uma peça que pode ser ganha assim está pendurada, ou en prise.</translation>
    </message>
    <message>
        <source>A defended piece is still worth taking if it is more valuable than the one you give for it. Find such a capture.</source>
        <translation>Ainda vale a pena capturar uma peça defendida se ela for mais valiosa que a que você dá em troca. Ache uma captura assim.</translation>
    </message>
    <message>
        <source>You gave three and took five. To get a rook for a bishop or a knight is called winning the exchange.</source>
        <translation>Você deu três e levou cinco. Conseguir uma torre por um bispo ou um cavalo se chama ganhar a qualidade.</translation>
    </message>
    <message>
        <source>As a fighter the king is worth about four, a little more than a knight. When few pieces are left, use it. Start towards the black pawn, by c4.</source>
        <translation>Como lutador, o rei vale cerca de quatro, pouco mais que um cavalo. Quando restarem poucas peças, use-o. Parta rumo ao peão preto, por c4.</translation>
    </message>
    <message>
        <source>Attack the pawn.</source>
        <translation>Ataque o peão.</translation>
    </message>
    <message>
        <source>Take it.</source>
        <translation>Capture-o.</translation>
    </message>
    <message>
        <source>Your own pawn is free to run now, and Black&apos;s king is too late.</source>
        <translation>Agora o seu peão está livre para correr, e o rei preto chega tarde.</translation>
    </message>
    <message>
        <source>Your queen has three captures. Choose the one that gains the most.</source>
        <translation>Sua dama tem três capturas. Escolha a que rende mais.</translation>
    </message>
    <message>
        <source>That wins one point, but you can win more.</source>
        <translation>Isso ganha um ponto, mas você pode ganhar mais.</translation>
    </message>
    <message>
        <source>The bishop was not defended, so you have won three points for nothing.</source>
        <translation>O bispo não estava defendido, então você ganhou três pontos de graça.</translation>
    </message>
    <message>
        <source>A king that is attacked is in check. Give check with the rook.</source>
        <translation>Um rei atacado está em xeque. Dê xeque com a torre.</translation>
    </message>
    <message>
        <source>Check. Black must deal with it at once, and there are just three ways to do so.</source>
        <translation>Xeque. As pretas têm de resolver isso na hora, e só há três jeitos.</translation>
    </message>
    <message>
        <source>The first way is to move the king. Find the one square where it is safe.</source>
        <translation>O primeiro jeito é mover o rei. Ache a única casa em que ele fica seguro.</translation>
    </message>
    <message>
        <source>It could not go to e2, which the rook attacks too.</source>
        <translation>Ele não podia ir a e2, que a torre também ataca.</translation>
    </message>
    <message>
        <source>The second way is to block: to put a piece between the king and the attacker.</source>
        <translation>O segundo jeito é cobrir: pôr uma peça entre o rei e o atacante.</translation>
    </message>
    <message>
        <source>That stops the check, but the rook would take the bishop for nothing. Block on a square that your king defends.</source>
        <translation>Isso para o xeque, mas a torre capturaria o bispo de graça. Cubra numa casa que o seu rei defenda.</translation>
    </message>
    <message>
        <source>The bishop is now pinned. It may not move, because the rook would then attack the king.</source>
        <translation>Agora o bispo está cravado. Ele não pode se mover, porque a torre atacaria o rei.</translation>
    </message>
    <message>
        <source>The third way is to take the piece that gives check.</source>
        <translation>O terceiro jeito é capturar a peça que dá xeque.</translation>
    </message>
    <message>
        <source>When none of the three ways is open, it is checkmate, and the game is over.</source>
        <translation>Quando nenhum dos três jeitos é possível, é xeque-mate, e a partida acaba.</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Black&apos;s own pawns will help you.</source>
        <translation>Dê xeque-mate em um lance. Os próprios peões pretos vão ajudar.</translation>
    </message>
    <message>
        <source>The king cannot move, nothing can be put between, and the rook cannot be taken.</source>
        <translation>O rei não pode se mover, nada pode cobrir, e a torre não pode ser capturada.</translation>
    </message>
    <message>
        <source>Any move of the knight uncovers a check from the rook. If the knight gives check too, it is a double check, and only a king&apos;s move can answer it. Mate in one.</source>
        <translation>Qualquer lance do cavalo descobre um xeque da torre. Se o cavalo também der xeque, é xeque duplo, e só um lance de rei pode responder. Dê mate em um.</translation>
    </message>
    <message>
        <source>The knight could be taken, and the rook could be shut out, but not both in one move.</source>
        <translation>O cavalo podia ser capturado, e a torre podia ser bloqueada, mas não os dois num só lance.</translation>
    </message>
    <message>
        <source>Once in a game the king may go two squares towards a rook, and the rook jumps to the king&apos;s other side. Neither may have moved before, and the squares between them must be empty. Move the king to g1.</source>
        <translation>Uma vez por partida, o rei pode andar duas casas na direção de uma torre, e a torre salta para o outro lado dele. Nenhum dos dois pode ter se movido antes, e as casas entre eles devem estar vazias. Mova o rei para g1.</translation>
    </message>
    <message>
        <source>One move has sheltered the king and brought the rook towards the centre. Castle in good time.</source>
        <translation>Um só lance abrigou o rei e trouxe a torre para perto do centro. Faça o roque cedo.</translation>
    </message>
    <message>
        <source>Now castle on the queen&apos;s side. The king still goes only two squares.</source>
        <translation>Agora faça o roque na ala da dama. O rei também anda só duas casas.</translation>
    </message>
    <message>
        <source>That is the king&apos;s side. Go the other way.</source>
        <translation>Essa é a ala do rei. Vá para o outro lado.</translation>
    </message>
    <message>
        <source>The rook has gone three squares, and stands on the queen&apos;s file.</source>
        <translation>A torre andou três casas e está na coluna da dama.</translation>
    </message>
    <message>
        <source>The king may not castle out of check, into check, or over a square that is attacked. Castle on the side where you still can.</source>
        <translation>O rei não pode rocar estando em xeque, entrando em xeque ou passando por uma casa atacada. Faça o roque do lado em que ainda pode.</translation>
    </message>
    <message>
        <source>The bishop attacks f1, which the king would have had to cross on the other side.</source>
        <translation>O bispo ataca f1, que o rei teria de cruzar do outro lado.</translation>
    </message>
    <message>
        <source>Now you are Black. Your king and rooks have not moved. Castle on the side where the rules allow it.</source>
        <translation>Agora você joga de pretas. Seu rei e suas torres não se moveram. Faça o roque do lado em que as regras permitem.</translation>
    </message>
    <message>
        <source>The white rook attacks d8, so your king could not cross that square to castle on the queen&apos;s side.</source>
        <translation>A torre branca ataca d8, então o seu rei não podia cruzar essa casa para rocar na ala da dama.</translation>
    </message>
    <message>
        <source>Advance your pawn to the fifth rank, where it will guard d6.</source>
        <translation>Avance o peão até a quinta fileira, de onde ele guardará d6.</translation>
    </message>
    <message>
        <source>Black has tried to slip past with a double step. You may take the pawn as though it had gone only one square. This is taking en passant, &quot;in passing&quot;.</source>
        <translation>As pretas tentaram passar com um passo duplo. Você pode capturar o peão como se ele tivesse andado só uma casa. É a captura en passant, “de passagem”.</translation>
    </message>
    <message>
        <source>It is the only capture in which your piece does not land on the square of the piece that it takes.</source>
        <translation>É a única captura em que a sua peça não para na casa da peça capturada.</translation>
    </message>
    <message>
        <source>The right lasts for one move only. The pawn on d5 came there some time ago, and is safe. Bring your king to e2, and wait.</source>
        <translation>O direito dura um só lance. O peão de d5 chegou ali faz tempo e está a salvo. Leve o rei a e2 e espere.</translation>
    </message>
    <message>
        <source>Two pawns stand beside yours now. Take the one that you may.</source>
        <translation>Agora há dois peões ao lado do seu. Capture o que você pode.</translation>
    </message>
    <message>
        <source>Had you played anything else first, the chance would have gone.</source>
        <translation>Se você tivesse jogado outra coisa antes, a chance teria passado.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s pawn has just made a double step. Win it.</source>
        <translation>Agora você joga de pretas. O peão branco acaba de dar um passo duplo. Ganhe-o.</translation>
    </message>
    <message>
        <source>You took it en passant, on the square that it had crossed. Only a pawn can take in this way.</source>
        <translation>Você o capturou en passant, na casa que ele tinha cruzado. Só um peão pode capturar assim.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose. Push it.</source>
        <translation>O peão que chega à última fileira vira dama, torre, bispo ou cavalo, à sua escolha. Avance-o.</translation>
    </message>
    <message>
        <source>The king is too late. Go on, and choose a queen.</source>
        <translation>O rei chega tarde. Siga em frente e escolha uma dama.</translation>
    </message>
    <message>
        <source>You may do so even while your first queen is on the board.</source>
        <translation>Você pode fazer isso mesmo com a primeira dama ainda no tabuleiro.</translation>
    </message>
    <message>
        <source>A queen is nearly always the best choice. Here another piece wins Black&apos;s queen.</source>
        <translation>A dama é quase sempre a melhor escolha. Aqui, outra peça ganha a dama preta.</translation>
    </message>
    <message>
        <source>Then each side has a queen. Which piece would attack both c7 and g7?</source>
        <translation>Assim cada lado fica com uma dama. Que peça atacaria c7 e g7 ao mesmo tempo?</translation>
    </message>
    <message>
        <source>That was a fork. Collect your prize.</source>
        <translation>Isso foi um garfo. Pegue o seu prêmio.</translation>
    </message>
    <message>
        <source>The knight has the one kind of move that the queen lacks.</source>
        <translation>O cavalo tem o único tipo de movimento que falta à dama.</translation>
    </message>
    <message>
        <source>A player who is not in check, and has no legal move, is stalemated, and the game is drawn. Take care, and give mate in one.</source>
        <translation>Quem não está em xeque e não tem lance legal está afogado, e a partida empata. Tome cuidado e dê mate em um.</translation>
    </message>
    <message>
        <source>Stalemate! The king has no move, but is not in check.</source>
        <translation>Afogamento! O rei não tem lance, mas não está em xeque.</translation>
    </message>
    <message>
        <source>With the queen on c7 it would have been stalemate.</source>
        <translation>Com a dama em c7, teria sido afogamento.</translation>
    </message>
    <message>
        <source>You are losing, but your king has no move. Force Black to take your rook.</source>
        <translation>Você está perdendo, mas o seu rei não tem lance. Force as pretas a capturar a sua torre.</translation>
    </message>
    <message>
        <source>Stalemate, and half a point saved.</source>
        <translation>Afogamento, e meio ponto salvo.</translation>
    </message>
    <message>
        <source>The game is also drawn when neither side has enough pieces to give mate. Leave Black with too few.</source>
        <translation>A partida também empata quando nenhum lado tem peças suficientes para dar mate. Deixe as pretas sem o suficiente.</translation>
    </message>
    <message>
        <source>A king with one bishop, or with one knight, can never mate a bare king.</source>
        <translation>Um rei com um bispo, ou com um cavalo, nunca dá mate a um rei sozinho.</translation>
    </message>
    <message>
        <source>When a position occurs for the third time, either player may claim a draw. Black threatens mate, so keep checking. Begin on e8.</source>
        <translation>Quando uma posição ocorre pela terceira vez, qualquer jogador pode reclamar empate. As pretas ameaçam mate, então não pare de dar xeque. Comece em e8.</translation>
    </message>
    <message>
        <source>Back again.</source>
        <translation>De volta.</translation>
    </message>
    <message>
        <source>This is the second time. Go round once more.</source>
        <translation>Esta é a segunda vez. Dê mais uma volta.</translation>
    </message>
    <message>
        <source>And back.</source>
        <translation>E de volta.</translation>
    </message>
    <message>
        <source>That is the third time, and a draw by perpetual check. A draw may also be agreed, or claimed after fifty moves a side without a capture or a pawn&apos;s move.</source>
        <translation>Essa é a terceira vez, e é empate por xeque perpétuo. O empate também pode ser combinado, ou reclamado após cinquenta lances de cada lado sem captura nem lance de peão.</translation>
    </message>
    <message>
        <source>You are Black, and far behind. Find the move that forces a draw.</source>
        <translation>Você joga de pretas e está muito atrás. Ache o lance que força o empate.</translation>
    </message>
    <message>
        <source>White had to take the queen. You have no legal move and are not in check, so it is stalemate.</source>
        <translation>As brancas tiveram de capturar a dama. Você não tem lance legal e não está em xeque, então é afogamento.</translation>
    </message>
    <message>
        <source>You will now play a whole game. Begin with the pawn to e4. It takes space in the middle, and opens lines for your queen and a bishop.</source>
        <translation>Agora você vai jogar uma partida inteira. Comece com o peão em e4. Ele ganha espaço no centro e abre linhas para a dama e um bispo.</translation>
    </message>
    <message>
        <source>Bring the knight to f3, where it attacks Black&apos;s pawn.</source>
        <translation>Leve o cavalo a f3, de onde ele ataca o peão preto.</translation>
    </message>
    <message>
        <source>Black has defended the pawn. Bring the bishop to c4, which clears the way for castling.</source>
        <translation>As pretas defenderam o peão. Leve o bispo a c4, o que abre caminho para o roque.</translation>
    </message>
    <message>
        <source>Castle, so that your king is safe before any pawns are exchanged.</source>
        <translation>Faça o roque, para que o rei fique seguro antes de qualquer troca de peões.</translation>
    </message>
    <message>
        <source>You have two pieces out and a safe king. Black&apos;s last move brought out no piece, so you are ahead.</source>
        <translation>Você tem duas peças em jogo e o rei seguro. O último lance das pretas não desenvolveu nenhuma peça, então você está na frente.</translation>
    </message>
    <message>
        <source>The game goes on. You want a second pawn in the middle, on d4. Prepare for it with the pawn to c3.</source>
        <translation>A partida continua. Você quer um segundo peão no centro, em d4. Prepare-o levando o peão a c3.</translation>
    </message>
    <message>
        <source>Now move the pawn to d4. It attacks the bishop and a pawn.</source>
        <translation>Agora leve o peão a d4. Ele ataca o bispo e um peão.</translation>
    </message>
    <message>
        <source>Black has taken a pawn. Take back with the pawn on c3, to keep two pawns in the middle.</source>
        <translation>As pretas capturaram um peão. Recapture com o peão de c3, para manter dois peões no centro.</translation>
    </message>
    <message>
        <source>The bishop had to move away. Push the pawn to e5, and make the knight move too.</source>
        <translation>O bispo teve de sair. Avance o peão a e5 e faça o cavalo sair também.</translation>
    </message>
    <message>
        <source>The knight has gone home. Bring one more piece into play, with your knight to c3.</source>
        <translation>O cavalo voltou para casa. Ponha mais uma peça em jogo, levando o seu cavalo a c3.</translation>
    </message>
    <message>
        <source>You have three pieces out, and your pawns have driven Black&apos;s pieces back.</source>
        <translation>Você tem três peças em jogo, e os seus peões fizeram as peças pretas recuar.</translation>
    </message>
    <message>
        <source>Black has taken your pawn on d4, but it was defended twice. Take the knight with your knight, which is worth less than your queen.</source>
        <translation>As pretas capturaram o seu peão de d4, mas ele estava defendido duas vezes. Capture o cavalo com o seu cavalo, que vale menos que a dama.</translation>
    </message>
    <message>
        <source>Black has taken back, and nothing defends the bishop. Take it with the queen.</source>
        <translation>As pretas recapturaram, e nada defende o bispo. Capture-o com a dama.</translation>
    </message>
    <message>
        <source>You have won a piece for a pawn. Now move the queen to g4, to attack the pawn on g7.</source>
        <translation>Você ganhou uma peça por um peão. Agora leve a dama a g4, para atacar o peão de g7.</translation>
    </message>
    <message>
        <source>Take the pawn on h6 with your bishop. Black&apos;s pawn may not take back, because your queen would then attack the king.</source>
        <translation>Capture o peão de h6 com o bispo. O peão preto não pode recapturar, porque a sua dama atacaria o rei.</translation>
    </message>
    <message>
        <source>Black attacks your queen, but has missed your threat. Your queen and bishop both attack g7. Give mate.</source>
        <translation>As pretas atacam a sua dama, mas não viram a ameaça. Sua dama e seu bispo atacam g7. Dê mate.</translation>
    </message>
    <message>
        <source>You have won. You brought your pieces out, castled, took what was left undefended, and then attacked the king with two pieces.</source>
        <translation>Você venceu. Desenvolveu as peças, rocou, capturou o que ficou sem defesa e depois atacou o rei com duas peças.</translation>
    </message>
    <message>
        <source>Before each move, ask whether your piece could be taken on its new square. Two of your pieces can take the pawn on d4. Choose the one that can do it safely.</source>
        <translation>Antes de cada lance, pergunte se a sua peça pode ser capturada na nova casa. Duas de suas peças podem capturar o peão de d4. Escolha a que faz isso sem risco.</translation>
    </message>
    <message>
        <source>The knight would take your queen, and you would get only a knight for it.</source>
        <translation>O cavalo capturaria a sua dama, e você só levaria um cavalo por ela.</translation>
    </message>
    <message>
        <source>If Black takes your knight, your queen takes back. A knight for a knight is a fair exchange.</source>
        <translation>Se as pretas capturarem o seu cavalo, a sua dama recaptura. Cavalo por cavalo é uma troca justa.</translation>
    </message>
    <message>
        <source>After each of your opponent&apos;s moves, ask whether one of your pieces is attacked. One is attacked now. Move it to a safe square.</source>
        <translation>Após cada lance do adversário, pergunte se alguma peça sua está atacada. Agora uma está. Leve-a a uma casa segura.</translation>
    </message>
    <message>
        <source>The pawn on h6 would take back, and you would have given a bishop for two pawns at most.</source>
        <translation>O peão de h6 recapturaria, e você teria dado um bispo por no máximo dois peões.</translation>
    </message>
    <message>
        <source>The pawn on g5 would take your bishop.</source>
        <translation>O peão de g5 capturaria o seu bispo.</translation>
    </message>
    <message>
        <source>The pawn attacked your bishop, and g3 was its only safe square.</source>
        <translation>O peão atacava o seu bispo, e g3 era a única casa segura.</translation>
    </message>
    <message>
        <source>Now you are Black. Your opponent makes unsafe moves too. Look at what is attacked on both sides, and find the best move.</source>
        <translation>Agora você joga de pretas. O adversário também faz lances arriscados. Veja o que está atacado dos dois lados e ache o melhor lance.</translation>
    </message>
    <message>
        <source>The bishop would take your queen.</source>
        <translation>O bispo capturaria a sua dama.</translation>
    </message>
    <message>
        <source>The bishop attacked your queen, but nothing defended it. Look for attacked and undefended pieces before every move.</source>
        <translation>O bispo atacava a sua dama, mas nada o defendia. Procure peças atacadas e indefesas antes de cada lance.</translation>
    </message>
    <message>
        <source>At the start only the king defends f7, and the oldest trap of all aims at it. Open with the king&apos;s pawn, two squares.</source>
        <translation>No início só o rei defende f7, e a mais velha das ciladas mira essa casa. Abra com o peão do rei, duas casas.</translation>
    </message>
    <message>
        <source>Point the king&apos;s bishop at f7.</source>
        <translation>Aponte o bispo do rei para f7.</translation>
    </message>
    <message>
        <source>Bring the queen out to h5, where it attacks f7 too.</source>
        <translation>Leve a dama a h5, de onde ela também ataca f7.</translation>
    </message>
    <message>
        <source>Black attacks the queen, and has missed its threat. Give mate.</source>
        <translation>As pretas atacam a dama e não viram a ameaça dela. Dê mate.</translation>
    </message>
    <message>
        <source>The bishop guards the queen, so the king cannot take it. This works only against a careless opponent, as you will now see.</source>
        <translation>O bispo defende a dama, então o rei não pode capturá-la. Isso só funciona contra um adversário distraído, como você verá agora.</translation>
    </message>
    <message>
        <source>Now you are Black. White threatens mate on f7, and the pawn on e5 as well. Defend both with one move.</source>
        <translation>Agora você joga de pretas. As brancas ameaçam mate em f7 e também o peão de e5. Defenda os dois com um só lance.</translation>
    </message>
    <message>
        <source>That guards both. From e7 the queen would do it too, and leave f6 to the knight.</source>
        <translation>Isso defende os dois. De e7 a dama também o faria, e deixaria f6 para o cavalo.</translation>
    </message>
    <message>
        <source>The queen would give mate on f7.</source>
        <translation>A dama daria mate em f7.</translation>
    </message>
    <message>
        <source>That stops the mate, but the queen would take on e5 with check, and then the rook.</source>
        <translation>Isso evita o mate, mas a dama capturaria em e5 com xeque, e depois a torre.</translation>
    </message>
    <message>
        <source>Now bring out a piece, and attack the queen with it.</source>
        <translation>Agora desenvolva uma peça, atacando a dama com ela.</translation>
    </message>
    <message>
        <source>White must spend a move on the queen, while you get on with your game.</source>
        <translation>As brancas têm de gastar um lance com a dama, enquanto você segue com o seu jogo.</translation>
    </message>
    <message>
        <source>Here the queen has come out first. It attacks e5. Defend the pawn with a knight.</source>
        <translation>Aqui a dama saiu primeiro. Ela ataca e5. Defenda o peão com um cavalo.</translation>
    </message>
    <message>
        <source>The queen would take on e5 with check, and then the rook.</source>
        <translation>A dama capturaria em e5 com xeque, e depois a torre.</translation>
    </message>
    <message>
        <source>Now mate is threatened. Shut the queen out with a pawn.</source>
        <translation>Agora há ameaça de mate. Barre a dama com um peão.</translation>
    </message>
    <message>
        <source>White tries again, on the file. Block it, and develop a piece.</source>
        <translation>As brancas tentam de novo, pela coluna. Bloqueie-a, desenvolvendo uma peça.</translation>
    </message>
    <message>
        <source>You have two pieces out, and the white queen stands on its own knight&apos;s best square. Bringing the queen out early usually wastes time.</source>
        <translation>Você tem duas peças em jogo, e a dama branca ocupa a melhor casa do próprio cavalo. Sair cedo com a dama costuma ser perda de tempo.</translation>
    </message>
    <message>
        <source>The four marked squares are the centre. A piece there can reach either side of the board quickly. Put the king&apos;s pawn in the centre.</source>
        <translation>As quatro casas marcadas são o centro. Dali uma peça chega depressa a qualquer lado do tabuleiro. Ponha o peão do rei no centro.</translation>
    </message>
    <message>
        <source>Black has moved a pawn on the edge. Put a second pawn in the centre.</source>
        <translation>As pretas moveram um peão da borda. Ponha um segundo peão no centro.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight out, to the square from which it guards d4 and e5.</source>
        <translation>Agora desenvolva o cavalo do rei, para a casa de onde ele guarda d4 e e5.</translation>
    </message>
    <message>
        <source>A knight on the edge has few moves, and guards no square in the centre.</source>
        <translation>Na borda o cavalo tem poucos lances e não guarda nenhuma casa do centro.</translation>
    </message>
    <message>
        <source>Your pawns guard four squares in Black&apos;s half of the board, and both of your bishops can come out.</source>
        <translation>Seus peões guardam quatro casas no campo das pretas, e os seus dois bispos podem sair.</translation>
    </message>
    <message>
        <source>Now you are Black. Take your share of the centre, with the king&apos;s pawn.</source>
        <translation>Agora você joga de pretas. Tome a sua parte do centro, com o peão do rei.</translation>
    </message>
    <message>
        <source>White attacks your pawn. Defend it with a knight.</source>
        <translation>As brancas atacam o seu peão. Defenda-o com um cavalo.</translation>
    </message>
    <message>
        <source>That takes the best square from your king&apos;s knight, and opens a line to your king.</source>
        <translation>Isso tira a melhor casa do cavalo do rei e abre uma linha até o seu rei.</translation>
    </message>
    <message>
        <source>Bring the other knight out, so that it attacks e4.</source>
        <translation>Desenvolva o outro cavalo, de modo que ele ataque e4.</translation>
    </message>
    <message>
        <source>On the edge the knight guards no square in the centre.</source>
        <translation>Na borda o cavalo não guarda nenhuma casa do centro.</translation>
    </message>
    <message>
        <source>Between them, your knights guard all four squares of the centre.</source>
        <translation>Juntos, os seus cavalos guardam as quatro casas do centro.</translation>
    </message>
    <message>
        <source>Knights and bishops do nothing at home, so bring them out first. Start with the knight that can attack e5.</source>
        <translation>Cavalos e bispos nada fazem em casa, então desenvolva-os primeiro. Comece pelo cavalo que pode atacar e5.</translation>
    </message>
    <message>
        <source>The queen would be chased about. The minor pieces come first.</source>
        <translation>A dama seria perseguida. As peças menores vêm primeiro.</translation>
    </message>
    <message>
        <source>Black moves a pawn on the edge. Bring a bishop to c4.</source>
        <translation>As pretas movem um peão da borda. Leve um bispo a c4.</translation>
    </message>
    <message>
        <source>That wins the pawn that Black forgot to defend.</source>
        <translation>Isso ganha o peão que as pretas se esqueceram de defender.</translation>
    </message>
    <message>
        <source>Another pawn move. Your knight is out, so it can take something.</source>
        <translation>Mais um lance de peão. Seu cavalo já saiu, então pode capturar alguma coisa.</translation>
    </message>
    <message>
        <source>Two pieces out against none, a pawn up, and f7 is attacked twice.</source>
        <translation>Duas peças em jogo contra nenhuma, um peão a mais, e f7 atacado duas vezes.</translation>
    </message>
    <message>
        <source>The e-file is about to open, and both kings stand on it. Take yours to safety.</source>
        <translation>Os dois reis estão na coluna e, que está para se abrir. Ponha o seu em segurança.</translation>
    </message>
    <message>
        <source>Black takes a pawn, and has not castled. Put a rook on the open file.</source>
        <translation>As pretas capturam um peão e ainda não rocaram. Ponha uma torre na coluna aberta.</translation>
    </message>
    <message>
        <source>The knight is pinned to its king. Black must play with great care, and give the pawns back.</source>
        <translation>O cavalo está cravado contra o rei. As pretas têm de jogar com muito cuidado e devolver os peões.</translation>
    </message>
    <message>
        <source>Now and then castling must wait. Look at Black&apos;s last move, and do what is more urgent.</source>
        <translation>De vez em quando o roque tem de esperar. Veja o último lance das pretas e faça o que é mais urgente.</translation>
    </message>
    <message>
        <source>The pawn would take your bishop.</source>
        <translation>O peão capturaria o seu bispo.</translation>
    </message>
    <message>
        <source>The bishop is safe, and you can castle next. Seldom put it off for longer.</source>
        <translation>O bispo está a salvo, e você pode rocar em seguida. Raramente adie o roque mais que isso.</translation>
    </message>
    <message>
        <source>Now you are Black. Get ready to castle on your next move, and leave your d-pawn free to advance.</source>
        <translation>Agora você joga de pretas. Prepare-se para rocar no próximo lance e deixe o peão d livre para avançar.</translation>
    </message>
    <message>
        <source>Make your king safe.</source>
        <translation>Ponha o seu rei em segurança.</translation>
    </message>
    <message>
        <source>Your king is safe after only five moves, and the rook can come to the centre.</source>
        <translation>Seu rei está seguro após só cinco lances, e a torre pode vir para o centro.</translation>
    </message>
    <message>
        <source>The bishop would block your d-pawn.</source>
        <translation>O bispo bloquearia o seu peão d.</translation>
    </message>
    <message>
        <source>White would block the check with a pawn, and your bishop would have to move again.</source>
        <translation>As brancas cobririam o xeque com um peão, e o seu bispo teria de se mover de novo.</translation>
    </message>
    <message>
        <source>A move that makes a threat must be answered, so it costs you no time. Bring out a piece, and attack the queen with it.</source>
        <translation>Um lance que cria uma ameaça exige resposta, então não custa tempo a você. Desenvolva uma peça, atacando a dama com ela.</translation>
    </message>
    <message>
        <source>You have a piece out and it is your move, while Black&apos;s pieces are all at home. The player who attacks is the one who gains time.</source>
        <translation>Você tem uma peça em jogo e é a sua vez, enquanto as peças pretas estão todas em casa. Quem ataca é quem ganha tempo.</translation>
    </message>
    <message>
        <source>Now you are Black. Gain a move in the same way.</source>
        <translation>Agora você joga de pretas. Ganhe um tempo do mesmo jeito.</translation>
    </message>
    <message>
        <source>That attacks the queen, but brings out no piece.</source>
        <translation>Isso ataca a dama, mas não desenvolve nenhuma peça.</translation>
    </message>
    <message>
        <source>The queen has moved twice, and you have lost no time at all.</source>
        <translation>A dama se moveu duas vezes, e você não perdeu tempo nenhum.</translation>
    </message>
    <message>
        <source>Before each move, ask why your opponent made the last one. White has just moved the knight a second time. Find its threat, and block the bishop.</source>
        <translation>Antes de cada lance, pergunte por que o adversário fez o último. As brancas acabam de mover o cavalo pela segunda vez. Ache a ameaça e bloqueie o bispo.</translation>
    </message>
    <message>
        <source>The knight would take on f7, and fork the queen and the rook.</source>
        <translation>O cavalo capturaria em f7, com um garfo na dama e na torre.</translation>
    </message>
    <message>
        <source>That brings out a piece, but f7 is attacked twice and defended once.</source>
        <translation>Isso desenvolve uma peça, mas f7 está atacado duas vezes e defendido uma.</translation>
    </message>
    <message>
        <source>The knight and the bishop both aimed at f7. Now only the knight does.</source>
        <translation>O cavalo e o bispo miravam f7. Agora só o cavalo mira.</translation>
    </message>
    <message>
        <source>Black has left the pawn on e5 undefended. Ask why before you take it. Exchange the knights instead.</source>
        <translation>As pretas deixaram o peão de e5 sem defesa. Pergunte por quê antes de capturá-lo. Em vez disso, troque os cavalos.</translation>
    </message>
    <message>
        <source>That is the bait. The queen would come to g5, and attack both the knight and g2.</source>
        <translation>Essa é a isca. A dama viria a g5, atacando o cavalo e g2.</translation>
    </message>
    <message>
        <source>Castling leaves the bait alone too.</source>
        <translation>O roque também deixa a isca de lado.</translation>
    </message>
    <message>
        <source>After the capture on e5, the queen&apos;s move to g5 would have turned the game.</source>
        <translation>Após a captura em e5, o lance da dama para g5 teria virado a partida.</translation>
    </message>
    <message>
        <source>This time Black has swallowed the bait, which was your queen. You could take the bishop, but look round the board for a better move.</source>
        <translation>Desta vez as pretas morderam a isca, que era a sua dama. Você poderia capturar o bispo, mas procure no tabuleiro um lance melhor.</translation>
    </message>
    <message>
        <source>That wins only a bishop for your queen.</source>
        <translation>Isso ganha só um bispo pela sua dama.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Dê mate.</translation>
    </message>
    <message>
        <source>When you have found a move, look once more for a better one.</source>
        <translation>Quando achar um lance, procure mais uma vez um melhor.</translation>
    </message>
    <message>
        <source>The pawn on f7 looks weak, but only two of your pieces are out. An attack with half your forces at home does not last. Bring out the other knight.</source>
        <translation>O peão de f7 parece fraco, mas só duas de suas peças saíram. Um ataque com metade das forças em casa não dura. Desenvolva o outro cavalo.</translation>
    </message>
    <message>
        <source>Castling brings a rook nearer, which is just as good.</source>
        <translation>O roque aproxima uma torre, o que é igualmente bom.</translation>
    </message>
    <message>
        <source>The king would take, and you would run out of pieces to attack with.</source>
        <translation>O rei capturaria, e você ficaria sem peças para atacar.</translation>
    </message>
    <message>
        <source>The queen would take the knight.</source>
        <translation>A dama capturaria o cavalo.</translation>
    </message>
    <message>
        <source>The attack can wait until the rest are ready.</source>
        <translation>O ataque pode esperar até as outras peças estarem prontas.</translation>
    </message>
    <message>
        <source>This is Morphy at the opera, in 1858. One of his pieces has not joined in yet. Bring it into the attack.</source>
        <translation>Este é Morphy na ópera, em 1858. Uma das peças dele ainda não entrou em jogo. Traga-a para o ataque.</translation>
    </message>
    <message>
        <source>Now everything is ready. Take on d7 with the bishop.</source>
        <translation>Agora está tudo pronto. Capture em d7 com o bispo.</translation>
    </message>
    <message>
        <source>Give up the queen, to draw the knight away.</source>
        <translation>Entregue a dama, para desviar o cavalo.</translation>
    </message>
    <message>
        <source>The last piece to come gives the mate. Black&apos;s rook and bishop never moved.</source>
        <translation>A última peça a chegar dá o mate. A torre e o bispo das pretas nunca se moveram.</translation>
    </message>
    <message>
        <source>A fork is an attack by one piece on two pieces at once. Move the knight to e7, where it attacks the king and the rook.</source>
        <translation>Garfo é o ataque de uma peça a duas ao mesmo tempo. Leve o cavalo a e7, de onde ele ataca o rei e a torre.</translation>
    </message>
    <message>
        <source>The king had to move. Take the rook.</source>
        <translation>O rei teve de sair. Capture a torre.</translation>
    </message>
    <message>
        <source>Black had time to save only one piece. A fork with check is the hardest to answer.</source>
        <translation>As pretas só tiveram tempo de salvar uma peça. O garfo com xeque é o mais difícil de responder.</translation>
    </message>
    <message>
        <source>Even a pawn can fork. Attack both of the marked pieces with one move.</source>
        <translation>Até um peão pode dar um garfo. Ataque as duas peças marcadas com um só lance.</translation>
    </message>
    <message>
        <source>The bishop has moved away. Take the other piece.</source>
        <translation>O bispo saiu. Capture a outra peça.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn.</source>
        <translation>Você ganhou um cavalo por um peão.</translation>
    </message>
    <message>
        <source>Now you are Black. Win a piece with a fork.</source>
        <translation>Agora você joga de pretas. Ganhe uma peça com um garfo.</translation>
    </message>
    <message>
        <source>That gives check, but attacks nothing else.</source>
        <translation>Isso dá xeque, mas não ataca mais nada.</translation>
    </message>
    <message>
        <source>Take the piece.</source>
        <translation>Capture a peça.</translation>
    </message>
    <message>
        <source>The rook was not defended. Look for a check that also attacks an undefended piece.</source>
        <translation>A torre não estava defendida. Procure um xeque que também ataque uma peça indefesa.</translation>
    </message>
    <message>
        <source>A piece is pinned when moving it would expose a more valuable piece behind it. Pin the queen to the king, with your rook on e1.</source>
        <translation>Uma peça está cravada quando movê-la exporia outra mais valiosa atrás dela. Crave a dama contra o rei, com a torre em e1.</translation>
    </message>
    <message>
        <source>The queen could not leave the file, so it has taken the rook. Take back.</source>
        <translation>A dama não podia sair da coluna, então capturou a torre. Recapture.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook. The pin worked because your king defended the rook.</source>
        <translation>Você ganhou uma dama por uma torre. A cravada funcionou porque o seu rei defendia a torre.</translation>
    </message>
    <message>
        <source>The black knight is pinned, but a pawn defends it. It cannot move, so attack it again with something of less value.</source>
        <translation>O cavalo preto está cravado, mas um peão o defende. Ele não pode se mover, então ataque-o de novo com algo de menor valor.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given a rook for a knight.</source>
        <translation>O peão recapturaria, e você teria dado uma torre por um cavalo.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the knight before it moves.</source>
        <translation>O rei saiu da coluna. Capture o cavalo antes que ele fuja.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn at most. When a piece is pinned, try to attack it again.</source>
        <translation>Você ganhou um cavalo por no máximo um peão. Quando uma peça está cravada, tente atacá-la de novo.</translation>
    </message>
    <message>
        <source>Now you are Black. Win the queen.</source>
        <translation>Agora você joga de pretas. Ganhe a dama.</translation>
    </message>
    <message>
        <source>That attacks the queen, but it is free to move away.</source>
        <translation>Isso ataca a dama, mas ela está livre para sair.</translation>
    </message>
    <message>
        <source>Take back.</source>
        <translation>Recapture.</translation>
    </message>
    <message>
        <source>The queen was pinned to its king, and could get only a bishop in return.</source>
        <translation>A dama estava cravada contra o rei e só conseguiu um bispo em troca.</translation>
    </message>
    <message>
        <source>A skewer attacks a valuable piece, which must move and expose the piece behind it. Give check with the rook on e1.</source>
        <translation>O espeto ataca uma peça valiosa, que tem de sair e expor a que está atrás. Dê xeque com a torre em e1.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the piece that stood behind it.</source>
        <translation>O rei saiu da coluna. Capture a peça que estava atrás dele.</translation>
    </message>
    <message>
        <source>In a pin the more valuable piece is behind. In a skewer it is in front.</source>
        <translation>Na cravada, a peça mais valiosa fica atrás. No espeto, fica na frente.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s king and rook stand on the same diagonal. Skewer them.</source>
        <translation>Agora você joga de pretas. O rei e a torre das brancas estão na mesma diagonal. Espete os dois.</translation>
    </message>
    <message>
        <source>Take the rook.</source>
        <translation>Capture a torre.</translation>
    </message>
    <message>
        <source>Bishops, rooks and queens can all skewer, because they attack along a line.</source>
        <translation>Bispos, torres e damas podem dar espetos, porque atacam ao longo de uma linha.</translation>
    </message>
    <message>
        <source>You are White again. Win the rook.</source>
        <translation>Você joga de brancas de novo. Ganhe a torre.</translation>
    </message>
    <message>
        <source>The king and the rook stood on one rank, and the king was too far away to defend the rook.</source>
        <translation>O rei e a torre estavam na mesma fileira, e o rei estava longe demais para defender a torre.</translation>
    </message>
    <message>
        <source>When one piece moves and uncovers an attack by another, it is a discovered attack. Take on h7 with check, and uncover your rook.</source>
        <translation>Quando uma peça se move e descobre o ataque de outra, é um ataque descoberto. Capture em h7 com xeque e descubra a sua torre.</translation>
    </message>
    <message>
        <source>Black had to answer the check. Take the queen.</source>
        <translation>As pretas tiveram de responder ao xeque. Capture a dama.</translation>
    </message>
    <message>
        <source>One move made two attacks, and you have won a queen and a pawn for a bishop.</source>
        <translation>Um lance fez dois ataques, e você ganhou uma dama e um peão por um bispo.</translation>
    </message>
    <message>
        <source>Any move of your knight on e5 uncovers a check. Find a square from which it attacks the black queen, and where the king cannot take it.</source>
        <translation>Qualquer lance do seu cavalo de e5 descobre um xeque. Ache uma casa de onde ele ataque a dama preta e em que o rei não possa capturá-lo.</translation>
    </message>
    <message>
        <source>The king would take the knight, and leave the check at the same time.</source>
        <translation>O rei capturaria o cavalo e, ao mesmo tempo, sairia do xeque.</translation>
    </message>
    <message>
        <source>Black has blocked the check. Take the queen.</source>
        <translation>As pretas cobriram o xeque. Capture a dama.</translation>
    </message>
    <message>
        <source>That was a discovered check. Two pawns and a knight attacked your knight on c6, but Black had no time to take it.</source>
        <translation>Isso foi um xeque descoberto. Dois peões e um cavalo atacavam o seu cavalo em c6, mas as pretas não tiveram tempo de capturá-lo.</translation>
    </message>
    <message>
        <source>The queen would take the knight, and escape from your bishop.</source>
        <translation>A dama capturaria o cavalo e escaparia do seu bispo.</translation>
    </message>
    <message>
        <source>Take the queen.</source>
        <translation>Capture a dama.</translation>
    </message>
    <message>
        <source>The knight gave check and uncovered the bishop, so White had no time to save the queen.</source>
        <translation>O cavalo deu xeque e descobriu o bispo, então as brancas não tiveram tempo de salvar a dama.</translation>
    </message>
    <message>
        <source>In a double check two pieces give check at once, so the king must move. Put the knight on d6, even though the bishop guards that square.</source>
        <translation>No xeque duplo, duas peças dão xeque ao mesmo tempo, então o rei tem de se mover. Ponha o cavalo em d6, mesmo com o bispo guardando essa casa.</translation>
    </message>
    <message>
        <source>Only the rook gives check, and the queen could block it.</source>
        <translation>Só a torre dá xeque, e a dama poderia cobri-lo.</translation>
    </message>
    <message>
        <source>Taking the knight would not have stopped the rook&apos;s check. Now take the queen.</source>
        <translation>Capturar o cavalo não pararia o xeque da torre. Agora capture a dama.</translation>
    </message>
    <message>
        <source>A double check cannot be blocked, and taking one attacker is not enough. The king always has to move.</source>
        <translation>Não dá para cobrir um xeque duplo, e capturar um dos atacantes não basta. O rei sempre tem de se mover.</translation>
    </message>
    <message>
        <source>Réti reached this position against Tartakower in 1910. Give up your queen on d8, to bring the king onto the file of your rook.</source>
        <translation>Réti chegou a esta posição contra Tartakower em 1910. Entregue a dama em d8, para trazer o rei à coluna da sua torre.</translation>
    </message>
    <message>
        <source>Now give a double check that also guards e7.</source>
        <translation>Agora dê um xeque duplo que também guarde e7.</translation>
    </message>
    <message>
        <source>That is a double check too, but the king would escape by e7 or e8.</source>
        <translation>Esse também é um xeque duplo, mas o rei escaparia por e7 ou e8.</translation>
    </message>
    <message>
        <source>Give mate with the bishop.</source>
        <translation>Dê mate com o bispo.</translation>
    </message>
    <message>
        <source>Black could have taken the bishop on g5 with two pieces, had it not been a double check.</source>
        <translation>As pretas poderiam capturar o bispo de g5 com duas peças, se não fosse um xeque duplo.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in one move.</source>
        <translation>Agora você joga de pretas. Dê mate em um lance.</translation>
    </message>
    <message>
        <source>White could block either check, but not both, and the king has no safe square.</source>
        <translation>As brancas podiam cobrir qualquer dos xeques, mas não os dois, e o rei não tem casa segura.</translation>
    </message>
    <message>
        <source>Your rook attacks the black bishop, and only the knight defends it. Take the defender first.</source>
        <translation>Sua torre ataca o bispo preto, e só o cavalo o defende. Capture primeiro o defensor.</translation>
    </message>
    <message>
        <source>The knight would take back, and you would have given a rook for a bishop.</source>
        <translation>O cavalo recapturaria, e você teria dado uma torre por um bispo.</translation>
    </message>
    <message>
        <source>Now nothing defends the bishop. Take it.</source>
        <translation>Agora nada defende o bispo. Capture-o.</translation>
    </message>
    <message>
        <source>You gave one piece and took two. When a piece has only one defender, see whether you can take that defender.</source>
        <translation>Você deu uma peça e levou duas. Quando uma peça tem um só defensor, veja se dá para capturar esse defensor.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece prevents mate. Find it, and give mate in two moves.</source>
        <translation>Agora você joga de pretas. Uma peça branca impede o mate. Ache-a e dê mate em dois lances.</translation>
    </message>
    <message>
        <source>The knight would take your queen.</source>
        <translation>O cavalo capturaria a sua dama.</translation>
    </message>
    <message>
        <source>The knight defended h2. You took it with check, so White had no time to find another defence.</source>
        <translation>O cavalo defendia h2. Você o capturou com xeque, então as brancas não tiveram tempo de achar outra defesa.</translation>
    </message>
    <message>
        <source>A defender that cannot be taken can sometimes be forced away. This is called deflection. Only the king defends the black queen, so give check on h8.</source>
        <translation>Um defensor que não pode ser capturado às vezes pode ser forçado a sair. Isso se chama desvio. Só o rei defende a dama preta, então dê xeque em h8.</translation>
    </message>
    <message>
        <source>The king would take back, and you would only have exchanged queens.</source>
        <translation>O rei recapturaria, e você só teria trocado as damas.</translation>
    </message>
    <message>
        <source>The king had to take the rook. Now take the queen.</source>
        <translation>O rei teve de capturar a torre. Agora capture a dama.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook.</source>
        <translation>Você ganhou uma dama por uma torre.</translation>
    </message>
    <message>
        <source>Now you are Black. Find what defends the white queen, and force it away.</source>
        <translation>Agora você joga de pretas. Ache a peça que defende a dama branca e force-a a sair.</translation>
    </message>
    <message>
        <source>The rook would take back, and you would only have exchanged queens.</source>
        <translation>A torre recapturaria, e você só teria trocado as damas.</translation>
    </message>
    <message>
        <source>The white rook had to guard both the queen and the first rank, and it could not do both.</source>
        <translation>A torre branca tinha de defender a dama e a primeira fileira, e não podia fazer as duas coisas.</translation>
    </message>
    <message>
        <source>You can give up a piece to bring an enemy piece onto a bad square. This is called attraction. Give check on h8, where the king must take the rook.</source>
        <translation>Você pode entregar uma peça para levar uma peça inimiga a uma casa ruim. Isso se chama atração. Dê xeque em h8, onde o rei tem de capturar a torre.</translation>
    </message>
    <message>
        <source>Now your knight has a fork.</source>
        <translation>Agora o seu cavalo tem um garfo.</translation>
    </message>
    <message>
        <source>With the king on g8 there was no fork. You gave a rook, and won a queen and a pawn.</source>
        <translation>Com o rei em g8 não havia garfo. Você deu uma torre e ganhou uma dama e um peão.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in three moves, with a check on every move.</source>
        <translation>Agora você joga de pretas. Dê mate em três lances, com xeque em todos.</translation>
    </message>
    <message>
        <source>Bring another piece into the attack.</source>
        <translation>Traga mais uma peça para o ataque.</translation>
    </message>
    <message>
        <source>White&apos;s queen would block the check, and the mate would take a move longer.</source>
        <translation>A dama branca cobriria o xeque, e o mate levaria um lance a mais.</translation>
    </message>
    <message>
        <source>The rook drew the king onto the open file, so your queen could come there with check.</source>
        <translation>A torre atraiu o rei para a coluna aberta, e a sua dama pôde chegar ali com xeque.</translation>
    </message>
    <message>
        <source>A piece with no safe move is trapped. The black bishop has just taken a pawn on a2. Close its way out, with the pawn to b3.</source>
        <translation>Uma peça sem lance seguro está presa. O bispo preto acaba de capturar um peão em a2. Feche a saída dele, levando o peão a b3.</translation>
    </message>
    <message>
        <source>Now attack the bishop with your king.</source>
        <translation>Agora ataque o bispo com o rei.</translation>
    </message>
    <message>
        <source>The bishop could not escape, so it has taken a pawn. Take it with the king.</source>
        <translation>O bispo não podia escapar, então capturou um peão. Capture-o com o rei.</translation>
    </message>
    <message>
        <source>Before you take a pawn near a corner, make sure that your piece can get out again.</source>
        <translation>Antes de capturar um peão perto do canto, confira se a sua peça consegue sair de lá.</translation>
    </message>
    <message>
        <source>A knight on the edge has few squares. See which of them you guard, and then attack it with a pawn.</source>
        <translation>Na borda o cavalo tem poucas casas. Veja quais delas você guarda e depois ataque-o com um peão.</translation>
    </message>
    <message>
        <source>Black has defended the knight, but it is worth more than a pawn. Take it.</source>
        <translation>As pretas defenderam o cavalo, mas ele vale mais que um peão. Capture-o.</translation>
    </message>
    <message>
        <source>Your pawns and a bishop guarded every square that the knight could reach. You have won a knight for a pawn.</source>
        <translation>Seus peões e um bispo guardavam todas as casas ao alcance do cavalo. Você ganhou um cavalo por um peão.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece is short of squares. Attack the queen first, to gain the time to trap it.</source>
        <translation>Agora você joga de pretas. Uma peça branca tem poucas casas. Ataque primeiro a dama, para ganhar o tempo de prender essa peça.</translation>
    </message>
    <message>
        <source>Now trap the piece.</source>
        <translation>Agora prenda a peça.</translation>
    </message>
    <message>
        <source>The bishop cannot get past your pawns, and its own pawns block its way back. White will lose it for a pawn or two.</source>
        <translation>O bispo não consegue passar pelos seus peões, e os peões brancos fecham a volta dele. As brancas vão perdê-lo por um ou dois peões.</translation>
    </message>
    <message>
        <source>Black has just taken your queen. Before you take back, look for a check that gains something. This is an in-between move. Take the bishop first.</source>
        <translation>As pretas acabam de capturar a sua dama. Antes de recapturar, procure um xeque que ganhe algo. Isso é um lance intermediário. Capture primeiro o bispo.</translation>
    </message>
    <message>
        <source>That only completes the exchange of queens, and Black would save the bishop.</source>
        <translation>Isso só completa a troca de damas, e as pretas salvariam o bispo.</translation>
    </message>
    <message>
        <source>Black had no time to save the queen. Take it now.</source>
        <translation>As pretas não tiveram tempo de salvar a dama. Capture-a agora.</translation>
    </message>
    <message>
        <source>The queens are exchanged, and you have won a bishop as well.</source>
        <translation>As damas foram trocadas, e você ainda ganhou um bispo.</translation>
    </message>
    <message>
        <source>Now you are Black, and White has just taken your queen. Find something better than taking back at once.</source>
        <translation>Agora você joga de pretas, e as brancas acabam de capturar a sua dama. Ache algo melhor que recapturar já.</translation>
    </message>
    <message>
        <source>That leaves you with only two pieces for your queen and a pawn.</source>
        <translation>Isso deixa você só com duas peças pela dama e um peão.</translation>
    </message>
    <message>
        <source>Only the queen could block the check. Take it.</source>
        <translation>Só a dama podia cobrir o xeque. Capture-a.</translation>
    </message>
    <message>
        <source>That works too. The white queen is pinned, so you will still win it for your bishop.</source>
        <translation>Isso também funciona. A dama branca está cravada, então você ainda a ganha pelo bispo.</translation>
    </message>
    <message>
        <source>Now take back the piece that took your queen.</source>
        <translation>Agora recapture a peça que capturou a sua dama.</translation>
    </message>
    <message>
        <source>You have a knight for a pawn. Before you take back, always look at your checks.</source>
        <translation>Você tem um cavalo por um peão. Antes de recapturar, veja sempre os seus xeques.</translation>
    </message>
    <message>
        <source>A queen directly in front of a king on the edge attacks all of its squares. Another piece must defend the queen. Give mate on d7.</source>
        <translation>Uma dama bem na frente de um rei na borda ataca todas as casas dele. Outra peça precisa defender a dama. Dê mate em d7.</translation>
    </message>
    <message>
        <source>Your king defends the queen, so the black king cannot take it.</source>
        <translation>Seu rei defende a dama, então o rei preto não pode capturá-la.</translation>
    </message>
    <message>
        <source>Any piece can give the support. Your pawn guards g7. Move the queen to a square from which it can get there.</source>
        <translation>Qualquer peça pode dar o apoio. Seu peão guarda g7. Leve a dama a uma casa de onde ela possa chegar lá.</translation>
    </message>
    <message>
        <source>Black could not guard g7 in time. Give mate.</source>
        <translation>As pretas não conseguiram defender g7 a tempo. Dê mate.</translation>
    </message>
    <message>
        <source>A pawn close to the enemy king is often all the help that a queen needs.</source>
        <translation>Um peão perto do rei inimigo muitas vezes é toda a ajuda de que a dama precisa.</translation>
    </message>
    <message>
        <source>The knight defends the queen, and White&apos;s own rook and pawn block the king&apos;s escape.</source>
        <translation>O cavalo defende a dama, e a torre e o peão das próprias brancas fecham a fuga do rei.</translation>
    </message>
    <message>
        <source>A king behind three unmoved pawns cannot leave its back rank. If nothing guards that rank, a rook or a queen can give mate there. Do so now.</source>
        <translation>Um rei atrás de três peões que não se moveram não pode sair da última fileira. Se nada defende essa fileira, uma torre ou uma dama pode dar mate nela. Faça isso agora.</translation>
    </message>
    <message>
        <source>Your own king is safe from this mate, because a pawn has moved and left h2 free.</source>
        <translation>Seu rei está a salvo deste mate, porque um peão se moveu e deixou h2 livre.</translation>
    </message>
    <message>
        <source>Here a rook guards the back rank. You attack e8 twice, and Black defends it once. Give mate in two moves.</source>
        <translation>Aqui uma torre defende a última fileira. Você ataca e8 duas vezes, e as pretas a defendem uma. Dê mate em dois lances.</translation>
    </message>
    <message>
        <source>Your first rook was taken, but the second took the only defender.</source>
        <translation>Sua primeira torre foi capturada, mas a segunda capturou o único defensor.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves.</source>
        <translation>Agora você joga de pretas. Dê mate em dois lances.</translation>
    </message>
    <message>
        <source>It is worth giving up even the queen when mate is certain.</source>
        <translation>Vale entregar até a dama quando o mate é certo.</translation>
    </message>
    <message>
        <source>The black king&apos;s own pieces stand on every square around it. A knight&apos;s check cannot be blocked, so give check on f7.</source>
        <translation>As próprias peças do rei preto ocupam todas as casas em volta dele. Não dá para cobrir um xeque de cavalo, então dê xeque em f7.</translation>
    </message>
    <message>
        <source>That is a smothered mate. Only a knight can give it.</source>
        <translation>Esse é o mate sufocado. Só um cavalo pode dá-lo.</translation>
    </message>
    <message>
        <source>Here g8 is still free, but you can force Black to fill it. Begin with the knight&apos;s check on f7.</source>
        <translation>Aqui g8 ainda está livre, mas você pode forçar as pretas a ocupá-la. Comece com o xeque de cavalo em f7.</translation>
    </message>
    <message>
        <source>Now give a double check, with the knight and the queen.</source>
        <translation>Agora dê um xeque duplo, com o cavalo e a dama.</translation>
    </message>
    <message>
        <source>On f8 the king would have been mated by the queen. Give up your queen on g8.</source>
        <translation>Em f8 o rei levaria mate da dama. Entregue a dama em g8.</translation>
    </message>
    <message>
        <source>Your knight guarded g8, so only the rook could take. Give mate.</source>
        <translation>Seu cavalo guardava g8, então só a torre podia capturar. Dê mate.</translation>
    </message>
    <message>
        <source>Remember the order: check, double check, give up the queen, and mate with the knight.</source>
        <translation>Lembre a ordem: xeque, xeque duplo, entrega da dama e mate com o cavalo.</translation>
    </message>
    <message>
        <source>The king still has a free square on g1.</source>
        <translation>O rei ainda tem uma casa livre em g1.</translation>
    </message>
    <message>
        <source>You forced the rook onto the king&apos;s last free square.</source>
        <translation>Você forçou a torre a ocupar a última casa livre do rei.</translation>
    </message>
    <message>
        <source>A rook and a knight can mate a king in the corner. Your knight guards both h7 and g8. Put the rook on h7.</source>
        <translation>Torre e cavalo podem dar mate a um rei no canto. Seu cavalo guarda h7 e g8. Ponha a torre em h7.</translation>
    </message>
    <message>
        <source>That is the Arabian mate. The knight defends the rook and guards g8, while the rook guards g7.</source>
        <translation>Esse é o mate árabe. O cavalo defende a torre e guarda g8, enquanto a torre guarda g7.</translation>
    </message>
    <message>
        <source>The rook can also mate on g8. Black guards that square once. Give mate in two moves.</source>
        <translation>A torre também pode dar mate em g8. As pretas defendem essa casa uma vez. Dê mate em dois lances.</translation>
    </message>
    <message>
        <source>That takes the rook, but it is not check.</source>
        <translation>Isso captura a torre, mas não é xeque.</translation>
    </message>
    <message>
        <source>Again the rook stands beside the king, and the knight defends it.</source>
        <translation>De novo a torre fica ao lado do rei, e o cavalo a defende.</translation>
    </message>
    <message>
        <source>The knight drove the king into the corner, and then defended the rook.</source>
        <translation>O cavalo empurrou o rei para o canto e depois defendeu a torre.</translation>
    </message>
    <message>
        <source>Your knight guards g8 and g6, and Black&apos;s own pawn stands on g7. The king cannot leave the h-file, so give check on that file.</source>
        <translation>Seu cavalo guarda g8 e g6, e o próprio peão preto está em g7. O rei não pode sair da coluna h, então dê xeque nela.</translation>
    </message>
    <message>
        <source>That is Anastasia&apos;s mate. The knight keeps the king on the edge, and the rook attacks it there.</source>
        <translation>Esse é o mate de Anastasia. O cavalo mantém o rei na borda, e a torre o ataca ali.</translation>
    </message>
    <message>
        <source>The same mate can be forced against a castled king. First put the knight in place, with check.</source>
        <translation>O mesmo mate pode ser forçado contra um rei rocado. Primeiro ponha o cavalo no lugar, com xeque.</translation>
    </message>
    <message>
        <source>A pawn closes the h-file. Give up your queen to open it.</source>
        <translation>Um peão fecha a coluna h. Entregue a dama para abri-la.</translation>
    </message>
    <message>
        <source>Every move was a check, so Black had no time to defend.</source>
        <translation>Todos os lances foram xeques, então as pretas não tiveram tempo de se defender.</translation>
    </message>
    <message>
        <source>The queen opened the file for the rook, and the knight guards g1 and g3.</source>
        <translation>A dama abriu a coluna para a torre, e o cavalo guarda g1 e g3.</translation>
    </message>
    <message>
        <source>Two bishops can mate a king that has castled on the queen&apos;s side. One already guards c7 and b8. Give check with the other.</source>
        <translation>Dois bispos podem dar mate a um rei que rocou na ala da dama. Um já guarda c7 e b8. Dê xeque com o outro.</translation>
    </message>
    <message>
        <source>That is Boden&apos;s mate. The two diagonals cross, and Black&apos;s own rook and knight fill the other squares.</source>
        <translation>Esse é o mate de Boden. As duas diagonais se cruzam, e a torre e o cavalo das próprias pretas ocupam as outras casas.</translation>
    </message>
    <message>
        <source>Here the pawn on b7 closes the diagonal. Give up your queen to make that pawn move.</source>
        <translation>Aqui o peão de b7 fecha a diagonal. Entregue a dama para fazer esse peão sair.</translation>
    </message>
    <message>
        <source>Black had to take the queen, and that opened the diagonal for your bishop.</source>
        <translation>As pretas tiveram de capturar a dama, e isso abriu a diagonal para o seu bispo.</translation>
    </message>
    <message>
        <source>One bishop gives check, and the other guards c2 and b1.</source>
        <translation>Um bispo dá xeque, e o outro guarda c2 e b1.</translation>
    </message>
    <message>
        <source>Two rooks can mate without the king&apos;s help. One guards a rank, and the other gives check on the next. Give check on b6.</source>
        <translation>Duas torres dão mate sem a ajuda do rei. Uma guarda uma fileira, e a outra dá xeque na seguinte. Dê xeque em b6.</translation>
    </message>
    <message>
        <source>The king had to go back. Leave that rook to guard the sixth rank, and check on the seventh with the other.</source>
        <translation>O rei teve de recuar. Deixe essa torre guardando a sexta fileira e dê xeque na sétima com a outra.</translation>
    </message>
    <message>
        <source>The king is on the edge. Give mate.</source>
        <translation>O rei está na borda. Dê mate.</translation>
    </message>
    <message>
        <source>The rooks take turns, and the king loses one rank at each check. This method is called the ladder.</source>
        <translation>As torres se revezam, e o rei perde uma fileira a cada xeque. Esse método se chama mate da escada.</translation>
    </message>
    <message>
        <source>The king attacks one of your rooks. Move that rook along its rank to the far side of the board.</source>
        <translation>O rei ataca uma de suas torres. Leve-a pela fileira até o outro lado do tabuleiro.</translation>
    </message>
    <message>
        <source>The king would take the rook on b6.</source>
        <translation>O rei capturaria a torre de b6.</translation>
    </message>
    <message>
        <source>Now the king guards a7. Move the other rook to g5, so that the rooks are on different files.</source>
        <translation>Agora o rei guarda a7. Leve a outra torre a g5, para que as torres fiquem em colunas diferentes.</translation>
    </message>
    <message>
        <source>On the same file, one rook would block the other.</source>
        <translation>Na mesma coluna, uma torre bloquearia a outra.</translation>
    </message>
    <message>
        <source>Check on the seventh rank, and keep the sixth guarded.</source>
        <translation>Dê xeque na sétima fileira e mantenha a sexta guardada.</translation>
    </message>
    <message>
        <source>A rook is as strong from far away as from close by, and the king cannot attack it there.</source>
        <translation>A torre é tão forte de longe quanto de perto, e lá o rei não pode atacá-la.</translation>
    </message>
    <message>
        <source>That gives up the third rank, and the king would escape towards the centre.</source>
        <translation>Isso abandona a terceira fileira, e o rei escaparia para o centro.</translation>
    </message>
    <message>
        <source>One rook guards the second rank, and the other gives check on the first.</source>
        <translation>Uma torre guarda a segunda fileira, e a outra dá xeque na primeira.</translation>
    </message>
    <message>
        <source>First drive the king into a corner. You need no checks: keep your queen a knight&apos;s move away from it. Begin on e5.</source>
        <translation>Primeiro leve o rei para um canto. Você não precisa de xeques: mantenha a dama a um salto de cavalo dele. Comece em e5.</translation>
    </message>
    <message>
        <source>The king went one square up and to the right. Make the same move with your queen.</source>
        <translation>O rei andou uma casa para cima e para a direita. Faça o mesmo movimento com a dama.</translation>
    </message>
    <message>
        <source>Copy the king&apos;s move again.</source>
        <translation>Copie de novo o movimento do rei.</translation>
    </message>
    <message>
        <source>The king is in the corner, so stop copying. With your queen on g6 it would be stalemate.</source>
        <translation>O rei está no canto, então pare de copiar. Com a dama em g6 seria afogamento.</translation>
    </message>
    <message>
        <source>Leave the black king its two squares, and bring your own king to help. Move it to e5.</source>
        <translation>Deixe ao rei preto as suas duas casas e traga o seu rei para ajudar. Leve-o a e5.</translation>
    </message>
    <message>
        <source>Bring the king to f6.</source>
        <translation>Leve o rei a f6.</translation>
    </message>
    <message>
        <source>Your king guards g7. Give mate.</source>
        <translation>Seu rei guarda g7. Dê mate.</translation>
    </message>
    <message>
        <source>Drive the king to the edge, leave it a move, bring your own king close, and then give mate.</source>
        <translation>Leve o rei à borda, deixe um lance para ele, aproxime o seu rei e então dê mate.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves, and beware of stalemate.</source>
        <translation>Agora você joga de pretas. Dê mate em dois lances, e cuidado com o afogamento.</translation>
    </message>
    <message>
        <source>The queen could not give mate alone. It needed your king&apos;s help.</source>
        <translation>A dama não podia dar mate sozinha. Precisou da ajuda do seu rei.</translation>
    </message>
    <message>
        <source>A rook needs its king&apos;s help. When the kings face each other like this, a check from the side drives the enemy king back. Give check on a7.</source>
        <translation>A torre precisa da ajuda do rei. Quando os reis estão assim, frente a frente, um xeque lateral faz o rei inimigo recuar. Dê xeque em a7.</translation>
    </message>
    <message>
        <source>The rook keeps the king on the edge. Move your king to e6, a knight&apos;s move away from it.</source>
        <translation>A torre mantém o rei na borda. Leve o seu rei a e6, a um salto de cavalo dele.</translation>
    </message>
    <message>
        <source>Black avoids facing your king. Follow it, to f6.</source>
        <translation>O rei preto evita encarar o seu. Siga-o, indo a f6.</translation>
    </message>
    <message>
        <source>Follow it once more, to g6.</source>
        <translation>Siga-o mais uma vez, indo a g6.</translation>
    </message>
    <message>
        <source>Now the kings face each other. Give mate.</source>
        <translation>Agora os reis estão frente a frente. Dê mate.</translation>
    </message>
    <message>
        <source>Your king guards the three squares in front of the black king, and the rook attacks the whole rank.</source>
        <translation>Seu rei guarda as três casas à frente do rei preto, e a torre ataca a fileira inteira.</translation>
    </message>
    <message>
        <source>Sometimes your king is already a knight&apos;s move away, and it is your turn. Make a waiting move, with the rook to b7.</source>
        <translation>Às vezes o seu rei já está a um salto de cavalo, e é a sua vez. Faça um lance de espera, levando a torre a b7.</translation>
    </message>
    <message>
        <source>The kings do not face each other, so the black king would escape to h7.</source>
        <translation>Os reis não estão frente a frente, então o rei preto escaparia para h7.</translation>
    </message>
    <message>
        <source>Black had to face your king or go into the corner. Give mate.</source>
        <translation>O rei preto teve de encarar o seu ou ir para o canto. Dê mate.</translation>
    </message>
    <message>
        <source>A waiting move keeps the rook on its rank, and makes the other king move. Give check only when the kings face each other.</source>
        <translation>Um lance de espera mantém a torre na fileira e obriga o outro rei a jogar. Só dê xeque quando os reis estiverem frente a frente.</translation>
    </message>
    <message>
        <source>The king would escape to a2.</source>
        <translation>O rei escaparia para a2.</translation>
    </message>
    <message>
        <source>White&apos;s only move made the kings face each other, and then the check was mate.</source>
        <translation>O único lance das brancas deixou os reis frente a frente, e aí o xeque foi mate.</translation>
    </message>
    <message>
        <source>Picture a square that reaches from the pawn to the last rank. A king can catch the pawn only if it can step into that square. Push the pawn before it does.</source>
        <translation>Imagine um quadrado que vai do peão até a última fileira. Um rei só alcança o peão se puder entrar nesse quadrado. Avance o peão antes que ele entre.</translation>
    </message>
    <message>
        <source>The black king would step into the square, and catch the pawn.</source>
        <translation>O rei preto entraria no quadrado e alcançaria o peão.</translation>
    </message>
    <message>
        <source>The square is smaller now, and the king is still outside. Push again.</source>
        <translation>Agora o quadrado é menor, e o rei continua fora. Avance de novo.</translation>
    </message>
    <message>
        <source>Make a queen.</source>
        <translation>Faça uma dama.</translation>
    </message>
    <message>
        <source>The square tells you who wins the race, without counting the moves.</source>
        <translation>O quadrado diz quem vence a corrida, sem que você conte os lances.</translation>
    </message>
    <message>
        <source>Now you are Black. Step into the square of the pawn.</source>
        <translation>Agora você joga de pretas. Entre no quadrado do peão.</translation>
    </message>
    <message>
        <source>Step into the new square.</source>
        <translation>Entre no novo quadrado.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>Faça isso de novo.</translation>
    </message>
    <message>
        <source>Guard the square where the pawn will become a queen.</source>
        <translation>Guarde a casa em que o peão vai virar dama.</translation>
    </message>
    <message>
        <source>The game is drawn. By moving diagonally, your king went up and across at the same time.</source>
        <translation>A partida está empatada. Andando na diagonal, o seu rei avançou e foi para o lado ao mesmo tempo.</translation>
    </message>
    <message>
        <source>You are White again. Only one move wins the race.</source>
        <translation>Você joga de brancas de novo. Só um lance vence a corrida.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Continue.</translation>
    </message>
    <message>
        <source>A pawn that has not moved can go two squares, so draw its square from the third rank.</source>
        <translation>Um peão que não se moveu pode andar duas casas, então trace o quadrado dele a partir da terceira fileira.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between, the side that has just moved has the opposition. The other king must give way. Take the opposition, on e5.</source>
        <translation>Quando os reis estão frente a frente com uma casa entre eles, quem acabou de jogar tem a oposição. O outro rei tem de ceder. Tome a oposição, em e5.</translation>
    </message>
    <message>
        <source>The black king would stay in front of the pawn, and draw.</source>
        <translation>O rei preto ficaria na frente do peão e empataria.</translation>
    </message>
    <message>
        <source>Black has stepped to one side. Go forward on the other, to f6.</source>
        <translation>As pretas saíram para um lado. Avance pelo outro, para f6.</translation>
    </message>
    <message>
        <source>Take the opposition again.</source>
        <translation>Tome a oposição de novo.</translation>
    </message>
    <message>
        <source>Go forward on the other side once more, to f7.</source>
        <translation>Avance mais uma vez pelo outro lado, para f7.</translation>
    </message>
    <message>
        <source>Your king guards the pawn&apos;s last three squares, so it will become a queen. Advance the king first, and the pawn afterwards.</source>
        <translation>Seu rei guarda as três últimas casas do peão, então ele vai virar dama. Avance primeiro o rei, e depois o peão.</translation>
    </message>
    <message>
        <source>Now you are Black, and the opposition can save you. Take it.</source>
        <translation>Agora você joga de pretas, e a oposição pode salvar a partida. Tome-a.</translation>
    </message>
    <message>
        <source>The white king would go forward to c6, and clear the way for its pawn.</source>
        <translation>O rei branco avançaria para c6 e abriria caminho para o peão.</translation>
    </message>
    <message>
        <source>Keep the opposition.</source>
        <translation>Mantenha a oposição.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn.</source>
        <translation>Fique na frente do peão.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the white king on either side.</source>
        <translation>Recue reto, para poder encarar o rei branco de qualquer dos lados.</translation>
    </message>
    <message>
        <source>White would take the opposition on e6, and the pawn would become a queen.</source>
        <translation>As brancas tomariam a oposição em e6, e o peão viraria dama.</translation>
    </message>
    <message>
        <source>Take the opposition.</source>
        <translation>Tome a oposição.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn again.</source>
        <translation>Fique de novo na frente do peão.</translation>
    </message>
    <message>
        <source>Stalemate. Any other move would have lost the pawn, so White could not win.</source>
        <translation>Afogamento. Qualquer outro lance perderia o peão, então as brancas não podiam vencer.</translation>
    </message>
    <message>
        <source>You are Black, and this time the pawn is yours. Find the only move that wins.</source>
        <translation>Você joga de pretas, e desta vez o peão é seu. Ache o único lance que vence.</translation>
    </message>
    <message>
        <source>White would take the opposition on b2, and draw.</source>
        <translation>As brancas tomariam a oposição em b2 e empatariam.</translation>
    </message>
    <message>
        <source>The white king would stay in front of the pawn, and draw.</source>
        <translation>O rei branco ficaria na frente do peão e empataria.</translation>
    </message>
    <message>
        <source>White has given way. Move your king as far forward as it can go.</source>
        <translation>As brancas cederam. Avance o seu rei o máximo possível.</translation>
    </message>
    <message>
        <source>You took the opposition, and then went forward on the other side. Your king can now clear the way for the pawn.</source>
        <translation>Você tomou a oposição e depois avançou pelo outro lado. Agora o seu rei pode abrir caminho para o peão.</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or take it on its way. Two pawns against one can make a passed pawn. Advance to b6.</source>
        <translation>Um peão é passado quando nenhum peão inimigo pode bloqueá-lo ou capturá-lo no caminho. Dois peões contra um podem criar um peão passado. Avance para b6.</translation>
    </message>
    <message>
        <source>Your pawn is passed, and the king is outside its square. Push it.</source>
        <translation>Seu peão está passado, e o rei está fora do quadrado dele. Avance-o.</translation>
    </message>
    <message>
        <source>Where you have more pawns than your opponent, try to make a passed pawn.</source>
        <translation>Onde você tiver mais peões que o adversário, tente criar um peão passado.</translation>
    </message>
    <message>
        <source>When the enemy king is far away, you can give up pawns to make one passed pawn. Begin with the middle pawn.</source>
        <translation>Quando o rei inimigo está longe, você pode entregar peões para criar um passado. Comece pelo peão do meio.</translation>
    </message>
    <message>
        <source>The pawn on b7 guards a6, and so holds back your a-pawn. Offer another pawn, to draw it away.</source>
        <translation>O peão de b7 guarda a6, e assim segura o seu peão a. Ofereça outro peão, para desviá-lo.</translation>
    </message>
    <message>
        <source>Black would take back, and you would have no passed pawn.</source>
        <translation>As pretas recapturariam, e você ficaria sem peão passado.</translation>
    </message>
    <message>
        <source>Now push the pawn that nothing can stop.</source>
        <translation>Agora avance o peão que nada pode deter.</translation>
    </message>
    <message>
        <source>You gave two pawns, but the third becomes a queen in two more moves, long before any of Black&apos;s.</source>
        <translation>Você deu dois peões, mas o terceiro vira dama em mais dois lances, muito antes de qualquer peão preto.</translation>
    </message>
    <message>
        <source>Now you are Black. Offer a pawn at once, to get a passed pawn that the white king cannot catch.</source>
        <translation>Agora você joga de pretas. Ofereça já um peão, para obter um peão passado que o rei branco não alcance.</translation>
    </message>
    <message>
        <source>White would take it, and the king is close enough to catch your f-pawn.</source>
        <translation>As brancas o capturariam, e o rei está perto o bastante para alcançar o seu peão f.</translation>
    </message>
    <message>
        <source>Push your passed pawn.</source>
        <translation>Avance o seu peão passado.</translation>
    </message>
    <message>
        <source>Push it again.</source>
        <translation>Avance-o de novo.</translation>
    </message>
    <message>
        <source>You kept the pawn that was further from the white king.</source>
        <translation>Você ficou com o peão que estava mais longe do rei branco.</translation>
    </message>
    <message>
        <source>A king cannot cross a line that a rook guards. The black king wants to get in front of your pawn. Cut it off, with the rook to e1.</source>
        <translation>Um rei não pode cruzar uma linha guardada por uma torre. O rei preto quer ficar na frente do seu peão. Corte-o, levando a torre a e1.</translation>
    </message>
    <message>
        <source>Now your king can help the pawn forward. Move it to c5.</source>
        <translation>Agora o seu rei pode ajudar o peão a avançar. Leve-o a c5.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file, so its rook has to face your king and pawn alone.</source>
        <translation>O rei preto não pode cruzar a coluna e, então a torre dele tem de enfrentar sozinha o seu rei e o peão.</translation>
    </message>
    <message>
        <source>A rook can cut off a king along a rank too. Black&apos;s pawn needs its king&apos;s help. Separate them, with the rook to g5.</source>
        <translation>A torre também pode cortar um rei numa fileira. O peão preto precisa da ajuda do rei. Separe os dois, levando a torre a g5.</translation>
    </message>
    <message>
        <source>The black king would join its pawn, and you would have to give your rook for it.</source>
        <translation>O rei preto se juntaria ao peão, e você teria de dar a torre por ele.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it from the side.</source>
        <translation>O peão segue sozinho. Ataque-o pelo lado.</translation>
    </message>
    <message>
        <source>Now get behind it.</source>
        <translation>Agora fique atrás dele.</translation>
    </message>
    <message>
        <source>The king was too far away to defend its pawn. You can now mate with the king and the rook.</source>
        <translation>O rei estava longe demais para defender o peão. Agora você pode dar mate com rei e torre.</translation>
    </message>
    <message>
        <source>Now you are Black, and your king is far away. Find the only move that wins.</source>
        <translation>Agora você joga de pretas, e o seu rei está longe. Ache o único lance que vence.</translation>
    </message>
    <message>
        <source>The white king would come up to defend the pawn, and draw.</source>
        <translation>O rei branco viria defender o peão e empataria.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it.</source>
        <translation>O peão segue sozinho. Ataque-o.</translation>
    </message>
    <message>
        <source>The king would take your rook.</source>
        <translation>O rei capturaria a sua torre.</translation>
    </message>
    <message>
        <source>Stop it, and attack it at the same time.</source>
        <translation>Detenha-o e ataque-o ao mesmo tempo.</translation>
    </message>
    <message>
        <source>That wins too. The rook will go to g8, and take the pawn before the king arrives.</source>
        <translation>Isso também vence. A torre irá a g8 e capturará o peão antes que o rei chegue.</translation>
    </message>
    <message>
        <source>You cut off the king first, and so the pawn had no defender.</source>
        <translation>Você cortou o rei primeiro, e assim o peão ficou sem defensor.</translation>
    </message>
    <message>
        <source>Two openings are enough to begin with. For the first, move the king&apos;s pawn two squares.</source>
        <translation>Duas aberturas bastam para começar. Na primeira, avance o peão do rei duas casas.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight to f3.</source>
        <translation>Agora leve o cavalo do rei a f3.</translation>
    </message>
    <message>
        <source>It attacks a pawn and prepares to castle. This is still among the best ways to begin.</source>
        <translation>Ele ataca um peão e prepara o roque. Esse ainda é um dos melhores jeitos de começar.</translation>
    </message>
    <message>
        <source>The second is for defence. Move the king&apos;s pawn one square.</source>
        <translation>A segunda é para a defesa. Avance o peão do rei uma casa.</translation>
    </message>
    <message>
        <source>Now the queen&apos;s pawn, two squares.</source>
        <translation>Agora o peão da dama, duas casas.</translation>
    </message>
    <message>
        <source>And the pawn on the c-file, two squares.</source>
        <translation>E o peão da coluna c, duas casas.</translation>
    </message>
    <message>
        <source>Black can use the same three moves, which are then called the French defence. Do not keep to any one opening.</source>
        <translation>As pretas podem usar os mesmos três lances, que então se chamam defesa francesa. Não se prenda a uma só abertura.</translation>
    </message>
    <message>
        <source>This time open with the queen&apos;s pawn, two squares.</source>
        <translation>Desta vez abra com o peão da dama, duas casas.</translation>
    </message>
    <message>
        <source>Offer the c-pawn, to draw Black&apos;s pawn away from the centre.</source>
        <translation>Ofereça o peão c, para desviar o peão preto do centro.</translation>
    </message>
    <message>
        <source>That is the queen&apos;s gambit. Open your bishop&apos;s path to c4, with one step of the king&apos;s pawn.</source>
        <translation>Esse é o gambito da dama. Abra o caminho do seu bispo até c4, com um passo do peão do rei.</translation>
    </message>
    <message>
        <source>Black tries to keep the extra pawn. Undermine it with the a-pawn.</source>
        <translation>As pretas tentam manter o peão a mais. Mine o apoio dele com o peão a.</translation>
    </message>
    <message>
        <source>Take on b5.</source>
        <translation>Capture em b5.</translation>
    </message>
    <message>
        <source>The long diagonal is open now, with a rook at the end of it. Put your queen there.</source>
        <translation>Agora a grande diagonal está aberta, com uma torre no fim dela. Ponha a sua dama ali.</translation>
    </message>
    <message>
        <source>Black must lose a piece to save the rook. The pawn cannot safely be held, so this gambit risks nothing.</source>
        <translation>As pretas têm de perder uma peça para salvar a torre. Não dá para segurar o peão com segurança, então este gambito não arrisca nada.</translation>
    </message>
    <message>
        <source>A gambit gives a pawn at the start, to gain time or the centre. Open with the king&apos;s pawn.</source>
        <translation>Um gambito dá um peão no início, para ganhar tempo ou o centro. Abra com o peão do rei.</translation>
    </message>
    <message>
        <source>Offer the f-pawn, by moving it two squares.</source>
        <translation>Ofereça o peão f, avançando-o duas casas.</translation>
    </message>
    <message>
        <source>That is the king&apos;s gambit. Black&apos;s pawn has been drawn away from the centre. Now bring the king&apos;s bishop to c4.</source>
        <translation>Esse é o gambito do rei. O peão preto foi desviado do centro. Agora leve o bispo do rei a c4.</translation>
    </message>
    <message>
        <source>This is the bishop&apos;s gambit, and White invites the check. Step aside to f1.</source>
        <translation>Este é o gambito do bispo, e as brancas convidam ao xeque. Dê um passo ao lado, para f1.</translation>
    </message>
    <message>
        <source>Black would take on g3, and your king&apos;s side would fall to pieces.</source>
        <translation>As pretas capturariam em g3, e a sua ala do rei desmoronaria.</translation>
    </message>
    <message>
        <source>You can no longer castle, but the black queen is a target. Attack it with a knight.</source>
        <translation>Você não pode mais rocar, mas a dama preta é um alvo. Ataque-a com um cavalo.</translation>
    </message>
    <message>
        <source>The queen must move again, and White goes on to take the centre with the d-pawn.</source>
        <translation>A dama tem de se mover de novo, e as brancas seguem tomando o centro com o peão d.</translation>
    </message>
    <message>
        <source>The Muzio gives a whole knight for an attack. Open with the king&apos;s pawn.</source>
        <translation>O Muzio dá um cavalo inteiro por um ataque. Abra com o peão do rei.</translation>
    </message>
    <message>
        <source>Play the king&apos;s gambit: the pawn to f4.</source>
        <translation>Jogue o gambito do rei: o peão para f4.</translation>
    </message>
    <message>
        <source>Guard h4 against the queen&apos;s check, with a knight.</source>
        <translation>Guarde h4 contra o xeque de dama, com um cavalo.</translation>
    </message>
    <message>
        <source>Black holds on to the pawn. Aim the bishop at f7.</source>
        <translation>As pretas seguram o peão. Aponte o bispo para f7.</translation>
    </message>
    <message>
        <source>Your knight is attacked. Leave it there, and castle.</source>
        <translation>Seu cavalo está atacado. Deixe-o ali e faça o roque.</translation>
    </message>
    <message>
        <source>That is the Muzio. Take back with the queen.</source>
        <translation>Esse é o Muzio. Recapture com a dama.</translation>
    </message>
    <message>
        <source>Queen, rook and bishop all aim at f7, and Black has no piece in play. Black needs great care to survive.</source>
        <translation>Dama, torre e bispo miram f7, e as pretas não têm nenhuma peça em jogo. Elas precisam de muito cuidado para sobreviver.</translation>
    </message>
    <message>
        <source>The Salvio begins as the Muzio does, but keeps the knight. Open with the king&apos;s pawn.</source>
        <translation>O Salvio começa como o Muzio, mas conserva o cavalo. Abra com o peão do rei.</translation>
    </message>
    <message>
        <source>Offer the king&apos;s gambit.</source>
        <translation>Ofereça o gambito do rei.</translation>
    </message>
    <message>
        <source>Bring out the king&apos;s knight.</source>
        <translation>Desenvolva o cavalo do rei.</translation>
    </message>
    <message>
        <source>And the bishop, to c4.</source>
        <translation>E o bispo, para c4.</translation>
    </message>
    <message>
        <source>This time jump into the centre, and attack f7 a second time.</source>
        <translation>Desta vez salte para o centro e ataque f7 pela segunda vez.</translation>
    </message>
    <message>
        <source>That is the Salvio. The knight no longer guards h4, so your king must step aside, to f1.</source>
        <translation>Esse é o Salvio. O cavalo já não guarda h4, então o seu rei tem de dar um passo ao lado, para f1.</translation>
    </message>
    <message>
        <source>White threatens to take on f7, but now the white king is in danger too. The Cochrane gambit shows how.</source>
        <translation>As brancas ameaçam capturar em f7, mas agora o rei branco também corre perigo. O gambito Cochrane mostra como.</translation>
    </message>
    <message>
        <source>You are Black, against the Salvio. Do not stop to defend f7: give check with the queen.</source>
        <translation>Você joga de pretas, contra o Salvio. Não pare para defender f7: dê xeque com a dama.</translation>
    </message>
    <message>
        <source>Now push the f-pawn, to break open the king&apos;s shelter.</source>
        <translation>Agora avance o peão f, para arrombar o abrigo do rei.</translation>
    </message>
    <message>
        <source>That is the Cochrane gambit of the old books: Black lets f7 go, and attacks. Today the name is more often given to a knight&apos;s sacrifice on f7 in Petroff&apos;s defence.</source>
        <translation>Esse é o gambito Cochrane dos livros antigos: as pretas abrem mão de f7 e atacam. Hoje o nome é mais usado para um sacrifício de cavalo em f7 na defesa Petrov.</translation>
    </message>
</context>
<context>
    <name>mansubat.pgn</name>
    <message>
        <source>The bare king</source>
        <translation>O rei sozinho</translation>
    </message>
    <message>
        <source>Abu Na&apos;im&apos;s mate</source>
        <translation>O mate de Abu Na&apos;im</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond, the short win</source>
        <translation>O diamante de as-Suli, a vitória curta</translation>
    </message>
    <message>
        <source>Al-Adli&apos;s rook mate</source>
        <translation>O mate de torre de al-Adli</translation>
    </message>
    <message>
        <source>Dilaram&apos;s mate</source>
        <translation>O mate de Dilaram</translation>
    </message>
    <message>
        <source>Dilaram&apos;s legacy</source>
        <translation>O legado de Dilaram</translation>
    </message>
    <message>
        <source>The water wheel</source>
        <translation>A roda-d&apos;água</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond</source>
        <translation>O diamante de as-Suli</translation>
    </message>
    <message>
        <source>White bares the king in two.</source>
        <translation>As brancas deixam o rei sozinho em dois lances.</translation>
    </message>
    <message>
        <source>The black king is too far from a8 to bare yours in return. This example is modern, from Murray&apos;s history.</source>
        <translation>O rei preto está longe demais de a8 para também deixar o seu sozinho. Este exemplo é moderno, da história de Murray.</translation>
    </message>
    <message>
        <source>White mates in three. Black threatens mate too, so every move must be a check.</source>
        <translation>As brancas dão mate em três. As pretas também ameaçam mate, então todo lance tem de ser xeque.</translation>
    </message>
    <message>
        <source>Two pieces are given up to set the king where the last one mates. The problem is from the ninth century.</source>
        <translation>Duas peças são entregues para pôr o rei onde a última dá mate. O problema é do século IX.</translation>
    </message>
    <message>
        <source>White bares the king in four. Win the firzan in the corner, and keep your own out of the black king&apos;s reach.</source>
        <translation>As brancas deixam o rei sozinho em quatro lances. Ganhe o firzan do canto e mantenha o seu fora do alcance do rei preto.</translation>
    </message>
    <message>
        <source>With the black king on d5 instead, the same task takes twenty moves.</source>
        <translation>Com o rei preto em d5, a mesma tarefa leva vinte lances.</translation>
    </message>
    <message>
        <source>White mates in five. Even the firzan has a part to play.</source>
        <translation>As brancas dão mate em cinco. Até o firzan tem o seu papel.</translation>
    </message>
    <message>
        <source>Al-Adli wrote the first book on the game that we know of, in the ninth century.</source>
        <translation>Al-Adli escreveu, no século IX, o primeiro livro sobre o jogo de que temos notícia.</translation>
    </message>
    <message>
        <source>White mates in six. In the story, a prince had staked his wife Dilaram on this game, and she called out that he should give up both rooks.</source>
        <translation>As brancas dão mate em seis. Conta a história que um príncipe apostou nesta partida a esposa, Dilaram, e ela gritou que ele entregasse as duas torres.</translation>
    </message>
    <message>
        <source>Both rooks are gone, and Dilaram is saved. The problem is credited to as-Suli, in the tenth century.</source>
        <translation>As duas torres se foram, e Dilaram está salva. O problema é atribuído a as-Suli, no século X.</translation>
    </message>
    <message>
        <source>White mates in eight. The two knights drive the king across the board.</source>
        <translation>As brancas dão mate em oito. Os dois cavalos empurram o rei pelo tabuleiro.</translation>
    </message>
    <message>
        <source>The elephant&apos;s leap ends the hunt. We do not know who made this problem.</source>
        <translation>O salto do elefante encerra a caçada. Não sabemos quem compôs este problema.</translation>
    </message>
    <message>
        <source>Black mates in thirty-six. The two knights drive the king round the board, again and again. Every move is a check.</source>
        <translation>As pretas dão mate em trinta e seis. Os dois cavalos fazem o rei dar voltas e mais voltas no tabuleiro. Todo lance é xeque.</translation>
    </message>
    <message>
        <source>The king goes round as a wheel turns, while the knights clear away his defenders. This version was repaired in modern times.</source>
        <translation>O rei gira como uma roda, enquanto os cavalos eliminam os seus defensores. Esta versão foi corrigida em tempos modernos.</translation>
    </message>
    <message>
        <source>White bares the king in twenty. Your king must reach the firzan in the corner, without losing your own.</source>
        <translation>As brancas deixam o rei sozinho em vinte lances. Seu rei tem de chegar ao firzan do canto sem que você perca o seu.</translation>
    </message>
    <message>
        <source>As-Suli boasted that nobody could solve this without being shown. It took a thousand years.</source>
        <translation>As-Suli se gabava de que ninguém resolveria isto sem que lhe mostrassem como. Foram precisos mil anos.</translation>
    </message>
</context>
</TS>
