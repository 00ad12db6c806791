<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Главная</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>&amp;Доска анализа</translation>
    </message>
    <message>
        <source>Games and &amp;files</source>
        <translation>Партии и &amp;файлы</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>&amp;Выводы</translation>
    </message>
    <message>
        <source>&amp;Classics</source>
        <translation>&amp;Классика</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>New &amp;tab</source>
        <translation>Новая &amp;вкладка</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Открыть файл…</translation>
    </message>
    <message>
        <source>Open a web address…</source>
        <translation>Открыть веб-адрес…</translation>
    </message>
    <message>
        <source>Fetch o&amp;nline games…</source>
        <translation>Загрузить партии из с&amp;ети…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Мои партии</translation>
    </message>
    <message>
        <source>Replay a c&amp;lassic</source>
        <translation>Смотреть к&amp;лассику</translation>
    </message>
    <message>
        <source>Read a &amp;book…</source>
        <translation>Читать &amp;книгу…</translation>
    </message>
    <message>
        <source>Read the w&amp;hole book</source>
        <translation>&amp;Читать всю книгу</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить к&amp;ак…</translation>
    </message>
    <message>
        <source>Save a &amp;diagram…</source>
        <translation>Сохранить диа&amp;грамму…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Сох&amp;ранить как PDF…</translation>
    </message>
    <message>
        <source>Save as an animated &amp;GIF…</source>
        <translation>Сохранить как ан&amp;имацию GIF…</translation>
    </message>
    <message>
        <source>Save as a &amp;web page…</source>
        <translation>Сохранить как ве&amp;б-страницу…</translation>
    </message>
    <message>
        <source>Copy as c&amp;lean PGN</source>
        <translation>Копировать &amp;чистый PGN</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>Лис&amp;т заданий…</translation>
    </message>
    <message>
        <source>Merge f&amp;iles…</source>
        <translation>Объединить &amp;файлы…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>&amp;Закрыть вкладку</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Copy the game as PGN</source>
        <translation>&amp;Копировать партию как PGN</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Копировать по&amp;зицию как FEN</translation>
    </message>
    <message>
        <source>Copy a &amp;diagram</source>
        <translation>Копировать &amp;диаграмму</translation>
    </message>
    <message>
        <source>&amp;Paste a game or position</source>
        <translation>&amp;Вставить партию или позицию</translation>
    </message>
    <message>
        <source>Comment &amp;after the move</source>
        <translation>Комментарий пос&amp;ле хода</translation>
    </message>
    <message>
        <source>Comment &amp;before the move</source>
        <translation>Комментарий п&amp;еред ходом</translation>
    </message>
    <message>
        <source>&amp;Promote the variation</source>
        <translation>&amp;Повысить вариант</translation>
    </message>
    <message>
        <source>&amp;Demote the variation</source>
        <translation>По&amp;низить вариант</translation>
    </message>
    <message>
        <source>Make it the &amp;main line</source>
        <translation>&amp;Сделать главным</translation>
    </message>
    <message>
        <source>Delete the &amp;variation</source>
        <translation>&amp;Удалить вариант</translation>
    </message>
    <message>
        <source>Delete from this m&amp;ove on</source>
        <translation>Удалить с &amp;этого хода</translation>
    </message>
    <message>
        <source>&amp;Tags…</source>
        <translation>&amp;Теги…</translation>
    </message>
    <message>
        <source>&amp;Add a game to the file</source>
        <translation>&amp;Добавить партию в файл</translation>
    </message>
    <message>
        <source>&amp;Delete the game</source>
        <translation>Уда&amp;лить партию</translation>
    </message>
    <message>
        <source>Move the game &amp;up</source>
        <translation>Сдвинуть партию &amp;вверх</translation>
    </message>
    <message>
        <source>Move the game do&amp;wn</source>
        <translation>Сдвинуть партию в&amp;низ</translation>
    </message>
    <message>
        <source>Correct this &amp;move</source>
        <translation>&amp;Исправить этот ход</translation>
    </message>
    <message>
        <source>&amp;Insert two moves before this one</source>
        <translation>Вставить два &amp;хода перед этим</translation>
    </message>
    <message>
        <source>Print a diagram &amp;here</source>
        <translation>Печатать здесь диа&amp;грамму</translation>
    </message>
    <message>
        <source>&amp;Comments and symbols</source>
        <translation>&amp;Комментарии и знаки</translation>
    </message>
    <message>
        <source>&amp;Variations</source>
        <translation>&amp;Варианты</translation>
    </message>
    <message>
        <source>&amp;Engine notes</source>
        <translation>&amp;Заметки движка</translation>
    </message>
    <message>
        <source>Add games from other &amp;files…</source>
        <translation>Добавить партии из других &amp;файлов…</translation>
    </message>
    <message>
        <source>Change a &amp;tag…</source>
        <translation>Изменить &amp;тег…</translation>
    </message>
    <message>
        <source>Merge into &amp;one game</source>
        <translation>&amp;Слить в одну партию</translation>
    </message>
    <message>
        <source>Merge the du&amp;plicates</source>
        <translation>Слить ду&amp;бликаты</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая партия</translation>
    </message>
    <message>
        <source>Play the comp&amp;uter</source>
        <translation>Игра с &amp;компьютером</translation>
    </message>
    <message>
        <source>Play &amp;a friend</source>
        <translation>Игра с &amp;другом</translation>
    </message>
    <message>
        <source>Play onlin&amp;e</source>
        <translation>Игра по с&amp;ети</translation>
    </message>
    <message>
        <source>Play at &amp;odds</source>
        <translation>Игра с &amp;форой</translation>
    </message>
    <message>
        <source>Play shatranj</source>
        <translation>Игра в шатрандж</translation>
    </message>
    <message>
        <source>Play four-handed chaturanga</source>
        <translation>Чатуранга вчетвером</translation>
    </message>
    <message>
        <source>&amp;Watch two computers</source>
        <translation>Партия дву&amp;х компьютеров</translation>
    </message>
    <message>
        <source>The &amp;ladder</source>
        <translation>&amp;Лестница</translation>
    </message>
    <message>
        <source>&amp;J&apos;adoube</source>
        <translation>П&amp;оправляю</translation>
    </message>
    <message>
        <source>Demand mate &amp;in fifty</source>
        <translation>Потребовать &amp;мат за 50 ходов</translation>
    </message>
    <message>
        <source>Point out a setup mista&amp;ke</source>
        <translation>Указать на о&amp;шибку расстановки</translation>
    </message>
    <message>
        <source>Demand mate</source>
        <translation>Требую мат</translation>
    </message>
    <message>
        <source>Setup mistake</source>
        <translation>Не так стоят</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>&amp;Играть отсюда</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>Р&amp;асставить позицию…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Реванш</translation>
    </message>
    <message>
        <source>Ne&amp;xt challenge</source>
        <translation>Следую&amp;щий вызов</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Вернуть ход</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>Предложить ни&amp;чью</translation>
    </message>
    <message>
        <source>&amp;Claim a draw</source>
        <translation>По&amp;требовать ничью</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Сдаться</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Па&amp;уза</translation>
    </message>
    <message>
        <source>&amp;Search the games</source>
        <translation>&amp;Искать партии</translation>
    </message>
    <message>
        <source>Find this &amp;position</source>
        <translation>Найти эту &amp;позицию</translation>
    </message>
    <message>
        <source>Find this &amp;material</source>
        <translation>Найти такой &amp;материал</translation>
    </message>
    <message>
        <source>Find &amp;duplicates</source>
        <translation>Найти &amp;дубликаты</translation>
    </message>
    <message>
        <source>&amp;Clear the filter</source>
        <translation>&amp;Сбросить фильтр</translation>
    </message>
    <message>
        <source>E&amp;xport the listed games…</source>
        <translation>&amp;Экспорт партий из списка…</translation>
    </message>
    <message>
        <source>A p&amp;layer&apos;s results and openings</source>
        <translation>&amp;Результаты и дебюты игрока</translation>
    </message>
    <message>
        <source>Opening &amp;explorer</source>
        <translation>Дерево де&amp;бютов</translation>
    </message>
    <message>
        <source>Choose a &amp;reference file…</source>
        <translation>Выбрать справочный &amp;файл…</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>What does that move &amp;threaten?</source>
        <translation>&amp;Чем грозит этот ход?</translation>
    </message>
    <message>
        <source>Add the engine&apos;s &amp;best line</source>
        <translation>Добавить &amp;лучший вариант движка</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Разобрать партию</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>&amp;Walk through the key moments</source>
        <translation>Пройти &amp;ключевые моменты</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Моменты</translation>
    </message>
    <message>
        <source>Review the l&amp;isted games…</source>
        <translation>Разобрать партии из с&amp;писка…</translation>
    </message>
    <message>
        <source>Insights from this &amp;file</source>
        <translation>&amp;Выводы по этому файлу</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Show the ter&amp;ms for this position</source>
        <translation>&amp;Термины для этой позиции</translation>
    </message>
    <message>
        <source>What would &amp;people play here?</source>
        <translation>Как здесь сыграли бы л&amp;юди?</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Движки…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Учёба</translation>
    </message>
    <message>
        <source>&amp;Guess the moves of this game</source>
        <translation>У&amp;гадать ходы этой партии</translation>
    </message>
    <message>
        <source>Gl&amp;ossary</source>
        <translation>&amp;Словарь</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Тренинг</translation>
    </message>
    <message>
        <source>Solve &amp;puzzles</source>
        <translation>Решать &amp;задачи</translation>
    </message>
    <message>
        <source>Start a timed r&amp;un</source>
        <translation>Начать &amp;спринт</translation>
    </message>
    <message>
        <source>&amp;Open a file of puzzles…</source>
        <translation>&amp;Открыть файл задач…</translation>
    </message>
    <message>
        <source>Practise your &amp;mistakes</source>
        <translation>Работа над о&amp;шибками</translation>
    </message>
    <message>
        <source>Practise the puzzles that you mi&amp;ssed</source>
        <translation>Повторить &amp;нерешённые задачи</translation>
    </message>
    <message>
        <source>Open a &amp;repertoire…</source>
        <translation>Открыть &amp;репертуар…</translation>
    </message>
    <message>
        <source>Train this &amp;file as a repertoire</source>
        <translation>Учить этот &amp;файл как репертуар</translation>
    </message>
    <message>
        <source>Essential &amp;endings</source>
        <translation>Основные &amp;эндшпили</translation>
    </message>
    <message>
        <source>Choose the endgame ta&amp;bles…</source>
        <translation>Выбрать эндшпильные та&amp;блицы…</translation>
    </message>
    <message>
        <source>&amp;Your progress</source>
        <translation>&amp;Ваш прогресс</translation>
    </message>
    <message>
        <source>E&amp;xport your progress…</source>
        <translation>Э&amp;кспорт прогресса…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Импорт прогресса…</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Начало партии</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>&amp;Предыдущий ход</translation>
    </message>
    <message>
        <source>Aut&amp;oplay</source>
        <translation>&amp;Автопоказ</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Следующий ход</translation>
    </message>
    <message>
        <source>&amp;End of the line</source>
        <translation>К&amp;онец варианта</translation>
    </message>
    <message>
        <source>Previous choice at a branch</source>
        <translation>Предыдущий ход на развилке</translation>
    </message>
    <message>
        <source>Next choice at a branch</source>
        <translation>Следующий ход на развилке</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Предыдущая партия</translation>
    </message>
    <message>
        <source>Next &amp;game</source>
        <translation>Следующая па&amp;ртия</translation>
    </message>
    <message>
        <source>Next &amp;unclear move in a book</source>
        <translation>Следующий не&amp;ясный ход в книге</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The key that flips the board. It must not be the letter of a piece.</extracomment>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>&amp;Перевернуть доску</translation>
    </message>
    <message>
        <source>Fo&amp;ld or unfold the variation</source>
        <translation>&amp;Свернуть или развернуть вариант</translation>
    </message>
    <message>
        <source>Fold all variations</source>
        <translation>Свернуть все варианты</translation>
    </message>
    <message>
        <source>Unfold all variations</source>
        <translation>Развернуть все варианты</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Предыдущая вкладка</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Следующая вкладка</translation>
    </message>
    <message>
        <source>&amp;Type a move</source>
        <translation>&amp;Ввести ход</translation>
    </message>
    <message>
        <source>Square &amp;cursor</source>
        <translation>&amp;Курсор на доске</translation>
    </message>
    <message>
        <source>Read the last &amp;move</source>
        <translation>Прочитать последний &amp;ход</translation>
    </message>
    <message>
        <source>Read where the pieces &amp;stand</source>
        <translation>Прочитать, где стоят &amp;фигуры</translation>
    </message>
    <message>
        <source>Read the c&amp;locks</source>
        <translation>Прочитать время на &amp;часах</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Rules of shatranj and chaturanga</source>
        <translation>&amp;Правила шатранджа и чатуранги</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>&amp;About Adoube</source>
        <translation>&amp;Об Adoube</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>a narrow button</comment>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <comment>a narrow button</comment>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>&amp;Copy to a collection…</source>
        <translation>К&amp;опировать в коллекцию…</translation>
    </message>
    <message>
        <source>&amp;Move to a collection…</source>
        <translation>&amp;Переместить в коллекцию…</translation>
    </message>
</context>
<context>
    <name>BoardColors</name>
    <message>
        <source>Walnut</source>
        <translation>Орех</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёная</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синяя</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Серая</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Розовая</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Replay a classic</source>
        <translation>Смотреть классику</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Won with White</source>
        <translation>Победа белыми</translation>
    </message>
    <message>
        <source>Lost with White</source>
        <translation>Поражение белыми</translation>
    </message>
    <message>
        <source>Won with Black</source>
        <translation>Победа чёрными</translation>
    </message>
    <message>
        <source>Lost with Black</source>
        <translation>Поражение чёрными</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Урок %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Пройден</translation>
    </message>
    <message>
        <source>Within fifty moves</source>
        <translation>За пятьдесят ходов</translation>
    </message>
    <message>
        <source>Your best: mate in %1</source>
        <translation>Ваш рекорд: мат в %1</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Старые книги</translation>
    </message>
    <message>
        <source>Read on from your place</source>
        <translation>Продолжить чтение</translation>
    </message>
    <message>
        <source>Read a book…</source>
        <translation>Читать книгу…</translation>
    </message>
    <message>
        <source>A text file in descriptive notation, beside a board</source>
        <translation>Текст в описательной нотации рядом с доской</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Adoube reads PGN files of any size, archives of them, and old books in descriptive notation. You can also drop a file on this window.</source>
        <translation>Adoube читает файлы PGN любого размера, их архивы и старые книги в описательной нотации. Файл можно просто перетащить в это окно.</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Chess diagram</source>
        <translation>Шахматная диаграмма</translation>
    </message>
    <message>
        <source>Drawn by Adoube</source>
        <translation>Нарисовано в Adoube</translation>
    </message>
</context>
<context>
    <name>ExerciseNames</name>
    <message>
        <source>Mate with the queen</source>
        <translation>Мат ферзём</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Мат ладьёй</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Два слона</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Слон и конь</translation>
    </message>
    <message>
        <source>Keep your queen a knight&apos;s move from the black king, and follow it until it is on the edge. Leave it two squares there, to avoid stalemate. Then bring up your king, and mate.</source>
        <translation>Держите ферзя на расстоянии хода коня от чёрного короля, пока тот не окажется на краю. Оставьте ему там два поля, чтобы не было пата. Затем подведите своего короля и ставьте мат.</translation>
    </message>
    <message>
        <source>Cut the black king off with your rook, and bring up your king. When the kings face each other, check to drive it back a line. If they do not, make a waiting move with the rook.</source>
        <translation>Отрежьте чёрного короля ладьёй и подведите своего. Когда короли стоят друг против друга, оттесните его шахом на одну линию. Если нет, сделайте выжидательный ход ладьёй.</translation>
    </message>
    <message>
        <source>Put your bishops side by side, where they bar the black king&apos;s way. Bring up your king, and take one diagonal after another until the black king is in a corner. Beware of stalemate.</source>
        <translation>Поставьте слонов рядом, чтобы преградить путь чёрному королю. Подведите своего короля и отнимайте диагональ за диагональю, пока чёрный не окажется в углу. Остерегайтесь пата.</translation>
    </message>
    <message>
        <source>You can force mate only in a corner of your bishop&apos;s colour. Drive the king to the edge with all three pieces. Then move it along the edge: your knight takes the squares that the bishop cannot.</source>
        <translation>Мат форсируется только в углу цвета вашего слона. Тремя фигурами оттесните короля на край. Затем гоните его вдоль края: конь отнимает поля, недоступные слону.</translation>
    </message>
    <message>
        <source>Try to win it within fifty moves.</source>
        <translation>Постарайтесь выиграть за пятьдесят ходов.</translation>
    </message>
    <message>
        <source>Hold the draw.</source>
        <translation>Удержите ничью.</translation>
    </message>
    <message>
        <source>Guess Morphy&apos;s move</source>
        <translation>Угадайте ход Морфи</translation>
    </message>
    <message>
        <source>Guess the move</source>
        <translation>Угадайте ход</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>С первой попытки: %1 из %2</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Урок %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Решено: %1</translation>
    </message>
    <message>
        <source>Misses left: %1</source>
        <translation>Промахов в запасе: %1</translation>
    </message>
    <message>
        <source>Still to do: %L1</source>
        <translation>Осталось: %L1</translation>
    </message>
    <message>
        <source>Your rating: about %1</source>
        <translation>Ваш рейтинг: около %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ваш рейтинг: %1</translation>
    </message>
    <message>
        <source>Look for this: %1.</source>
        <translation>Ищите эту тему: %1.</translation>
    </message>
    <message>
        <source>Practice: play the same moves again, from memory.</source>
        <translation>Повторение: сыграйте те же ходы по памяти.</translation>
    </message>
    <message>
        <source>What did %1 play?</source>
        <translation>Угадайте ход. Играет: %1.</translation>
    </message>
    <message>
        <source>%1 played %2 here. Find a better move.</source>
        <translation>%1 сыграли здесь %2. Найдите ход лучше.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Продолжайте.</translation>
    </message>
    <message>
        <source>Now use what you have learned, in a position from a game. %1 is to move. Find the best move.</source>
        <translation>Теперь примените изученное в позиции из партии. %1 начинают. Найдите лучший ход.</translation>
    </message>
    <message>
        <source>%1 to move. Find the best move.</source>
        <translation>%1 начинают. Найдите лучший ход.</translation>
    </message>
    <message>
        <source>A new move: play %1.</source>
        <translation>Новый ход: сыграйте %1.</translation>
    </message>
    <message>
        <source>What do you play here?</source>
        <translation>Что вы здесь играете?</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Это был последний ход.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Эта позиция ещё вернётся.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Решено.</translation>
    </message>
    <message>
        <source>This puzzle will come back tomorrow.</source>
        <translation>Эта задача вернётся завтра.</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>Рейтинг около %1</translation>
    </message>
    <message>
        <source>You have %1. Win this ending.</source>
        <translation>%1 — ваши. Выиграйте этот эндшпиль.</translation>
    </message>
    <message>
        <source>You have %1. Hold the draw.</source>
        <translation>%1 — ваши. Удержите ничью.</translation>
    </message>
    <message>
        <source>The win has slipped away. Start again, and follow the method.</source>
        <translation>Выигрыш упущен. Начните заново и следуйте методу.</translation>
    </message>
    <message>
        <source>The draw has slipped away. Start again, and follow the method.</source>
        <translation>Ничья упущена. Начните заново и следуйте методу.</translation>
    </message>
    <message>
        <source>That was with help. Start again, and it counts once you do it alone.</source>
        <translation>Это было с подсказкой. Начните заново: зачёт будет, когда справитесь сами.</translation>
    </message>
    <message>
        <source>You have won the ending.</source>
        <translation>Вы выиграли эндшпиль.</translation>
    </message>
    <message>
        <source>You have held the draw.</source>
        <translation>Вы удержали ничью.</translation>
    </message>
    <message>
        <source>That was the last lesson. Puzzles and endings under Train will take you further.</source>
        <translation>Это был последний урок. Дальше вам помогут задачи и эндшпили в разделе «Тренинг».</translation>
    </message>
    <message>
        <source>Next comes lesson %1: %2.</source>
        <translation>Далее урок %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The run is over. You solved %n puzzle(s).</source>
        <translation>
            <numerusform>Спринт окончен. Вы решили %n задачу.</numerusform>
            <numerusform>Спринт окончен. Вы решили %n задачи.</numerusform>
            <numerusform>Спринт окончен. Вы решили %n задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any that you missed will come back tomorrow.</source>
        <translation>Нерешённые вернутся завтра.</translation>
    </message>
    <message>
        <source>That was the last of these puzzles.</source>
        <translation>Это была последняя из этих задач.</translation>
    </message>
    <message>
        <source>That is all for now. Each card comes back when it is due.</source>
        <translation>Пока всё. Каждая карточка вернётся в свой срок.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Next ending</source>
        <translation>Другой эндшпиль</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Back to the history</source>
        <translation>Назад к истории</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Другая задача</translation>
    </message>
    <message>
        <source>Not %1. The move is %2.</source>
        <translation>Не %1. Правильно %2.</translation>
    </message>
    <message>
        <source>That is right too.</source>
        <translation>Это тоже верно.</translation>
    </message>
    <message>
        <source>%1 is not in your repertoire. Try again.</source>
        <translation>Хода %1 нет в вашем репертуаре. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>%1 is in your repertoire too, but this line goes on with %2. Play that now.</source>
        <translation>%1 тоже есть в вашем репертуаре, но в этом варианте идёт %2. Сыграйте так.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 сохраняет выигрыш.</translation>
    </message>
    <message>
        <source>%1 holds the draw.</source>
        <translation>%1 удерживает ничью.</translation>
    </message>
    <message>
        <source>%1 throws away the win.</source>
        <translation>%1 упускает выигрыш.</translation>
    </message>
    <message>
        <source>%1 throws away the draw.</source>
        <translation>%1 упускает ничью.</translation>
    </message>
    <message>
        <source>It is met by %1.</source>
        <translation>На это следует %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Верно: %1.</translation>
    </message>
    <message>
        <source>%1 has been played for you.</source>
        <translation>За вас сыграно %1.</translation>
    </message>
    <message>
        <source>%1 is as good, and counts. The game went %2.</source>
        <translation>%1 не хуже и засчитывается. В партии было %2.</translation>
    </message>
    <message>
        <source>%1 is as good as %2.</source>
        <translation>%1 не хуже, чем %2.</translation>
    </message>
    <message>
        <source>Not %1: the game went %2.</source>
        <translation>Не %1: в партии было %2.</translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation>%1 не годится: %2</translation>
    </message>
    <message>
        <source>%1 is met by %2. There is something better.</source>
        <translation>На %1 следует %2. Есть ход лучше.</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Не этот ход. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>%1 is not good enough. Try again.</source>
        <translation>%1 недостаточно сильно. Попробуйте ещё раз.</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Chess files</source>
        <translation>Шахматные файлы</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>Файлы PGN</translation>
    </message>
</context>
<context>
    <name>FourHandedLabels</name>
    <message>
        <source>triumph</source>
        <translation>триумф</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>трон</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>обмен</translation>
    </message>
</context>
<context>
    <name>FourHandedStep</name>
    <message>
        <source>Four armies</source>
        <translation>Четыре армии</translation>
    </message>
    <message>
        <source>You are Red, and your partner Yellow sits opposite. Each army&apos;s pawns go one square at a time, away from its own edge. Move the pawn from g4 to f4.</source>
        <translation>Вы играете Красными, а ваш партнёр, Жёлтые, сидит напротив. Пешки каждой армии идут на одно поле, прочь от своего края. Пойдите пешкой с g4 на f4.</translation>
    </message>
    <message>
        <source>Green moves next, then Yellow, then Black.</source>
        <translation>Затем ходят Зелёные, потом Жёлтые, потом Чёрные.</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>Лодка</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally, over anything. Leap from h1 to f3.</source>
        <translation>Лодка прыгает ровно на два поля по диагонали, через любые фигуры. Прыгните с h1 на f3.</translation>
    </message>
    <message>
        <source>From there it attacks Green&apos;s king. Every boat can do this on its first move, so look to your own king too.</source>
        <translation>Оттуда она нападает на короля Зелёных. Так может первым ходом любая лодка, поэтому берегите и своего короля.</translation>
    </message>
    <message>
        <source>The elephant and the horse</source>
        <translation>Слон и конь</translation>
    </message>
    <message>
        <source>The elephant moves as a rook does, and the horse as a knight. Take Green&apos;s horse.</source>
        <translation>Слон ходит как ладья, а конь — как обычно. Возьмите коня Зелёных.</translation>
    </message>
    <message>
        <source>You may take any enemy piece, but never your partner&apos;s.</source>
        <translation>Брать можно любую фигуру противника, но не партнёра.</translation>
    </message>
    <message>
        <source>Taking a king</source>
        <translation>Взятие короля</translation>
    </message>
    <message>
        <source>Nobody calls check, and a king is taken like any other piece. Take Green&apos;s king.</source>
        <translation>Шах не объявляют, и короля берут, как любую фигуру. Возьмите короля Зелёных.</translation>
    </message>
    <message>
        <source>Green is frozen now. Its pieces stay on the board, but cannot move.</source>
        <translation>Теперь Зелёные скованы. Их фигуры остаются на доске, но ходить не могут.</translation>
    </message>
    <message>
        <source>The throne</source>
        <translation>Трон</translation>
    </message>
    <message>
        <source>Your partner has lost its king. A king&apos;s first square is his throne. Step onto Yellow&apos;s, on a5.</source>
        <translation>Ваш партнёр потерял короля. Начальное поле короля — его трон. Встаньте на трон Жёлтых, на a5.</translation>
    </message>
    <message>
        <source>Yellow&apos;s pieces wake, and you move them in Yellow&apos;s turn.</source>
        <translation>Фигуры Жёлтых оживают, и в их очередь ходите вы.</translation>
    </message>
    <message>
        <source>The exchange of kings</source>
        <translation>Обмен королями</translation>
    </message>
    <message>
        <source>There is another way to help your partner. Take Black&apos;s king.</source>
        <translation>Партнёру можно помочь и иначе. Возьмите короля Чёрных.</translation>
    </message>
    <message>
        <source>You may then free both captive kings, as here, or keep yours. The exchange can be made once in a game.</source>
        <translation>После этого можно освободить обоих пленных королей, как здесь, или оставить пленника себе. Обмен возможен раз за партию.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph</source>
        <translation>Триумф лодки</translation>
    </message>
    <message>
        <source>Three boats lie side by side. Complete the square with yours.</source>
        <translation>Три лодки стоят рядом. Замкните квадрат своей.</translation>
    </message>
    <message>
        <source>The boat that completes the square wins both enemy boats.</source>
        <translation>Лодка, замкнувшая квадрат, забирает обе лодки противника.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>Once an army has lost a pawn, its others may reach the far edge. Move your pawn to a6.</source>
        <translation>Когда армия потеряла пешку, остальные могут дойти до дальнего края. Пойдите пешкой на a6.</translation>
    </message>
    <message>
        <source>It becomes an elephant where an elephant began, and a horse where a horse began, counting from either corner.</source>
        <translation>Она становится слоном там, где начинал слон, и конём там, где начинал конь, считая от любого угла.</translation>
    </message>
    <message>
        <source>Winning, and the die</source>
        <translation>Победа и кость</translation>
    </message>
    <message>
        <source>Green&apos;s king is gone already. Take the other one, and your side has won.</source>
        <translation>Король Зелёных уже взят. Возьмите второго, и ваша сторона победит.</translation>
    </message>
    <message>
        <source>You can also play with a die, which says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Можно играть и с костью, которая указывает, чем ходить: 5 — король или пешка, 4 — слон, 3 — конь, 2 — лодка.</translation>
    </message>
</context>
<context>
    <name>FourHandedWords</name>
    <message>
        <source>Four-handed chaturanga</source>
        <translation>Чатуранга вчетвером</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красные</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёные</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Red and Yellow</source>
        <translation>Красные и Жёлтые</translation>
    </message>
    <message>
        <source>Green and Black</source>
        <translation>Зелёные и Чёрные</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>пешка</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>лодка</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>конь</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>слон</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <extracomment>%1 is an army, such as Red, and %2 is a piece, such as boat.</extracomment>
        <translation>%2 (%1)</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Слабый</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Сильный</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>A 2 moves the boat.</source>
        <translation>Выпало 2: ходит лодка.</translation>
    </message>
    <message>
        <source>A 3 moves a horse.</source>
        <translation>Выпало 3: ходит конь.</translation>
    </message>
    <message>
        <source>A 4 moves an elephant.</source>
        <translation>Выпало 4: ходит слон.</translation>
    </message>
    <message>
        <source>A 5 moves the king or a pawn.</source>
        <translation>Выпало 5: ходит король или пешка.</translation>
    </message>
    <message>
        <source>A pawn goes one square towards its partner&apos;s edge, and takes diagonally ahead.</source>
        <translation>Пешка идёт на одно поле к краю партнёра, а бьёт вперёд по диагонали.</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally.</source>
        <translation>Лодка прыгает ровно на два поля по диагонали.</translation>
    </message>
    <message>
        <source>A horse leaps as a knight does.</source>
        <translation>Конь ходит так же, как в шахматах.</translation>
    </message>
    <message>
        <source>An elephant moves as a rook does, and cannot jump.</source>
        <translation>Слон ходит как ладья и не может перепрыгивать.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Король ходит на одно поле.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Сейчас ходят %1.</translation>
    </message>
    <message>
        <source>A partner&apos;s piece cannot be taken.</source>
        <translation>Фигуру партнёра брать нельзя.</translation>
    </message>
    <message>
        <source>No pawn may reach the far edge while its army still has all four.</source>
        <translation>Пешка не может встать на дальний край, пока у её армии целы все четыре.</translation>
    </message>
    <message>
        <source>%1 throws a %2, cannot use it, and passes.</source>
        <translation>%1 выбрасывают %2, пойти не могут и пропускают ход.</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4.</source>
        <translation>%1 с %2 бьёт на %4, с доски уходит %3.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3.</source>
        <translation>%1 с %2 на %3.</translation>
    </message>
    <message>
        <source>The kings are exchanged: both captives go home, and their armies move again. This can happen only once in a game.</source>
        <translation>Обмен королями: оба пленника возвращаются домой, и их армии снова ходят. Это возможно лишь раз за партию.</translation>
    </message>
    <message>
        <source>%1 has lost its king. Its throne is mounted, so %2 moves for it.</source>
        <translation>%1 потеряли короля. На их трон взошёл партнёр, поэтому за них ходят %2.</translation>
    </message>
    <message>
        <source>%1 has lost its king, and is frozen. It moves again if %2&apos;s king reaches its throne on %3.</source>
        <translation>%1 потеряли короля и скованы. Они оживут, если %2 приведут своего короля на их трон на %3.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph! It has completed a block of all four boats, and so wins both enemy boats.</source>
        <translation>Триумф лодки! Она замкнула квадрат из четырёх лодок и забирает обе лодки противника.</translation>
    </message>
    <message>
        <source>%1&apos;s king has mounted %2&apos;s throne. From now on %2 is never frozen, and without a king %1 moves for it.</source>
        <translation>%1 возвели короля на трон партнёра. Теперь %2 не будут скованы: если они без короля, за них ходят %1.</translation>
    </message>
    <message>
        <source>The king has entered %1&apos;s throne. The first to do so wins a stake, but nothing else changes.</source>
        <translation>%1 пустили на свой трон чужого короля. Кто взошёл первым, получает ставку, но больше ничего не меняется.</translation>
    </message>
    <message>
        <source>The pawn becomes a horse.</source>
        <translation>Пешка становится конём.</translation>
    </message>
    <message>
        <source>The pawn becomes an elephant.</source>
        <translation>Пешка становится слоном.</translation>
    </message>
    <message>
        <source>On a corner or a middle square of the edge, a pawn stays a pawn.</source>
        <translation>В углу и на средних полях края пешка остаётся пешкой.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 победили</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Both enemy kings have been taken.</source>
        <translation>Оба короля противника взяты.</translation>
    </message>
    <message>
        <source>Only kings are left.</source>
        <translation>Остались одни короли.</translation>
    </message>
    <message>
        <source>No army can move.</source>
        <translation>Ни одна армия не может ходить.</translation>
    </message>
    <message>
        <source>Two hundred moves have passed without a capture or a pawn move.</source>
        <translation>Сделано двести ходов без взятий и движения пешек.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>Позиция повторилась три раза.</translation>
    </message>
    <message>
        <source>The other side has resigned.</source>
        <translation>Другая сторона сдалась.</translation>
    </message>
    <message>
        <source>The players have agreed to a draw.</source>
        <translation>Игроки согласились на ничью.</translation>
    </message>
    <message>
        <source>%1 has more than one king.</source>
        <translation>%1 имеют больше одного короля.</translation>
    </message>
    <message>
        <source>%1 has more than one boat.</source>
        <translation>%1 имеют больше одной лодки.</translation>
    </message>
    <message>
        <source>%1 has more than four pawns.</source>
        <translation>%1 имеют больше четырёх пешек.</translation>
    </message>
    <message>
        <source>%1 has more than eight pieces.</source>
        <translation>%1 имеют больше восьми фигур.</translation>
    </message>
    <message>
        <source>%1 has a pawn on its own edge of the board.</source>
        <translation>%1 имеют пешку на своём краю доски.</translation>
    </message>
    <message>
        <source>%1 is to move, but has no move.</source>
        <translation>%1 должны ходить, но ходов у них нет.</translation>
    </message>
    <message>
        <source>There is no king on the board.</source>
        <translation>На доске нет ни одного короля.</translation>
    </message>
    <message>
        <source>The first field must be eight ranks of eight squares, with pieces such as rK.</source>
        <translation>В первом поле должно быть восемь рядов по восемь клеток с фигурами вида rK.</translation>
    </message>
    <message>
        <source>The second field must be the army to move: r, g, y or b.</source>
        <translation>Во втором поле должна быть армия, которая ходит: r, g, y или b.</translation>
    </message>
    <message>
        <source>The third field must list the mounted thrones, or be a dash.</source>
        <translation>В третьем поле должен быть список занятых тронов или прочерк.</translation>
    </message>
    <message>
        <source>The fourth field must be x or a dash.</source>
        <translation>В четвёртом поле должен быть x или прочерк.</translation>
    </message>
    <message>
        <source>The last two fields must be the count of quiet moves and the round.</source>
        <translation>В двух последних полях должны быть число тихих ходов и номер круга.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>The record has no Variant tag that says “Four-handed chaturanga”.</source>
        <translation>В записи нет тега Variant со значением «Four-handed chaturanga».</translation>
    </message>
    <message>
        <source>The record is from a later version of Adoube.</source>
        <translation>Запись сделана в более новой версии Adoube.</translation>
    </message>
    <message>
        <source>The tag “%1” cannot be read.</source>
        <translation>Не удаётся прочитать тег «%1».</translation>
    </message>
    <message>
        <source>“%1” does not say what the pawn becomes.</source>
        <translation>В ходе «%1» не указано, во что превращается пешка.</translation>
    </message>
    <message>
        <source>“%1” has no throw, although the game has a die.</source>
        <translation>В ходе «%1» нет броска, хотя партия играется с костью.</translation>
    </message>
    <message>
        <source>“%1” needs a die, which the game does not have.</source>
        <translation>Для хода «%1» нужна кость, а партия играется без неё.</translation>
    </message>
    <message>
        <source>In “%1”, the throw does not allow that piece to move.</source>
        <translation>В ходе «%1» бросок не позволяет ходить этой фигурой.</translation>
    </message>
    <message>
        <source>“%1” passes, although the throw can be used.</source>
        <translation>«%1» — пропуск хода, хотя бросок можно использовать.</translation>
    </message>
    <message>
        <source>A comment is never closed.</source>
        <translation>Комментарий не закрыт.</translation>
    </message>
    <message>
        <source>A variation is never closed.</source>
        <translation>Вариант не закрыт.</translation>
    </message>
    <message>
        <source>No variation can begin or end here.</source>
        <translation>Здесь вариант не может начаться или закончиться.</translation>
    </message>
    <message>
        <source>“%1” follows the result. A record holds only one game.</source>
        <translation>«%1» стоит после результата. В записи может быть только одна партия.</translation>
    </message>
    <message>
        <source>The record is too large, or its variations are too deep.</source>
        <translation>Запись слишком велика, или её варианты слишком глубоки.</translation>
    </message>
</context>
<context>
    <name>GameLabels</name>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Доска анализа</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a full date, in which d is the day, MMMM the name of the month and yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Шахматы-960</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Шатрандж</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Мат.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Пат.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Никто не может поставить мат.</translation>
    </message>
    <message>
        <source>The same position has occurred five times.</source>
        <translation>Позиция повторилась пять раз.</translation>
    </message>
    <message>
        <source>Seventy-five moves have passed without a capture or a pawn move.</source>
        <translation>Сделано семьдесят пять ходов без взятий и движения пешек.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>Позиция повторилась три раза.</translation>
    </message>
    <message>
        <source>Fifty moves have passed without a capture or a pawn move.</source>
        <translation>Сделано пятьдесят ходов без взятий и движения пешек.</translation>
    </message>
    <message>
        <source>The players agree to a draw.</source>
        <translation>Игроки согласились на ничью.</translation>
    </message>
    <message>
        <source>The capped piece has been captured.</source>
        <translation>Меченая фигура взята.</translation>
    </message>
    <message>
        <source>Checkmate, but not in the agreed way.</source>
        <translation>Мат, но не тот, о котором условились.</translation>
    </message>
    <message>
        <source>No mate was given within fifty moves of the demand.</source>
        <translation>За пятьдесят ходов после требования мат не поставлен.</translation>
    </message>
    <message>
        <source>Black&apos;s king is bare.</source>
        <translation>Чёрный король оголён.</translation>
    </message>
    <message>
        <source>White&apos;s king is bare.</source>
        <translation>Белый король оголён.</translation>
    </message>
    <message>
        <source>Both kings are bare.</source>
        <translation>Оба короля оголены.</translation>
    </message>
    <message>
        <source>Seventy moves have passed without a capture or a pawn move.</source>
        <translation>Сделано семьдесят ходов без взятий и движения пешек.</translation>
    </message>
    <message>
        <source>A player has left the game.</source>
        <translation>Игрок покинул партию.</translation>
    </message>
    <message>
        <source>The game was called off, and does not count.</source>
        <translation>Партия отменена и не засчитывается.</translation>
    </message>
    <message>
        <source>The server has ended the game.</source>
        <translation>Сервер завершил партию.</translation>
    </message>
    <message>
        <source>A player resigns, but the other side cannot mate.</source>
        <translation>Игрок сдался, но соперник не может поставить мат.</translation>
    </message>
    <message>
        <source>Black resigns.</source>
        <translation>Чёрные сдались.</translation>
    </message>
    <message>
        <source>White resigns.</source>
        <translation>Белые сдались.</translation>
    </message>
    <message>
        <source>Time has run out, but the other side cannot mate.</source>
        <translation>Время вышло, но соперник не может поставить мат.</translation>
    </message>
    <message>
        <source>Black has run out of time.</source>
        <translation>Чёрные просрочили время.</translation>
    </message>
    <message>
        <source>White has run out of time.</source>
        <translation>Белые просрочили время.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>Ничья.</translation>
    </message>
    <message>
        <source>At these odds, White wins.</source>
        <translation>По условиям форы победили белые.</translation>
    </message>
    <message>
        <source>At these odds, Black wins.</source>
        <translation>По условиям форы победили чёрные.</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>Белые победили.</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>Чёрные победили.</translation>
    </message>
    <message>
        <source>Untitled position</source>
        <translation>Позиция без названия</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Партия без названия</translation>
    </message>
</context>
<context>
    <name>GameStartCard</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Шахматы</translation>
    </message>
    <message>
        <source>At odds</source>
        <translation>С форой</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Шахматы-960</translation>
    </message>
    <message>
        <source>From a position</source>
        <translation>С позиции</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Шатрандж</translation>
    </message>
    <message>
        <source>Four-handed</source>
        <translation>Вчетвером</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Before 600</source>
        <translation>До 600 года</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Индия</translation>
    </message>
    <message>
        <source>Chess began in India, on the same 64 squares, under the name chaturanga. The article says that four people played it at first, two against two as in whist. Later historians hold that the game for two is older, and first find the one for four in about 1030.</source>
        <translation>Шахматы родились в Индии, на тех же 64 полях, под именем чатуранги. По словам статьи, сначала играли вчетвером, двое на двое, как в вист. Позднейшие историки считают, что игра вдвоём старше, а игру вчетвером впервые находят около 1030 года.</translation>
    </message>
    <message>
        <source>Chaturanga means “four members”. The article takes them for the four players, but they are the four arms of an Indian army.</source>
        <translation>«Чатуранга» значит «четыре части». Статья видит в них четырёх игроков, но это четыре рода войск индийской армии.</translation>
    </message>
    <message>
        <source>About 600</source>
        <translation>Около 600 года</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Персия</translation>
    </message>
    <message>
        <source>The Persians took the game over, and its name wore down to shatranj. They played on a plain board, with a counsellor where our queen stands and elephants for our bishops. Both were weak, so games were slow.</source>
        <translation>Игру переняли персы, и её название превратилось в «шатрандж». Они играли на одноцветной доске, с советником на месте нашего ферзя и алфилами на месте слонов. И тот и другие были слабы, поэтому партии шли медленно.</translation>
    </message>
    <message>
        <source>Shah, the king, gave us both “check” and “chess”. German still has one word, Schach, for the two, and some players used to call “king” for check. Rukh, the chariot, became our rook. The article says that the word could also mean a ship.</source>
        <translation>От слова «шах», то есть «король», произошли и наш «шах», и «шахматы». В немецком для обоих до сих пор одно слово, Schach, а некоторые игроки вместо «шах» говорили «король». Рух, колесница, стал нашей ладьёй. По словам статьи, это слово могло означать и корабль.</translation>
    </message>
    <message>
        <source>800 to 950</source>
        <translation>800–950 годы</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>Аравия</translation>
    </message>
    <message>
        <source>The Arabs learned shatranj from the Persians, and were the first to study it. Masters such as al-Adli and as-Suli wrote books of opening arrays and of problems, which they called mansubat. Eight problems wait for you further down this page.</source>
        <translation>Арабы научились шатранджу у персов и первыми стали его изучать. Такие мастера, как аль-Адли и ас-Сули, писали книги о начальных расстановках — табиях — и о задачах, которые называли мансубами. Восемь задач ждут вас ниже на этой странице.</translation>
    </message>
    <message>
        <source>The Arabs&apos; baidaq was a foot soldier. So was the Latin pedo, from which come “peon” and “pawn”.</source>
        <translation>Арабское «байдак» значит «пехотинец». То же значило латинское pedo, от которого пошли «пеон» и английское pawn — пешка.</translation>
    </message>
    <message>
        <source>To 1500</source>
        <translation>До 1500 года</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Испания</translation>
    </message>
    <message>
        <source>The article says that the Arabs brought the game to Spain in the eighth century, and that it may have reached Constantinople earlier. The first sure traces in Spain are from about 1000. In about 1475 Spanish players gave the queen and the bishop their long moves, and so made modern chess.</source>
        <translation>По словам статьи, арабы принесли игру в Испанию в VIII веке, а в Константинополь она могла попасть и раньше. Первые надёжные следы в Испании относятся примерно к 1000 году. Около 1475 года испанские игроки сделали ферзя и слона дальнобойными и так создали современные шахматы.</translation>
    </message>
    <message>
        <source>Shah became scacci in Latin, scacchi in Italian, échecs in French, and so “chess”.</source>
        <translation>«Шах» стал scacci в латыни, scacchi в итальянском, échecs во французском и chess в английском.</translation>
    </message>
    <message>
        <source>About 1600</source>
        <translation>Около 1600 года</translation>
    </message>
    <message>
        <source>Naples and Shakespeare</source>
        <translation>Неаполь и Шекспир</translation>
    </message>
    <message>
        <source>The French tale of Huon de Bordeaux has a game of chess in it, and lent Shakespeare characters for A Midsummer Night&apos;s Dream. The article thinks that it also suggested the game between Ferdinand and Miranda in The Tempest. Ferdinand is from Naples, which then had the best players in Europe.</source>
        <translation>Во французской повести о Гуоне Бордоском есть шахматная партия; из этой повести Шекспир взял героев для «Сна в летнюю ночь». Статья полагает, что она же подсказала партию Фердинанда и Миранды в «Буре». Фердинанд родом из Неаполя, где тогда жили лучшие игроки Европы.</translation>
    </message>
    <message>
        <source>“Gambit” is from the Italian for tripping someone up.</source>
        <translation>«Гамбит» происходит от итальянского слова «подножка».</translation>
    </message>
    <message>
        <source>About 1750</source>
        <translation>Около 1750 года</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Филидор</translation>
    </message>
    <message>
        <source>The article says that nobody played so well again until François-André Danican, called Philidor. He was a French composer, and was famous all over Europe for his chess. His book of 1749 taught players to respect their pawns, and his endings are still learned today.</source>
        <translation>По словам статьи, никто больше не играл так хорошо до Франсуа-Андре Даникана, прозванного Филидором. Этот французский композитор славился своей игрой на всю Европу. Его книга 1749 года научила уважать пешки, а его эндшпили изучают и сегодня.</translation>
    </message>
    <message>
        <source>“J&apos;adoube”, “en prise” and “en passant” are French.</source>
        <translation>J&apos;adoube («поправляю»), en prise («под боем») и en passant («на проходе») — французские выражения.</translation>
    </message>
    <message>
        <source>1786</source>
        <translation>1786 год</translation>
    </message>
    <message>
        <source>Franklin</source>
        <translation>Франклин</translation>
    </message>
    <message>
        <source>Benjamin Franklin was the first American to be known for playing chess and writing about it, though few of his countrymen played until the next century. His essay The Morals of Chess asks for foresight and care, and says that a piece which you touch must move.</source>
        <translation>Бенджамин Франклин — первый американец, известный тем, что играл в шахматы и писал о них, хотя до следующего века мало кто из его соотечественников играл. Его очерк «Нравственность шахмат» учит предусмотрительности и осторожности и велит ходить той фигурой, которую тронул.</translation>
    </message>
    <message>
        <source>The 1840s</source>
        <translation>1840-е годы</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Стаунтон</translation>
    </message>
    <message>
        <source>Howard Staunton was the strongest player of the 1840s, and often gave odds of a pawn and two moves. The usual pattern of pieces bears his name. His Chess Praxis of 1860 spends 66 pages on the laws, and the article knows no fuller code.</source>
        <translation>Говард Стаунтон был сильнейшим игроком 1840-х годов и часто давал вперёд пешку и два хода. Его имя носит привычная форма фигур. В его книге Chess Praxis (1860) правилам отведено 66 страниц, и более полного кодекса статья не знает.</translation>
    </message>
    <message>
        <source>1857</source>
        <translation>1857 год</translation>
    </message>
    <message>
        <source>Morphy</source>
        <translation>Морфи</translation>
    </message>
    <message>
        <source>By 1857 America had clubs enough for a national congress, and Paul Morphy of New Orleans won it. The next year he went to Europe, and beat everyone who would play him. The article dates from then the settled place of chess in America, and of Americans in world chess.</source>
        <translation>К 1857 году клубов в Америке хватило на национальный конгресс, и победил на нём Пол Морфи из Нового Орлеана. На следующий год он отправился в Европу и обыграл всех, кто согласился с ним играть. С этого времени, по словам статьи, шахматы прочно заняли своё место в Америке, а американцы — в мировых шахматах.</translation>
    </message>
</context>
<context>
    <name>InsightWords</name>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Миттельшпиль</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Эндшпиль</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Пуля</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Блиц</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Рапид</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>Over 2 minutes</source>
        <translation>Больше 2 минут</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>Меньше 2 минут</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Меньше 30 секунд</translation>
    </message>
    <message>
        <source>Pieces that you leave hanging</source>
        <translation>Вы оставляете фигуры под боем</translation>
    </message>
    <message>
        <source>Loose pieces that you fail to take</source>
        <translation>Вы не берёте незащищённые фигуры</translation>
    </message>
    <message>
        <source>%1 that you allow</source>
        <translation>%1 — допущено</translation>
    </message>
    <message>
        <source>%1 that you miss</source>
        <translation>%1 — упущено</translation>
    </message>
    <message>
        <source>%1 with White</source>
        <translation>%1 за белых</translation>
    </message>
    <message>
        <source>%1 with Black</source>
        <translation>%1 за чёрных</translation>
    </message>
    <message>
        <source>Won positions slip away</source>
        <translation>Выигранные позиции ускользают</translation>
    </message>
    <message>
        <source>Errors in the opening</source>
        <translation>Ошибки в дебюте</translation>
    </message>
    <message>
        <source>Errors in the middlegame</source>
        <translation>Ошибки в миттельшпиле</translation>
    </message>
    <message>
        <source>Errors in the endgame</source>
        <translation>Ошибки в эндшпиле</translation>
    </message>
    <message>
        <source>Losses on time</source>
        <translation>Поражения по времени</translation>
    </message>
    <message>
        <source>%L1 errors in %L2 games. Players of your rating would make about %L3.</source>
        <translation>Ошибок: %L1, партий: %L2. У игроков вашего рейтинга ошибок было бы около %L3.</translation>
    </message>
    <message>
        <source>You score %L1% in %L2 games. Players of your rating score %L3% there.</source>
        <translation>Вы набираете %L1% (партий: %L2). Игроки вашего рейтинга набирают здесь %L3%.</translation>
    </message>
    <message>
        <source>You won %L1% of the %L2 games in which you were well ahead. Players of your rating win %L3%.</source>
        <translation>Вы выиграли %L1% партий с большим перевесом (всего их %L2). Игроки вашего рейтинга выигрывают %L3%.</translation>
    </message>
    <message>
        <source>You lost %L1 of %L2 games on time.</source>
        <translation>Партий проиграно по времени: %L1 из %L2.</translation>
    </message>
    <message>
        <source>No weakness stands out in these games.</source>
        <translation>Явных слабостей в этих партиях не видно.</translation>
    </message>
    <message>
        <source>There are too few games to tell what to work on. It takes %1, and there are %2 so far.</source>
        <translation>Партий слишком мало, чтобы сказать, над чем работать. Нужно %1, а пока есть %2.</translation>
    </message>
</context>
<context>
    <name>LawWords</name>
    <message>
        <source>Capped pawn</source>
        <translation>Меченая пешка</translation>
    </message>
    <message>
        <source>Capped knight</source>
        <translation>Меченый конь</translation>
    </message>
    <message>
        <source>Mate on a square</source>
        <translation>Мат на поле</translation>
    </message>
    <message>
        <source>The capped piece has been captured</source>
        <translation>Меченая фигура взята</translation>
    </message>
    <message>
        <source>White must mate with the pawn on %1</source>
        <translation>Белые должны дать мат пешкой %1</translation>
    </message>
    <message>
        <source>Black must mate with the pawn on %1</source>
        <translation>Чёрные должны дать мат пешкой %1</translation>
    </message>
    <message>
        <source>White must mate with the knight on %1</source>
        <translation>Белые должны дать мат конём %1</translation>
    </message>
    <message>
        <source>Black must mate with the knight on %1</source>
        <translation>Чёрные должны дать мат конём %1</translation>
    </message>
    <message>
        <source>White must mate the king on %1</source>
        <translation>Белые должны дать мат королю на %1</translation>
    </message>
    <message>
        <source>Black must mate the king on %1</source>
        <translation>Чёрные должны дать мат королю на %1</translation>
    </message>
    <message>
        <source>The king may castle without the rook</source>
        <translation>Можно рокировать без ладьи</translation>
    </message>
    <message>
        <source>Club laws: touch-move</source>
        <translation>Клубные правила: тронул — ходи</translation>
    </message>
    <message>
        <source>A pawn promotes only to a captured piece</source>
        <translation>Превращение только во взятую фигуру</translation>
    </message>
    <message>
        <source>Mate is demanded. Moves left: %1 of %2</source>
        <translation>Потребован мат. Осталось ходов: %1 из %2</translation>
    </message>
    <message>
        <source>Touch-move: you must move the piece on %1.</source>
        <translation>Тронул — ходи: нужно пойти фигурой с %1.</translation>
    </message>
    <message>
        <source>Touch-move: you must take the piece on %1.</source>
        <translation>Тронул — ходи: нужно взять фигуру на %1.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, so your king must move, without castling.</source>
        <translation>Тронул — ходи: фигурой на %1 нельзя пойти и взять её нельзя, поэтому нужно пойти королём, без рокировки.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, and your king cannot move, so there is no penalty.</source>
        <translation>Тронул — ходи: фигурой на %1 нельзя пойти и взять её нельзя, а у короля нет ходов, поэтому штрафа нет.</translation>
    </message>
    <message>
        <source>Under the old law, a pawn may promote only to a piece that has been captured.</source>
        <translation>По старому правилу пешка превращается только в уже взятую фигуру.</translation>
    </message>
    <message>
        <source>The capped pawn may not be promoted.</source>
        <translation>Меченую пешку превращать нельзя.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Открыть в ко&amp;дировке</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Variation</source>
        <translation>В&amp;ариант</translation>
    </message>
    <message>
        <source>&amp;Games of the file</source>
        <translation>Партии &amp;файла</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>Пере&amp;ход</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>П&amp;оиск</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Тренинг</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>П&amp;анели</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Нотация</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>%1 cannot be reached. Check your connection.</source>
        <translation>Нет связи с %1. Проверьте подключение.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so nothing was sent.</source>
        <translation>Сертификату %1 нельзя доверять, поэтому ничего не отправлено.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 больше не отвечает.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Связь с %1 потеряна.</translation>
    </message>
    <message>
        <source>%1 has no such player, game or page.</source>
        <translation>На %1 нет такого игрока, партии или страницы.</translation>
    </message>
    <message>
        <source>You are not signed in to %1, or the sign-in has been revoked.</source>
        <translation>Вы не вошли на %1, или доступ отозван.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Wait a minute, and try again.</source>
        <translation>На %1 пришло слишком много запросов. Подождите минуту и повторите.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 отвечает отказом: %2</translation>
    </message>
    <message>
        <source>%1 has a fault of its own (error %2). Try again later.</source>
        <translation>На %1 произошёл сбой (ошибка %2). Повторите позже.</translation>
    </message>
    <message>
        <source>The reply of %1 cannot be read.</source>
        <translation>Не удаётся прочитать ответ %1.</translation>
    </message>
    <message>
        <source>The reply of %1 is too long, and was cut off.</source>
        <translation>Ответ %1 слишком длинный и был обрезан.</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not safe to follow.</source>
        <translation>%1 перенаправляет на другой адрес, переходить по которому небезопасно.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled in the browser.</source>
        <translation>Вход отменён в браузере.</translation>
    </message>
    <message>
        <source>The browser&apos;s answer does not belong to this sign-in, so it was refused. Sign in again.</source>
        <translation>Ответ браузера не относится к этому входу и отклонён. Войдите ещё раз.</translation>
    </message>
    <message>
        <source>Adoube cannot play this game. Play it on %1.</source>
        <translation>Эту партию нельзя сыграть в Adoube. Сыграйте её на %1.</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>Загрузка остановлена.</translation>
    </message>
    <message>
        <source>%1 has no user named “%2”.</source>
        <translation>На %1 нет пользователя «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) a move</source>
        <translation>
            <numerusform>%n день на ход</numerusform>
            <numerusform>%n дня на ход</numerusform>
            <numerusform>%n дней на ход</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Без лимита времени</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Рейтинговая</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Без рейтинга</translation>
    </message>
    <message>
        <source>You have White</source>
        <translation>У вас белые</translation>
    </message>
    <message>
        <source>You have Black</source>
        <translation>У вас чёрные</translation>
    </message>
    <message>
        <source>From a set-up position</source>
        <translation>С заданной позиции</translation>
    </message>
</context>
<context>
    <name>NewGameChoice</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>Обычное начало</translation>
    </message>
    <message>
        <source>Double Mujannah</source>
        <translation>Двойная муджаннах</translation>
    </message>
    <message>
        <source>Mujannah against Masha&apos;ikhi</source>
        <translation>Муджаннах против машаихи</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Начинающий</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Подающий надежды</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Энтузиаст</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Клубный игрок</translation>
    </message>
    <message>
        <source>Strong club player</source>
        <translation>Сильный клубный игрок</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Кандидат в мастера</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Полная сила</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters of the king, queen, rook, bishop and knight in algebraic notation, separated by spaces</extracomment>
        <translation>Кр Ф Л С К</translation>
    </message>
    <message>
        <source>Algebraic (Nf3)</source>
        <translation>Краткая (Кf3)</translation>
    </message>
    <message>
        <source>Figurine (♘f3)</source>
        <translation>Фигурная (♘f3)</translation>
    </message>
    <message>
        <source>Long (Ng1-f3)</source>
        <translation>Полная (Кg1-f3)</translation>
    </message>
    <message>
        <source>Descriptive (N-KB3)</source>
        <translation>Описательная (N-KB3)</translation>
    </message>
    <message>
        <source>Classic (Kt-KB3)</source>
        <translation>Старинная (Kt-KB3)</translation>
    </message>
    <message>
        <source>Prose (Knight to…)</source>
        <translation>Словами (Knight to…)</translation>
    </message>
</context>
<context>
    <name>OddsFilter</name>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Games without odds</source>
        <translation>Партии без форы</translation>
    </message>
    <message>
        <source>Games at odds</source>
        <translation>Партии с форой</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Фора</translation>
    </message>
</context>
<context>
    <name>Openings</name>
    <message>
        <source>Polish (Sokolsky) opening</source>
        <translation>Дебют Сокольского (польский)</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Дебют Сокольского</translation>
    </message>
    <message>
        <source>Tuebingen variation</source>
        <translation>тюбингенский вариант</translation>
    </message>
    <message>
        <source>Outflank variation</source>
        <translation>вариант с обходом</translation>
    </message>
    <message>
        <source>Benko&apos;s opening</source>
        <translation>Дебют Бенко</translation>
    </message>
    <message>
        <source>Lasker simul special</source>
        <translation>Сеансовый дебют Ласкера</translation>
    </message>
    <message>
        <source>reversed Alekhine</source>
        <translation>защита Алехина в первой руке</translation>
    </message>
    <message>
        <source>Grob&apos;s attack</source>
        <translation>Дебют Гроба</translation>
    </message>
    <message>
        <source>Grob</source>
        <translation>Дебют Гроба</translation>
    </message>
    <message>
        <source>spike attack</source>
        <translation>атака «шип»</translation>
    </message>
    <message>
        <source>Fritz gambit</source>
        <translation>гамбит Фрица</translation>
    </message>
    <message>
        <source>Romford counter-gambit</source>
        <translation>ромфордский контргамбит</translation>
    </message>
    <message>
        <source>Clemenz (Mead&apos;s</source>
        <translation>Дебют Клеменца (Мида</translation>
    </message>
    <message>
        <source>Basman&apos;s or de Klerk&apos;s) opening</source>
        <translation>Басмана или де Клерка)</translation>
    </message>
    <message>
        <source>Global opening</source>
        <translation>Глобальный дебют</translation>
    </message>
    <message>
        <source>Amar (Paris) opening</source>
        <translation>Дебют Амара (парижский)</translation>
    </message>
    <message>
        <source>Amar gambit</source>
        <translation>Гамбит Амара</translation>
    </message>
    <message>
        <source>Dunst (Sleipner</source>
        <translation>Дебют Дунста (Слейпнера</translation>
    </message>
    <message>
        <source>Heinrichsen) opening</source>
        <translation>Хейнриксена)</translation>
    </message>
    <message>
        <source>Battambang opening</source>
        <translation>Баттамбангский дебют</translation>
    </message>
    <message>
        <source>Novosibirsk opening</source>
        <translation>Новосибирский дебют</translation>
    </message>
    <message>
        <source>Anderssen&apos;s opening</source>
        <translation>Дебют Андерсена</translation>
    </message>
    <message>
        <source>Ware (Meadow Hay) opening</source>
        <translation>Дебют Уэра («луговое сено»)</translation>
    </message>
    <message>
        <source>Crab opening</source>
        <translation>Дебют «краб»</translation>
    </message>
    <message>
        <source>Saragossa opening</source>
        <translation>Сарагосское начало</translation>
    </message>
    <message>
        <source>Mieses opening</source>
        <translation>Дебют Мизеса</translation>
    </message>
    <message>
        <source>Valencia opening</source>
        <translation>Валенсийский дебют</translation>
    </message>
    <message>
        <source>Venezolana opening</source>
        <translation>Венесуэльский дебют</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs opening</source>
        <translation>Дебют ван Круйса</translation>
    </message>
    <message>
        <source>Amsterdam attack</source>
        <translation>Амстердамская атака</translation>
    </message>
    <message>
        <source>Gedult&apos;s opening</source>
        <translation>Дебют Гедульта</translation>
    </message>
    <message>
        <source>Hammerschlag (Fried fox/Pork chop opening)</source>
        <translation>Хаммершлаг («жареная лиса», «отбивная»)</translation>
    </message>
    <message>
        <source>Anti-Borg (Desprez) opening</source>
        <translation>Анти-Борг (дебют Депре)</translation>
    </message>
    <message>
        <source>Durkin&apos;s attack</source>
        <translation>Атака Дёркина</translation>
    </message>
    <message>
        <source>Nimzovich-Larsen attack</source>
        <translation>Дебют Нимцовича — Ларсена</translation>
    </message>
    <message>
        <source>modern variation</source>
        <translation>современный вариант</translation>
    </message>
    <message>
        <source>Indian variation</source>
        <translation>индийский вариант</translation>
    </message>
    <message>
        <source>classical variation</source>
        <translation>классический вариант</translation>
    </message>
    <message>
        <source>English variation</source>
        <translation>английский вариант</translation>
    </message>
    <message>
        <source>Dutch variation</source>
        <translation>голландский вариант</translation>
    </message>
    <message>
        <source>Polish variation</source>
        <translation>польский вариант</translation>
    </message>
    <message>
        <source>symmetrical variation</source>
        <translation>симметричный вариант</translation>
    </message>
    <message>
        <source>Bird&apos;s opening</source>
        <translation>Дебют Бёрда</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Дебют Бёрда</translation>
    </message>
    <message>
        <source>From gambit</source>
        <translation>гамбит Фрома</translation>
    </message>
    <message>
        <source>Lasker variation</source>
        <translation>вариант Ласкера</translation>
    </message>
    <message>
        <source>Lipke variation</source>
        <translation>вариант Липке</translation>
    </message>
    <message>
        <source>Swiss gambit</source>
        <translation>швейцарский гамбит</translation>
    </message>
    <message>
        <source>Hobbs gambit</source>
        <translation>гамбит Хоббса</translation>
    </message>
    <message>
        <source>Mujannah opening</source>
        <translation>Дебют «муджаннах»</translation>
    </message>
    <message>
        <source>Williams gambit</source>
        <translation>гамбит Уильямса</translation>
    </message>
    <message>
        <source>Reti opening</source>
        <translation>Дебют Рети</translation>
    </message>
    <message>
        <source>Reti v Dutch</source>
        <translation>Дебют Рети против голландской</translation>
    </message>
    <message>
        <source>Reti</source>
        <translation>Дебют Рети</translation>
    </message>
    <message>
        <source>Pirc-Lisitsin gambit</source>
        <translation>гамбит Пирца — Лисицына</translation>
    </message>
    <message>
        <source>Lisitsin gambit deferred</source>
        <translation>отложенный гамбит Лисицына</translation>
    </message>
    <message>
        <source>Wade defence</source>
        <translation>защита Уэйда</translation>
    </message>
    <message>
        <source>Herrstroem gambit</source>
        <translation>гамбит Херстрёма</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack</source>
        <translation>староиндийское начало</translation>
    </message>
    <message>
        <source>Spassky&apos;s variation</source>
        <translation>вариант Спасского</translation>
    </message>
    <message>
        <source>Reti-Smyslov variation</source>
        <translation>вариант Рети — Смыслова</translation>
    </message>
    <message>
        <source>old Indian attack</source>
        <translation>древнеиндийская атака</translation>
    </message>
    <message>
        <source>Santasiere&apos;s folly</source>
        <translation>Причуда Сантасьера</translation>
    </message>
    <message>
        <source>Tennison (Lemberg</source>
        <translation>Гамбит Теннисона (лембергский</translation>
    </message>
    <message>
        <source>Zukertort) gambit</source>
        <translation>Цукерторта)</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (Barcza system)</source>
        <translation>староиндийское начало (система Барцы)</translation>
    </message>
    <message>
        <source>Yugoslav variation</source>
        <translation>югославский вариант</translation>
    </message>
    <message>
        <source>Keres variation</source>
        <translation>вариант Кереса</translation>
    </message>
    <message>
        <source>Pachman system</source>
        <translation>система Пахмана</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (with ...c5)</source>
        <translation>староиндийское начало (с ...c5)</translation>
    </message>
    <message>
        <source>French variation</source>
        <translation>французский вариант</translation>
    </message>
    <message>
        <source>advance variation</source>
        <translation>вариант с продвижением</translation>
    </message>
    <message>
        <source>Reti accepted</source>
        <translation>Принятый гамбит Рети</translation>
    </message>
    <message>
        <source>English opening</source>
        <translation>Английское начало</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Английское начало</translation>
    </message>
    <message>
        <source>Adorjan defence</source>
        <translation>защита Адорьяна</translation>
    </message>
    <message>
        <source>Jaenisch gambit</source>
        <translation>гамбит Яниша</translation>
    </message>
    <message>
        <source>Anglo-Dutch defense</source>
        <translation>англо-голландская защита</translation>
    </message>
    <message>
        <source>Caro-Kann defensive system</source>
        <translation>защитная система Каро — Канн</translation>
    </message>
    <message>
        <source>Torre defensive system</source>
        <translation>защитная система Торре</translation>
    </message>
    <message>
        <source>London defensive system</source>
        <translation>лондонская защитная система</translation>
    </message>
    <message>
        <source>Bled variation</source>
        <translation>бледский вариант</translation>
    </message>
    <message>
        <source>New York (London) defensive system</source>
        <translation>нью-йоркская (лондонская) защитная система</translation>
    </message>
    <message>
        <source>Capablanca&apos;s variation</source>
        <translation>вариант Капабланки</translation>
    </message>
    <message>
        <source>Bogolyubov variation</source>
        <translation>вариант Боголюбова</translation>
    </message>
    <message>
        <source>Romanishin gambit</source>
        <translation>гамбит Романишина</translation>
    </message>
    <message>
        <source>Agincourt variation</source>
        <translation>азенкурский вариант</translation>
    </message>
    <message>
        <source>Wimpey system</source>
        <translation>система Уимпи</translation>
    </message>
    <message>
        <source>Kurajica defence</source>
        <translation>защита Кураицы</translation>
    </message>
    <message>
        <source>Neo-Catalan</source>
        <translation>новокаталонская система</translation>
    </message>
    <message>
        <source>Neo-Catalan accepted</source>
        <translation>принятая новокаталонская система</translation>
    </message>
    <message>
        <source>Neo-Catalan declined</source>
        <translation>отказанная новокаталонская система</translation>
    </message>
    <message>
        <source>Symmetrical</source>
        <translation>симметричный вариант</translation>
    </message>
    <message>
        <source>Keres defence</source>
        <translation>защита Кереса</translation>
    </message>
    <message>
        <source>1...Nf6 (Anglo-Indian defense)</source>
        <translation>1...Кf6 (англо-индийская защита)</translation>
    </message>
    <message>
        <source>English orang-utan</source>
        <translation>Английский орангутан</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld defense</source>
        <translation>англо-грюнфельдская защита</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld</source>
        <translation>англо-грюнфельдская защита</translation>
    </message>
    <message>
        <source>Smyslov defense</source>
        <translation>защита Смыслова</translation>
    </message>
    <message>
        <source>Czech defense</source>
        <translation>чешская защита</translation>
    </message>
    <message>
        <source>Korchnoi variation</source>
        <translation>вариант Корчного</translation>
    </message>
    <message>
        <source>Queens Indian formation</source>
        <translation>новоиндийское построение</translation>
    </message>
    <message>
        <source>Queens Indian</source>
        <translation>новоиндийское построение</translation>
    </message>
    <message>
        <source>Romanishin variation</source>
        <translation>вариант Романишина</translation>
    </message>
    <message>
        <source>Nimzo-English opening</source>
        <translation>английская система Нимцовича</translation>
    </message>
    <message>
        <source>Mikenas-Carls variation</source>
        <translation>вариант Микенаса — Карлса</translation>
    </message>
    <message>
        <source>Mikenas-Carls</source>
        <translation>вариант Микенаса — Карлса</translation>
    </message>
    <message>
        <source>Flohr variation</source>
        <translation>вариант Флора</translation>
    </message>
    <message>
        <source>Kevitz variation</source>
        <translation>вариант Кевица</translation>
    </message>
    <message>
        <source>Sicilian variation</source>
        <translation>сицилианский вариант</translation>
    </message>
    <message>
        <source>Nimzovich variation</source>
        <translation>вариант Нимцовича</translation>
    </message>
    <message>
        <source>Nimzovich</source>
        <translation>вариант Нимцовича</translation>
    </message>
    <message>
        <source>Troeger defence</source>
        <translation>защита Трёгера</translation>
    </message>
    <message>
        <source>Smyslov defence</source>
        <translation>защита Смыслова</translation>
    </message>
    <message>
        <source>Kramnik-Shirov counterattack</source>
        <translation>контратака Крамника — Широва</translation>
    </message>
    <message>
        <source>Bellon gambit</source>
        <translation>гамбит Бельона</translation>
    </message>
    <message>
        <source>Carls&apos; Bremen system</source>
        <translation>бременская система Карлса</translation>
    </message>
    <message>
        <source>Bremen</source>
        <translation>бременская система</translation>
    </message>
    <message>
        <source>reverse dragon</source>
        <translation>дракон в первой руке</translation>
    </message>
    <message>
        <source>Smyslov system</source>
        <translation>система Смыслова</translation>
    </message>
    <message>
        <source>Bremen system</source>
        <translation>бременская система</translation>
    </message>
    <message>
        <source>Bremen system with ...g6</source>
        <translation>бременская система с ...g6</translation>
    </message>
    <message>
        <source>Sicilian reversed</source>
        <translation>сицилианская в первой руке</translation>
    </message>
    <message>
        <source>closed system</source>
        <translation>закрытая система</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>закрытый вариант</translation>
    </message>
    <message>
        <source>Taimanov variation</source>
        <translation>вариант Тайманова</translation>
    </message>
    <message>
        <source>Hort variation</source>
        <translation>вариант Горта</translation>
    </message>
    <message>
        <source>5.Rb1 Taimanov variation</source>
        <translation>вариант Тайманова с 5.Лb1</translation>
    </message>
    <message>
        <source>closed system (without ...d6)</source>
        <translation>закрытая система (без ...d6)</translation>
    </message>
    <message>
        <source>Botvinnik system</source>
        <translation>система Ботвинника</translation>
    </message>
    <message>
        <source>three knights system</source>
        <translation>система трёх коней</translation>
    </message>
    <message>
        <source>four knights system</source>
        <translation>система четырёх коней</translation>
    </message>
    <message>
        <source>Nenarokov variation</source>
        <translation>вариант Ненарокова</translation>
    </message>
    <message>
        <source>Bradley Beach variation</source>
        <translation>вариант Брэдли-Бич</translation>
    </message>
    <message>
        <source>four knights</source>
        <translation>вариант четырёх коней</translation>
    </message>
    <message>
        <source>Marini variation</source>
        <translation>вариант Марини</translation>
    </message>
    <message>
        <source>Capablanca variation</source>
        <translation>вариант Капабланки</translation>
    </message>
    <message>
        <source>Stean variation</source>
        <translation>вариант Стина</translation>
    </message>
    <message>
        <source>kingside fianchetto</source>
        <translation>королевское фианкетто</translation>
    </message>
    <message>
        <source>symmetrical</source>
        <translation>симметричный вариант</translation>
    </message>
    <message>
        <source>hedgehog system</source>
        <translation>система «ёж»</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>система «ёж»</translation>
    </message>
    <message>
        <source>flexible formation</source>
        <translation>гибкое построение</translation>
    </message>
    <message>
        <source>Benoni formation</source>
        <translation>построение Бенони</translation>
    </message>
    <message>
        <source>Geller variation</source>
        <translation>вариант Геллера</translation>
    </message>
    <message>
        <source>Rubinstein system</source>
        <translation>система Рубинштейна</translation>
    </message>
    <message>
        <source>ultra-symmetrical variation</source>
        <translation>ультрасимметричный вариант</translation>
    </message>
    <message>
        <source>Botvinnik system reversed</source>
        <translation>система Ботвинника за чёрных</translation>
    </message>
    <message>
        <source>main line with d3</source>
        <translation>главный вариант с d3</translation>
    </message>
    <message>
        <source>main line with b3</source>
        <translation>главный вариант с b3</translation>
    </message>
    <message>
        <source>main line with d4</source>
        <translation>главный вариант с d4</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn</source>
        <translation>Дебют ферзевой пешки</translation>
    </message>
    <message>
        <source>Lundin (Kevitz-Mikenas) defence</source>
        <translation>защита Лундина (Кевица — Микенаса)</translation>
    </message>
    <message>
        <source>Charlick (Englund) gambit</source>
        <translation>гамбит Чарлика (Энглунда)</translation>
    </message>
    <message>
        <source>Englund gambit</source>
        <translation>гамбит Энглунда</translation>
    </message>
    <message>
        <source>English defence</source>
        <translation>английская защита</translation>
    </message>
    <message>
        <source>Polish defence</source>
        <translation>Польская защита</translation>
    </message>
    <message>
        <source>Franco-Indian (Keres) defence</source>
        <translation>франко-индийская защита (Кереса)</translation>
    </message>
    <message>
        <source>Modern defence</source>
        <translation>Современная защита</translation>
    </message>
    <message>
        <source>Beefeater defence</source>
        <translation>Защита «бифитер»</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Дебют ферзевой пешки</translation>
    </message>
    <message>
        <source>Old Indian</source>
        <translation>Древнеиндийская защита</translation>
    </message>
    <message>
        <source>Tartakower (Wade) variation</source>
        <translation>вариант Тартаковера (Уэйда)</translation>
    </message>
    <message>
        <source>Old Indian defence</source>
        <translation>Древнеиндийская защита</translation>
    </message>
    <message>
        <source>Robatsch defence</source>
        <translation>Защита Робача</translation>
    </message>
    <message>
        <source>Rossolimo variation</source>
        <translation>вариант Россолимо</translation>
    </message>
    <message>
        <source>Averbakh system</source>
        <translation>система Авербаха</translation>
    </message>
    <message>
        <source>Pterodactyl defence</source>
        <translation>Защита «птеродактиль»</translation>
    </message>
    <message>
        <source>Randspringer variation</source>
        <translation>вариант с конём на краю</translation>
    </message>
    <message>
        <source>Kotov variation</source>
        <translation>вариант Котова</translation>
    </message>
    <message>
        <source>Old Benoni defence</source>
        <translation>Старая защита Бенони</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Старая защита Бенони</translation>
    </message>
    <message>
        <source>Franco-Benoni defence</source>
        <translation>защита Франко-Бенони</translation>
    </message>
    <message>
        <source>Mujannah formation</source>
        <translation>построение «муджаннах»</translation>
    </message>
    <message>
        <source>Woozle defence</source>
        <translation>Защита «вузл»</translation>
    </message>
    <message>
        <source>Hawk (Habichd) defence</source>
        <translation>Защита «ястреб» (Хабихд)</translation>
    </message>
    <message>
        <source>Schmid&apos;s system</source>
        <translation>система Шмида</translation>
    </message>
    <message>
        <source>Semi-Benoni (&apos;blockade variation&apos;)</source>
        <translation>Полу-Бенони («блокадный вариант»)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn game</source>
        <translation>Дебют ферзевой пешки</translation>
    </message>
    <message>
        <source>Bronstein gambit</source>
        <translation>гамбит Бронштейна</translation>
    </message>
    <message>
        <source>Canard opening</source>
        <translation>Дебют «утка»</translation>
    </message>
    <message>
        <source>Paleface attack</source>
        <translation>Атака бледнолицего</translation>
    </message>
    <message>
        <source>Blackmar-Diemer gambit</source>
        <translation>Гамбит Блэкмара — Димера</translation>
    </message>
    <message>
        <source>Gedult attack</source>
        <translation>Атака Гедульта</translation>
    </message>
    <message>
        <source>Trompovsky attack (Ruth</source>
        <translation>Атака Тромповского (дебют Рута</translation>
    </message>
    <message>
        <source>Opovcensky opening)</source>
        <translation>Опоченского)</translation>
    </message>
    <message>
        <source>Torre attack</source>
        <translation>атака Торре</translation>
    </message>
    <message>
        <source>Wagner gambit</source>
        <translation>гамбит Вагнера</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein system</source>
        <translation>система Юсупова — Рубинштейна</translation>
    </message>
    <message>
        <source>Doery defence</source>
        <translation>Защита Дёри</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian defence</source>
        <translation>Новоиндийская защита</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian</source>
        <translation>Новоиндийская защита</translation>
    </message>
    <message>
        <source>Marienbad system</source>
        <translation>мариенбадская система</translation>
    </message>
    <message>
        <source>Berg variation</source>
        <translation>вариант Берга</translation>
    </message>
    <message>
        <source>King&apos;s Indian</source>
        <translation>Староиндийская защита</translation>
    </message>
    <message>
        <source>East Indian defence</source>
        <translation>восточноиндийская защита</translation>
    </message>
    <message>
        <source>London system</source>
        <translation>лондонская система</translation>
    </message>
    <message>
        <source>fianchetto without c4</source>
        <translation>фианкетто без c4</translation>
    </message>
    <message>
        <source>Kevitz-Trajkovich defence</source>
        <translation>Защита Кевица — Трайковича</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian accelerated</source>
        <translation>Ускоренная новоиндийская защита</translation>
    </message>
    <message>
        <source>Budapest defence declined</source>
        <translation>Отказанный будапештский гамбит</translation>
    </message>
    <message>
        <source>Budapest</source>
        <translation>Будапештский гамбит</translation>
    </message>
    <message>
        <source>Fajarowicz variation</source>
        <translation>вариант Фаяровича</translation>
    </message>
    <message>
        <source>Fajarowicz</source>
        <translation>вариант Фаяровича</translation>
    </message>
    <message>
        <source>Steiner variation</source>
        <translation>вариант Штейнера</translation>
    </message>
    <message>
        <source>Budapest defence</source>
        <translation>Будапештский гамбит</translation>
    </message>
    <message>
        <source>Adler variation</source>
        <translation>вариант Адлера</translation>
    </message>
    <message>
        <source>Rubinstein variation</source>
        <translation>вариант Рубинштейна</translation>
    </message>
    <message>
        <source>Alekhine variation</source>
        <translation>вариант Алехина</translation>
    </message>
    <message>
        <source>Alekhine</source>
        <translation>вариант Алехина</translation>
    </message>
    <message>
        <source>Abonyi variation</source>
        <translation>вариант Абоньи</translation>
    </message>
    <message>
        <source>Balogh gambit</source>
        <translation>гамбит Балога</translation>
    </message>
    <message>
        <source>Janowski variation</source>
        <translation>вариант Яновского</translation>
    </message>
    <message>
        <source>Ukrainian variation</source>
        <translation>украинский вариант</translation>
    </message>
    <message>
        <source>Dus-Khotimirsky variation</source>
        <translation>вариант Дуз-Хотимирского</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>главный вариант</translation>
    </message>
    <message>
        <source>Benoni defence</source>
        <translation>Защита Бенони</translation>
    </message>
    <message>
        <source>Hromodka system</source>
        <translation>система Громадки</translation>
    </message>
    <message>
        <source>Vulture defence</source>
        <translation>Защита «гриф»</translation>
    </message>
    <message>
        <source>Czech Benoni defence</source>
        <translation>Чешская защита Бенони</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Чешская защита Бенони</translation>
    </message>
    <message>
        <source>King&apos;s Indian system</source>
        <translation>староиндийская система</translation>
    </message>
    <message>
        <source>Benko gambit</source>
        <translation>Волжский гамбит</translation>
    </message>
    <message>
        <source>Benko gambit half accepted</source>
        <translation>Полупринятый волжский гамбит</translation>
    </message>
    <message>
        <source>Zaitsev system</source>
        <translation>система Зайцева</translation>
    </message>
    <message>
        <source>Nescafe Frappe attack</source>
        <translation>атака «Нескафе фраппе»</translation>
    </message>
    <message>
        <source>Benko gambit accepted</source>
        <translation>Принятый волжский гамбит</translation>
    </message>
    <message>
        <source>Nd2 variation</source>
        <translation>вариант с Кd2</translation>
    </message>
    <message>
        <source>fianchetto variation</source>
        <translation>вариант с фианкетто</translation>
    </message>
    <message>
        <source>Ne2 variation</source>
        <translation>вариант с Кe2</translation>
    </message>
    <message>
        <source>Benoni</source>
        <translation>Защита Бенони</translation>
    </message>
    <message>
        <source>Uhlmann variation</source>
        <translation>вариант Ульмана</translation>
    </message>
    <message>
        <source>Nimzovich (knight&apos;s tour) variation</source>
        <translation>вариант Нимцовича (рейд коня)</translation>
    </message>
    <message>
        <source>fianchetto</source>
        <translation>вариант с фианкетто</translation>
    </message>
    <message>
        <source>pawn storm variation</source>
        <translation>вариант с пешечным штурмом</translation>
    </message>
    <message>
        <source>Mikenas variation</source>
        <translation>вариант Микенаса</translation>
    </message>
    <message>
        <source>four pawns attack</source>
        <translation>вариант четырёх пешек</translation>
    </message>
    <message>
        <source>classical with e4 and Nf3</source>
        <translation>классический вариант с e4 и Кf3</translation>
    </message>
    <message>
        <source>classical without 9.O-O</source>
        <translation>классический вариант без 9.O-O</translation>
    </message>
    <message>
        <source>classical</source>
        <translation>классический вариант</translation>
    </message>
    <message>
        <source>classical with ...a6 and 10...Bg4</source>
        <translation>классический вариант с ...a6 и 10...Сg4</translation>
    </message>
    <message>
        <source>classical with ...Re8 and ...Na6</source>
        <translation>классический вариант с ...Лe8 и ...Кa6</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Голландская защита</translation>
    </message>
    <message>
        <source>Spielmann gambit</source>
        <translation>гамбит Шпильмана</translation>
    </message>
    <message>
        <source>Manhattan (Alapin</source>
        <translation>манхэттенский вариант (Алапина</translation>
    </message>
    <message>
        <source>Ulvestad) variation</source>
        <translation>Ульвестада)</translation>
    </message>
    <message>
        <source>Von Pretzel gambit</source>
        <translation>гамбит фон Претцеля</translation>
    </message>
    <message>
        <source>Korchnoi attack</source>
        <translation>атака Корчного</translation>
    </message>
    <message>
        <source>Krejcik gambit</source>
        <translation>гамбит Крейчика</translation>
    </message>
    <message>
        <source>2.Bg5 variation</source>
        <translation>вариант 2.Сg5</translation>
    </message>
    <message>
        <source>Dutch defence</source>
        <translation>Голландская защита</translation>
    </message>
    <message>
        <source>Blackburne variation</source>
        <translation>вариант Блэкберна</translation>
    </message>
    <message>
        <source>Leningrad</source>
        <translation>ленинградский вариант</translation>
    </message>
    <message>
        <source>Basman system</source>
        <translation>система Басмана</translation>
    </message>
    <message>
        <source>Karlsbad variation</source>
        <translation>карлсбадский вариант</translation>
    </message>
    <message>
        <source>Staunton gambit</source>
        <translation>гамбит Стаунтона</translation>
    </message>
    <message>
        <source>Balogh defence</source>
        <translation>защита Балога</translation>
    </message>
    <message>
        <source>Tartakower variation</source>
        <translation>вариант Тартаковера</translation>
    </message>
    <message>
        <source>Staunton&apos;s line</source>
        <translation>вариант Стаунтона</translation>
    </message>
    <message>
        <source>Chigorin variation</source>
        <translation>вариант Чигорина</translation>
    </message>
    <message>
        <source>Bladel variation</source>
        <translation>вариант Бладела</translation>
    </message>
    <message>
        <source>Staunton gambit deferred</source>
        <translation>отложенный гамбит Стаунтона</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; Nc3</source>
        <translation>Голландская защита с c4 и Кc3</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; g3</source>
        <translation>Голландская защита с c4 и g3</translation>
    </message>
    <message>
        <source>Hort-Antoshin system</source>
        <translation>система Горта — Антошина</translation>
    </message>
    <message>
        <source>Leningrad variation</source>
        <translation>ленинградский вариант</translation>
    </message>
    <message>
        <source>main variation</source>
        <translation>главный вариант</translation>
    </message>
    <message>
        <source>main variation with c6</source>
        <translation>главный вариант с c6</translation>
    </message>
    <message>
        <source>main variation with Nc6</source>
        <translation>главный вариант с Кc6</translation>
    </message>
    <message>
        <source>Dutch-Indian (Nimzo-Dutch) variation</source>
        <translation>голландско-индийский вариант (Нимцовича)</translation>
    </message>
    <message>
        <source>Dutch-Indian</source>
        <translation>Голландско-индийская защита</translation>
    </message>
    <message>
        <source>stonewall variation</source>
        <translation>вариант «каменная стена»</translation>
    </message>
    <message>
        <source>stonewall with Nc3</source>
        <translation>«каменная стена» с Кc3</translation>
    </message>
    <message>
        <source>stonewall</source>
        <translation>«каменная стена»</translation>
    </message>
    <message>
        <source>Botwinnik variation</source>
        <translation>вариант Ботвинника</translation>
    </message>
    <message>
        <source>stonewall with Ba3</source>
        <translation>«каменная стена» с Сa3</translation>
    </message>
    <message>
        <source>stonewall: Chekhover variation</source>
        <translation>«каменная стена»: вариант Чеховера</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation</source>
        <translation>вариант Ильина-Женевского</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky</source>
        <translation>вариант Ильина-Женевского</translation>
    </message>
    <message>
        <source>Winter variation</source>
        <translation>вариант Винтера</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with Qc2</source>
        <translation>вариант Ильина-Женевского с Фc2</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with b3</source>
        <translation>вариант Ильина-Женевского с b3</translation>
    </message>
    <message>
        <source>King&apos;s pawn opening</source>
        <translation>Дебют королевской пешки</translation>
    </message>
    <message>
        <source>Hippopotamus defence</source>
        <translation>Защита «гиппопотам»</translation>
    </message>
    <message>
        <source>Corn stalk defence</source>
        <translation>Защита «кукурузный стебель»</translation>
    </message>
    <message>
        <source>Lemming defence</source>
        <translation>Защита «лемминг»</translation>
    </message>
    <message>
        <source>Fred</source>
        <translation>Защита «Фред»</translation>
    </message>
    <message>
        <source>Barnes defence</source>
        <translation>Защита Барнса</translation>
    </message>
    <message>
        <source>Fried fox defence</source>
        <translation>Защита «жареная лиса»</translation>
    </message>
    <message>
        <source>Carr&apos;s defence</source>
        <translation>Защита Карра</translation>
    </message>
    <message>
        <source>Reversed Grob (Borg/Basman defence/macho Grob)</source>
        <translation>Дебют Гроба за чёрных (защита «Борг», Басмана)</translation>
    </message>
    <message>
        <source>St. George (Baker) defence</source>
        <translation>Защита Святого Георгия (Бейкера)</translation>
    </message>
    <message>
        <source>Owen defence</source>
        <translation>Защита Оуэна</translation>
    </message>
    <message>
        <source>Guatemala defence</source>
        <translation>Гватемальская защита</translation>
    </message>
    <message>
        <source>King&apos;s pawn</source>
        <translation>Дебют королевской пешки</translation>
    </message>
    <message>
        <source>Nimzovich defence</source>
        <translation>дебют Нимцовича</translation>
    </message>
    <message>
        <source>Wheeler gambit</source>
        <translation>гамбит Уилера</translation>
    </message>
    <message>
        <source>Colorado counter</source>
        <translation>колорадский контргамбит</translation>
    </message>
    <message>
        <source>Marshall gambit</source>
        <translation>гамбит Маршалла</translation>
    </message>
    <message>
        <source>Scandinavian (centre counter) defence</source>
        <translation>Скандинавская защита (центральный контрудар)</translation>
    </message>
    <message>
        <source>Scandinavian defence</source>
        <translation>Скандинавская защита</translation>
    </message>
    <message>
        <source>Gruenfeld variation</source>
        <translation>вариант Грюнфельда</translation>
    </message>
    <message>
        <source>Scandinavian</source>
        <translation>Скандинавская защита</translation>
    </message>
    <message>
        <source>Anderssen counter-attack</source>
        <translation>контратака Андерсена</translation>
    </message>
    <message>
        <source>Anderssen counter-attack orthodox attack</source>
        <translation>ортодоксальная атака в контратаке Андерсена</translation>
    </message>
    <message>
        <source>Goteborg system</source>
        <translation>гётеборгская система</translation>
    </message>
    <message>
        <source>Collijn variation</source>
        <translation>вариант Колийна</translation>
    </message>
    <message>
        <source>Mieses-Kotrvc gambit</source>
        <translation>гамбит Мизеса — Котрча</translation>
    </message>
    <message>
        <source>Pytel-Wade variation</source>
        <translation>вариант Пытеля — Уэйда</translation>
    </message>
    <message>
        <source>Icelandic gambit</source>
        <translation>исландский гамбит</translation>
    </message>
    <message>
        <source>Scandinavian gambit</source>
        <translation>Скандинавский гамбит</translation>
    </message>
    <message>
        <source>Marshall variation</source>
        <translation>вариант Маршалла</translation>
    </message>
    <message>
        <source>Kiel variation</source>
        <translation>кильский вариант</translation>
    </message>
    <message>
        <source>Richter variation</source>
        <translation>вариант Рихтера</translation>
    </message>
    <message>
        <source>Alekhine&apos;s defence</source>
        <translation>Защита Алехина</translation>
    </message>
    <message>
        <source>Scandinavian variation</source>
        <translation>скандинавский вариант</translation>
    </message>
    <message>
        <source>Spielmann variation</source>
        <translation>вариант Шпильмана</translation>
    </message>
    <message>
        <source>Maroczy variation</source>
        <translation>вариант Мароци</translation>
    </message>
    <message>
        <source>Krejcik variation</source>
        <translation>вариант Крейчика</translation>
    </message>
    <message>
        <source>Mokele Mbembe (Buecker) variation</source>
        <translation>вариант «мокеле-мбембе» (Бюккера)</translation>
    </message>
    <message>
        <source>Brooklyn defence</source>
        <translation>бруклинская защита</translation>
    </message>
    <message>
        <source>Kmoch variation</source>
        <translation>вариант Кмоха</translation>
    </message>
    <message>
        <source>Saemisch attack</source>
        <translation>атака Земиша</translation>
    </message>
    <message>
        <source>Welling variation</source>
        <translation>вариант Веллинга</translation>
    </message>
    <message>
        <source>two pawns&apos; (Lasker&apos;s) attack</source>
        <translation>атака двух пешек (Ласкера)</translation>
    </message>
    <message>
        <source>two pawns&apos; attack</source>
        <translation>атака двух пешек</translation>
    </message>
    <message>
        <source>O&apos;Sullivan gambit</source>
        <translation>гамбит О&apos;Салливана</translation>
    </message>
    <message>
        <source>Balogh variation</source>
        <translation>вариант Балога</translation>
    </message>
    <message>
        <source>exchange variation</source>
        <translation>разменный вариант</translation>
    </message>
    <message>
        <source>exchange</source>
        <translation>разменный вариант</translation>
    </message>
    <message>
        <source>Karpov variation</source>
        <translation>вариант Карпова</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky var.</source>
        <translation>вариант Ильина-Женевского</translation>
    </message>
    <message>
        <source>Planinc variation</source>
        <translation>вариант Планинца</translation>
    </message>
    <message>
        <source>Trifunovic variation</source>
        <translation>вариант Трифуновича</translation>
    </message>
    <message>
        <source>modern</source>
        <translation>современный вариант</translation>
    </message>
    <message>
        <source>Larsen variation</source>
        <translation>вариант Ларсена</translation>
    </message>
    <message>
        <source>Schmid variation</source>
        <translation>вариант Шмида</translation>
    </message>
    <message>
        <source>Panov variation</source>
        <translation>вариант Панова</translation>
    </message>
    <message>
        <source>Vitolins attack</source>
        <translation>атака Витолиньша</translation>
    </message>
    <message>
        <source>Robatsch (modern) defence</source>
        <translation>Защита Робача (современная)</translation>
    </message>
    <message>
        <source>Norwegian defence</source>
        <translation>Норвежская защита</translation>
    </message>
    <message>
        <source>three pawns attack</source>
        <translation>атака трёх пешек</translation>
    </message>
    <message>
        <source>Gurgenidze variation</source>
        <translation>вариант Гургенидзе</translation>
    </message>
    <message>
        <source>two knights variation</source>
        <translation>вариант двух коней</translation>
    </message>
    <message>
        <source>two knights</source>
        <translation>вариант двух коней</translation>
    </message>
    <message>
        <source>Suttles variation</source>
        <translation>вариант Саттлса</translation>
    </message>
    <message>
        <source>Pseudo-Austrian attack</source>
        <translation>псевдоавстрийская атака</translation>
    </message>
    <message>
        <source>Pirc defence</source>
        <translation>Защита Пирца — Уфимцева</translation>
    </message>
    <message>
        <source>Pirc</source>
        <translation>Защита Пирца — Уфимцева</translation>
    </message>
    <message>
        <source>Ufimtsev-Pytel variation</source>
        <translation>вариант Уфимцева — Пытеля</translation>
    </message>
    <message>
        <source>150 attack</source>
        <translation>атака 150</translation>
    </message>
    <message>
        <source>Sveshnikov system</source>
        <translation>система Свешникова</translation>
    </message>
    <message>
        <source>Holmov system</source>
        <translation>система Холмова</translation>
    </message>
    <message>
        <source>Byrne variation</source>
        <translation>вариант Бирна</translation>
    </message>
    <message>
        <source>Chinese variation</source>
        <translation>китайский вариант</translation>
    </message>
    <message>
        <source>bayonet (Mariotti) attack</source>
        <translation>штыковая атака (Мариотти)</translation>
    </message>
    <message>
        <source>Geller&apos;s system</source>
        <translation>система Геллера</translation>
    </message>
    <message>
        <source>classical (two knights) system</source>
        <translation>классическая система (двух коней)</translation>
    </message>
    <message>
        <source>h3 system</source>
        <translation>система с h3</translation>
    </message>
    <message>
        <source>classical system</source>
        <translation>классическая система</translation>
    </message>
    <message>
        <source>Austrian attack</source>
        <translation>австрийская атака</translation>
    </message>
    <message>
        <source>dragon formation</source>
        <translation>построение дракона</translation>
    </message>
    <message>
        <source>Ljubojevic variation</source>
        <translation>вариант Любоевича</translation>
    </message>
    <message>
        <source>Caro-Kann defence</source>
        <translation>Защита Каро — Канн</translation>
    </message>
    <message>
        <source>Caro-Kann</source>
        <translation>Защита Каро — Канн</translation>
    </message>
    <message>
        <source>Hillbilly attack</source>
        <translation>атака «хиллбилли»</translation>
    </message>
    <message>
        <source>anti-Caro-Kann defence</source>
        <translation>защита анти-Каро — Канн</translation>
    </message>
    <message>
        <source>anti-anti-Caro-Kann defence</source>
        <translation>защита анти-анти-Каро — Канн</translation>
    </message>
    <message>
        <source>closed (Breyer) variation</source>
        <translation>закрытый вариант (Брейера)</translation>
    </message>
    <message>
        <source>Goldman (Spielmann) variation</source>
        <translation>вариант Гольдмана (Шпильмана)</translation>
    </message>
    <message>
        <source>De Bruycker defence</source>
        <translation>Защита де Брёйкера</translation>
    </message>
    <message>
        <source>Caro-Masi defence</source>
        <translation>Защита Каро — Мази</translation>
    </message>
    <message>
        <source>Tartakower (fantasy) variation</source>
        <translation>вариант Тартаковера («фантазия»)</translation>
    </message>
    <message>
        <source>Edinburgh variation</source>
        <translation>эдинбургский вариант</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>вариант с продвижением</translation>
    </message>
    <message>
        <source>Short variation</source>
        <translation>вариант Шорта</translation>
    </message>
    <message>
        <source>Panov-Botvinnik attack</source>
        <translation>атака Панова — Ботвинника</translation>
    </message>
    <message>
        <source>Panov-Botvinnik</source>
        <translation>атака Панова — Ботвинника</translation>
    </message>
    <message>
        <source>Gunderam attack</source>
        <translation>атака Гундерама</translation>
    </message>
    <message>
        <source>Herzog defence</source>
        <translation>защита Герцога</translation>
    </message>
    <message>
        <source>normal variation</source>
        <translation>нормальный вариант</translation>
    </message>
    <message>
        <source>Czerniak variation</source>
        <translation>вариант Черняка</translation>
    </message>
    <message>
        <source>Reifir (Spielmann) variation</source>
        <translation>вариант Рейфиржа (Шпильмана)</translation>
    </message>
    <message>
        <source>Gurgenidze counter-attack</source>
        <translation>контратака Гургенидзе</translation>
    </message>
    <message>
        <source>Gurgenidze system</source>
        <translation>система Гургенидзе</translation>
    </message>
    <message>
        <source>Rasa-Studier gambit</source>
        <translation>гамбит Расы — Штудира</translation>
    </message>
    <message>
        <source>Alekhine gambit</source>
        <translation>гамбит Алехина</translation>
    </message>
    <message>
        <source>Tartakower (Nimzovich) variation</source>
        <translation>вариант Тартаковера (Нимцовича)</translation>
    </message>
    <message>
        <source>Forgacs variation</source>
        <translation>вариант Форгача</translation>
    </message>
    <message>
        <source>Bronstein-Larsen variation</source>
        <translation>вариант Бронштейна — Ларсена</translation>
    </message>
    <message>
        <source>Steinitz variation</source>
        <translation>вариант Стейница</translation>
    </message>
    <message>
        <source>Maroczy attack</source>
        <translation>атака Мароци</translation>
    </message>
    <message>
        <source>Spassky variation</source>
        <translation>вариант Спасского</translation>
    </message>
    <message>
        <source>Sicilian defence</source>
        <translation>Сицилианская защита</translation>
    </message>
    <message>
        <source>Sicilian</source>
        <translation>Сицилианская защита</translation>
    </message>
    <message>
        <source>Gloria variation</source>
        <translation>вариант «Глория»</translation>
    </message>
    <message>
        <source>wing gambit</source>
        <translation>фланговый гамбит</translation>
    </message>
    <message>
        <source>Santasiere variation</source>
        <translation>вариант Сантасьера</translation>
    </message>
    <message>
        <source>Marienbad variation</source>
        <translation>мариенбадский вариант</translation>
    </message>
    <message>
        <source>Carlsbad variation</source>
        <translation>карлсбадский вариант</translation>
    </message>
    <message>
        <source>Keres variation (2.Ne2)</source>
        <translation>вариант Кереса (2.Кe2)</translation>
    </message>
    <message>
        <source>Grand Prix attack</source>
        <translation>атака Гран-при</translation>
    </message>
    <message>
        <source>Smith-Morra gambit</source>
        <translation>гамбит Смита — Морра</translation>
    </message>
    <message>
        <source>Andreaschek gambit</source>
        <translation>гамбит Андреашека</translation>
    </message>
    <message>
        <source>Chicago defence</source>
        <translation>чикагская защита</translation>
    </message>
    <message>
        <source>Alapin&apos;s variation (2.c3)</source>
        <translation>вариант Алапина (2.c3)</translation>
    </message>
    <message>
        <source>Heidenfeld variation</source>
        <translation>вариант Хайденфельда</translation>
    </message>
    <message>
        <source>chameleon variation</source>
        <translation>вариант «хамелеон»</translation>
    </message>
    <message>
        <source>Schofman variation</source>
        <translation>вариант Шофмана</translation>
    </message>
    <message>
        <source>Smyslov variation</source>
        <translation>вариант Смыслова</translation>
    </message>
    <message>
        <source>6.Ne2 e5 (Botvinnik)</source>
        <translation>6.Кe2 e5 (Ботвинник)</translation>
    </message>
    <message>
        <source>6.f4 e5 (Botvinnik)</source>
        <translation>6.f4 e5 (Ботвинник)</translation>
    </message>
    <message>
        <source>Stiletto (Althouse) variation</source>
        <translation>вариант «стилет» (Олтхауса)</translation>
    </message>
    <message>
        <source>Quinteros variation</source>
        <translation>вариант Кинтероса</translation>
    </message>
    <message>
        <source>Katalimov variation</source>
        <translation>вариант Каталымова</translation>
    </message>
    <message>
        <source>Hungarian variation</source>
        <translation>венгерский вариант</translation>
    </message>
    <message>
        <source>Acton extension</source>
        <translation>актонское продолжение</translation>
    </message>
    <message>
        <source>O&apos;Kelly variation</source>
        <translation>вариант О&apos;Келли</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein variation</source>
        <translation>вариант Нимцовича — Рубинштейна</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein; Rubinstein counter-gambit</source>
        <translation>вариант Нимцовича — Рубинштейна; контргамбит Рубинштейна</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (without ...d6)</source>
        <translation>атака Нимцовича — Россолимо (без ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (with ...g6</source>
        <translation>атака Нимцовича — Россолимо (с ...g6</translation>
    </message>
    <message>
        <source>without ...d6)</source>
        <translation>без ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack</source>
        <translation>атака Нимцовича — Россолимо</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal variation</source>
        <translation>вариант Лабурдонне — Лёвенталя</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal (Kalashnikov) variation</source>
        <translation>вариант Лабурдонне — Лёвенталя (Калашникова)</translation>
    </message>
    <message>
        <source>Pelikan (Lasker/Sveshnikov) variation</source>
        <translation>вариант Пеликана (Ласкера, Свешникова)</translation>
    </message>
    <message>
        <source>Pelikan</source>
        <translation>вариант Пеликана</translation>
    </message>
    <message>
        <source>Bird variation</source>
        <translation>вариант Бёрда</translation>
    </message>
    <message>
        <source>Chelyabinsk variation</source>
        <translation>челябинский вариант</translation>
    </message>
    <message>
        <source>Sveshnikov variation</source>
        <translation>вариант Свешникова</translation>
    </message>
    <message>
        <source>accelerated fianchetto</source>
        <translation>ускоренный дракон</translation>
    </message>
    <message>
        <source>modern variation with Bc4</source>
        <translation>современный вариант с Сc4</translation>
    </message>
    <message>
        <source>Maroczy bind</source>
        <translation>построение Мароци</translation>
    </message>
    <message>
        <source>Simagin variation</source>
        <translation>вариант Симагина</translation>
    </message>
    <message>
        <source>Breyer variation</source>
        <translation>вариант Брейера</translation>
    </message>
    <message>
        <source>Anderssen variation</source>
        <translation>вариант Андерсена</translation>
    </message>
    <message>
        <source>Pin variation (Sicilian counter-attack)</source>
        <translation>вариант со связкой (сицилианская контратака)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>вариант со связкой</translation>
    </message>
    <message>
        <source>Jaffe variation</source>
        <translation>вариант Яффе</translation>
    </message>
    <message>
        <source>Koch variation</source>
        <translation>вариант Коха</translation>
    </message>
    <message>
        <source>Kan variation</source>
        <translation>вариант Кана</translation>
    </message>
    <message>
        <source>Kan</source>
        <translation>вариант Кана</translation>
    </message>
    <message>
        <source>Maroczy bind (Reti variation)</source>
        <translation>построение Мароци (вариант Рети)</translation>
    </message>
    <message>
        <source>Maroczy bind - Bronstein variation</source>
        <translation>построение Мароци (вариант Бронштейна)</translation>
    </message>
    <message>
        <source>Gipslis variation</source>
        <translation>вариант Гипслиса</translation>
    </message>
    <message>
        <source>Polugaievsky variation</source>
        <translation>вариант Полугаевского</translation>
    </message>
    <message>
        <source>Swiss cheese variation</source>
        <translation>вариант «швейцарский сыр»</translation>
    </message>
    <message>
        <source>Szen (&apos;anti-Taimanov&apos;) variation</source>
        <translation>вариант Сена («анти-Тайманов»)</translation>
    </message>
    <message>
        <source>Szen</source>
        <translation>вариант Сена</translation>
    </message>
    <message>
        <source>hedgehog variation</source>
        <translation>вариант «ёж»</translation>
    </message>
    <message>
        <source>Szen variation</source>
        <translation>вариант Сена</translation>
    </message>
    <message>
        <source>Dely-Kasparov gambit</source>
        <translation>гамбит Дели — Каспарова</translation>
    </message>
    <message>
        <source>Taimanov</source>
        <translation>вариант Тайманова</translation>
    </message>
    <message>
        <source>American attack</source>
        <translation>американская атака</translation>
    </message>
    <message>
        <source>Taimanov (Bastrikov) variation</source>
        <translation>вариант Тайманова (Бастрикова)</translation>
    </message>
    <message>
        <source>wing gambit deferred</source>
        <translation>отложенный фланговый гамбит</translation>
    </message>
    <message>
        <source>Canal-Sokolsky (Nimzovich-Rossolimo</source>
        <translation>атака Каналя — Сокольского (Нимцовича — Россолимо</translation>
    </message>
    <message>
        <source>Moscow) attack</source>
        <translation>московская)</translation>
    </message>
    <message>
        <source>Canal-Sokolsky attack</source>
        <translation>атака Каналя — Сокольского</translation>
    </message>
    <message>
        <source>Sokolsky variation</source>
        <translation>вариант Сокольского</translation>
    </message>
    <message>
        <source>Chekhover variation</source>
        <translation>вариант Чеховера</translation>
    </message>
    <message>
        <source>Chekhover</source>
        <translation>вариант Чеховера</translation>
    </message>
    <message>
        <source>Zaitsev variation</source>
        <translation>вариант Зайцева</translation>
    </message>
    <message>
        <source>Prins (Moscow) variation</source>
        <translation>вариант Принса (московский)</translation>
    </message>
    <message>
        <source>Prins variation</source>
        <translation>вариант Принса</translation>
    </message>
    <message>
        <source>Venice attack</source>
        <translation>венецианская атака</translation>
    </message>
    <message>
        <source>Sozin</source>
        <translation>атака Созина</translation>
    </message>
    <message>
        <source>not Scheveningen</source>
        <translation>без схевенингена</translation>
    </message>
    <message>
        <source>Magnus Smith trap</source>
        <translation>ловушка Магнуса Смита</translation>
    </message>
    <message>
        <source>Benko variation</source>
        <translation>вариант Бенко</translation>
    </message>
    <message>
        <source>Boleslavsky variation</source>
        <translation>вариант Болеславского</translation>
    </message>
    <message>
        <source>Boleslavsky</source>
        <translation>вариант Болеславского</translation>
    </message>
    <message>
        <source>Louma variation</source>
        <translation>вариант Лоумы</translation>
    </message>
    <message>
        <source>Richter-Rauzer</source>
        <translation>атака Рихтера — Раузера</translation>
    </message>
    <message>
        <source>Bondarevsky variation</source>
        <translation>вариант Бондаревского</translation>
    </message>
    <message>
        <source>Podvebrady variation</source>
        <translation>подебрадский вариант</translation>
    </message>
    <message>
        <source>Margate (Alekhine) variation</source>
        <translation>маргитский вариант (Алехина)</translation>
    </message>
    <message>
        <source>Richter attack</source>
        <translation>атака Рихтера</translation>
    </message>
    <message>
        <source>Rauzer attack</source>
        <translation>атака Раузера</translation>
    </message>
    <message>
        <source>7...Be7 defence</source>
        <translation>защита 7...Сe7</translation>
    </message>
    <message>
        <source>7...a6 defence</source>
        <translation>защита 7...a6</translation>
    </message>
    <message>
        <source>dragon variation</source>
        <translation>вариант дракона</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>вариант дракона</translation>
    </message>
    <message>
        <source>Levenfish variation</source>
        <translation>вариант Левенфиша</translation>
    </message>
    <message>
        <source>Levenfish; Flohr variation</source>
        <translation>вариант Левенфиша; вариант Флора</translation>
    </message>
    <message>
        <source>classical attack</source>
        <translation>классическая атака</translation>
    </message>
    <message>
        <source>Amsterdam variation</source>
        <translation>амстердамский вариант</translation>
    </message>
    <message>
        <source>Grigoriev variation</source>
        <translation>вариант Григорьева</translation>
    </message>
    <message>
        <source>Nottingham variation</source>
        <translation>ноттингемский вариант</translation>
    </message>
    <message>
        <source>Zollner gambit</source>
        <translation>гамбит Цольнера</translation>
    </message>
    <message>
        <source>Stockholm attack</source>
        <translation>стокгольмская атака</translation>
    </message>
    <message>
        <source>Bernard defence</source>
        <translation>защита Бернара</translation>
    </message>
    <message>
        <source>Reti-Tartakower variation</source>
        <translation>вариант Рети — Тартаковера</translation>
    </message>
    <message>
        <source>Yugoslav attack</source>
        <translation>югославская атака</translation>
    </message>
    <message>
        <source>Rauser variation</source>
        <translation>вариант Раузера</translation>
    </message>
    <message>
        <source>Scheveningen variation</source>
        <translation>схевенингенский вариант</translation>
    </message>
    <message>
        <source>Scheveningen</source>
        <translation>схевенингенский вариант</translation>
    </message>
    <message>
        <source>Vitolins variation</source>
        <translation>вариант Витолиньша</translation>
    </message>
    <message>
        <source>Keres attack</source>
        <translation>атака Кереса</translation>
    </message>
    <message>
        <source>Tal variation</source>
        <translation>вариант Таля</translation>
    </message>
    <message>
        <source>modern Scheveningen</source>
        <translation>современный схевенинген</translation>
    </message>
    <message>
        <source>main line with Nb3</source>
        <translation>главный вариант с Кb3</translation>
    </message>
    <message>
        <source>Scheveningen (Paulsen)</source>
        <translation>схевенингенский вариант (Паульсена)</translation>
    </message>
    <message>
        <source>Nd7 system</source>
        <translation>система с Кd7</translation>
    </message>
    <message>
        <source>classical variation with ...Qc7 and ...Nc6</source>
        <translation>классический вариант с ...Фc7 и ...Кc6</translation>
    </message>
    <message>
        <source>Maroczy system</source>
        <translation>система Мароци</translation>
    </message>
    <message>
        <source>classical main line</source>
        <translation>главный классический вариант</translation>
    </message>
    <message>
        <source>Sozin attack</source>
        <translation>атака Созина</translation>
    </message>
    <message>
        <source>Sozin with ...a6 and ...b5</source>
        <translation>атака Созина с ...a6 и ...b5</translation>
    </message>
    <message>
        <source>Leonhardt variation</source>
        <translation>вариант Леонгардта</translation>
    </message>
    <message>
        <source>Fischer variation</source>
        <translation>вариант Фишера</translation>
    </message>
    <message>
        <source>Velimirovic attack</source>
        <translation>атака Велимировича</translation>
    </message>
    <message>
        <source>Najdorf</source>
        <translation>вариант Найдорфа</translation>
    </message>
    <message>
        <source>Adams attack</source>
        <translation>атака Адамса</translation>
    </message>
    <message>
        <source>Lipnitzky attack</source>
        <translation>атака Липницкого</translation>
    </message>
    <message>
        <source>Byrne (English) attack</source>
        <translation>атака Бирна (английская)</translation>
    </message>
    <message>
        <source>Zagreb (fianchetto) variation</source>
        <translation>загребский вариант (с фианкетто)</translation>
    </message>
    <message>
        <source>Opovcensky variation</source>
        <translation>вариант Опоченского</translation>
    </message>
    <message>
        <source>Ivkov variation</source>
        <translation>вариант Ивкова</translation>
    </message>
    <message>
        <source>Polugayevsky variation</source>
        <translation>вариант Полугаевского</translation>
    </message>
    <message>
        <source>Polugayevsky</source>
        <translation>вариант Полугаевского</translation>
    </message>
    <message>
        <source>Poisoned pawn variation</source>
        <translation>вариант отравленной пешки</translation>
    </message>
    <message>
        <source>Browne variation</source>
        <translation>вариант Брауна</translation>
    </message>
    <message>
        <source>Goteborg (Argentine) variation</source>
        <translation>гётеборгский (аргентинский) вариант</translation>
    </message>
    <message>
        <source>Najdorf variation</source>
        <translation>вариант Найдорфа</translation>
    </message>
    <message>
        <source>7...Be7 main line</source>
        <translation>главный вариант с 7...Сe7</translation>
    </message>
    <message>
        <source>French defence</source>
        <translation>Французская защита</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Французская защита</translation>
    </message>
    <message>
        <source>Reti (Spielmann) variation</source>
        <translation>вариант Рети (Шпильмана)</translation>
    </message>
    <message>
        <source>Steinitz attack</source>
        <translation>атака Стейница</translation>
    </message>
    <message>
        <source>Labourdonnais variation</source>
        <translation>вариант Лабурдонне</translation>
    </message>
    <message>
        <source>Wing gambit</source>
        <translation>фланговый гамбит</translation>
    </message>
    <message>
        <source>Pelikan variation</source>
        <translation>вариант Пеликана</translation>
    </message>
    <message>
        <source>Two knights variation</source>
        <translation>вариант двух коней</translation>
    </message>
    <message>
        <source>Reversed Philidor formation</source>
        <translation>построение Филидора в первой руке</translation>
    </message>
    <message>
        <source>Lengfellner system</source>
        <translation>Система Ленгфельнера</translation>
    </message>
    <message>
        <source>St. George defence</source>
        <translation>Защита Святого Георгия</translation>
    </message>
    <message>
        <source>Schlechter variation</source>
        <translation>вариант Шлехтера</translation>
    </message>
    <message>
        <source>Alapin variation</source>
        <translation>вариант Алапина</translation>
    </message>
    <message>
        <source>Svenonius variation</source>
        <translation>вариант Свенониуса</translation>
    </message>
    <message>
        <source>Nimzovich system</source>
        <translation>система Нимцовича</translation>
    </message>
    <message>
        <source>Wade variation</source>
        <translation>вариант Уэйда</translation>
    </message>
    <message>
        <source>Paulsen attack</source>
        <translation>атака Паульсена</translation>
    </message>
    <message>
        <source>Milner-Barry gambit</source>
        <translation>гамбит Милнер-Барри</translation>
    </message>
    <message>
        <source>Euwe variation</source>
        <translation>вариант Эйве</translation>
    </message>
    <message>
        <source>Tarrasch</source>
        <translation>система Тарраша</translation>
    </message>
    <message>
        <source>Haberditz variation</source>
        <translation>вариант Хабердица</translation>
    </message>
    <message>
        <source>Guimard variation</source>
        <translation>вариант Гимара</translation>
    </message>
    <message>
        <source>Guimard main line</source>
        <translation>главная линия варианта Гимара</translation>
    </message>
    <message>
        <source>closed variation</source>
        <translation>закрытый вариант</translation>
    </message>
    <message>
        <source>Botvinnik variation</source>
        <translation>вариант Ботвинника</translation>
    </message>
    <message>
        <source>open variation</source>
        <translation>открытый вариант</translation>
    </message>
    <message>
        <source>Eliskases variation</source>
        <translation>вариант Элисказеса</translation>
    </message>
    <message>
        <source>open</source>
        <translation>открытый вариант</translation>
    </message>
    <message>
        <source>Paulsen variation</source>
        <translation>вариант Паульсена</translation>
    </message>
    <message>
        <source>Fort Knox variation</source>
        <translation>вариант «Форт-Нокс»</translation>
    </message>
    <message>
        <source>Rubinstein</source>
        <translation>вариант Рубинштейна</translation>
    </message>
    <message>
        <source>Capablanca line</source>
        <translation>продолжение Капабланки</translation>
    </message>
    <message>
        <source>Frere (Becker) variation</source>
        <translation>вариант Фрера (Беккера)</translation>
    </message>
    <message>
        <source>Swiss variation</source>
        <translation>швейцарский вариант</translation>
    </message>
    <message>
        <source>Henneberger variation</source>
        <translation>вариант Хеннебергера</translation>
    </message>
    <message>
        <source>Steinitz</source>
        <translation>вариант Стейница</translation>
    </message>
    <message>
        <source>Bradford attack</source>
        <translation>брэдфордская атака</translation>
    </message>
    <message>
        <source>Brodsky-Jones variation</source>
        <translation>вариант Бродского — Джонса</translation>
    </message>
    <message>
        <source>Gledhill attack</source>
        <translation>атака Гледхилла</translation>
    </message>
    <message>
        <source>Burn variation</source>
        <translation>вариант Берна</translation>
    </message>
    <message>
        <source>MacCutcheon variation</source>
        <translation>вариант Мак-Кэтчона</translation>
    </message>
    <message>
        <source>MacCutcheon</source>
        <translation>вариант Мак-Кэтчона</translation>
    </message>
    <message>
        <source>Bernstein variation</source>
        <translation>вариант Бернштейна</translation>
    </message>
    <message>
        <source>Dr. Olland (Dutch) variation</source>
        <translation>вариант Олланда (голландский)</translation>
    </message>
    <message>
        <source>Duras variation</source>
        <translation>вариант Дураса</translation>
    </message>
    <message>
        <source>Anderssen-Richter variation</source>
        <translation>вариант Андерсена — Рихтера</translation>
    </message>
    <message>
        <source>Vistaneckis (Nimzovich) variation</source>
        <translation>вариант Вистанецкиса (Нимцовича)</translation>
    </message>
    <message>
        <source>Frankfurt variation</source>
        <translation>франкфуртский вариант</translation>
    </message>
    <message>
        <source>Albin-Alekhine-Chatard attack</source>
        <translation>атака Альбина — Шатара — Алехина</translation>
    </message>
    <message>
        <source>Teichmann variation</source>
        <translation>вариант Тейхмана</translation>
    </message>
    <message>
        <source>Tarrasch variation</source>
        <translation>вариант Тарраша</translation>
    </message>
    <message>
        <source>Pollock variation</source>
        <translation>вариант Поллока</translation>
    </message>
    <message>
        <source>Stahlberg variation</source>
        <translation>вариант Штальберга</translation>
    </message>
    <message>
        <source>Winawer (Nimzovich) variation</source>
        <translation>вариант Винавера (Нимцовича)</translation>
    </message>
    <message>
        <source>Winawer</source>
        <translation>вариант Винавера</translation>
    </message>
    <message>
        <source>Kondratiyev variation</source>
        <translation>вариант Кондратьева</translation>
    </message>
    <message>
        <source>fingerslip variation</source>
        <translation>вариант «фингерфелер»</translation>
    </message>
    <message>
        <source>Alekhine (Maroczy) gambit</source>
        <translation>гамбит Алехина (Мароци)</translation>
    </message>
    <message>
        <source>Alatortsev variation</source>
        <translation>вариант Алаторцева</translation>
    </message>
    <message>
        <source>Petrosian variation</source>
        <translation>вариант Петросяна</translation>
    </message>
    <message>
        <source>Russian variation</source>
        <translation>русский вариант</translation>
    </message>
    <message>
        <source>Rauzer variation</source>
        <translation>вариант Раузера</translation>
    </message>
    <message>
        <source>positional main line</source>
        <translation>главный позиционный вариант</translation>
    </message>
    <message>
        <source>poisoned pawn variation</source>
        <translation>вариант отравленной пешки</translation>
    </message>
    <message>
        <source>poisoned pawn</source>
        <translation>вариант отравленной пешки</translation>
    </message>
    <message>
        <source>Euwe-Gligoric variation</source>
        <translation>вариант Эйве — Глигорича</translation>
    </message>
    <message>
        <source>Konstantinopolsky variation</source>
        <translation>вариант Константинопольского</translation>
    </message>
    <message>
        <source>King&apos;s pawn game</source>
        <translation>Дебют королевской пешки</translation>
    </message>
    <message>
        <source>Indian opening</source>
        <translation>индийское начало</translation>
    </message>
    <message>
        <source>Mengarini&apos;s opening</source>
        <translation>дебют Менгарини</translation>
    </message>
    <message>
        <source>King&apos;s head opening</source>
        <translation>дебют «голова короля»</translation>
    </message>
    <message>
        <source>Patzer opening</source>
        <translation>дебют пижона</translation>
    </message>
    <message>
        <source>Napoleon&apos;s opening</source>
        <translation>дебют Наполеона</translation>
    </message>
    <message>
        <source>Lopez opening</source>
        <translation>дебют Лопеса</translation>
    </message>
    <message>
        <source>Alapin&apos;s opening</source>
        <translation>Дебют Алапина</translation>
    </message>
    <message>
        <source>Centre game</source>
        <translation>Центральный дебют</translation>
    </message>
    <message>
        <source>Kieseritsky variation</source>
        <translation>вариант Кизерицкого</translation>
    </message>
    <message>
        <source>Halasz gambit</source>
        <translation>Гамбит Халаса</translation>
    </message>
    <message>
        <source>Danish gambit</source>
        <translation>Северный гамбит</translation>
    </message>
    <message>
        <source>Collijn defence</source>
        <translation>защита Колийна</translation>
    </message>
    <message>
        <source>Schlechter defence</source>
        <translation>защита Шлехтера</translation>
    </message>
    <message>
        <source>Soerensen defence</source>
        <translation>защита Сёренсена</translation>
    </message>
    <message>
        <source>Charousek variation</source>
        <translation>вариант Харузека</translation>
    </message>
    <message>
        <source>l&apos;Hermet variation</source>
        <translation>вариант Лерме</translation>
    </message>
    <message>
        <source>Berger variation</source>
        <translation>вариант Бергера</translation>
    </message>
    <message>
        <source>Kupreichik variation</source>
        <translation>вариант Купрейчика</translation>
    </message>
    <message>
        <source>Hall variation</source>
        <translation>вариант Холла</translation>
    </message>
    <message>
        <source>Bishop&apos;s opening</source>
        <translation>Дебют слона</translation>
    </message>
    <message>
        <source>Philidor counter-attack</source>
        <translation>контратака Филидора</translation>
    </message>
    <message>
        <source>Lisitsyn variation</source>
        <translation>вариант Лисицына</translation>
    </message>
    <message>
        <source>Calabrese counter-gambit</source>
        <translation>калабрийский контргамбит</translation>
    </message>
    <message>
        <source>Jaenisch variation</source>
        <translation>вариант Яниша</translation>
    </message>
    <message>
        <source>Classical variation</source>
        <translation>классический вариант</translation>
    </message>
    <message>
        <source>Lopez gambit</source>
        <translation>гамбит Лопеса</translation>
    </message>
    <message>
        <source>Philidor variation</source>
        <translation>вариант Филидора</translation>
    </message>
    <message>
        <source>Pratt variation</source>
        <translation>вариант Пратта</translation>
    </message>
    <message>
        <source>Lewis counter-gambit</source>
        <translation>контргамбит Льюиса</translation>
    </message>
    <message>
        <source>del Rio variation</source>
        <translation>вариант дель Рио</translation>
    </message>
    <message>
        <source>Lewis gambit</source>
        <translation>гамбит Льюиса</translation>
    </message>
    <message>
        <source>MacDonnell double gambit</source>
        <translation>двойной гамбит Мак-Доннелла</translation>
    </message>
    <message>
        <source>Four pawns&apos; gambit</source>
        <translation>гамбит четырёх пешек</translation>
    </message>
    <message>
        <source>Berlin defence</source>
        <translation>берлинская защита</translation>
    </message>
    <message>
        <source>Greco gambit</source>
        <translation>гамбит Греко</translation>
    </message>
    <message>
        <source>Ponziani gambit</source>
        <translation>гамбит Понциани</translation>
    </message>
    <message>
        <source>Urusov gambit</source>
        <translation>гамбит Урусова</translation>
    </message>
    <message>
        <source>Vienna game</source>
        <translation>Венская партия</translation>
    </message>
    <message>
        <source>Vienna</source>
        <translation>Венская партия</translation>
    </message>
    <message>
        <source>Zhuravlev countergambit</source>
        <translation>контргамбит Журавлёва</translation>
    </message>
    <message>
        <source>Max Lange defence</source>
        <translation>защита Макса Ланге</translation>
    </message>
    <message>
        <source>Fyfe gambit</source>
        <translation>гамбит Файфа</translation>
    </message>
    <message>
        <source>Vienna gambit</source>
        <translation>Венский гамбит</translation>
    </message>
    <message>
        <source>Steinitz gambit</source>
        <translation>гамбит Стейница</translation>
    </message>
    <message>
        <source>Zukertort defence</source>
        <translation>защита Цукерторта</translation>
    </message>
    <message>
        <source>Fraser-Minckwitz variation</source>
        <translation>вариант Фрейзера — Минквица</translation>
    </message>
    <message>
        <source>Hamppe-Allgaier gambit</source>
        <translation>гамбит Гампе — Альгайера</translation>
    </message>
    <message>
        <source>Hamppe-Muzio gambit</source>
        <translation>гамбит Гампе — Муцио</translation>
    </message>
    <message>
        <source>Hamppe-Muzio</source>
        <translation>гамбит Гампе — Муцио</translation>
    </message>
    <message>
        <source>Dubois variation</source>
        <translation>вариант Дюбуа</translation>
    </message>
    <message>
        <source>Pierce gambit</source>
        <translation>гамбит Пирса</translation>
    </message>
    <message>
        <source>Rushmere attack</source>
        <translation>атака Рашмира</translation>
    </message>
    <message>
        <source>Falkbeer variation</source>
        <translation>вариант Фалькбеера</translation>
    </message>
    <message>
        <source>Mengarini variation</source>
        <translation>вариант Менгарини</translation>
    </message>
    <message>
        <source>Paulsen-Mieses variation</source>
        <translation>вариант Паульсена — Мизеса</translation>
    </message>
    <message>
        <source>&apos;Frankenstein-Dracula&apos; variation</source>
        <translation>вариант «Франкенштейн — Дракула»</translation>
    </message>
    <message>
        <source>Adams&apos; gambit</source>
        <translation>гамбит Адамса</translation>
    </message>
    <message>
        <source>Boden-Kieseritsky gambit</source>
        <translation>Гамбит Бодена — Кизерицкого</translation>
    </message>
    <message>
        <source>Lichtenhein defence</source>
        <translation>защита Лихтенгейна</translation>
    </message>
    <message>
        <source>Kaufmann variation</source>
        <translation>вариант Кауфмана</translation>
    </message>
    <message>
        <source>Bardeleben variation</source>
        <translation>вариант Барделебена</translation>
    </message>
    <message>
        <source>Heyde variation</source>
        <translation>вариант Хейде</translation>
    </message>
    <message>
        <source>Wurzburger trap</source>
        <translation>ловушка Вюрцбургера</translation>
    </message>
    <message>
        <source>King&apos;s gambit</source>
        <translation>Королевский гамбит</translation>
    </message>
    <message>
        <source>King&apos;s gambit declined</source>
        <translation>Отказанный королевский гамбит</translation>
    </message>
    <message>
        <source>Keene&apos;s defence</source>
        <translation>защита Кина</translation>
    </message>
    <message>
        <source>Mafia defence</source>
        <translation>защита «мафия»</translation>
    </message>
    <message>
        <source>Norwalde variation</source>
        <translation>нордвальдский вариант</translation>
    </message>
    <message>
        <source>Buecker gambit</source>
        <translation>гамбит Бюккера</translation>
    </message>
    <message>
        <source>Hanham variation</source>
        <translation>вариант Хэнема</translation>
    </message>
    <message>
        <source>Marshall attack</source>
        <translation>атака Маршалла</translation>
    </message>
    <message>
        <source>classical counter-gambit</source>
        <translation>классический контргамбит</translation>
    </message>
    <message>
        <source>Reti variation</source>
        <translation>вариант Рети</translation>
    </message>
    <message>
        <source>Soldatenkov variation</source>
        <translation>вариант Солдатенкова</translation>
    </message>
    <message>
        <source>Heath variation</source>
        <translation>вариант Хита</translation>
    </message>
    <message>
        <source>Falkbeer counter-gambit</source>
        <translation>контргамбит Фалькбеера</translation>
    </message>
    <message>
        <source>Falkbeer</source>
        <translation>контргамбит Фалькбеера</translation>
    </message>
    <message>
        <source>Milner-Barry variation</source>
        <translation>вариант Милнер-Барри</translation>
    </message>
    <message>
        <source>Nimzovich counter-gambit</source>
        <translation>контргамбит Нимцовича</translation>
    </message>
    <message>
        <source>Morphy gambit</source>
        <translation>гамбит Морфи</translation>
    </message>
    <message>
        <source>Charousek gambit</source>
        <translation>гамбит Харузека</translation>
    </message>
    <message>
        <source>King&apos;s gambit accepted</source>
        <translation>Принятый королевский гамбит</translation>
    </message>
    <message>
        <source>Tumbleweed gambit</source>
        <translation>гамбит «перекати-поле»</translation>
    </message>
    <message>
        <source>Orsini gambit</source>
        <translation>гамбит Орсини</translation>
    </message>
    <message>
        <source>Pawn&apos;s gambit (Stamma gambit)</source>
        <translation>пешечный гамбит (Стаммы)</translation>
    </message>
    <message>
        <source>Schurig gambit</source>
        <translation>гамбит Шурига</translation>
    </message>
    <message>
        <source>Carrera (Basman) gambit</source>
        <translation>гамбит Карреры (Басмана)</translation>
    </message>
    <message>
        <source>Villemson (Steinitz) gambit</source>
        <translation>гамбит Виллемсона (Стейница)</translation>
    </message>
    <message>
        <source>Keres (Mason-Steinitz) gambit</source>
        <translation>гамбит Кереса (Мэзона — Стейница)</translation>
    </message>
    <message>
        <source>Breyer gambit</source>
        <translation>гамбит Брейера</translation>
    </message>
    <message>
        <source>Lesser bishop&apos;s (Petroff-Jaenisch-Tartakower) gambit</source>
        <translation>малый гамбит слона (Петрова — Яниша — Тартаковера)</translation>
    </message>
    <message>
        <source>bishop&apos;s gambit</source>
        <translation>гамбит слона</translation>
    </message>
    <message>
        <source>Chigorin&apos;s attack</source>
        <translation>атака Чигорина</translation>
    </message>
    <message>
        <source>Greco variation</source>
        <translation>вариант Греко</translation>
    </message>
    <message>
        <source>classical defence</source>
        <translation>классическая защита</translation>
    </message>
    <message>
        <source>Grimm attack</source>
        <translation>атака Гримма</translation>
    </message>
    <message>
        <source>McDonnell attack</source>
        <translation>атака Мак-Доннелла</translation>
    </message>
    <message>
        <source>Fraser variation</source>
        <translation>вариант Фрейзера</translation>
    </message>
    <message>
        <source>Cozio attack</source>
        <translation>атака Коцио</translation>
    </message>
    <message>
        <source>Boden defence</source>
        <translation>защита Бодена</translation>
    </message>
    <message>
        <source>Bryan counter-gambit</source>
        <translation>контргамбит Брайана</translation>
    </message>
    <message>
        <source>Steinitz defence</source>
        <translation>защита Стейница</translation>
    </message>
    <message>
        <source>Maurian defence</source>
        <translation>защита Мориана</translation>
    </message>
    <message>
        <source>Ruy Lopez defence</source>
        <translation>защита Руя Лопеса</translation>
    </message>
    <message>
        <source>Lopez-Gianutio counter-gambit</source>
        <translation>контргамбит Лопеса — Джануцио</translation>
    </message>
    <message>
        <source>Hein variation</source>
        <translation>вариант Хайна</translation>
    </message>
    <message>
        <source>Bledow variation</source>
        <translation>вариант Бледова</translation>
    </message>
    <message>
        <source>Gifford variation</source>
        <translation>вариант Гиффорда</translation>
    </message>
    <message>
        <source>Boren-Svenonius variation</source>
        <translation>вариант Борена — Свенониуса</translation>
    </message>
    <message>
        <source>Morphy variation</source>
        <translation>вариант Морфи</translation>
    </message>
    <message>
        <source>Cozio (Morphy) defence</source>
        <translation>защита Коцио (Морфи)</translation>
    </message>
    <message>
        <source>King&apos;s knight&apos;s gambit</source>
        <translation>Гамбит коня</translation>
    </message>
    <message>
        <source>Bonsch-Osmolovsky variation</source>
        <translation>вариант Бонч-Осмоловского</translation>
    </message>
    <message>
        <source>Gianutio counter-gambit</source>
        <translation>контргамбит Джануцио</translation>
    </message>
    <message>
        <source>Fischer defence</source>
        <translation>защита Фишера</translation>
    </message>
    <message>
        <source>Becker defence</source>
        <translation>защита Беккера</translation>
    </message>
    <message>
        <source>Schallop defence</source>
        <translation>защита Шаллопа</translation>
    </message>
    <message>
        <source>Cunningham defence</source>
        <translation>защита Каннингема</translation>
    </message>
    <message>
        <source>Cunningham</source>
        <translation>защита Каннингема</translation>
    </message>
    <message>
        <source>Bertin gambit</source>
        <translation>гамбит Бертена</translation>
    </message>
    <message>
        <source>three pawns gambit</source>
        <translation>гамбит трёх пешек</translation>
    </message>
    <message>
        <source>Euwe defence</source>
        <translation>защита Эйве</translation>
    </message>
    <message>
        <source>Abbazia defence (classical defence</source>
        <translation>защита Аббации (классическая</translation>
    </message>
    <message>
        <source>modern defence[!])</source>
        <translation>современная[!])</translation>
    </message>
    <message>
        <source>Abbazia defence</source>
        <translation>защита Аббации</translation>
    </message>
    <message>
        <source>Quaade gambit</source>
        <translation>гамбит Кваде</translation>
    </message>
    <message>
        <source>Rosentreter gambit</source>
        <translation>гамбит Розентретера</translation>
    </message>
    <message>
        <source>Soerensen gambit</source>
        <translation>гамбит Сёренсена</translation>
    </message>
    <message>
        <source>Blachly gambit</source>
        <translation>гамбит Блэкли</translation>
    </message>
    <message>
        <source>Lolli gambit (wild Muzio gambit)</source>
        <translation>гамбит Лолли (дикий гамбит Муцио)</translation>
    </message>
    <message>
        <source>Lolli gambit</source>
        <translation>гамбит Лолли</translation>
    </message>
    <message>
        <source>Young variation</source>
        <translation>вариант Янга</translation>
    </message>
    <message>
        <source>Ghulam Kassim gambit</source>
        <translation>гамбит Гулама Кассима</translation>
    </message>
    <message>
        <source>MacDonnell gambit</source>
        <translation>гамбит Мак-Доннелла</translation>
    </message>
    <message>
        <source>Salvio gambit</source>
        <translation>гамбит Сальвио</translation>
    </message>
    <message>
        <source>Silberschmidt gambit</source>
        <translation>гамбит Зильбершмидта</translation>
    </message>
    <message>
        <source>Cochrane gambit</source>
        <translation>гамбит Кохрена</translation>
    </message>
    <message>
        <source>Herzfeld gambit</source>
        <translation>гамбит Герцфельда</translation>
    </message>
    <message>
        <source>Muzio gambit</source>
        <translation>гамбит Муцио</translation>
    </message>
    <message>
        <source>double Muzio gambit</source>
        <translation>двойной гамбит Муцио</translation>
    </message>
    <message>
        <source>From defence</source>
        <translation>защита Фрома</translation>
    </message>
    <message>
        <source>Holloway defence</source>
        <translation>защита Холлоуэя</translation>
    </message>
    <message>
        <source>Kling and Horwitz counter-attack</source>
        <translation>контратака Клинга и Горвица</translation>
    </message>
    <message>
        <source>Brentano defence</source>
        <translation>защита Брентано</translation>
    </message>
    <message>
        <source>Hanstein gambit</source>
        <translation>гамбит Ганштейна</translation>
    </message>
    <message>
        <source>Philidor gambit</source>
        <translation>гамбит Филидора</translation>
    </message>
    <message>
        <source>Schultz variation</source>
        <translation>вариант Шульца</translation>
    </message>
    <message>
        <source>Allgaier gambit</source>
        <translation>гамбит Альгайера</translation>
    </message>
    <message>
        <source>Allgaier</source>
        <translation>гамбит Альгайера</translation>
    </message>
    <message>
        <source>Horny defence</source>
        <translation>защита Хорни</translation>
    </message>
    <message>
        <source>Thorold variation</source>
        <translation>вариант Торольда</translation>
    </message>
    <message>
        <source>Cook variation</source>
        <translation>вариант Кука</translation>
    </message>
    <message>
        <source>Blackburne gambit</source>
        <translation>гамбит Блэкберна</translation>
    </message>
    <message>
        <source>Walker attack</source>
        <translation>атака Уокера</translation>
    </message>
    <message>
        <source>Urusov attack</source>
        <translation>атака Урусова</translation>
    </message>
    <message>
        <source>Kieseritsky</source>
        <translation>гамбит Кизерицкого</translation>
    </message>
    <message>
        <source>Paulsen defence</source>
        <translation>защита Паульсена</translation>
    </message>
    <message>
        <source>long whip (Stockwhip</source>
        <translation>защита «длинный кнут» («бич»</translation>
    </message>
    <message>
        <source>classical) defence</source>
        <translation>классическая)</translation>
    </message>
    <message>
        <source>long whip defence</source>
        <translation>защита «длинный кнут»</translation>
    </message>
    <message>
        <source>Brentano (Campbell) defence</source>
        <translation>защита Брентано (Кэмпбелла)</translation>
    </message>
    <message>
        <source>Kaplanek variation</source>
        <translation>вариант Капланека</translation>
    </message>
    <message>
        <source>Caro variation</source>
        <translation>вариант Каро</translation>
    </message>
    <message>
        <source>Salvio (Rosenthal) defence</source>
        <translation>защита Сальвио (Розенталя)</translation>
    </message>
    <message>
        <source>Salvio defence</source>
        <translation>защита Сальвио</translation>
    </message>
    <message>
        <source>Cozio variation</source>
        <translation>вариант Коцио</translation>
    </message>
    <message>
        <source>Polerio defence</source>
        <translation>защита Полерио</translation>
    </message>
    <message>
        <source>Neumann defence</source>
        <translation>защита Неймана</translation>
    </message>
    <message>
        <source>Kolisch defence</source>
        <translation>защита Колиша</translation>
    </message>
    <message>
        <source>Riviere variation</source>
        <translation>вариант Ривьера</translation>
    </message>
    <message>
        <source>Rice gambit</source>
        <translation>гамбит Райса</translation>
    </message>
    <message>
        <source>King&apos;s knight opening</source>
        <translation>Дебют королевского коня</translation>
    </message>
    <message>
        <source>Gunderam defence</source>
        <translation>Защита Гундерама</translation>
    </message>
    <message>
        <source>Greco defence</source>
        <translation>Защита Греко</translation>
    </message>
    <message>
        <source>Damiano&apos;s defence</source>
        <translation>Защита Дамиано</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit (elephant gambit)</source>
        <translation>Центральный контргамбит (слоновый гамбит)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit</source>
        <translation>Центральный контргамбит</translation>
    </message>
    <message>
        <source>Maroczy gambit</source>
        <translation>гамбит Мароци</translation>
    </message>
    <message>
        <source>Latvian counter-gambit</source>
        <translation>Латышский контргамбит</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Латышский гамбит</translation>
    </message>
    <message>
        <source>Fraser defence</source>
        <translation>защита Фрейзера</translation>
    </message>
    <message>
        <source>Latvian gambit</source>
        <translation>Латышский гамбит</translation>
    </message>
    <message>
        <source>Behting variation</source>
        <translation>вариант Бетиньша</translation>
    </message>
    <message>
        <source>Polerio variation</source>
        <translation>вариант Полерио</translation>
    </message>
    <message>
        <source>corkscrew counter-gambit</source>
        <translation>контргамбит «штопор»</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Защита Филидора</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Защита Филидора</translation>
    </message>
    <message>
        <source>Lopez counter-gambit</source>
        <translation>контргамбит Лопеса</translation>
    </message>
    <message>
        <source>Philidor counter-gambit</source>
        <translation>контргамбит Филидора</translation>
    </message>
    <message>
        <source>del Rio attack</source>
        <translation>атака дель Рио</translation>
    </message>
    <message>
        <source>Zukertort variation</source>
        <translation>вариант Цукерторта</translation>
    </message>
    <message>
        <source>Boden variation</source>
        <translation>вариант Бодена</translation>
    </message>
    <message>
        <source>Nimzovich (Jaenisch) variation</source>
        <translation>вариант Нимцовича (Яниша)</translation>
    </message>
    <message>
        <source>Improved Hanham variation</source>
        <translation>улучшенный вариант Хэнема</translation>
    </message>
    <message>
        <source>Sozin variation</source>
        <translation>вариант Созина</translation>
    </message>
    <message>
        <source>Larobok variation</source>
        <translation>вариант Ларобока</translation>
    </message>
    <message>
        <source>Rellstab variation</source>
        <translation>вариант Рельштаба</translation>
    </message>
    <message>
        <source>Locock variation</source>
        <translation>вариант Локока</translation>
    </message>
    <message>
        <source>Klein variation</source>
        <translation>вариант Клейна</translation>
    </message>
    <message>
        <source>Hanham</source>
        <translation>вариант Хэнема</translation>
    </message>
    <message>
        <source>Krause variation</source>
        <translation>вариант Краузе</translation>
    </message>
    <message>
        <source>Delmar variation</source>
        <translation>вариант Дельмара</translation>
    </message>
    <message>
        <source>Petrov&apos;s defence</source>
        <translation>Русская партия</translation>
    </message>
    <message>
        <source>Petrov</source>
        <translation>Русская партия</translation>
    </message>
    <message>
        <source>French attack</source>
        <translation>французская атака</translation>
    </message>
    <message>
        <source>Kaufmann attack</source>
        <translation>атака Кауфмана</translation>
    </message>
    <message>
        <source>Nimzovich attack</source>
        <translation>атака Нимцовича</translation>
    </message>
    <message>
        <source>Cozio (Lasker) attack</source>
        <translation>атака Коцио (Ласкера)</translation>
    </message>
    <message>
        <source>Mason variation</source>
        <translation>вариант Мэзона</translation>
    </message>
    <message>
        <source>Marshall trap</source>
        <translation>ловушка Маршалла</translation>
    </message>
    <message>
        <source>close variation</source>
        <translation>закрытый вариант</translation>
    </message>
    <message>
        <source>Damiano variation</source>
        <translation>вариант Дамиано</translation>
    </message>
    <message>
        <source>Petrov three knights game</source>
        <translation>Русская партия трёх коней</translation>
    </message>
    <message>
        <source>Italian variation</source>
        <translation>итальянский вариант</translation>
    </message>
    <message>
        <source>modern (Steinitz) attack</source>
        <translation>современная атака (Стейница)</translation>
    </message>
    <message>
        <source>modern attack</source>
        <translation>современная атака</translation>
    </message>
    <message>
        <source>Symmetrical variation</source>
        <translation>симметричный вариант</translation>
    </message>
    <message>
        <source>Irish (Chicago) gambit</source>
        <translation>Ирландский (чикагский) гамбит</translation>
    </message>
    <message>
        <source>Konstantinopolsky opening</source>
        <translation>Дебют Константинопольского</translation>
    </message>
    <message>
        <source>Dresden opening</source>
        <translation>Дрезденский дебют</translation>
    </message>
    <message>
        <source>Inverted Hungarian</source>
        <translation>Венгерская партия в первой руке</translation>
    </message>
    <message>
        <source>Inverted Hanham</source>
        <translation>Вариант Хэнема в первой руке</translation>
    </message>
    <message>
        <source>Tayler opening</source>
        <translation>Дебют Тейлера</translation>
    </message>
    <message>
        <source>Ponziani opening</source>
        <translation>Дебют Понциани</translation>
    </message>
    <message>
        <source>Ponziani</source>
        <translation>Дебют Понциани</translation>
    </message>
    <message>
        <source>Jaenisch counter-attack</source>
        <translation>контратака Яниша</translation>
    </message>
    <message>
        <source>Ponziani counter-gambit</source>
        <translation>Контргамбит Понциани</translation>
    </message>
    <message>
        <source>Schmidt attack</source>
        <translation>атака Шмидта</translation>
    </message>
    <message>
        <source>Cordel variation</source>
        <translation>вариант Корделя</translation>
    </message>
    <message>
        <source>Scotch opening</source>
        <translation>Шотландская партия</translation>
    </message>
    <message>
        <source>Scotch</source>
        <translation>Шотландская партия</translation>
    </message>
    <message>
        <source>Lolli variation</source>
        <translation>вариант Лолли</translation>
    </message>
    <message>
        <source>Cochrane variation</source>
        <translation>вариант Кохрена</translation>
    </message>
    <message>
        <source>Relfsson gambit (&apos;MacLopez&apos;)</source>
        <translation>гамбит Рельфссона («Мак-Лопес»)</translation>
    </message>
    <message>
        <source>Goering gambit</source>
        <translation>гамбит Гёринга</translation>
    </message>
    <message>
        <source>Sea-cadet mate</source>
        <translation>мат морского кадета</translation>
    </message>
    <message>
        <source>Scotch gambit</source>
        <translation>Шотландский гамбит</translation>
    </message>
    <message>
        <source>Anderssen (Paulsen</source>
        <translation>контратака Андерсена (Паульсена</translation>
    </message>
    <message>
        <source>Suhle) counter-attack</source>
        <translation>Зуле)</translation>
    </message>
    <message>
        <source>Cochrane-Shumov defence</source>
        <translation>защита Кохрена — Шумова</translation>
    </message>
    <message>
        <source>Vitzhum attack</source>
        <translation>атака Фицтума</translation>
    </message>
    <message>
        <source>Hanneken variation</source>
        <translation>вариант Ханнекена</translation>
    </message>
    <message>
        <source>Benima defence</source>
        <translation>защита Бенимы</translation>
    </message>
    <message>
        <source>Dubois-Reti defence</source>
        <translation>защита Дюбуа — Рети</translation>
    </message>
    <message>
        <source>Scotch game</source>
        <translation>Шотландская партия</translation>
    </message>
    <message>
        <source>Ghulam Kassim variation</source>
        <translation>вариант Гулама Кассима</translation>
    </message>
    <message>
        <source>Pulling counter-attack</source>
        <translation>контратака Пуллинга</translation>
    </message>
    <message>
        <source>Horwitz attack</source>
        <translation>атака Горвица</translation>
    </message>
    <message>
        <source>Rosenthal variation</source>
        <translation>вариант Розенталя</translation>
    </message>
    <message>
        <source>Fraser attack</source>
        <translation>атака Фрейзера</translation>
    </message>
    <message>
        <source>Schmidt variation</source>
        <translation>вариант Шмидта</translation>
    </message>
    <message>
        <source>Mieses variation</source>
        <translation>вариант Мизеса</translation>
    </message>
    <message>
        <source>Blackburne attack</source>
        <translation>атака Блэкберна</translation>
    </message>
    <message>
        <source>Gottschall variation</source>
        <translation>вариант Готшаля</translation>
    </message>
    <message>
        <source>Paulsen</source>
        <translation>атака Паульсена</translation>
    </message>
    <message>
        <source>Gunsberg defence</source>
        <translation>защита Гунсберга</translation>
    </message>
    <message>
        <source>Meitner variation</source>
        <translation>вариант Мейтнера</translation>
    </message>
    <message>
        <source>Blumenfeld attack</source>
        <translation>атака Блюменфельда</translation>
    </message>
    <message>
        <source>Potter variation</source>
        <translation>вариант Поттера</translation>
    </message>
    <message>
        <source>Three knights game</source>
        <translation>Дебют трёх коней</translation>
    </message>
    <message>
        <source>Three knights</source>
        <translation>Дебют трёх коней</translation>
    </message>
    <message>
        <source>Winawer defence (Gothic defence)</source>
        <translation>защита Винавера (готическая)</translation>
    </message>
    <message>
        <source>Four knights game</source>
        <translation>Дебют четырёх коней</translation>
    </message>
    <message>
        <source>Four knights</source>
        <translation>Дебют четырёх коней</translation>
    </message>
    <message>
        <source>Schultze-Mueller gambit</source>
        <translation>гамбит Шульце — Мюллера</translation>
    </message>
    <message>
        <source>Gunsberg variation</source>
        <translation>вариант Гунсберга</translation>
    </message>
    <message>
        <source>Scotch variation</source>
        <translation>шотландский вариант</translation>
    </message>
    <message>
        <source>Belgrade gambit</source>
        <translation>белградский гамбит</translation>
    </message>
    <message>
        <source>Spanish variation</source>
        <translation>испанский вариант</translation>
    </message>
    <message>
        <source>Ranken variation</source>
        <translation>вариант Ранкена</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>испанский вариант</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit</source>
        <translation>контргамбит Рубинштейна</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit Maroczy variation</source>
        <translation>вариант Мароци в контргамбите Рубинштейна</translation>
    </message>
    <message>
        <source>double Ruy Lopez</source>
        <translation>двойная испанская</translation>
    </message>
    <message>
        <source>Gunsberg counter-attack</source>
        <translation>контратака Гунсберга</translation>
    </message>
    <message>
        <source>Metger unpin</source>
        <translation>развязка Метгера</translation>
    </message>
    <message>
        <source>Pillsbury variation</source>
        <translation>вариант Пильсбери</translation>
    </message>
    <message>
        <source>Blake variation</source>
        <translation>вариант Блейка</translation>
    </message>
    <message>
        <source>Nimzovich (Paulsen) variation</source>
        <translation>вариант Нимцовича (Паульсена)</translation>
    </message>
    <message>
        <source>Blackburne shilling gambit</source>
        <translation>Шиллинговый гамбит Блэкберна</translation>
    </message>
    <message>
        <source>Rousseau gambit</source>
        <translation>Гамбит Руссо</translation>
    </message>
    <message>
        <source>Hungarian defence</source>
        <translation>Венгерская партия</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Итальянская партия</translation>
    </message>
    <message>
        <source>four knights variation</source>
        <translation>вариант четырёх коней</translation>
    </message>
    <message>
        <source>Jerome gambit</source>
        <translation>гамбит Джерома</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Джоко пианиссимо</translation>
    </message>
    <message>
        <source>Italian four knights variation</source>
        <translation>итальянский вариант четырёх коней</translation>
    </message>
    <message>
        <source>Canal variation</source>
        <translation>вариант Каналя</translation>
    </message>
    <message>
        <source>Evans gambit declined</source>
        <translation>Отказанный гамбит Эванса</translation>
    </message>
    <message>
        <source>Lange variation</source>
        <translation>вариант Ланге</translation>
    </message>
    <message>
        <source>Pavlov variation</source>
        <translation>вариант Павлова</translation>
    </message>
    <message>
        <source>Hirschbach variation</source>
        <translation>вариант Гиршбаха</translation>
    </message>
    <message>
        <source>Vasquez variation</source>
        <translation>вариант Васкеса</translation>
    </message>
    <message>
        <source>Hicken variation</source>
        <translation>вариант Хикена</translation>
    </message>
    <message>
        <source>Showalter variation</source>
        <translation>вариант Шовальтера</translation>
    </message>
    <message>
        <source>Evans counter-gambit</source>
        <translation>Контргамбит Эванса</translation>
    </message>
    <message>
        <source>Evans gambit</source>
        <translation>Гамбит Эванса</translation>
    </message>
    <message>
        <source>Ulvestad variation</source>
        <translation>вариант Ульвестада</translation>
    </message>
    <message>
        <source>Morphy attack</source>
        <translation>атака Морфи</translation>
    </message>
    <message>
        <source>Goering attack</source>
        <translation>атака Гёринга</translation>
    </message>
    <message>
        <source>Fraser-Mortimer attack</source>
        <translation>атака Фрейзера — Мортимера</translation>
    </message>
    <message>
        <source>Stone-Ware variation</source>
        <translation>вариант Стоуна — Уэра</translation>
    </message>
    <message>
        <source>Mayet defence</source>
        <translation>защита Майета</translation>
    </message>
    <message>
        <source>compromised defence</source>
        <translation>скомпрометированная защита</translation>
    </message>
    <message>
        <source>Tartakower attack</source>
        <translation>атака Тартаковера</translation>
    </message>
    <message>
        <source>Richardson attack</source>
        <translation>атака Ричардсона</translation>
    </message>
    <message>
        <source>Waller attack</source>
        <translation>атака Уоллера</translation>
    </message>
    <message>
        <source>Lasker defence</source>
        <translation>защита Ласкера</translation>
    </message>
    <message>
        <source>Sanders-Alapin variation</source>
        <translation>вариант Сандерса — Алапина</translation>
    </message>
    <message>
        <source>Alapin-Steinitz variation</source>
        <translation>вариант Алапина — Стейница</translation>
    </message>
    <message>
        <source>LaBourdonnais variation</source>
        <translation>вариант Лабурдонне</translation>
    </message>
    <message>
        <source>centre-holding variation</source>
        <translation>вариант с удержанием центра</translation>
    </message>
    <message>
        <source>Mestel variation</source>
        <translation>вариант Местела</translation>
    </message>
    <message>
        <source>Eisinger variation</source>
        <translation>вариант Айзингера</translation>
    </message>
    <message>
        <source>Bird&apos;s attack</source>
        <translation>атака Бёрда</translation>
    </message>
    <message>
        <source>Cracow variation</source>
        <translation>краковский вариант</translation>
    </message>
    <message>
        <source>Greco&apos;s attack</source>
        <translation>атака Греко</translation>
    </message>
    <message>
        <source>Aitken variation</source>
        <translation>вариант Эйткена</translation>
    </message>
    <message>
        <source>Moeller (Therkatz) attack</source>
        <translation>атака Мёллера (Теркатца)</translation>
    </message>
    <message>
        <source>Therkatz-Herzog variation</source>
        <translation>вариант Теркатца — Герцога</translation>
    </message>
    <message>
        <source>Moeller</source>
        <translation>атака Мёллера</translation>
    </message>
    <message>
        <source>bayonet attack</source>
        <translation>штыковая атака</translation>
    </message>
    <message>
        <source>Two knights defence</source>
        <translation>Защита двух коней</translation>
    </message>
    <message>
        <source>Giuoco piano</source>
        <translation>Итальянская партия</translation>
    </message>
    <message>
        <source>Rosentreter variation</source>
        <translation>вариант Розентретера</translation>
    </message>
    <message>
        <source>Holzhausen attack</source>
        <translation>атака Гольцгаузена</translation>
    </message>
    <message>
        <source>Two knights defence (Modern bishop&apos;s opening)</source>
        <translation>Защита двух коней (современный дебют слона)</translation>
    </message>
    <message>
        <source>Keidanz variation</source>
        <translation>вариант Кейданского</translation>
    </message>
    <message>
        <source>Perreux variation</source>
        <translation>вариант Перрё</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Защита двух коней</translation>
    </message>
    <message>
        <source>Max Lange attack</source>
        <translation>атака Макса Ланге</translation>
    </message>
    <message>
        <source>Loman defence</source>
        <translation>защита Ломана</translation>
    </message>
    <message>
        <source>Yurdansky attack</source>
        <translation>атака Юрданского</translation>
    </message>
    <message>
        <source>Wilkes Barre (Traxler) variation</source>
        <translation>контратака Тракслера (Уилкс-Барре)</translation>
    </message>
    <message>
        <source>Fritz variation</source>
        <translation>вариант Фрица</translation>
    </message>
    <message>
        <source>Fritz</source>
        <translation>вариант Фрица</translation>
    </message>
    <message>
        <source>Gruber variation</source>
        <translation>вариант Грубера</translation>
    </message>
    <message>
        <source>Lolli attack</source>
        <translation>атака Лолли</translation>
    </message>
    <message>
        <source>Pincus variation</source>
        <translation>вариант Пинкуса</translation>
    </message>
    <message>
        <source>Fegatello attack</source>
        <translation>атака Фегателло</translation>
    </message>
    <message>
        <source>Yankovich variation</source>
        <translation>вариант Янковича</translation>
    </message>
    <message>
        <source>Paoli variation</source>
        <translation>вариант Паоли</translation>
    </message>
    <message>
        <source>Colman variation</source>
        <translation>вариант Колмана</translation>
    </message>
    <message>
        <source>Knorre variation</source>
        <translation>вариант Кнорре</translation>
    </message>
    <message>
        <source>Goering variation</source>
        <translation>вариант Гёринга</translation>
    </message>
    <message>
        <source>Ruy Lopez (Spanish opening)</source>
        <translation>Испанская партия (дебют Руя Лопеса)</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Испанская партия</translation>
    </message>
    <message>
        <source>Nuernberg variation</source>
        <translation>нюрнбергский вариант</translation>
    </message>
    <message>
        <source>Pollock defence</source>
        <translation>защита Поллока</translation>
    </message>
    <message>
        <source>Lucena defence</source>
        <translation>защита Лусены</translation>
    </message>
    <message>
        <source>Vinogradov variation</source>
        <translation>вариант Виноградова</translation>
    </message>
    <message>
        <source>fianchetto (Smyslov/Barnes) defence</source>
        <translation>защита с фианкетто (Смыслова, Барнса)</translation>
    </message>
    <message>
        <source>Cozio defence</source>
        <translation>защита Коцио</translation>
    </message>
    <message>
        <source>Bird&apos;s defence</source>
        <translation>защита Бёрда</translation>
    </message>
    <message>
        <source>old Steinitz defence</source>
        <translation>старая защита Стейница</translation>
    </message>
    <message>
        <source>semi-Duras variation</source>
        <translation>полувариант Дураса</translation>
    </message>
    <message>
        <source>Schliemann defence</source>
        <translation>гамбит Яниша (защита Шлимана)</translation>
    </message>
    <message>
        <source>classical (Cordel) defence</source>
        <translation>классическая защита (Корделя)</translation>
    </message>
    <message>
        <source>Benelux variation  </source>
        <translation>вариант «Бенилюкс»</translation>
    </message>
    <message>
        <source>Cordel gambit</source>
        <translation>гамбит Корделя</translation>
    </message>
    <message>
        <source>Nyholm attack</source>
        <translation>атака Нюхольма</translation>
    </message>
    <message>
        <source>Mortimer variation</source>
        <translation>вариант Мортимера</translation>
    </message>
    <message>
        <source>Mortimer trap</source>
        <translation>ловушка Мортимера</translation>
    </message>
    <message>
        <source>Beverwijk variation</source>
        <translation>бевервейкский вариант</translation>
    </message>
    <message>
        <source>Tarrasch trap</source>
        <translation>ловушка Тарраша</translation>
    </message>
    <message>
        <source>closed Berlin defence</source>
        <translation>закрытая берлинская защита</translation>
    </message>
    <message>
        <source>Wolf variation</source>
        <translation>вариант Вольфа</translation>
    </message>
    <message>
        <source>open Berlin defence</source>
        <translation>открытая берлинская защита</translation>
    </message>
    <message>
        <source>Rio de Janeiro variation</source>
        <translation>вариант Рио-де-Жанейро</translation>
    </message>
    <message>
        <source>Winawer attack</source>
        <translation>атака Винавера</translation>
    </message>
    <message>
        <source>Minckwitz variation</source>
        <translation>вариант Минквица</translation>
    </message>
    <message>
        <source>Romanovsky variation</source>
        <translation>вариант Романовского</translation>
    </message>
    <message>
        <source>Alapin gambit</source>
        <translation>гамбит Алапина</translation>
    </message>
    <message>
        <source>Gligoric variation</source>
        <translation>вариант Глигорича</translation>
    </message>
    <message>
        <source>Bronstein variation</source>
        <translation>вариант Бронштейна</translation>
    </message>
    <message>
        <source>fianchetto defence deferred</source>
        <translation>отложенная защита с фианкетто</translation>
    </message>
    <message>
        <source>Cozio defence deferred</source>
        <translation>отложенная защита Коцио</translation>
    </message>
    <message>
        <source>Bird&apos;s defence deferred</source>
        <translation>отложенная защита Бёрда</translation>
    </message>
    <message>
        <source>Alapin&apos;s defence deferred</source>
        <translation>отложенная защита Алапина</translation>
    </message>
    <message>
        <source>Classical defence deferred</source>
        <translation>отложенная классическая защита</translation>
    </message>
    <message>
        <source>Graz variation</source>
        <translation>грацский вариант</translation>
    </message>
    <message>
        <source>Taimanov (chase/wing/accelerated counterthrust) variation</source>
        <translation>вариант Тайманова (погоня, фланговый, ускоренный контрудар)</translation>
    </message>
    <message>
        <source>Schliemann defence deferred</source>
        <translation>отложенный гамбит Яниша</translation>
    </message>
    <message>
        <source>modern Steinitz defence</source>
        <translation>улучшенная защита Стейница</translation>
    </message>
    <message>
        <source>Noah&apos;s ark trap</source>
        <translation>ловушка «Ноев ковчег»</translation>
    </message>
    <message>
        <source>Three knights variation</source>
        <translation>вариант трёх коней</translation>
    </message>
    <message>
        <source>Duras (Keres) variation</source>
        <translation>вариант Дураса (Кереса)</translation>
    </message>
    <message>
        <source>siesta variation</source>
        <translation>вариант «сиеста»</translation>
    </message>
    <message>
        <source>Siesta</source>
        <translation>вариант «сиеста»</translation>
    </message>
    <message>
        <source>Kopayev variation</source>
        <translation>вариант Копаева</translation>
    </message>
    <message>
        <source>fianchetto (Bronstein) variation</source>
        <translation>вариант с фианкетто (Бронштейна)</translation>
    </message>
    <message>
        <source>Morphy defence</source>
        <translation>защита Морфи</translation>
    </message>
    <message>
        <source>four knights (Tarrasch) variation</source>
        <translation>вариант четырёх коней (Тарраша)</translation>
    </message>
    <message>
        <source>Treybal (Bayreuth) variation (exchange var. deferred)</source>
        <translation>вариант Трейбала (байройтский, отложенный разменный)</translation>
    </message>
    <message>
        <source>Wormald (Alapin) attack</source>
        <translation>атака Уормалда (Алапина)</translation>
    </message>
    <message>
        <source>Wormald attack</source>
        <translation>атака Уормалда</translation>
    </message>
    <message>
        <source>Wing attack</source>
        <translation>фланговая атака</translation>
    </message>
    <message>
        <source>Rabinovich variation</source>
        <translation>вариант Рабиновича</translation>
    </message>
    <message>
        <source>Archangelsk (counterthrust) variation</source>
        <translation>архангельский вариант (контрудар)</translation>
    </message>
    <message>
        <source>Moeller defence</source>
        <translation>защита Мёллера</translation>
    </message>
    <message>
        <source>Steinitz defence deferred (Russian defence)</source>
        <translation>отложенная защита Стейница (русская защита)</translation>
    </message>
    <message>
        <source>Steinitz defence deferred</source>
        <translation>отложенная защита Стейница</translation>
    </message>
    <message>
        <source>Lipnitsky variation</source>
        <translation>вариант Липницкого</translation>
    </message>
    <message>
        <source>open (Tarrasch) defence</source>
        <translation>открытый вариант (защита Тарраша)</translation>
    </message>
    <message>
        <source>Riga variation</source>
        <translation>рижский вариант</translation>
    </message>
    <message>
        <source>Friess attack</source>
        <translation>атака Фриса</translation>
    </message>
    <message>
        <source>Harksen gambit</source>
        <translation>гамбит Харксена</translation>
    </message>
    <message>
        <source>Karpov gambit</source>
        <translation>гамбит Карпова</translation>
    </message>
    <message>
        <source>Howell attack</source>
        <translation>атака Хауэлла</translation>
    </message>
    <message>
        <source>Ekstroem variation</source>
        <translation>вариант Экстрёма</translation>
    </message>
    <message>
        <source>Adam variation</source>
        <translation>вариант Адама</translation>
    </message>
    <message>
        <source>Berlin variation</source>
        <translation>берлинский вариант</translation>
    </message>
    <message>
        <source>St. Petersburg variation</source>
        <translation>петербургский вариант</translation>
    </message>
    <message>
        <source>Dilworth variation</source>
        <translation>вариант Дилворта</translation>
    </message>
    <message>
        <source>Motzko attack</source>
        <translation>атака Моцко</translation>
    </message>
    <message>
        <source>Malkin variation</source>
        <translation>вариант Малкина</translation>
    </message>
    <message>
        <source>Breslau variation</source>
        <translation>бреславльский вариант</translation>
    </message>
    <message>
        <source>closed defence</source>
        <translation>закрытый вариант</translation>
    </message>
    <message>
        <source>centre attack</source>
        <translation>центральная атака</translation>
    </message>
    <message>
        <source>Basque gambit (North Spanish variation)</source>
        <translation>баскский гамбит (североиспанский вариант)</translation>
    </message>
    <message>
        <source>Exchange variation doubly deferred (DERLD)</source>
        <translation>дважды отложенный разменный вариант</translation>
    </message>
    <message>
        <source>Worrall attack</source>
        <translation>атака Уоррела</translation>
    </message>
    <message>
        <source>sharp line</source>
        <translation>острое продолжение</translation>
    </message>
    <message>
        <source>solid line</source>
        <translation>надёжное продолжение</translation>
    </message>
    <message>
        <source>Averbach variation</source>
        <translation>вариант Авербаха</translation>
    </message>
    <message>
        <source>Balla variation</source>
        <translation>вариант Баллы</translation>
    </message>
    <message>
        <source>Trajkovic counter-attack</source>
        <translation>контратака Трайковича</translation>
    </message>
    <message>
        <source>anti-Marshall 8.a4</source>
        <translation>анти-Маршалл 8.a4</translation>
    </message>
    <message>
        <source>Marshall counter-attack</source>
        <translation>контратака Маршалла</translation>
    </message>
    <message>
        <source>Marshall</source>
        <translation>контратака Маршалла</translation>
    </message>
    <message>
        <source>Herman Steiner variation</source>
        <translation>вариант Германа Штейнера</translation>
    </message>
    <message>
        <source>closed (with ...d6)</source>
        <translation>закрытый вариант (с ...d6)</translation>
    </message>
    <message>
        <source>Pilnik variation</source>
        <translation>вариант Пильника</translation>
    </message>
    <message>
        <source>Lutikov variation</source>
        <translation>вариант Лутикова</translation>
    </message>
    <message>
        <source>Suetin variation</source>
        <translation>вариант Суэтина</translation>
    </message>
    <message>
        <source>Keres (9...a5) variation</source>
        <translation>вариант Кереса (9...a5)</translation>
    </message>
    <message>
        <source>Kholmov variation</source>
        <translation>вариант Холмова</translation>
    </message>
    <message>
        <source>Ragozin-Petrosian (&apos;Keres&apos;) variation</source>
        <translation>вариант Рагозина — Петросяна («Кереса»)</translation>
    </message>
    <message>
        <source>Flohr-Zaitsev system (Lenzerheide variation)</source>
        <translation>система Флора — Зайцева (вариант Ленцерхайде)</translation>
    </message>
    <message>
        <source>Breyer defence</source>
        <translation>система Брейера</translation>
    </message>
    <message>
        <source>Breyer</source>
        <translation>система Брейера</translation>
    </message>
    <message>
        <source>Borisenko variation</source>
        <translation>вариант Борисенко</translation>
    </message>
    <message>
        <source>closed (8...Na5)</source>
        <translation>закрытый вариант (8...Кa5)</translation>
    </message>
    <message>
        <source>Rossolimo defence</source>
        <translation>защита Россолимо</translation>
    </message>
    <message>
        <source>closed (10...c5)</source>
        <translation>закрытый вариант (10...c5)</translation>
    </message>
    <message>
        <source>Borisenko defence</source>
        <translation>защита Борисенко</translation>
    </message>
    <message>
        <source>Keres (...Nd7) defence</source>
        <translation>защита Кереса (...Кd7)</translation>
    </message>
    <message>
        <source>Chigorin defence</source>
        <translation>защита Чигорина</translation>
    </message>
    <message>
        <source>Chigorin</source>
        <translation>система Чигорина</translation>
    </message>
    <message>
        <source>Yugoslav system</source>
        <translation>югославская система</translation>
    </message>
    <message>
        <source>Steinitz counter-gambit</source>
        <translation>контргамбит Стейница</translation>
    </message>
    <message>
        <source>Levitsky attack (Queen&apos;s bishop attack)</source>
        <translation>Атака Левитского (атака ферзевого слона)</translation>
    </message>
    <message>
        <source>Blackmar gambit</source>
        <translation>Гамбит Блэкмара</translation>
    </message>
    <message>
        <source>stonewall attack</source>
        <translation>атака «каменная стена»</translation>
    </message>
    <message>
        <source>Anti-Veresov</source>
        <translation>анти-Вересов</translation>
    </message>
    <message>
        <source>Blackmar-Diemer</source>
        <translation>Гамбит Блэкмара — Димера</translation>
    </message>
    <message>
        <source>Lemberg counter-gambit</source>
        <translation>лембергский контргамбит</translation>
    </message>
    <message>
        <source>Richter-Veresov attack</source>
        <translation>Атака Рихтера — Вересова</translation>
    </message>
    <message>
        <source>Veresov variation</source>
        <translation>вариант Вересова</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop game</source>
        <translation>Дебют ферзевого слона</translation>
    </message>
    <message>
        <source>Torre attack (Tartakower variation)</source>
        <translation>Атака Торре (вариант Тартаковера)</translation>
    </message>
    <message>
        <source>Rubinstein (Colle-Zukertort) variation</source>
        <translation>вариант Рубинштейна (Колле — Цукерторта)</translation>
    </message>
    <message>
        <source>Colle system</source>
        <translation>Система Колле</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Ферзевый гамбит</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined</source>
        <translation>Отказанный ферзевый гамбит</translation>
    </message>
    <message>
        <source>Grau (Sahovic) defence</source>
        <translation>защита Грау (Шаховича)</translation>
    </message>
    <message>
        <source>Marshall defence</source>
        <translation>защита Маршалла</translation>
    </message>
    <message>
        <source>symmetrical (Austrian) defence</source>
        <translation>симметричная (австрийская) защита</translation>
    </message>
    <message>
        <source>Albin counter-gambit</source>
        <translation>контргамбит Альбина</translation>
    </message>
    <message>
        <source>Lasker trap</source>
        <translation>ловушка Ласкера</translation>
    </message>
    <message>
        <source>Krenosz variation</source>
        <translation>вариант Креноша</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav defence</source>
        <translation>Славянская защита</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav</source>
        <translation>Славянская защита</translation>
    </message>
    <message>
        <source>Winawer counter-gambit</source>
        <translation>контргамбит Винавера</translation>
    </message>
    <message>
        <source>Landau variation</source>
        <translation>вариант Ландау</translation>
    </message>
    <message>
        <source>Suechting variation</source>
        <translation>вариант Зюхтинга</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav accepted</source>
        <translation>Славянская защита со взятием на c4</translation>
    </message>
    <message>
        <source>5.e3 (Alekhine variation)</source>
        <translation>5.e3 (вариант Алехина)</translation>
    </message>
    <message>
        <source>Slav gambit</source>
        <translation>славянский гамбит</translation>
    </message>
    <message>
        <source>Tolush-Geller gambit</source>
        <translation>гамбит Толуша — Геллера</translation>
    </message>
    <message>
        <source>Soultanbeieff variation</source>
        <translation>вариант Султанбеева</translation>
    </message>
    <message>
        <source>Czech defence</source>
        <translation>чешская защита</translation>
    </message>
    <message>
        <source>Krause attack</source>
        <translation>атака Краузе</translation>
    </message>
    <message>
        <source>Wiesbaden variation</source>
        <translation>висбаденский вариант</translation>
    </message>
    <message>
        <source>Saemisch variation</source>
        <translation>вариант Земиша</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit accepted</source>
        <translation>Принятый ферзевый гамбит</translation>
    </message>
    <message>
        <source>Linares variation</source>
        <translation>линаресский вариант</translation>
    </message>
    <message>
        <source>Schwartz defence</source>
        <translation>защита Шварца</translation>
    </message>
    <message>
        <source>Ericson variation</source>
        <translation>вариант Эриксона</translation>
    </message>
    <message>
        <source>Alekhine defense</source>
        <translation>защита Алехина</translation>
    </message>
    <message>
        <source>Borisenko-Furman variation</source>
        <translation>вариант Борисенко — Фурмана</translation>
    </message>
    <message>
        <source>Alekhine defence</source>
        <translation>защита Алехина</translation>
    </message>
    <message>
        <source>Mannheim variation</source>
        <translation>мангеймский вариант</translation>
    </message>
    <message>
        <source>Janowsky-Larsen variation</source>
        <translation>вариант Яновского — Ларсена</translation>
    </message>
    <message>
        <source>Furman variation</source>
        <translation>вариант Фурмана</translation>
    </message>
    <message>
        <source>Stonewall variation</source>
        <translation>вариант «каменная стена»</translation>
    </message>
    <message>
        <source>Semmering variation</source>
        <translation>земмерингский вариант</translation>
    </message>
    <message>
        <source>Vienna variation</source>
        <translation>венский вариант</translation>
    </message>
    <message>
        <source>Capablanca-Duras variation</source>
        <translation>вариант Капабланки — Дураса</translation>
    </message>
    <message>
        <source>Hastings variation</source>
        <translation>гастингский вариант</translation>
    </message>
    <message>
        <source>Charousek (Petrosian) variation</source>
        <translation>вариант Харузека (Петросяна)</translation>
    </message>
    <message>
        <source>semi-Slav</source>
        <translation>полуславянская защита</translation>
    </message>
    <message>
        <source>Noteboom variation</source>
        <translation>вариант Нотебома</translation>
    </message>
    <message>
        <source>Koomen variation</source>
        <translation>вариант Коомена</translation>
    </message>
    <message>
        <source>Junge variation</source>
        <translation>вариант Юнге</translation>
    </message>
    <message>
        <source>Abrahams variation</source>
        <translation>вариант Абрахамса</translation>
    </message>
    <message>
        <source>Tarrasch defence</source>
        <translation>защита Тарраша</translation>
    </message>
    <message>
        <source>von Hennig-Schara gambit</source>
        <translation>гамбит Шары — Геннига</translation>
    </message>
    <message>
        <source>Tarrasch gambit</source>
        <translation>гамбит Тарраша</translation>
    </message>
    <message>
        <source>Schlechter-Rubinstein system</source>
        <translation>система Шлехтера — Рубинштейна</translation>
    </message>
    <message>
        <source>Folkestone (Swedish) variation</source>
        <translation>фолкстонский (шведский) вариант</translation>
    </message>
    <message>
        <source>Rey Ardid variation</source>
        <translation>вариант Рея Ардида</translation>
    </message>
    <message>
        <source>Prague variation</source>
        <translation>пражский вариант</translation>
    </message>
    <message>
        <source>Wagner variation</source>
        <translation>вариант Вагнера</translation>
    </message>
    <message>
        <source>Normal position</source>
        <translation>нормальная позиция</translation>
    </message>
    <message>
        <source>Stoltz variation</source>
        <translation>вариант Штольца</translation>
    </message>
    <message>
        <source>Harrwitz attack</source>
        <translation>атака Гарвица</translation>
    </message>
    <message>
        <source>positional line</source>
        <translation>позиционное продолжение</translation>
    </message>
    <message>
        <source>classical variation (5.Bf4)</source>
        <translation>классический вариант (5.Сf4)</translation>
    </message>
    <message>
        <source>Ragozin variation</source>
        <translation>защита Рагозина</translation>
    </message>
    <message>
        <source>Ragozin</source>
        <translation>защита Рагозина</translation>
    </message>
    <message>
        <source>Semi-Tarrasch defence</source>
        <translation>улучшенная защита Тарраша</translation>
    </message>
    <message>
        <source>Semi-Tarrasch</source>
        <translation>улучшенная защита Тарраша</translation>
    </message>
    <message>
        <source>San Sebastian variation</source>
        <translation>сан-себастьянский вариант</translation>
    </message>
    <message>
        <source>Semi-Tarrasch with e3</source>
        <translation>улучшенная защита Тарраша с e3</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined semi-Slav</source>
        <translation>Полуславянская защита</translation>
    </message>
    <message>
        <source>Botvinnik system (anti-Meran)</source>
        <translation>система Ботвинника (антимеран)</translation>
    </message>
    <message>
        <source>Ekstrom variation</source>
        <translation>вариант Экстрёма</translation>
    </message>
    <message>
        <source>anti-Meran gambit</source>
        <translation>антимеранский гамбит</translation>
    </message>
    <message>
        <source>anti-Meran</source>
        <translation>антимеран</translation>
    </message>
    <message>
        <source>Lilienthal variation</source>
        <translation>вариант Лилиенталя</translation>
    </message>
    <message>
        <source>Szabo variation</source>
        <translation>вариант Сабо</translation>
    </message>
    <message>
        <source>Alatortsev system</source>
        <translation>система Алаторцева</translation>
    </message>
    <message>
        <source>stonewall defence</source>
        <translation>защита «каменная стена»</translation>
    </message>
    <message>
        <source>accelerated Meran (Alekhine variation)</source>
        <translation>ускоренный меран (вариант Алехина)</translation>
    </message>
    <message>
        <source>Rubinstein (anti-Meran) system</source>
        <translation>система Рубинштейна (антимеран)</translation>
    </message>
    <message>
        <source>Romih variation</source>
        <translation>вариант Ромиха</translation>
    </message>
    <message>
        <source>Meran variation</source>
        <translation>меранский вариант</translation>
    </message>
    <message>
        <source>neo-Meran (Lundin variation)</source>
        <translation>новый меран (вариант Лундина)</translation>
    </message>
    <message>
        <source>Meran</source>
        <translation>меранский вариант</translation>
    </message>
    <message>
        <source>Pirc variation</source>
        <translation>вариант Пирца</translation>
    </message>
    <message>
        <source>Reynolds&apos; variation</source>
        <translation>вариант Рейнольдса</translation>
    </message>
    <message>
        <source>old main line</source>
        <translation>старый главный вариант</translation>
    </message>
    <message>
        <source>Blumenfeld variation</source>
        <translation>вариант Блюменфельда</translation>
    </message>
    <message>
        <source>Rellstab attack</source>
        <translation>атака Рельштаба</translation>
    </message>
    <message>
        <source>Been-Koomen variation</source>
        <translation>вариант Беена — Коомена</translation>
    </message>
    <message>
        <source>Primitive Pillsbury variation</source>
        <translation>простейший вариант Пильсбери</translation>
    </message>
    <message>
        <source>Canal (Venice) variation</source>
        <translation>вариант Каналя (венецианский)</translation>
    </message>
    <message>
        <source>Rochlin variation</source>
        <translation>вариант Рохлина</translation>
    </message>
    <message>
        <source>Manhattan variation</source>
        <translation>манхэттенский вариант</translation>
    </message>
    <message>
        <source>Capablanca anti-Cambridge Springs variation</source>
        <translation>вариант Капабланки против кембридж-спрингса</translation>
    </message>
    <message>
        <source>Cambridge Springs defence</source>
        <translation>кембридж-спрингская защита</translation>
    </message>
    <message>
        <source>Bogoljubow variation</source>
        <translation>вариант Боголюбова</translation>
    </message>
    <message>
        <source>Argentine variation</source>
        <translation>аргентинский вариант</translation>
    </message>
    <message>
        <source>Anti-neo-orthodox variation</source>
        <translation>антинеоортодоксальный вариант</translation>
    </message>
    <message>
        <source>Pillsbury attack</source>
        <translation>атака Пильсбери</translation>
    </message>
    <message>
        <source>Neo-orthodox variation</source>
        <translation>неоортодоксальный вариант</translation>
    </message>
    <message>
        <source>Tartakower (Makagonov-Bondarevsky) system</source>
        <translation>система Тартаковера (Макогонова — Бондаревского)</translation>
    </message>
    <message>
        <source>Orthodox defence</source>
        <translation>ортодоксальная защита</translation>
    </message>
    <message>
        <source>8.cd (Rubinstein)</source>
        <translation>8.cd (Рубинштейн)</translation>
    </message>
    <message>
        <source>Swiss (Henneberger) variation</source>
        <translation>швейцарский вариант (Хеннебергера)</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>швейцарский вариант</translation>
    </message>
    <message>
        <source>Rubinstein attack (with Rc1)</source>
        <translation>атака Рубинштейна (с Лc1)</translation>
    </message>
    <message>
        <source>Rubinstein attack</source>
        <translation>атака Рубинштейна</translation>
    </message>
    <message>
        <source>Bd3 line</source>
        <translation>продолжение с Сd3</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld defence</source>
        <translation>Новая защита Грюнфельда</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld (Kemeri) defence</source>
        <translation>Новая защита Грюнфельда (кемерская)</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld</source>
        <translation>Новая защита Грюнфельда</translation>
    </message>
    <message>
        <source>Gruenfeld defence</source>
        <translation>Защита Грюнфельда</translation>
    </message>
    <message>
        <source>Gruenfeld</source>
        <translation>Защита Грюнфельда</translation>
    </message>
    <message>
        <source>Spike gambit</source>
        <translation>гамбит «шип»</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>стокгольмский вариант</translation>
    </message>
    <message>
        <source>Lundin variation</source>
        <translation>вариант Лундина</translation>
    </message>
    <message>
        <source>Gruenfeld gambit</source>
        <translation>гамбит Грюнфельда</translation>
    </message>
    <message>
        <source>Gruenfeld gambit accepted</source>
        <translation>принятый гамбит Грюнфельда</translation>
    </message>
    <message>
        <source>modern exchange variation</source>
        <translation>современный разменный вариант</translation>
    </message>
    <message>
        <source>Simagin&apos;s lesser variation</source>
        <translation>малый вариант Симагина</translation>
    </message>
    <message>
        <source>Simagin&apos;s improved variation</source>
        <translation>улучшенный вариант Симагина</translation>
    </message>
    <message>
        <source>Seville variation</source>
        <translation>севильский вариант</translation>
    </message>
    <message>
        <source>Gruenfeld with Bf4    e3</source>
        <translation>Защита Грюнфельда с Сf4 и e3</translation>
    </message>
    <message>
        <source>Makogonov variation</source>
        <translation>вариант Макогонова</translation>
    </message>
    <message>
        <source>Gruenfeld with e3    Bd3</source>
        <translation>Защита Грюнфельда с e3 и Сd3</translation>
    </message>
    <message>
        <source>Flohr defence</source>
        <translation>защита Флора</translation>
    </message>
    <message>
        <source>Gruenfeld with e3 &amp; Qb3</source>
        <translation>Защита Грюнфельда с e3 и Фb3</translation>
    </message>
    <message>
        <source>Pachman variation</source>
        <translation>вариант Пахмана</translation>
    </message>
    <message>
        <source>Russian variation with e4</source>
        <translation>русский вариант с e4</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>русский вариант</translation>
    </message>
    <message>
        <source>Alekhine (Hungarian) variation</source>
        <translation>вариант Алехина (венгерский)</translation>
    </message>
    <message>
        <source>Szabo (Boleslavsky) variation</source>
        <translation>вариант Сабо (Болеславского)</translation>
    </message>
    <message>
        <source>Byrne (Simagin) variation</source>
        <translation>вариант Бирна (Симагина)</translation>
    </message>
    <message>
        <source>Smyslov</source>
        <translation>вариант Смыслова</translation>
    </message>
    <message>
        <source>Neo-Indian (Seirawan) attack</source>
        <translation>Неоиндийская атака (Сейравана)</translation>
    </message>
    <message>
        <source>Catalan opening</source>
        <translation>Каталонское начало</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Каталонское начало</translation>
    </message>
    <message>
        <source>classical line</source>
        <translation>классическое продолжение</translation>
    </message>
    <message>
        <source>Zagoryansky variation</source>
        <translation>вариант Загорянского</translation>
    </message>
    <message>
        <source>Spassky gambit</source>
        <translation>гамбит Спасского</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit</source>
        <translation>Гамбит Блюменфельда</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit accepted</source>
        <translation>Принятый гамбит Блюменфельда</translation>
    </message>
    <message>
        <source>Dus-Chotimursky variation</source>
        <translation>вариант Дуз-Хотимирского</translation>
    </message>
    <message>
        <source>Dzindzikhashvili defence</source>
        <translation>Защита Джинджихашвили</translation>
    </message>
    <message>
        <source>Bogo-Indian defence</source>
        <translation>Защита Боголюбова</translation>
    </message>
    <message>
        <source>Monticelli trap</source>
        <translation>ловушка Монтичелли</translation>
    </message>
    <message>
        <source>Miles variation</source>
        <translation>вариант Майлса</translation>
    </message>
    <message>
        <source>Petrosian system</source>
        <translation>система Петросяна</translation>
    </message>
    <message>
        <source>Averbakh variation</source>
        <translation>вариант Авербаха</translation>
    </message>
    <message>
        <source>Nimzovich variation (exaggerated fianchetto)</source>
        <translation>вариант Нимцовича (расширенное фианкетто)</translation>
    </message>
    <message>
        <source>Buerger variation</source>
        <translation>вариант Бюргера</translation>
    </message>
    <message>
        <source>Yates variation</source>
        <translation>вариант Ейтса</translation>
    </message>
    <message>
        <source>Riumin variation</source>
        <translation>вариант Рюмина</translation>
    </message>
    <message>
        <source>anti-Queen&apos;s Indian system</source>
        <translation>антиновоиндийская система</translation>
    </message>
    <message>
        <source>Nimzo-Indian defence</source>
        <translation>Защита Нимцовича</translation>
    </message>
    <message>
        <source>Nimzo-Indian</source>
        <translation>Защита Нимцовича</translation>
    </message>
    <message>
        <source>Mikenas attack</source>
        <translation>атака Микенаса</translation>
    </message>
    <message>
        <source>Romanishin-Kasparov (Steiner) system</source>
        <translation>система Романишина — Каспарова (Штейнера)</translation>
    </message>
    <message>
        <source>three knights variation</source>
        <translation>вариант трёх коней</translation>
    </message>
    <message>
        <source>three knights</source>
        <translation>вариант трёх коней</translation>
    </message>
    <message>
        <source>Spielmann</source>
        <translation>вариант Шпильмана</translation>
    </message>
    <message>
        <source>San Remo variation</source>
        <translation>вариант Сан-Ремо</translation>
    </message>
    <message>
        <source>Staahlberg variation</source>
        <translation>вариант Штальберга</translation>
    </message>
    <message>
        <source>Saemisch</source>
        <translation>система Земиша</translation>
    </message>
    <message>
        <source>...b5 gambit</source>
        <translation>гамбит ...b5</translation>
    </message>
    <message>
        <source>Adorjan gambit</source>
        <translation>гамбит Адорьяна</translation>
    </message>
    <message>
        <source>Milner-Barry (Zurich) variation</source>
        <translation>вариант Милнер-Барри (цюрихский)</translation>
    </message>
    <message>
        <source>Noa variation</source>
        <translation>вариант Ноа</translation>
    </message>
    <message>
        <source>Huebner variation</source>
        <translation>вариант Хюбнера</translation>
    </message>
    <message>
        <source>5.Ne2 (Rubinstein)</source>
        <translation>5.Кe2 (Рубинштейн)</translation>
    </message>
    <message>
        <source>Bronstein (Byrne) variation</source>
        <translation>вариант Бронштейна (Бирна)</translation>
    </message>
    <message>
        <source>Reshevsky variation</source>
        <translation>вариант Решевского</translation>
    </message>
    <message>
        <source>without ...d5</source>
        <translation>без ...d5</translation>
    </message>
    <message>
        <source>main line with ...b6</source>
        <translation>главный вариант с ...b6</translation>
    </message>
    <message>
        <source>main line with ...c5</source>
        <translation>главный вариант с ...c5</translation>
    </message>
    <message>
        <source>Gligoric system with 7...Nbd7</source>
        <translation>система Глигорича с 7...Кbd7</translation>
    </message>
    <message>
        <source>Gligoric system with 7...dc</source>
        <translation>система Глигорича с 7...dc</translation>
    </message>
    <message>
        <source>Gligoric system</source>
        <translation>система Глигорича</translation>
    </message>
    <message>
        <source>main line with 7...Nc6</source>
        <translation>главный вариант с 7...Кc6</translation>
    </message>
    <message>
        <source>main line with 8...dc and 9...cd</source>
        <translation>главный вариант с 8...dc и 9...cd</translation>
    </message>
    <message>
        <source>main line with 8...Bxc3</source>
        <translation>главный вариант с 8...Сxc3</translation>
    </message>
    <message>
        <source>King&apos;s Indian defence</source>
        <translation>Староиндийская защита</translation>
    </message>
    <message>
        <source>Mengarini attack</source>
        <translation>атака Менгарини</translation>
    </message>
    <message>
        <source>Anti-Gruenfeld</source>
        <translation>анти-Грюнфельд</translation>
    </message>
    <message>
        <source>Danube gambit</source>
        <translation>дунайский гамбит</translation>
    </message>
    <message>
        <source>counterthrust variation</source>
        <translation>вариант с контрударом</translation>
    </message>
    <message>
        <source>Larsen system</source>
        <translation>система Ларсена</translation>
    </message>
    <message>
        <source>Kavalek (Bronstein) variation</source>
        <translation>вариант Кавалека (Бронштейна)</translation>
    </message>
    <message>
        <source>fianchetto with ...Nc6</source>
        <translation>фианкетто с ...Кc6</translation>
    </message>
    <message>
        <source>Uhlmann (Szabo) variation</source>
        <translation>вариант Ульмана (Сабо)</translation>
    </message>
    <message>
        <source>lesser Simagin (Spassky) variation</source>
        <translation>малый вариант Симагина (Спасского)</translation>
    </message>
    <message>
        <source>Panno variation</source>
        <translation>вариант Панно</translation>
    </message>
    <message>
        <source>Yugoslav</source>
        <translation>югославский вариант</translation>
    </message>
    <message>
        <source>Yugoslav Panno</source>
        <translation>югославский вариант Панно</translation>
    </message>
    <message>
        <source>fianchetto with ...Nd7</source>
        <translation>фианкетто с ...Кd7</translation>
    </message>
    <message>
        <source>Kramer system</source>
        <translation>система Крамера</translation>
    </message>
    <message>
        <source>accelerated Averbakh system</source>
        <translation>ускоренная система Авербаха</translation>
    </message>
    <message>
        <source>Makagonov system (5.h3)</source>
        <translation>система Макогонова (5.h3)</translation>
    </message>
    <message>
        <source>King&apos;s Indian with e4 &amp; g3</source>
        <translation>Староиндийская защита с e4 и g3</translation>
    </message>
    <message>
        <source>Pomar system</source>
        <translation>система Помара</translation>
    </message>
    <message>
        <source>Semi-Averbakh system</source>
        <translation>полусистема Авербаха</translation>
    </message>
    <message>
        <source>Averbakh</source>
        <translation>система Авербаха</translation>
    </message>
    <message>
        <source>Four pawns attack</source>
        <translation>вариант четырёх пешек</translation>
    </message>
    <message>
        <source>dynamic line</source>
        <translation>динамичное продолжение</translation>
    </message>
    <message>
        <source>Six pawns attack</source>
        <translation>атака шести пешек</translation>
    </message>
    <message>
        <source>Florentine gambit</source>
        <translation>флорентийский гамбит</translation>
    </message>
    <message>
        <source>with Be2 and Nf3</source>
        <translation>с Сe2 и Кf3</translation>
    </message>
    <message>
        <source>double fianchetto variation</source>
        <translation>вариант с двойным фианкетто</translation>
    </message>
    <message>
        <source>Ruban variation</source>
        <translation>вариант Рубана</translation>
    </message>
    <message>
        <source>Panno formation</source>
        <translation>построение Панно</translation>
    </message>
    <message>
        <source>Panno main line</source>
        <translation>главная линия варианта Панно</translation>
    </message>
    <message>
        <source>orthodox variation</source>
        <translation>ортодоксальный вариант</translation>
    </message>
    <message>
        <source>orthodox</source>
        <translation>ортодоксальный вариант</translation>
    </message>
    <message>
        <source>orthodox main line</source>
        <translation>главный ортодоксальный вариант</translation>
    </message>
    <message>
        <source>Zinnowitz variation</source>
        <translation>цинновицкий вариант</translation>
    </message>
    <message>
        <source>Kazakh variation</source>
        <translation>казахский вариант</translation>
    </message>
    <message>
        <source>Andersson variation</source>
        <translation>вариант Андерссона</translation>
    </message>
    <message>
        <source>Gligoric-Taimanov system</source>
        <translation>система Глигорича — Тайманова</translation>
    </message>
    <message>
        <source>Stein variation</source>
        <translation>вариант Штейна</translation>
    </message>
    <message>
        <source>Donner variation</source>
        <translation>вариант Доннера</translation>
    </message>
    <message>
        <source>Aronin-Taimanov variation (Yugoslav attack / Mar del Plata variation)</source>
        <translation>вариант Аронина — Тайманова (югославская атака, Мар-дель-Плата)</translation>
    </message>
    <message>
        <source>Aronin-Taimanov</source>
        <translation>вариант Аронина — Тайманова</translation>
    </message>
    <message>
        <source>Benko attack</source>
        <translation>атака Бенко</translation>
    </message>
    <message>
        <source>Clemenz</source>
        <translation>Дебют Клеменца</translation>
    </message>
    <message>
        <source>Amar</source>
        <translation>Дебют Амара</translation>
    </message>
    <message>
        <source>Dunst</source>
        <translation>Дебют Дунста</translation>
    </message>
    <message>
        <source>Ware</source>
        <translation>Дебют Уэра</translation>
    </message>
    <message>
        <source>Hammerschlag</source>
        <translation>Хаммершлаг</translation>
    </message>
    <message>
        <source>Anti-Borg</source>
        <translation>Анти-Борг</translation>
    </message>
    <message>
        <source>Tennison</source>
        <translation>Гамбит Теннисона</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Защита «ястреб»</translation>
    </message>
    <message>
        <source>Semi-Benoni</source>
        <translation>Полу-Бенони</translation>
    </message>
    <message>
        <source>Trompovsky attack</source>
        <translation>Атака Тромповского</translation>
    </message>
    <message>
        <source>Reversed Grob</source>
        <translation>Дебют Гроба за чёрных</translation>
    </message>
    <message>
        <source>St. George</source>
        <translation>Защита Святого Георгия</translation>
    </message>
    <message>
        <source>Robatsch</source>
        <translation>Защита Робача</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Ирландский гамбит</translation>
    </message>
    <message>
        <source>Levitsky attack</source>
        <translation>Атака Левитского</translation>
    </message>
    <message>
        <source>Neo-Indian</source>
        <translation>Неоиндийская атака</translation>
    </message>
    <message>
        <source>Capablanca freeing manoeuvre</source>
        <translation>разгрузочный манёвр Капабланки</translation>
    </message>
    <message>
        <source>13.Qb1 (Maroczy)</source>
        <translation>13.Фb1 (Мароци)</translation>
    </message>
    <message>
        <source>13.Qc2 (Vidmar)</source>
        <translation>13.Фc2 (Видмар)</translation>
    </message>
</context>
<context>
    <name>PanelLabel</name>
    <message>
        <source>Game list</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Термины</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Unclear moves</source>
        <translation>Неясные ходы</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>white firzan</source>
        <translation>белый фирзан</translation>
    </message>
    <message>
        <source>black firzan</source>
        <translation>чёрный фирзан</translation>
    </message>
    <message>
        <source>white elephant</source>
        <translation>белый алфил</translation>
    </message>
    <message>
        <source>black elephant</source>
        <translation>чёрный алфил</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>белая пешка</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>белый конь</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>белый слон</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>белая ладья</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>белый ферзь</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>белый король</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>чёрная пешка</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>чёрный конь</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>чёрный слон</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>чёрная ладья</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>чёрный ферзь</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>чёрный король</translation>
    </message>
    <message>
        <source>firzan</source>
        <translation>фирзан</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>алфил</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>пешка</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>конь</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>слон</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ладья</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>ферзь</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король</translation>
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
        <translation>пешка %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>конь %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>слон %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>ладья %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>ферзь %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>subject</comment>
        <translation>король %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>subject</comment>
        <translation>алфил %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>subject</comment>
        <translation>фирзан %1</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>пешку %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>коня %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>слона %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>ладью %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>ферзя %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>object</comment>
        <translation>короля %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>object</comment>
        <translation>алфила %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>object</comment>
        <translation>фирзана %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>пешку</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>коня</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>слона</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>ладью</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>ферзя</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>короля</translation>
    </message>
    <message>
        <source>an elephant</source>
        <translation>алфила</translation>
    </message>
    <message>
        <source>a firzan</source>
        <translation>фирзана</translation>
    </message>
    <message>
        <source>%1 knights</source>
        <translation>%1 коней</translation>
    </message>
    <message>
        <source>%1 bishops</source>
        <translation>%1 слонов</translation>
    </message>
    <message>
        <source>%1 rooks</source>
        <translation>%1 ладьи</translation>
    </message>
    <message>
        <source>%1 queens</source>
        <translation>%1 ферзей</translation>
    </message>
    <message>
        <source>%1 elephants</source>
        <translation>%1 алфилов</translation>
    </message>
    <message>
        <source>%1 firzans</source>
        <translation>%1 фирзанов</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>качество</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 за %2</translation>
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
        <translation>%1 и %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <translation>
            <numerusform>%1 пешка</numerusform>
            <numerusform>%1 пешки</numerusform>
            <numerusform>%1 пешек</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceLabel</name>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренинг</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Учёба</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
</context>
<context>
    <name>PrintContentBuilder</name>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>The final position</source>
        <translation>Заключительная позиция</translation>
    </message>
    <message>
        <source>Analysis, after %1</source>
        <translation>Анализ, после %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>После %1</translation>
    </message>
    <message>
        <source>Notes by %1</source>
        <translation>Примечания: %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Зевок</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Единственный ход</translation>
    </message>
    <message>
        <source>A sound sacrifice</source>
        <translation>Корректная жертва</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>every other is much worse.</source>
        <translation>все остальные намного хуже.</translation>
    </message>
    <message>
        <source>it gives up material, and loses nothing by it.</source>
        <translation>материал отдан, а позиция не стала хуже.</translation>
    </message>
    <message>
        <source>Bring out the minor pieces first.</source>
        <translation>Сначала выведите лёгкие фигуры.</translation>
    </message>
    <message>
        <source>This was the time to castle.</source>
        <translation>Пора было рокировать.</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>%1 готовят %2.</translation>
    </message>
    <message>
        <source>%1 threatens neither mate nor material, and would go on with %2.</source>
        <translation>%1 не грозят ни матом, ни выигрышем материала и продолжили бы %2.</translation>
    </message>
    <message>
        <source>Look for a forced win.</source>
        <translation>Ищите форсированный выигрыш.</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>Ищите %1.</translation>
    </message>
    <message>
        <source>Look after %1.</source>
        <translation>Берегите %1.</translation>
    </message>
    <message>
        <source>Bring another piece into play.</source>
        <translation>Введите в игру ещё одну фигуру.</translation>
    </message>
    <message>
        <source>Think of your king&apos;s safety.</source>
        <translation>Подумайте о безопасности короля.</translation>
    </message>
    <message>
        <source>Look for a good way to move %1.</source>
        <translation>Подумайте, куда лучше поставить %1.</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Маты</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Маты по последней горизонтали</translation>
    </message>
    <message>
        <source>Captures of loose pieces</source>
        <translation>Взятия незащищённых фигур</translation>
    </message>
    <message>
        <source>Captures of poorly defended pieces</source>
        <translation>Взятия плохо защищённых фигур</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Вилки</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Связки</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Линейные удары</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Вскрытые нападения</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Ловля фигур</translation>
    </message>
    <message>
        <source>Overloads</source>
        <translation>Перегрузка</translation>
    </message>
    <message>
        <source>Removals of a defender</source>
        <translation>Уничтожение защиты</translation>
    </message>
    <message>
        <source>Double attacks</source>
        <translation>Двойные удары</translation>
    </message>
    <message>
        <source>Attacks on weak points</source>
        <translation>Атаки на слабые пункты</translation>
    </message>
    <message>
        <source>Mate threats</source>
        <translation>Угрозы мата</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Превращения</translation>
    </message>
    <message>
        <source>Wins of the exchange</source>
        <translation>Выигрыш качества</translation>
    </message>
    <message>
        <source>Bad captures</source>
        <translation>Невыгодные взятия</translation>
    </message>
    <message>
        <source>Recaptures</source>
        <translation>Ответные взятия</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Промежуточные ходы</translation>
    </message>
    <message>
        <source>Stalemates</source>
        <translation>Паты</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>Условие</translation>
    </message>
    <message>
        <source>Perpetual checks</source>
        <translation>Вечный шах</translation>
    </message>
    <message>
        <source>Attacks on the king</source>
        <translation>Атаки на короля</translation>
    </message>
    <message>
        <source>Holes in a king&apos;s cover</source>
        <translation>Бреши в прикрытии короля</translation>
    </message>
    <message>
        <source>Castling troubles</source>
        <translation>Трудности с рокировкой</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Проходные пешки</translation>
    </message>
    <message>
        <source>Weak pawns</source>
        <translation>Слабые пешки</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Размены</translation>
    </message>
    <message>
        <source>Slow development</source>
        <translation>Медленное развитие</translation>
    </message>
    <message>
        <source>Gains of time</source>
        <translation>Выигрыш темпа</translation>
    </message>
    <message>
        <source>Invasions</source>
        <translation>Вторжения</translation>
    </message>
    <message>
        <source>Active pieces</source>
        <translation>Активные фигуры</translation>
    </message>
    <message>
        <source>Passive pieces</source>
        <translation>Пассивные фигуры</translation>
    </message>
    <message>
        <source>Central pawn advances</source>
        <translation>Движение пешек в центре</translation>
    </message>
    <message>
        <source>Pawn breaks</source>
        <translation>Пешечные подрывы</translation>
    </message>
    <message>
        <source>Won endings thrown away</source>
        <translation>Упущенный выигрыш в эндшпиле</translation>
    </message>
    <message>
        <source>Drawn endings thrown away</source>
        <translation>Упущенная ничья в эндшпиле</translation>
    </message>
    <message>
        <source>Other combinations</source>
        <translation>Другие комбинации</translation>
    </message>
    <message>
        <source>No clear cause</source>
        <translation>Без явной причины</translation>
    </message>
    <message>
        <source>a win in %1</source>
        <translation>выигрыш в %1</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <translation>мат в %1</translation>
    </message>
    <message>
        <source>a back-rank mate in %1</source>
        <translation>мат в %1 по последней горизонтали</translation>
    </message>
    <message>
        <source>the capture of an undefended piece</source>
        <translation>взятие незащищённой фигуры</translation>
    </message>
    <message>
        <source>the capture of a poorly defended piece</source>
        <translation>взятие плохо защищённой фигуры</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>вилку</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>связку</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>линейный удар</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>вскрытое нападение</translation>
    </message>
    <message>
        <source>the trapping of a piece</source>
        <translation>поимку фигуры</translation>
    </message>
    <message>
        <source>a blow at an overloaded defender</source>
        <translation>удар по перегруженному защитнику</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>уничтожение защиты</translation>
    </message>
    <message>
        <source>a double attack</source>
        <translation>двойной удар</translation>
    </message>
    <message>
        <source>an attack on a weak point</source>
        <translation>атаку на слабый пункт</translation>
    </message>
    <message>
        <source>an in-between move</source>
        <translation>промежуточный ход</translation>
    </message>
    <message>
        <source>a mating attack that wins material</source>
        <translation>матовую атаку с выигрышем материала</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>превращение пешки</translation>
    </message>
    <message>
        <source>the win of the exchange</source>
        <translation>выигрыш качества</translation>
    </message>
    <message>
        <source>a perpetual check</source>
        <translation>вечный шах</translation>
    </message>
    <message>
        <source>an attack on the king</source>
        <translation>атаку на короля</translation>
    </message>
    <message>
        <source>a dangerous passed pawn</source>
        <translation>создание опасной проходной</translation>
    </message>
    <message>
        <source>a gain of time</source>
        <translation>выигрыш темпа</translation>
    </message>
    <message>
        <source>an invasion</source>
        <translation>вторжение</translation>
    </message>
    <message>
        <source>more active play</source>
        <translation>более активную игру</translation>
    </message>
    <message>
        <source>a pawn break</source>
        <translation>пешечный подрыв</translation>
    </message>
    <message>
        <source>an advance in the centre</source>
        <translation>продвижение в центре</translation>
    </message>
    <message>
        <source>a way to win material</source>
        <translation>выигрыш материала</translation>
    </message>
    <message>
        <source>it leaves %1 hanging.</source>
        <translation>этот ход оставляет %1 без защиты.</translation>
    </message>
    <message>
        <source>it fails to take %1, which has no defender.</source>
        <translation>можно было даром взять %1.</translation>
    </message>
    <message>
        <source>it leaves %1 en prise.</source>
        <translation>этот ход оставляет %1 под боем.</translation>
    </message>
    <message>
        <source>it fails to take %1, which is en prise.</source>
        <translation>можно было выгодно взять %1.</translation>
    </message>
    <message>
        <source>it loses the exchange.</source>
        <translation>этот ход теряет качество.</translation>
    </message>
    <message>
        <source>it misses %1.</source>
        <translation>этот ход упускает %1.</translation>
    </message>
    <message>
        <source>the capture on %1 costs more than it takes.</source>
        <translation>взятие на %1 стоит больше, чем приносит.</translation>
    </message>
    <message>
        <source>it fails to take back on %1.</source>
        <translation>нужно было взять в ответ на %1.</translation>
    </message>
    <message>
        <source>it gives stalemate.</source>
        <translation>получается пат.</translation>
    </message>
    <message>
        <source>the condition can no longer be met.</source>
        <translation>условие больше нельзя выполнить.</translation>
    </message>
    <message>
        <source>it misses a forced win.</source>
        <translation>этот ход упускает форсированный выигрыш.</translation>
    </message>
    <message>
        <source>it weakens the king&apos;s cover.</source>
        <translation>этот ход ослабляет прикрытие короля.</translation>
    </message>
    <message>
        <source>it misses a chance to open up the enemy king.</source>
        <translation>упущен шанс раскрыть короля соперника.</translation>
    </message>
    <message>
        <source>it costs the right to castle.</source>
        <translation>теряется право на рокировку.</translation>
    </message>
    <message>
        <source>it puts off castling, and this was the time for it.</source>
        <translation>рокировка отложена, а для неё было самое время.</translation>
    </message>
    <message>
        <source>it misses a chance to keep the enemy king from castling.</source>
        <translation>упущен шанс лишить соперника рокировки.</translation>
    </message>
    <message>
        <source>it weakens the pawns.</source>
        <translation>этот ход ослабляет пешки.</translation>
    </message>
    <message>
        <source>it misses a chance to weaken the enemy pawns.</source>
        <translation>упущен шанс ослабить пешки соперника.</translation>
    </message>
    <message>
        <source>it leads to a bad trade.</source>
        <translation>этот ход ведёт к невыгодному размену.</translation>
    </message>
    <message>
        <source>it misses a good trade.</source>
        <translation>упущен выгодный размен.</translation>
    </message>
    <message>
        <source>it neglects development.</source>
        <translation>этот ход пренебрегает развитием.</translation>
    </message>
    <message>
        <source>it leaves %1 with few safe moves.</source>
        <translation>этот ход оставляет %1 почти без безопасных ходов.</translation>
    </message>
    <message>
        <source>it throws away a won ending.</source>
        <translation>этот ход упускает выигрыш в эндшпиле.</translation>
    </message>
    <message>
        <source>it throws away an ending that could be held.</source>
        <translation>этот ход губит эндшпиль, который можно было удержать.</translation>
    </message>
    <message>
        <source>it loses %1.</source>
        <translation>этот ход теряет %1.</translation>
    </message>
    <message>
        <source>it misses a way to win %1.</source>
        <translation>можно было выиграть %1.</translation>
    </message>
    <message>
        <source>the engine rates the position much lower after it.</source>
        <translation>после этого хода движок оценивает позицию намного ниже.</translation>
    </message>
    <message>
        <source>it allows %1.</source>
        <translation>этот ход допускает %1.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3.</source>
        <translation>После %1 %2 атакует %3.</translation>
    </message>
    <message>
        <source>After %1, %2 pins %3 to %4.</source>
        <translation>После %1 %2 связывает %3, нацеливаясь на %4.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3, and behind it %4.</source>
        <translation>После %1 %2 атакует %3, а дальше по линии — %4.</translation>
    </message>
    <message>
        <source>%1 uncovers %2, which attacks %3.</source>
        <translation>%1 открывает %2, и эта фигура атакует %3.</translation>
    </message>
    <message>
        <source>After %1, %2 has no safe square.</source>
        <translation>После %1 %2 остаётся без безопасных полей.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot both take on %3 and defend %4.</source>
        <translation>После %1 %2 не может и взять на %3, и защитить %4.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, which defends %3.</source>
        <translation>%1 устраняет %2 и тем лишает %3 защитника.</translation>
    </message>
    <message>
        <source>After %1, %2 are both attacked.</source>
        <translation>После %1 под ударом сразу %2.</translation>
    </message>
    <message>
        <source>After %1, %2 is under attack.</source>
        <translation>После %1 %2 попадает под удар.</translation>
    </message>
    <message>
        <source>The right order is %1.</source>
        <translation>Правильный порядок: %1.</translation>
    </message>
    <message>
        <source>%1 threatens mate on %2.</source>
        <translation>%1 грозит матом на %2.</translation>
    </message>
    <message>
        <source>The pawn promotes on %2 after %1.</source>
        <translation>После %1 пешка превращается на %2.</translation>
    </message>
    <message>
        <source>The line is %1.</source>
        <translation>Вариант: %1.</translation>
    </message>
    <message>
        <source>After %1, %2 bear down on the king.</source>
        <translation>После %1 %2 нависают над королём.</translation>
    </message>
    <message>
        <source>After %1, %2 has fewer pawns in front of it.</source>
        <translation>После %1 %2 хуже прикрыт пешками.</translation>
    </message>
    <message>
        <source>After %1, %2 can no longer castle.</source>
        <translation>После %1 %2 теряет право на рокировку.</translation>
    </message>
    <message>
        <source>After %1, no pawn can stop %2.</source>
        <translation>После %1 ни одна пешка не остановит %2.</translation>
    </message>
    <message>
        <source>After %1, %2 is isolated.</source>
        <translation>После %1 %2 становится изолированной.</translation>
    </message>
    <message>
        <source>After %1, %2 is doubled.</source>
        <translation>После %1 %2 становится сдвоенной.</translation>
    </message>
    <message>
        <source>%1 trades %2 for %3.</source>
        <translation>%1 разменивает %2 на %3.</translation>
    </message>
    <message>
        <source>%1 brings out %2.</source>
        <translation>%1 развивает %2.</translation>
    </message>
    <message>
        <source>%1 drives away %2.</source>
        <translation>%1 прогоняет %2.</translation>
    </message>
    <message>
        <source>After %1, %2 stands in enemy ground.</source>
        <translation>После %1 %2 стоит в лагере соперника.</translation>
    </message>
    <message>
        <source>After %1, %2 is nearer to the centre.</source>
        <translation>После %1 %2 ближе к центру.</translation>
    </message>
    <message>
        <source>After %1, %2 has more scope.</source>
        <translation>После %1 %2 получает больше простора.</translation>
    </message>
    <message>
        <source>After %1, %2 takes space.</source>
        <translation>После %1 %2 захватывает пространство.</translation>
    </message>
    <message>
        <source>The line goes on %1.</source>
        <translation>Далее следует %1.</translation>
    </message>
    <message>
        <source>After %1, it has cost %2.</source>
        <translation>После %1 приходится отдать %2.</translation>
    </message>
    <message>
        <source>That wins material.</source>
        <translation>Это выигрывает материал.</translation>
    </message>
    <message>
        <source>That wins %1.</source>
        <translation>Это выигрывает %1.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 выигрывает %2.</translation>
    </message>
    <message>
        <source>The line begins %1.</source>
        <translation>Начало варианта: %1.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>The starting position.</source>
        <translation>Начальная позиция.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1 пропускают ход.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 castles on the king&apos;s side</source>
        <translation>%1 делают короткую рокировку</translation>
    </message>
    <message>
        <source>%1 castles on the queen&apos;s side</source>
        <translation>%1 делают длинную рокировку</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4</source>
        <translation>%1 с %2 бьёт на %4, с доски уходит %3</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 с %2 на %3</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>на проходе</translation>
    </message>
    <message>
        <source>promotes to %1</source>
        <translation>превращение: %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>мат</translation>
    </message>
    <message>
        <source>check</source>
        <translation>шах</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Ход белых.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Ход чёрных.</translation>
    </message>
    <message>
        <source>%1 has %2 min %3 s.</source>
        <translation>%1: %2 мин %3 с.</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Checkmate</source>
        <translation>Мат</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Пат</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Двойной шах</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Вскрытый шах</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Шах</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Взятие на проходе</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>Под боем</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Выигрыш качества</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Гамбит</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Хватает для мата</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Не хватает для мата</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Обычно выигрыш</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Обычно ничья</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Проходная пешка</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Изолированная пешка</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Сдвоенные пешки</translation>
    </message>
    <message>
        <source>Queen against two bishops</source>
        <translation>Ферзь против двух слонов</translation>
    </message>
    <message>
        <source>Queen against two knights</source>
        <translation>Ферзь против двух коней</translation>
    </message>
    <message>
        <source>Queen against bishop and knight</source>
        <translation>Ферзь против слона и коня</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Ферзь против ладьи</translation>
    </message>
    <message>
        <source>Two bishops against bishop</source>
        <translation>Два слона против слона</translation>
    </message>
    <message>
        <source>Two bishops against knight</source>
        <translation>Два слона против коня</translation>
    </message>
    <message>
        <source>Two bishops and knight against rook</source>
        <translation>Два слона и конь против ладьи</translation>
    </message>
    <message>
        <source>Rook and bishop against rook</source>
        <translation>Ладья и слон против ладьи</translation>
    </message>
    <message>
        <source>Bishop against bare king</source>
        <translation>Слон против одинокого короля</translation>
    </message>
    <message>
        <source>Knight against bare king</source>
        <translation>Конь против одинокого короля</translation>
    </message>
    <message>
        <source>Rook against bishop</source>
        <translation>Ладья против слона</translation>
    </message>
    <message>
        <source>Rook against knight</source>
        <translation>Ладья против коня</translation>
    </message>
    <message>
        <source>Always a draw</source>
        <translation>Всегда ничья</translation>
    </message>
    <message>
        <source>Usually a draw, though the old book says a win</source>
        <translation>Обычно ничья, хотя по старой книге — выигрыш</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally.</source>
        <translation>Фирзан ходит на одно поле по диагонали.</translation>
    </message>
    <message>
        <source>An elephant leaps exactly two squares diagonally.</source>
        <translation>Алфил прыгает ровно на два поля по диагонали.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and a rook cannot jump.</source>
        <translation>На пути другая фигура, а ладья не перепрыгивает.</translation>
    </message>
    <message>
        <source>In shatranj a pawn goes only one square, even on its first move.</source>
        <translation>В шатрандже пешка идёт только на одно поле, даже первым ходом.</translation>
    </message>
    <message>
        <source>There is no castling in shatranj.</source>
        <translation>В шатрандже нет рокировки.</translation>
    </message>
    <message>
        <source>A pawn moves straight ahead, and takes one square diagonally ahead.</source>
        <translation>Пешка ходит прямо, а бьёт на одно поле вперёд по диагонали.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>Конь прыгает на два поля прямо и одно вбок.</translation>
    </message>
    <message>
        <source>A bishop keeps to the diagonals.</source>
        <translation>Слон ходит только по диагоналям.</translation>
    </message>
    <message>
        <source>A rook keeps to the ranks and files.</source>
        <translation>Ладья ходит только по горизонталям и вертикалям.</translation>
    </message>
    <message>
        <source>The queen moves along a rank, a file or a diagonal.</source>
        <translation>Ферзь ходит по горизонтали, вертикали или диагонали.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Король ходит на одно поле.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation>Сейчас ход другой стороны.</translation>
    </message>
    <message>
        <source>A piece of the same colour is on that square.</source>
        <translation>На этом поле стоит фигура того же цвета.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and only a knight can jump.</source>
        <translation>На пути другая фигура, а перепрыгивает только конь.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>Пешка не бьёт прямо.</translation>
    </message>
    <message>
        <source>A pawn goes one square, or two on its first move.</source>
        <translation>Пешка идёт на одно поле, а первым ходом — и на два.</translation>
    </message>
    <message>
        <source>A pawn goes diagonally only to take.</source>
        <translation>По диагонали пешка только бьёт.</translation>
    </message>
    <message>
        <source>A pawn may be taken en passant only straight after its double step, and with the king safe.</source>
        <translation>Взять пешку на проходе можно только сразу после её хода на два поля и если король не попадёт под шах.</translation>
    </message>
    <message>
        <source>The king would still be in check.</source>
        <translation>Король остался бы под шахом.</translation>
    </message>
    <message>
        <source>That piece is pinned: the king would be left in check.</source>
        <translation>Эта фигура связана: король попал бы под шах.</translation>
    </message>
    <message>
        <source>The king would stand in check there.</source>
        <translation>Там король оказался бы под шахом.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved.</source>
        <translation>Для рокировки нужны ещё не ходившие король и ладья.</translation>
    </message>
    <message>
        <source>A piece is in the way of castling.</source>
        <translation>Рокировке мешает фигура.</translation>
    </message>
    <message>
        <source>The king may not castle while it is in check.</source>
        <translation>Под шахом рокировать нельзя.</translation>
    </message>
    <message>
        <source>The king would pass over an attacked square.</source>
        <translation>Король прошёл бы через битое поле.</translation>
    </message>
    <message>
        <source>%1 is starting…</source>
        <translation>%1 запускается…</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>Не удалось запустить %1.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 не отвечает.</translation>
    </message>
    <message>
        <source>%1 has quit unexpectedly.</source>
        <translation>%1 неожиданно завершил работу.</translation>
    </message>
    <message>
        <source>%1 sends more than can be read.</source>
        <translation>%1 выдаёт больше, чем можно прочитать.</translation>
    </message>
    <message>
        <source>%1 chose an illegal move.</source>
        <translation>%1 выбрал невозможный ход.</translation>
    </message>
    <message>
        <source>%1 gave no score.</source>
        <translation>%1 не дал оценки.</translation>
    </message>
    <message>
        <source>%1 was still starting.</source>
        <translation>%1 ещё запускался.</translation>
    </message>
    <message>
        <source>%1 cannot be told this game&apos;s condition or promotion law.</source>
        <translation>Движку %1 нельзя сообщить условие или правило превращения этой партии.</translation>
    </message>
    <message>
        <source>%1 does not play shatranj.</source>
        <translation>%1 не играет в шатрандж.</translation>
    </message>
    <message>
        <source>%1 cannot play this position.</source>
        <translation>%1 не может играть эту позицию.</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message numerus="yes">
        <source>%Ln repertoire move(s) due</source>
        <translation>
            <numerusform>Повторить %Ln ход репертуара</numerusform>
            <numerusform>Повторить %Ln хода репертуара</numerusform>
            <numerusform>Повторить %Ln ходов репертуара</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln new move(s)</source>
        <translation>
            <numerusform>Выучить %Ln новый ход</numerusform>
            <numerusform>Выучить %Ln новых хода</numerusform>
            <numerusform>Выучить %Ln новых ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Решать задачи</translation>
    </message>
    <message>
        <source>They adjust to your strength</source>
        <translation>Подбираются по вашей силе</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ваш рейтинг: %1</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>Сегодня %1 из %2</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>На сегодня всё</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Нерешённые задачи</translation>
    </message>
    <message>
        <source>Review a game, and its errors come here</source>
        <translation>Разберите партию, и ошибки попадут сюда</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here</source>
        <translation>Нерешённая задача вернётся сюда</translation>
    </message>
    <message numerus="yes">
        <source>None is due. %Ln card(s) in all</source>
        <translation>
            <numerusform>Повторять рано. Всего %Ln карточка</numerusform>
            <numerusform>Повторять рано. Всего %Ln карточки</numerusform>
            <numerusform>Повторять рано. Всего %Ln карточек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to put right</source>
        <translation>
            <numerusform>Исправить %Ln ошибку</numerusform>
            <numerusform>Исправить %Ln ошибки</numerusform>
            <numerusform>Исправить %Ln ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to try again</source>
        <translation>
            <numerusform>Повторить %Ln задачу</numerusform>
            <numerusform>Повторить %Ln задачи</numerusform>
            <numerusform>Повторить %Ln задач</numerusform>
        </translation>
    </message>
    <message>
        <source>From your reviewed games</source>
        <translation>Из ваших разобранных партий</translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>Раньше они вам не дались</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выиграть</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Удержать ничью</translation>
    </message>
    <message>
        <source>Done without a slip</source>
        <translation>Пройдено без ошибок</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>An essential ending</source>
        <translation>Один из основных эндшпилей</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of that theme. A file of puzzles will give you more.</source>
        <translation>Вы перепробовали все задачи на эту тему. Новые можно взять из файла задач.</translation>
    </message>
</context>
<context>
    <name>TrainingWords</name>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Линейный удар</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Вскрытое нападение</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Двойной шах</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Незащищённая фигура</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Ловля фигуры</translation>
    </message>
    <message>
        <source>Capture the defender</source>
        <translation>Уничтожение защиты</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Отвлечение</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Завлечение</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>In-between move</source>
        <translation>Промежуточный ход</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Освобождение</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Рентген</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Жертва</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Тихий ход</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <translation>Защитный ход</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <translation>Продвинутая пешка</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <translation>Мат в 1 ход</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <translation>Мат в 2 хода</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <translation>Мат в 3 хода</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <translation>Мат в 4 хода</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <translation>Мат в 5 и более</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <translation>Мат по горизонтали</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <translation>Спёртый мат</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Миттельшпиль</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Эндшпиль</translation>
    </message>
    <message>
        <source>Pawn ending</source>
        <translation>Пешечный эндшпиль</translation>
    </message>
    <message>
        <source>Rook ending</source>
        <translation>Ладейный эндшпиль</translation>
    </message>
    <message>
        <source>Bishop ending</source>
        <translation>Слоновый эндшпиль</translation>
    </message>
    <message>
        <source>Knight ending</source>
        <translation>Коневой эндшпиль</translation>
    </message>
    <message>
        <source>Queen ending</source>
        <translation>Ферзевый эндшпиль</translation>
    </message>
    <message>
        <source>Queen and rook ending</source>
        <translation>Эндшпиль: ферзь и ладья</translation>
    </message>
    <message>
        <source>The row has too few fields.</source>
        <translation>В строке слишком мало полей.</translation>
    </message>
    <message>
        <source>The FEN is not a legal position.</source>
        <translation>FEN задаёт невозможную позицию.</translation>
    </message>
    <message>
        <source>The moves are not legal, or do not end with the solver&apos;s.</source>
        <translation>Ходы невозможны или не заканчиваются ходом решающего.</translation>
    </message>
    <message>
        <source>The rating is not a whole number.</source>
        <translation>Рейтинг — не целое число.</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Пешечные эндшпили</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Ферзевые эндшпили</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Ладейные эндшпили</translation>
    </message>
    <message>
        <source>Bishops and knights</source>
        <translation>Слоны и кони</translation>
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
        <translation>Начало партии</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Конец варианта</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Перевернуть доску</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Имя: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>%1. White to move</source>
        <translation>%1. Ход белых</translation>
    </message>
    <message>
        <source>%1. Black to move</source>
        <translation>%1. Ход чёрных</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>№ %1</translation>
    </message>
    <message>
        <source>No solution is recorded.</source>
        <translation>Решение не записано.</translation>
    </message>
</context>
<context>
    <name>adoube::BatchBar</name>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Глубоко</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Use the evaluations in the file</source>
        <translation>Брать оценки из файла</translation>
    </message>
    <message>
        <source>Games that have evaluations take less time, and those that have a review are left alone.</source>
        <translation>Партии с оценками разбираются быстрее, а уже разобранные пропускаются.</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Начать разбор</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and save the notes in %1?</source>
        <translation>
            <numerusform>Разобрать %Ln партию и сохранить заметки в %1?</numerusform>
            <numerusform>Разобрать %Ln партии и сохранить заметки в %1?</numerusform>
            <numerusform>Разобрать %Ln партий и сохранить заметки в %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Ход разбора</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Keeps the finished reviews, and leaves the other games as they are.</source>
        <translation>Готовые разборы сохранятся, остальные партии не изменятся.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The reviews will go into %1 once you have saved or undone your edits there.</source>
        <translation>Разборы попадут в %1, когда вы сохраните или отмените там свои правки.</translation>
    </message>
    <message>
        <source>The review of %3 is paused after %L1 of %L2 games.</source>
        <translation>Разбор %3 приостановлен. Готово партий: %L1 из %L2.</translation>
    </message>
    <message>
        <source>Reviewing %3: %L1 of %L2 games.</source>
        <translation>Разбор %3. Готово партий: %L1 из %L2.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardPresenter</name>
    <message>
        <source>During the free moves, no piece may go beyond the fourth rank.</source>
        <translation>Во время ходов форы нельзя заходить дальше четвёртой горизонтали.</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Здесь нельзя сделать ход.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardView</name>
    <message>
        <source>Promotion: %1</source>
        <translation>Превращение: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and the piece on it: &quot;e4, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, пусто</translation>
    </message>
    <message>
        <source>Possible move</source>
        <translation>Возможный ход</translation>
    </message>
    <message>
        <source>In check</source>
        <translation>Под шахом</translation>
    </message>
    <message>
        <source>Premove</source>
        <translation>Предход</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Последний ход</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Шахматная доска</translation>
    </message>
    <message>
        <source>Shift and an arrow key start the square cursor. Enter picks up and puts down.</source>
        <translation>Shift со стрелкой включает курсор на доске. Enter берёт и ставит фигуру.</translation>
    </message>
</context>
<context>
    <name>adoube::BookCommands</name>
    <message>
        <source>Read a book</source>
        <translation>Читать книгу</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Взять эту позицию</translation>
    </message>
</context>
<context>
    <name>adoube::BookPage</name>
    <message>
        <source>Contents</source>
        <translation>Оглавление</translation>
    </message>
    <message>
        <source>Algebraic</source>
        <translation>Нотация a–h</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Чтение книги…</translation>
    </message>
    <message>
        <source>Study the game</source>
        <translation>Изучить партию</translation>
    </message>
    <message>
        <source>Change the position…</source>
        <translation>Изменить позицию…</translation>
    </message>
    <message>
        <source>Show the moves in modern notation</source>
        <translation>Показывать ходы в современной нотации</translation>
    </message>
    <message>
        <source>Export the games as PGN…</source>
        <translation>Экспорт партий в PGN…</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Экспорт или печать</translation>
    </message>
    <message>
        <source>Open the game in a tab of its own, to analyse it or correct an unclear move</source>
        <translation>Открыть партию в отдельной вкладке, чтобы изучить её или исправить неясный ход</translation>
    </message>
    <message numerus="yes">
        <source>Train its %Ln problem(s)</source>
        <translation>
            <numerusform>Решить %Ln задачу</numerusform>
            <numerusform>Решить %Ln задачи</numerusform>
            <numerusform>Решить %Ln задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move or a diagram to see it here. Left and Right then step through the moves.</source>
        <translation>Щёлкните ход или диаграмму, чтобы увидеть их здесь. Стрелки влево и вправо листают ходы.</translation>
    </message>
    <message>
        <source>This move is unclear in the book. Study the game to choose another reading.</source>
        <translation>В книге этот ход неясен. Нажмите «Изучить партию», чтобы выбрать другое прочтение.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
</context>
<context>
    <name>adoube::BookSearch</name>
    <message>
        <source>Search the book</source>
        <translation>Поиск по книге</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the one before.</source>
        <translation>Enter — к следующему совпадению, Shift+Enter — к предыдущему.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
</context>
<context>
    <name>adoube::BookView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Текст книги</translation>
    </message>
    <message>
        <source>The pages before</source>
        <translation>Предыдущие страницы</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Читать дальше</translation>
    </message>
    <message>
        <source>The picture is missing. Set up its position…</source>
        <translation>Рисунка нет. Расставить его позицию…</translation>
    </message>
</context>
<context>
    <name>adoube::BranchChooser</name>
    <message>
        <source>Moves to choose from</source>
        <translation>Ходы на выбор</translation>
    </message>
    <message>
        <source>Choose a move (Up, Down), then play it (Right)</source>
        <translation>Выберите ход (вверх, вниз) и сделайте его (вправо)</translation>
    </message>
</context>
<context>
    <name>adoube::ChallengeForm</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Даю я</translation>
    </message>
    <message>
        <source>I take them</source>
        <translation>Дают мне</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Жребий</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>На рейтинг</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Расставить позицию…</translation>
    </message>
    <message>
        <source>Their name on Lichess</source>
        <translation>Имя на Lichess</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Любой</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>A link for a pupil</source>
        <translation>Ссылка ученику</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Who gives them</source>
        <translation>Кто даёт</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Ваш цвет</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Найти соперника</translation>
    </message>
    <message>
        <source>Send the challenge</source>
        <translation>Отправить вызов</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Создать ссылку</translation>
    </message>
    <message>
        <source>Lichess lets a program play blitz only by a challenge. Choose 10 minutes or more, or a friend.</source>
        <translation>Из программы Lichess разрешает блиц только по вызову. Выберите не меньше 10 минут или игру с другом.</translation>
    </message>
    <message>
        <source>Type your friend&apos;s name on Lichess. It has only letters, digits, hyphens and underscores.</source>
        <translation>Введите имя друга на Lichess. В нём только буквы, цифры, дефисы и подчёркивания.</translation>
    </message>
    <message>
        <source>Lichess cannot start a game from this position.</source>
        <translation>Lichess не может начать партию с этой позиции.</translation>
    </message>
    <message>
        <source>To play at odds, choose a friend or a link.</source>
        <translation>Для игры с форой выберите друга или ссылку.</translation>
    </message>
    <message>
        <source>The first free move is made already: e4.</source>
        <translation>Первый ход форы уже сделан: e4.</translation>
    </message>
    <message>
        <source>The first two free moves are made already: e4 and d4.</source>
        <translation>Два первых хода форы уже сделаны: e4 и d4.</translation>
    </message>
    <message>
        <source>Your pupil needs no account.</source>
        <translation>Ученику не нужна учётная запись.</translation>
    </message>
    <message>
        <source>A game at odds is not rated. Lichess cannot enforce odds of the draw, a capped pawn, mate on a chosen square, castling without the rook, or the club laws.</source>
        <translation>Партия с форой идёт без рейтинга. Lichess не поддерживает ничью вперёд, меченую пешку, мат на заданном поле, рокировку без ладьи и клубные правила.</translation>
    </message>
</context>
<context>
    <name>adoube::ClassicsPage</name>
    <message>
        <source>Classics</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Famous games to replay, with notes</source>
        <translation>Знаменитые партии с примечаниями</translation>
    </message>
    <message>
        <source>Paul Morphy of New Orleans was twenty when he won the First American Chess Congress. Here are games from the tournament, others from New York that year, and one from his boyhood. Watch how quickly his pieces come out.</source>
        <translation>Полу Морфи из Нового Орлеана было двадцать, когда он выиграл Первый американский шахматный конгресс. Здесь партии того турнира, другие нью-йоркские партии того же года и одна детская. Посмотрите, как быстро выходят его фигуры.</translation>
    </message>
    <message>
        <source>In 1858 Morphy sailed to Europe to meet its best players. He beat Harrwitz and Anderssen in matches, and played eight games at once without sight of the boards. He went home the next year, and soon gave up serious chess.</source>
        <translation>В 1858 году Морфи отплыл в Европу, чтобы встретиться с её лучшими игроками. Он победил в матчах Гарвица и Андерсена и играл восемь партий одновременно, не глядя на доски. Через год он вернулся домой и вскоре оставил серьёзные шахматы.</translation>
    </message>
    <message>
        <source>Against weaker players Morphy began without a pawn, a knight, a rook or more. The giver of odds must attack before the missing material tells, so these games are lessons in attack and in the mistakes that defenders make.</source>
        <translation>Против более слабых Морфи начинал без пешки, коня, ладьи, а то и без большего. Дающий фору должен атаковать, пока не сказалась нехватка материала, поэтому эти партии — уроки атаки и типичных ошибок защиты.</translation>
    </message>
    <message>
        <source>After a mate that every beginner should know come nearly three centuries of chess: Greco&apos;s traps, Philidor&apos;s pawns, Anderssen&apos;s sacrifices and the patient attacks of Steinitz, the first world champion.</source>
        <translation>За матом, который должен знать каждый новичок, следуют почти три века шахмат: ловушки Греко, пешки Филидора, жертвы Андерсена и терпеливые атаки Стейница, первого чемпиона мира.</translation>
    </message>
</context>
<context>
    <name>adoube::CoachCard</name>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Ask again to see the move.</source>
        <translation>Спросите ещё раз, чтобы увидеть ход.</translation>
    </message>
    <message>
        <source>Wait a moment</source>
        <translation>Минутку</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>You had something much better.</source>
        <translation>У вас был ход намного лучше.</translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <translation>Да, %1.</translation>
    </message>
    <message>
        <source>%1 is not the danger.</source>
        <translation>Опасность не в %1.</translation>
    </message>
    <message>
        <source>That move is a blunder. What can %1 do now? Play the reply on the board.</source>
        <translation>Этот ход — зевок. %1 могут наказать за него. Как? Сделайте их ход на доске.</translation>
    </message>
    <message>
        <source>Your move %1 is a blunder: %2</source>
        <translation>Ваш ход %1 — зевок: %2</translation>
    </message>
</context>
<context>
    <name>adoube::CollectionCommands</name>
    <message>
        <source>Add games from other files</source>
        <translation>Добавить партии из других файлов</translation>
    </message>
    <message>
        <source>Choose the files to merge</source>
        <translation>Выберите файлы для объединения</translation>
    </message>
    <message>
        <source>The file was edited meanwhile, so nothing has been changed. Try again.</source>
        <translation>За это время файл был изменён, поэтому ничего не сделано. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Менять было нечего.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln duplicate(s) into the best copies.</source>
        <translation>
            <numerusform>%Ln дубликат слит с лучшими копиями.</numerusform>
            <numerusform>%Ln дубликата слиты с лучшими копиями.</numerusform>
            <numerusform>%Ln дубликатов слиты с лучшими копиями.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select from 2 to %L1 games to merge.</source>
        <translation>Выберите партии для слияния: от 2 до %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another starting position.</source>
        <translation>
            <numerusform>Пропущена %Ln партия с другой начальной позицией.</numerusform>
            <numerusform>Пропущены %Ln партии с другой начальной позицией.</numerusform>
            <numerusform>Пропущено %Ln партий с другой начальной позицией.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s). Save the file to keep them.</source>
        <translation>
            <numerusform>Добавлена %Ln партия. Не забудьте сохранить файл.</numerusform>
            <numerusform>Добавлены %Ln партии. Не забудьте сохранить файл.</numerusform>
            <numerusform>Добавлено %Ln партий. Не забудьте сохранить файл.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::ConditionsSection</name>
    <message>
        <source>Use the condition alone, with no other odds</source>
        <translation>Только условие, без другой форы</translation>
    </message>
    <message>
        <source>Allow castling without the missing rook</source>
        <translation>Разрешить рокировку без снятой ладьи</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Без условия</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>The stronger player can agree to mate in one way only.</source>
        <translation>Сильнейший может обязаться дать мат только одним способом.</translation>
    </message>
    <message>
        <source>The mated king must stand on that square. After any other mate, or a draw, the player who gives the odds loses.</source>
        <translation>Король должен получить мат на этом поле. При любом другом мате или ничьей дающий фору проигрывает.</translation>
    </message>
    <message>
        <source>That piece must give the mate, and may not be promoted. If it is captured, or the game ends in any other way, the player who gives the odds loses.</source>
        <translation>Мат должна дать эта фигура, и превращать её нельзя. Если её возьмут или партия кончится иначе, дающий фору проигрывает.</translation>
    </message>
</context>
<context>
    <name>adoube::ContinuationTable</name>
    <message>
        <source>Moves played here</source>
        <translation>Ходы в этой позиции</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Эло</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Прим.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>The average rating of the players who made the move</source>
        <translation>Средний рейтинг игроков, сделавших этот ход</translation>
    </message>
    <message>
        <source>The number of games that have the move in a variation</source>
        <translation>Число партий, где этот ход есть в варианте</translation>
    </message>
    <message>
        <source>Your repertoire&apos;s move, or its answer to this one</source>
        <translation>Ход вашего репертуара или его ответ на этот ход</translation>
    </message>
    <message>
        <source>White won %L1, drew %L2 and lost %L3.</source>
        <translation>Белые: побед %L1, ничьих %L2, поражений %L3.</translation>
    </message>
    <message>
        <source>This move is in your repertoire.</source>
        <translation>Этот ход есть в вашем репертуаре.</translation>
    </message>
    <message>
        <source>Your repertoire has no answer to this move.</source>
        <translation>В вашем репертуаре нет ответа на этот ход.</translation>
    </message>
    <message>
        <source>Your repertoire answers %1.</source>
        <translation>Ответ вашего репертуара: %1.</translation>
    </message>
</context>
<context>
    <name>adoube::DoubtPanel</name>
    <message>
        <source>Unclear move %1 of %2</source>
        <translation>Неясный ход %1 из %2</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Строка %L1</translation>
    </message>
    <message>
        <source>Next unclear move</source>
        <translation>Следующий неясный ход</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>The book has “%1”.</source>
        <translation>В книге: «%1».</translation>
    </message>
</context>
<context>
    <name>adoube::DropTargets</name>
    <message numerus="yes">
        <source>Drop %Ln game(s) on a file</source>
        <translation>
            <numerusform>Перетащите %Ln партию на файл</numerusform>
            <numerusform>Перетащите %Ln партии на файл</numerusform>
            <numerusform>Перетащите %Ln партий на файл</numerusform>
        </translation>
    </message>
    <message>
        <source>They are copied. Hold Shift to move them.</source>
        <translation>Партии копируются, а с Shift — перемещаются.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>A new one, or one that exists</source>
        <translation>Новый или существующий</translation>
    </message>
</context>
<context>
    <name>adoube::EndingsPage</name>
    <message>
        <source>Essential endings</source>
        <translation>Основные эндшпили</translation>
    </message>
    <message>
        <source>Learn the method, and then win or hold against the engine</source>
        <translation>Изучите метод, затем выиграйте или устойте против движка</translation>
    </message>
    <message>
        <source>The basic mates</source>
        <translation>Простейшие маты</translation>
    </message>
</context>
<context>
    <name>adoube::EngineCommandDialog</name>
    <message>
        <source>You can use any UCI engine. For one on another machine, the command is “ssh” and the arguments are “host stockfish”.</source>
        <translation>Подойдёт любой движок UCI. Для движка на другом компьютере команда — «ssh», а аргументы — «host stockfish».</translation>
    </message>
    <message>
        <source>Change the engine</source>
        <translation>Изменить движок</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Добавить движок</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Выберите программу</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>The engine&apos;s own name</source>
        <translation>Собственное имя движка</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Команда</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Аргументы</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Папка</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Его ответ: %1</translation>
    </message>
    <message>
        <source>Enter the engine&apos;s program.</source>
        <translation>Укажите программу движка.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Папки %1 нет.</translation>
    </message>
    <message>
        <source>Waiting for the engine to answer…</source>
        <translation>Ожидание ответа движка…</translation>
    </message>
</context>
<context>
    <name>adoube::EnginePanel</name>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Threat?</source>
        <translation>Угроза?</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Варианты</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n линия</numerusform>
            <numerusform>%n линии</numerusform>
            <numerusform>%n линий</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine is off.</source>
        <translation>Движок выключен.</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Эту позицию нельзя анализировать.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думает…</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Глубина %1</translation>
    </message>
    <message>
        <source>%L1 kN/s</source>
        <translation>%L1 тыс. поз./с</translation>
    </message>
</context>
<context>
    <name>adoube::EngineRegistry</name>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
</context>
<context>
    <name>adoube::EnginesDialog</name>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Движки</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>The built-in engine is part of the program, so it has no log.</source>
        <translation>Встроенный движок — часть программы, поэтому журнала у него нет.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Встроенный</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Не ждать</translation>
    </message>
</context>
<context>
    <name>adoube::EvaluationBar</name>
    <message>
        <source>Evaluation</source>
        <translation>Оценка</translation>
    </message>
</context>
<context>
    <name>adoube::ExerciseCard</name>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Ещё спринт</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Закончить</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>adoube::ExplorerPanel</name>
    <message>
        <source>Variations</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Also count the moves in the variations of the games</source>
        <translation>Учитывать и ходы в вариантах партий</translation>
    </message>
    <message>
        <source>Show the games instead of the moves, the best rated first</source>
        <translation>Показать партии вместо ходов, начиная с высшего рейтинга</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>Партии с этой позицией</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Только %1</translation>
    </message>
    <message>
        <source>Only the games that %1 played with this colour</source>
        <translation>Только партии, где этим цветом играет %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Indexing %1: %2%</source>
        <translation>Индексация %1: %2%</translation>
    </message>
    <message>
        <source>There are no other games here. Choose a file to explore in the box above.</source>
        <translation>Других партий здесь нет. Выберите файл в списке выше.</translation>
    </message>
    <message>
        <source>No game continued from this position.</source>
        <translation>Ни одна партия не продолжилась из этой позиции.</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>Этой позиции не было ни в одной партии.</translation>
    </message>
    <message>
        <source>No game that passes the filter reached this position.</source>
        <translation>Этой позиции нет в партиях, прошедших фильтр.</translation>
    </message>
</context>
<context>
    <name>adoube::FairOddsSection</name>
    <message>
        <source>Use these odds</source>
        <translation>Взять эту фору</translation>
    </message>
    <message>
        <source>These figures come from games between Adoube&apos;s own levels, so take them as a guide.</source>
        <translation>Эти числа получены из партий между уровнями Adoube, так что это лишь ориентир.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Ваш рейтинг</translation>
    </message>
    <message>
        <source>White&apos;s rating</source>
        <translation>Рейтинг белых</translation>
    </message>
    <message>
        <source>The opponent&apos;s rating</source>
        <translation>Рейтинг соперника</translation>
    </message>
    <message>
        <source>Black&apos;s rating</source>
        <translation>Рейтинг чёрных</translation>
    </message>
    <message>
        <source>The game is even enough without odds.</source>
        <translation>Силы почти равны и без форы.</translation>
    </message>
    <message>
        <source>You should give: %1</source>
        <translation>Вам стоит дать: %1</translation>
    </message>
    <message>
        <source>You should receive: %1</source>
        <translation>Вам стоит взять: %1</translation>
    </message>
</context>
<context>
    <name>adoube::FairPlay</name>
    <message>
        <source>You have a game in progress on Lichess, which forbids any help. So engines, hints, reviews, the explorer, endgame tables and everything else in this tab are off until the game ends.</source>
        <translation>У вас идёт партия на Lichess, где любая помощь запрещена. Поэтому движки, подсказки, разборы, дерево дебютов, эндшпильные таблицы и всё остальное в этой вкладке отключены до конца партии.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Назад к партии</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Честная игра</translation>
    </message>
</context>
<context>
    <name>adoube::FetchCommands</name>
    <message>
        <source>Open a web address</source>
        <translation>Открыть веб-адрес</translation>
    </message>
    <message>
        <source>The address of a game or a study on Lichess, or of any PGN file:</source>
        <translation>Адрес партии или студии на Lichess либо любого файла PGN:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Wait for this download to end, or stop it.</source>
        <translation>Дождитесь конца этой загрузки или остановите её.</translation>
    </message>
    <message>
        <source>Fetching the games of %1 from %2…</source>
        <translation>Загрузка партий игрока %1 с %2…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new game(s) so far.</source>
        <translation>
            <numerusform>Пока %Ln новая партия.</numerusform>
            <numerusform>Пока %Ln новые партии.</numerusform>
            <numerusform>Пока %Ln новых партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on fetching</source>
        <translation>Загружать дальше</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new game(s) of %1.</source>
        <translation>
            <numerusform>Загружена %Ln новая партия игрока %1.</numerusform>
            <numerusform>Загружены %Ln новые партии игрока %1.</numerusform>
            <numerusform>Загружено %Ln новых партий игрока %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no new games.</source>
        <translation>У игрока %1 нет новых партий.</translation>
    </message>
    <message>
        <source>Review them in Insights</source>
        <translation>Разобрать в «Выводах»</translation>
    </message>
    <message>
        <source>Prepare against this player</source>
        <translation>Готовиться к этому игроку</translation>
    </message>
    <message>
        <source>Open the games</source>
        <translation>Открыть партии</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>«%1» — не веб-адрес.</translation>
    </message>
    <message>
        <source>chess.com does not give out single games. Fetch the games of one of the players instead.</source>
        <translation>chess.com не выдаёт партии по одной. Загрузите все партии одного из игроков.</translation>
    </message>
    <message>
        <source>Downloading from %1…</source>
        <translation>Загрузка с %1…</translation>
    </message>
</context>
<context>
    <name>adoube::FetchDialog</name>
    <message>
        <source>Fetch online games</source>
        <translation>Загрузить партии из сети</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Сайт</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Чьи партии</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Мои</translation>
    </message>
    <message>
        <source>An opponent&apos;s</source>
        <translation>Соперника</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Имя игрока</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>The games become one of your collections, and next time only the new ones are fetched. You need not sign in.</source>
        <translation>Партии станут одной из ваших коллекций, и в следующий раз загрузятся только новые. Входить на сайт не нужно.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, hyphens and underscores.</source>
        <translation>В имени бывают только буквы, цифры, дефисы и подчёркивания.</translation>
    </message>
</context>
<context>
    <name>adoube::FileProblems</name>
    <message>
        <source>The text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>Файл «%1»</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>возможно, диск заполнен</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 не существует.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 не удаётся прочитать: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 пуст.</translation>
    </message>
    <message>
        <source>%1 is not chess: it holds no game or position in PGN, FEN, EPD or descriptive notation.</source>
        <translation>%1 не шахматный: в нём нет ни партии, ни позиции в PGN, FEN, EPD или описательной нотации.</translation>
    </message>
    <message>
        <source>%1 is a damaged archive: %2.</source>
        <translation>%1 — повреждённый архив: %2.</translation>
    </message>
    <message>
        <source>%1 expands past the limit for an archive of its size. If you trust it, unpack it first.</source>
        <translation>%1 при распаковке превышает предел для архива такого размера. Если вы ему доверяете, сначала распакуйте его.</translation>
    </message>
    <message>
        <source>%1 is too large to open: the limit is 1 GB of text.</source>
        <translation>%1 слишком велик: предел — 1 ГБ текста.</translation>
    </message>
    <message>
        <source>%1 has a game at line %2 that is longer than the limit of %3 MB.</source>
        <translation>%1 содержит в строке %2 партию длиннее предела в %3 МБ.</translation>
    </message>
    <message>
        <source>%1 is not a book in descriptive notation.</source>
        <translation>%1 — не книга в описательной нотации.</translation>
    </message>
    <message>
        <source>%1 is in descriptive notation, and is longer than the limit of %2 MB for that. Split it.</source>
        <translation>%1 написан в описательной нотации и превышает предел для неё — %2 МБ. Разделите его.</translation>
    </message>
    <message>
        <source>%1 was not read to the end.</source>
        <translation>%1 не дочитан до конца.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Nothing on the disk was changed.</source>
        <translation>%1 не удаётся записать: %2. На диске ничего не изменилось.</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>%1 сейчас записывает другая программа. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>%1 was changed by another program since it was opened.</source>
        <translation>%1 после открытия изменён другой программой.</translation>
    </message>
    <message>
        <source>Another program has rewritten %1, so the games that you did not edit can no longer be copied from it.</source>
        <translation>%1 перезаписан другой программой, поэтому партии, которых вы не правили, из него уже не скопировать.</translation>
    </message>
    <message>
        <source>%1 is in an encoding that cannot hold “%2”. UTF-8 can.</source>
        <translation>%1 имеет кодировку, в которой нельзя записать «%2». В UTF-8 можно.</translation>
    </message>
    <message>
        <source>%1 has more than %2 games, which is too many for a repertoire.</source>
        <translation>%1 содержит слишком много партий для репертуара: больше %2.</translation>
    </message>
    <message>
        <source>%1 is not a plain PGN file. Save the games under another name.</source>
        <translation>%1 — не обычный PGN. Сохраните партии под другим именем.</translation>
    </message>
</context>
<context>
    <name>adoube::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Any part of a name, or the whole name in double quotes. Case and accents do not matter.</source>
        <translation>Любая часть имени или всё имя в двойных кавычках. Регистр и диакритика не важны.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Любой цвет</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Белыми</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Чёрными</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Any part of the event or the place.</source>
        <translation>Любая часть названия турнира или места.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Годы</translation>
    </message>
    <message>
        <source>Write years like 1858, 1857-1859 or -1900.</source>
        <translation>Пишите годы так: 1858, 1857-1859 или -1900.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Write ratings like 2600- or 1400-1600.</source>
        <translation>Пишите рейтинг так: 2600- или 1400-1600.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Write material like RB v R, or KRP v KR to count the pawns.</source>
        <translation>Пишите материал так: RB v R, а с учётом пешек — KRP v KR.</translation>
    </message>
    <message>
        <source>A code such as C33, or part of the name.</source>
        <translation>Код, например C33, или часть названия.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedBoard</name>
    <message>
        <source>%1 to move</source>
        <translation>%1 ходят</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedCommands</name>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>Не удаётся открыть «%1». %2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>The game has been saved as “%1”.</source>
        <translation>Партия сохранена как «%1».</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedLessonPage</name>
    <message>
        <source>Chaturanga</source>
        <translation>Чатуранга</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Не этот ход. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Сыграть</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>How chaturanga is played</source>
        <translation>Как играют в чатурангу</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedPage</name>
    <message>
        <source>Hint: %1</source>
        <translation>Подсказка: %1</translation>
    </message>
    <message>
        <source>This takes a king, and your side has lost one. You may free both, once in a game.</source>
        <translation>Вы берёте короля, а ваша сторона уже потеряла своего. Раз за партию можно освободить обоих.</translation>
    </message>
    <message>
        <source>Exchange the kings</source>
        <translation>Обменять королей</translation>
    </message>
    <message>
        <source>Keep the captive</source>
        <translation>Оставить в плену</translation>
    </message>
    <message>
        <source>Resign the game for %1?</source>
        <translation>%1 сдаются?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Да, сдаться</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedSetupPage</name>
    <message>
        <source>Two against two, as in whist</source>
        <translation>Двое на двое, как в висте</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Начать партию</translation>
    </message>
    <message>
        <source>Play with the die</source>
        <translation>Играть с костью</translation>
    </message>
    <message>
        <source>Each throw says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Бросок указывает, чем ходить: 5 — король или пешка, 4 — слон, 3 — конь, 2 — лодка.</translation>
    </message>
    <message>
        <source>Learn the moves</source>
        <translation>Изучить ходы</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Открыть партию…</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Двое на двое</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, and Red begins. Take both enemy kings to win.</source>
        <translation>Партнёры сидят друг напротив друга, начинают Красные. Для победы возьмите обоих королей противника.</translation>
    </message>
    <message>
        <source>Easy, Medium and Strong are the computer. Nobody calls check, and each boat can attack a king on its first move.</source>
        <translation>Слабый, Средний и Сильный — это компьютер. Шах не объявляют, а каждая лодка может напасть на короля первым же ходом.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
</context>
<context>
    <name>adoube::GameBrowser</name>
    <message>
        <source>This position</source>
        <translation>Эта позиция</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Дубликаты</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Разбор…</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Назад к доске (Esc)</translation>
    </message>
    <message>
        <source>Only games that reach the position on the board, by any order of moves.</source>
        <translation>Только партии, где при любом порядке ходов возникла позиция с доски.</translation>
    </message>
    <message>
        <source>Only games that are in the file more than once.</source>
        <translation>Только партии, которые встречаются в файле не один раз.</translation>
    </message>
    <message>
        <source>Review the selected games, or else all that are listed</source>
        <translation>Разобрать выбранные партии, а если таких нет — весь список</translation>
    </message>
    <message>
        <source>The best annotated copy of each game is kept, and so is any with other notes.</source>
        <translation>Останется лучше всех прокомментированная копия каждой партии и копии с другими примечаниями.</translation>
    </message>
    <message>
        <source>Print the selected games</source>
        <translation>Печать выбранных партий</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>Copy, move or change the selected games</source>
        <translation>Копировать, переместить или изменить выбранные партии</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copy(ies) with other notes will be kept.</source>
        <translation>
            <numerusform>Останется %Ln копия с другими примечаниями.</numerusform>
            <numerusform>Останутся %Ln копии с другими примечаниями.</numerusform>
            <numerusform>Останется %Ln копий с другими примечаниями.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln spare copy(ies)</source>
        <translation>
            <numerusform>Удалить %Ln лишнюю копию</numerusform>
            <numerusform>Удалить %Ln лишние копии</numerusform>
            <numerusform>Удалить %Ln лишних копий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)…</source>
        <translation>
            <numerusform>Экспорт %Ln партии…</numerusform>
            <numerusform>Экспорт %Ln партий…</numerusform>
            <numerusform>Экспорт %Ln партий…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>Экспорт списка…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>Удалить %Ln партию</numerusform>
            <numerusform>Удалить %Ln партии</numerusform>
            <numerusform>Удалить %Ln партий</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameList</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
</context>
<context>
    <name>adoube::GamePage</name>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>The review has stopped, because the moves of its game have changed.</source>
        <translation>Разбор остановлен: ходы партии изменились.</translation>
    </message>
    <message>
        <source>The review of game %L1 is ready.</source>
        <translation>Разбор партии %L1 готов.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Подсказка: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamePreview</name>
    <message>
        <source>Previous move (Left)</source>
        <translation>Предыдущий ход (влево)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Следующий ход (вправо)</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Открыть партию</translation>
    </message>
</context>
<context>
    <name>adoube::GameRows</name>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Партия %L1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 из %Ln партии</numerusform>
            <numerusform>%L1 из %Ln партий</numerusform>
            <numerusform>%L1 из %Ln партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln заметка</numerusform>
            <numerusform>%Ln заметки</numerusform>
            <numerusform>%Ln заметок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s)</source>
        <translation>
            <numerusform>%Ln вариант</numerusform>
            <numerusform>%Ln варианта</numerusform>
            <numerusform>%Ln вариантов</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>The number of a game in its file</extracomment>
        <translation>№</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Эло</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Фора</translation>
    </message>
</context>
<context>
    <name>adoube::GameTable</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Сортировка: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Your own games, and files of any others</source>
        <translation>Ваши партии и файлы с любыми другими</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Коллекции</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Все мои партии</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) to search, review and annotate</source>
        <translation>
            <numerusform>%Ln партия: поиск, разбор, комментарии</numerusform>
            <numerusform>%Ln партии: поиск, разбор, комментарии</numerusform>
            <numerusform>%Ln партий: поиск, разбор, комментарии</numerusform>
        </translation>
    </message>
    <message>
        <source>The classics</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Famous games, with notes</source>
        <translation>Знаменитые партии с примечаниями</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Новая коллекция…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Добавить файл…</translation>
    </message>
    <message>
        <source>The file is missing</source>
        <translation>Файл не найден</translation>
    </message>
    <message>
        <source>Take off this page, and keep the file</source>
        <translation>Убрать со страницы, не удаляя файл</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>My latest games</source>
        <translation>Мои последние партии</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Игра с компьютером</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here, for you to replay and review. You have not finished one yet.</source>
        <translation>Здесь сохраняется каждая законченная вами партия — для просмотра и разбора. Пока таких нет.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPanel</name>
    <message>
        <source>No game matches.</source>
        <translation>Подходящих партий нет.</translation>
    </message>
</context>
<context>
    <name>adoube::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Search the terms</source>
        <translation>Поиск термина</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Термины</translation>
    </message>
    <message>
        <source>No term matches</source>
        <translation>Термин не найден</translation>
    </message>
    <message>
        <source>Try a shorter word, or clear the search.</source>
        <translation>Введите слово покороче или очистите поиск.</translation>
    </message>
</context>
<context>
    <name>adoube::HelpCommands</name>
    <message>
        <source>On the board</source>
        <translation>На доске</translation>
    </message>
    <message>
        <source>Nf3, g1f3, N-KB3…</source>
        <translation>Кf3, g1f3, N-KB3…</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Введите ход и нажмите Enter</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Shift+стрелка</translation>
    </message>
    <message>
        <source>Show the square cursor, which the arrows then move</source>
        <translation>Показать курсор на доске; его двигают стрелки</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Pick up or put down the piece at the cursor</source>
        <translation>Взять или поставить фигуру под курсором</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a move or a premove</source>
        <translation>Отменить ход или предход</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Тянуть правой</translation>
    </message>
    <message>
        <source>Draw an arrow; Shift, Alt or both change its colour</source>
        <translation>Нарисовать стрелку; Shift, Alt или обе меняют цвет</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Правый щелчок</translation>
    </message>
    <message>
        <source>Draw a circle</source>
        <translation>Нарисовать круг</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Листать ходы партии</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>About Adoube</source>
        <translation>Об Adoube</translation>
    </message>
    <message>
        <source>Play chess, replay the classics and give odds.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Играйте в шахматы, смотрите классику и давайте фору.

Свободная программа под лицензией GNU General Public License версии 3 или новее.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Переводы выполнены языковой моделью.</translation>
    </message>
</context>
<context>
    <name>adoube::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>From India to Morphy, with something to play at each stop</source>
        <translation>От Индии до Морфи, с игрой на каждой остановке</translation>
    </message>
    <message>
        <source>This path follows the article on chess in the New International Encyclopaedia, of about 1905. Where historians now think otherwise, it says so.</source>
        <translation>Этот путь следует статье о шахматах из New International Encyclopaedia (около 1905 года). Где историки теперь думают иначе, это оговорено.</translation>
    </message>
    <message>
        <source>Problems of shatranj</source>
        <translation>Задачи шатранджа</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Выигрыш в %1</translation>
    </message>
    <message>
        <source>The article&apos;s reading list</source>
        <translation>Литература из статьи</translation>
    </message>
    <message>
        <source>Forbes is for the early history, and much of his account is no longer believed. Murray&apos;s History of Chess (Oxford, 1913) corrects it.</source>
        <translation>Форбс писал о ранней истории, и многому у него уже не верят. Его поправляет «История шахмат» Мюррея (Оксфорд, 1913).</translation>
    </message>
    <message>
        <source>Learn chaturanga</source>
        <translation>Изучить чатурангу</translation>
    </message>
    <message>
        <source>Learn shatranj</source>
        <translation>Изучить шатрандж</translation>
    </message>
    <message>
        <source>Solve Dilaram&apos;s mate</source>
        <translation>Решить мат Диларам</translation>
    </message>
    <message>
        <source>Play from an opening array</source>
        <translation>Сыграть с табии</translation>
    </message>
    <message>
        <source>Try the new queen</source>
        <translation>Испытать нового ферзя</translation>
    </message>
    <message>
        <source>Play a game by Greco</source>
        <translation>Сыграть партию Греко</translation>
    </message>
    <message>
        <source>Hold Philidor&apos;s draw</source>
        <translation>Удержать ничью Филидора</translation>
    </message>
    <message>
        <source>Play with touch-move</source>
        <translation>Играть «тронул — ходи»</translation>
    </message>
    <message>
        <source>Take pawn and two moves</source>
        <translation>Взять пешку и два хода</translation>
    </message>
    <message>
        <source>Replay the Opera Game</source>
        <translation>Смотреть партию в опере</translation>
    </message>
</context>
<context>
    <name>adoube::HomePage</name>
    <message>
        <source>Move a piece to play the computer</source>
        <translation>Сделайте ход — компьютер ответит</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Назад к партии</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Где вы остановились</translation>
    </message>
    <message>
        <source>Move it to My games</source>
        <translation>Убрать в «Мои партии»</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ход %1</translation>
    </message>
    <message>
        <source>Add the game to My games</source>
        <translation>Добавить партию в «Мои партии»</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Продолжить партию</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Восстановить правки</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Отбросить правки</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Игра с компьютером</translation>
    </message>
    <message>
        <source>Play at odds</source>
        <translation>Игра с форой</translation>
    </message>
    <message>
        <source>From a pawn to a queen</source>
        <translation>От пешки до ферзя</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Игра с другом</translation>
    </message>
    <message>
        <source>At this board</source>
        <translation>За этой доской</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Игра по сети</translation>
    </message>
    <message>
        <source>On Lichess</source>
        <translation>На Lichess</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Урок %1 из %2</translation>
    </message>
    <message>
        <source>New to chess? Start here</source>
        <translation>Вы новичок? Начните здесь</translation>
    </message>
    <message>
        <source>Look back at your last game</source>
        <translation>Разберите последнюю партию</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Вверх по лестнице</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Фора тает с каждой победой</translation>
    </message>
</context>
<context>
    <name>adoube::IndexingBar</name>
    <message>
        <source>Progress</source>
        <translation>Выполнено</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Indexing %1…</source>
        <translation>Индексация %1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открывается %1…</translation>
    </message>
</context>
<context>
    <name>adoube::InsightCharts</name>
    <message>
        <source>What you allow</source>
        <translation>Что вы допускаете</translation>
    </message>
    <message>
        <source>What you miss</source>
        <translation>Что вы упускаете</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Дебюты белыми</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Дебюты чёрными</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Colours and time controls</source>
        <translation>Цвет и контроль времени</translation>
    </message>
    <message>
        <source>Phases of the game</source>
        <translation>Стадии партии</translation>
    </message>
    <message>
        <source>Time left on your clock</source>
        <translation>Остаток времени на часах</translation>
    </message>
    <message>
        <source>These games do not record the clocks.</source>
        <translation>В этих партиях время не записано.</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Динамика точности</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Динамика рейтинга</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Динамика очков</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Победы, ничьи, пораж.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3. Accuracy: %4.</source>
        <translation>Побед %L1, ничьих %L2, поражений %L3. Точность: %4.</translation>
    </message>
    <message>
        <source>Players of your rating score %1, with an accuracy of %2.</source>
        <translation>Игроки вашего рейтинга набирают %1 при точности %2.</translation>
    </message>
    <message>
        <source>No mistakes of this kind so far.</source>
        <translation>Таких ошибок пока нет.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Раз</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating, in as many moves: %2.</source>
        <translation>Вы: %1. Игроки вашего рейтинга за столько же ходов: %2.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating: %2.</source>
        <translation>Вы: %1. Игроки вашего рейтинга: %2.</translation>
    </message>
    <message>
        <source>Won positions converted</source>
        <translation>Реализован перевес</translation>
    </message>
    <message>
        <source>Lost positions saved</source>
        <translation>Спасены проигранные</translation>
    </message>
    <message>
        <source>This needs games from at least two days.</source>
        <translation>Нужны партии хотя бы за два дня.</translation>
    </message>
    <message>
        <source>Bar: you. Line: peers.</source>
        <translation>Полоса — вы, черта — норма.</translation>
    </message>
</context>
<context>
    <name>adoube::InsightsPage</name>
    <message>
        <source>Insights</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>What goes wrong in your games, and what goes well</source>
        <translation>Что в ваших партиях не ладится, а что удаётся</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Всё время</translation>
    </message>
    <message>
        <source>The last 12 months</source>
        <translation>За 12 месяцев</translation>
    </message>
    <message>
        <source>The last 100 games</source>
        <translation>Последние 100 партий</translation>
    </message>
    <message>
        <source>Both colours</source>
        <translation>Оба цвета</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Белыми</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Чёрными</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>%L1 of %L2 games reviewed</source>
        <translation>Разобрано партий: %L1 из %L2</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Чтение партий…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Peers are players of the same rating in rapid games on Lichess.</source>
        <translation>Норма — показатели игроков того же рейтинга в рапиде на Lichess.</translation>
    </message>
    <message>
        <source>These games give no rating, so the peers are players rated about %1 in rapid games on Lichess.</source>
        <translation>В этих партиях нет рейтинга, поэтому норма — показатели игроков с рейтингом около %1 в рапиде на Lichess.</translation>
    </message>
    <message>
        <source>No game is of that period and colour.</source>
        <translation>За этот период таким цветом партий нет.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message>
        <source>Insights goes through a player&apos;s games, and shows which errors keep coming back and what to work on. Play some games here, or open a file of games from Lichess, chess.com or your club.</source>
        <translation>Раздел «Выводы» просматривает партии игрока и показывает, какие ошибки повторяются и над чем работать. Сыграйте здесь несколько партий или откройте файл партий с Lichess, chess.com или из вашего клуба.</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Игра с компьютером</translation>
    </message>
    <message>
        <source>Open a file of games…</source>
        <translation>Открыть файл партий…</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Над чем работать</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln position(s)</source>
        <translation>
            <numerusform>Отработать %Ln позицию</numerusform>
            <numerusform>Отработать %Ln позиции</numerusform>
            <numerusform>Отработать %Ln позиций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln game(s)</source>
        <translation>
            <numerusform>Смотреть %Ln партию</numerusform>
            <numerusform>Смотреть %Ln партии</numerusform>
            <numerusform>Смотреть %Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a bar to see its games.</source>
        <translation>Щёлкните полосу, чтобы увидеть партии.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPage</name>
    <message>
        <source>The ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Фора тает с каждой победой</translation>
    </message>
    <message>
        <source>Play this rung</source>
        <translation>Играть ступень</translation>
    </message>
    <message>
        <source>A win takes you up a rung, and a loss takes you down. At the top, a stronger opponent takes over. A game with a hint or a move taken back does not count.</source>
        <translation>Победа поднимает на ступень, поражение опускает. Наверху вас ждёт соперник посильнее. Партия с подсказкой или возвратом хода не в счёт.</translation>
    </message>
    <message>
        <source>Your first games find your level, so they may move you far up or down.</source>
        <translation>Первые партии определяют ваш уровень и могут сильно сдвинуть вас вверх или вниз.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Your rating is about %1. Games counted: %2.</source>
        <translation>Ваш рейтинг около %1. Учтено партий: %2.</translation>
    </message>
    <message>
        <source>Your rating will appear here after about six close games.</source>
        <translation>Рейтинг появится здесь примерно после шести равных партий.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Соперник: %1.</translation>
    </message>
    <message>
        <source>Game %1 of %2 to find your level. You can also choose an opponent yourself.</source>
        <translation>Партия %1 из %2 для оценки уровня. Соперника можно выбрать и самим.</translation>
    </message>
    <message>
        <source>Rung %1 of %2: %3</source>
        <translation>Ступень %1 из %2: %3</translation>
    </message>
    <message>
        <source>You play White, on equal terms.</source>
        <translation>Вы играете белыми, на равных.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPicture</name>
    <message>
        <source>Your progress</source>
        <translation>Ваш прогресс</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Побед %1, ничьих %2, поражений %3</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Вы здесь</translation>
    </message>
    <message>
        <source>Even game for a rating of about %1</source>
        <translation>Равная игра при рейтинге около %1</translation>
    </message>
</context>
<context>
    <name>adoube::LawNotices</name>
    <message>
        <source>J&apos;adoube: you may touch one piece without having to move it.</source>
        <translation>Поправляю: можно тронуть одну фигуру и не ходить ею.</translation>
    </message>
    <message>
        <source>The piece is adjusted. The next one that you touch must move.</source>
        <translation>Фигура поправлена. Следующей тронутой придётся ходить.</translation>
    </message>
    <message>
        <source>Too late: say j&apos;adoube before you touch a piece.</source>
        <translation>Поздно: «поправляю» говорят до того, как тронуть фигуру.</translation>
    </message>
    <message>
        <source>White demands mate within fifty moves, or the game is drawn.</source>
        <translation>Белые требуют дать мат за пятьдесят ходов, иначе ничья.</translation>
    </message>
    <message>
        <source>Black demands mate within fifty moves, or the game is drawn.</source>
        <translation>Чёрные требуют дать мат за пятьдесят ходов, иначе ничья.</translation>
    </message>
</context>
<context>
    <name>adoube::LawsSection</name>
    <message>
        <source>Hide a setup mistake for me to find</source>
        <translation>Спрятать ошибку в расстановке</translation>
    </message>
    <message>
        <source>Promote only to a captured piece</source>
        <translation>Превращать только во взятую фигуру</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Нынешние</translation>
    </message>
    <message>
        <source>Club laws</source>
        <translation>Клубные</translation>
    </message>
    <message>
        <source>A piece that you touch must move, unless you first press J for “j&apos;adoube”. The weaker side may demand mate in fifty moves. If a mistake in the setup is noticed within four moves, the game starts again.</source>
        <translation>Тронутой фигурой нужно ходить, если заранее не нажать J («поправляю»). Слабейшая сторона может потребовать мат за пятьдесят ходов. Если ошибку в расстановке заметят за четыре хода, партия начинается заново.</translation>
    </message>
    <message>
        <source>FIDE&apos;s rules, without touch-move.</source>
        <translation>Правила ФИДЕ, без «тронул — ходи».</translation>
    </message>
</context>
<context>
    <name>adoube::LearnCommands</name>
    <message>
        <source>Retry the mistakes</source>
        <translation>Исправить ошибки</translation>
    </message>
</context>
<context>
    <name>adoube::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Учёба</translation>
    </message>
    <message>
        <source>From how the pieces move to the old gambits</source>
        <translation>От ходов фигур до старинных гамбитов</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 done</source>
        <translation>Пройдено уроков: %1 из %2</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Начните здесь</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>На очереди</translation>
    </message>
    <message>
        <source>Practise the basic mates</source>
        <translation>Отработайте простейшие маты</translation>
    </message>
    <message>
        <source>Learn from experts</source>
        <translation>Учитесь у мастеров</translation>
    </message>
    <message>
        <source>Look on at two computers</source>
        <translation>Партия двух компьютеров</translation>
    </message>
    <message>
        <source>At your pace, with the terms shown</source>
        <translation>В вашем темпе, с показом терминов</translation>
    </message>
    <message>
        <source>Play out the old table of mating power</source>
        <translation>Разыграйте старую таблицу матовой силы</translation>
    </message>
</context>
<context>
    <name>adoube::LibraryCommands</name>
    <message>
        <source>Choose a reference file</source>
        <translation>Выберите справочный файл</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Соперник: %1</translation>
    </message>
</context>
<context>
    <name>adoube::LikelyMovesPanel</name>
    <message>
        <source>Likely moves</source>
        <translation>Вероятные ходы</translation>
    </message>
    <message>
        <source>A player rated</source>
        <translation>Рейтинг игрока</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Эту позицию нельзя анализировать.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
</context>
<context>
    <name>adoube::MainWindow</name>
    <message>
        <source>Some of your settings could not be read. The damaged file is kept as “%1”.</source>
        <translation>Часть настроек прочитать не удалось. Повреждённый файл сохранён как «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so your preferences will not be remembered.</source>
        <translation>Не удаётся записать «%1», поэтому настройки не сохранятся.</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so a new one has been started. The old one is kept as “%1”.</source>
        <translation>Файл вашего прогресса был повреждён, поэтому начат новый. Старый сохранён как «%1».</translation>
    </message>
    <message>
        <source>Your progress in “%1” cannot be read or written: %2.</source>
        <translation>Не удаётся прочитать или записать ваш прогресс в «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube, so your progress is neither shown nor recorded.</source>
        <translation>Файл «%1» создан более новой версией Adoube, поэтому прогресс не показывается и не записывается.</translation>
    </message>
</context>
<context>
    <name>adoube::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Online games</source>
        <translation>Игра по сети</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Тренинг</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Учёба</translation>
    </message>
    <message>
        <source>The older games</source>
        <translation>Старинные игры</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Collections and searching</source>
        <translation>Коллекции и поиск</translation>
    </message>
    <message>
        <source>Sharing and printing</source>
        <translation>Экспорт и печать</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Старые книги</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Движки</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Файлы партий</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>Командная строка</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Установка</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Измерения</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Архитектура</translation>
    </message>
    <message>
        <source>Contributing</source>
        <translation>Разработка</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The manual of Adoube %1.</source>
        <extracomment>Add that it is in English.</extracomment>
        <translation>Руководство Adoube %1 (на английском).</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Что нового</translation>
    </message>
</context>
<context>
    <name>adoube::MoveCorrection</name>
    <message>
        <source>Play the right move. The later moves will be kept.</source>
        <translation>Сделайте правильный ход. Дальнейшие ходы сохранятся.</translation>
    </message>
    <message>
        <source>Play the two missing moves. The later moves will be kept.</source>
        <translation>Сделайте два пропущенных хода. Дальнейшие ходы сохранятся.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The game has been corrected, and all later moves have been kept.</source>
        <translation>Партия исправлена, все дальнейшие ходы сохранены.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln move(s) could no longer be played, and had to go. Undo brings the old line back.</source>
        <translation>
            <numerusform>%Ln ход в конце стал невозможен и удалён. «Отменить» вернёт прежний вариант.</numerusform>
            <numerusform>%Ln хода в конце стали невозможны и удалены. «Отменить» вернёт прежний вариант.</numerusform>
            <numerusform>%Ln ходов в конце стали невозможны и удалены. «Отменить» вернёт прежний вариант.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Введите ход</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Введите ход, затем Enter</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Здесь нельзя сделать ход.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Партия на паузе.</translation>
    </message>
    <message>
        <source>Press End to return to the present position.</source>
        <translation>Нажмите End, чтобы вернуться к текущей позиции.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Сейчас не ваш ход.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>Пропускать ход нельзя.</translation>
    </message>
</context>
<context>
    <name>adoube::MovesCard</name>
    <message>
        <source>Book text</source>
        <translation>Как в книге</translation>
    </message>
    <message>
        <source>Show the game as the book prints it, or as a list of moves</source>
        <translation>Показать партию как в книге или списком ходов</translation>
    </message>
    <message>
        <source>Share or print</source>
        <translation>Экспорт или печать</translation>
    </message>
    <message>
        <source>Move the pieces for both sides, or paste a game or a position.</source>
        <translation>Ходите за обе стороны или вставьте партию либо позицию.</translation>
    </message>
    <message>
        <source>Give mate. Moves left: %1 of %2</source>
        <translation>Дайте мат. Осталось ходов: %1 из %2</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The game waits</source>
        <translation>Партия ждёт</translation>
    </message>
    <message>
        <source>Free move %1 of %2</source>
        <translation>Ход форы %1 из %2</translation>
    </message>
    <message>
        <source>You must move your king</source>
        <translation>Нужно пойти королём</translation>
    </message>
    <message>
        <source>You must move the piece on %1</source>
        <translation>Нужно пойти фигурой с %1</translation>
    </message>
    <message>
        <source>You must take the piece on %1</source>
        <translation>Нужно взять фигуру на %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Your opponent&apos;s move</source>
        <translation>Ход соперника</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думает…</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
</context>
<context>
    <name>adoube::MovesView</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationCommands</name>
    <message>
        <source>Add files to your collections</source>
        <translation>Добавить файлы в коллекции</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Новая коллекция</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationRail</name>
    <message>
        <source>Places</source>
        <translation>Разделы</translation>
    </message>
</context>
<context>
    <name>adoube::NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Начать партию</translation>
    </message>
    <message>
        <source>Start the game (Enter)</source>
        <translation>Начать партию (Enter)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Ваш цвет</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Жребий</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Old club laws, such as touch-move</source>
        <translation>Клубные правила: «тронул — ходи» и др.</translation>
    </message>
    <message>
        <source>Opening array</source>
        <translation>Табия</translation>
    </message>
    <message>
        <source>The pieces are slow, so the old players often began from an array of twelve moves.</source>
        <translation>Фигуры медлительны, поэтому в старину часто начинали с табии — расстановки после двенадцати ходов.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Click a piece to take it off the board as odds.</source>
        <translation>Щёлкните фигуру, чтобы снять её как фору.</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Вы играете белыми.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Вы играете чёрными.</translation>
    </message>
    <message>
        <source>The colours will be drawn at random.</source>
        <translation>Цвет определит жребий.</translation>
    </message>
    <message>
        <source>White begins.</source>
        <translation>Начинают белые.</translation>
    </message>
    <message>
        <source>Black begins.</source>
        <translation>Начинают чёрные.</translation>
    </message>
    <message>
        <source>The pieces on the first rank are shuffled.</source>
        <translation>Фигуры на первой горизонтали перемешаны.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Соперник: %1.</translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation>Игра без часов.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>Часы: %1.</translation>
    </message>
    <message>
        <source>The coach stops you after a blunder, so the game is not rated.</source>
        <translation>Тренер останавливает вас после зевка, поэтому партия идёт без рейтинга.</translation>
    </message>
    <message>
        <source>The ratings of the levels are for chess.</source>
        <translation>Рейтинги уровней даны для шахмат.</translation>
    </message>
    <message>
        <source>At your rating of about %1, expect to score about %2%.</source>
        <translation>При вашем рейтинге около %1 вы наберёте примерно %2%.</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally, and the elephant leaps two. Mate, stalemate or baring the enemy king wins.</source>
        <translation>Фирзан ходит на одно поле по диагонали, алфил прыгает на два. Победа — мат, пат или оголение короля.</translation>
    </message>
</context>
<context>
    <name>adoube::NotesPanel</name>
    <message>
        <source>Only the beginning is shown. The rest is kept.</source>
        <translation>Показано только начало. Остальное сохранено.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Напишите комментарий</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Блестящий ход</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Интересный ход</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Сомнительный ход</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Зевок</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>У белых выиграно</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>У белых лучше</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>У белых чуть лучше</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Равенство</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Неясно</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>У чёрных чуть лучше</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>У чёрных лучше</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>У чёрных выиграно</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Другие знаки</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Единственный ход</translation>
    </message>
    <message>
        <source>A novelty</source>
        <translation>Новинка</translation>
    </message>
    <message>
        <source>With the idea</source>
        <translation>С идеей</translation>
    </message>
    <message>
        <source>Aimed against</source>
        <translation>Направлено против</translation>
    </message>
    <message>
        <source>Better is</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Worse is</source>
        <translation>Хуже</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Цугцванг</translation>
    </message>
    <message>
        <source>More space</source>
        <translation>Перевес в пространстве</translation>
    </message>
    <message>
        <source>A lead in development</source>
        <translation>Перевес в развитии</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>С инициативой</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>С атакой</translation>
    </message>
    <message>
        <source>With compensation</source>
        <translation>С компенсацией</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>С контригрой</translation>
    </message>
    <message>
        <source>Time trouble</source>
        <translation>Цейтнот</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Печатать здесь диаграмму</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Вступление</translation>
    </message>
</context>
<context>
    <name>adoube::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Скрыть (Esc)</translation>
    </message>
</context>
<context>
    <name>adoube::OddsNames</name>
    <message>
        <source>The draw</source>
        <translation>Ничья вперёд</translation>
    </message>
    <message>
        <source>odds of the draw</source>
        <translation>ничью</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Два хода</translation>
    </message>
    <message>
        <source>Pawn and move</source>
        <translation>Пешка и ход</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>пешку</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>пешку</translation>
    </message>
    <message>
        <source>Pawn and two moves</source>
        <translation>Пешка и два хода</translation>
    </message>
    <message>
        <source>Pawn and three moves</source>
        <translation>Пешка и три хода</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>качество</translation>
    </message>
    <message>
        <source>Queen&apos;s knight</source>
        <translation>Ферзевый конь</translation>
    </message>
    <message>
        <source>the queen&apos;s knight</source>
        <translation>ферзевого коня</translation>
    </message>
    <message>
        <source>King&apos;s knight</source>
        <translation>Королевский конь</translation>
    </message>
    <message>
        <source>the king&apos;s knight</source>
        <translation>королевского коня</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop</source>
        <translation>Ферзевый слон</translation>
    </message>
    <message>
        <source>the queen&apos;s bishop</source>
        <translation>ферзевого слона</translation>
    </message>
    <message>
        <source>Queen for rook</source>
        <translation>Ферзь за ладью</translation>
    </message>
    <message>
        <source>the queen for a rook</source>
        <translation>ферзя за ладью</translation>
    </message>
    <message>
        <source>Queen&apos;s rook</source>
        <translation>Ферзевая ладья</translation>
    </message>
    <message>
        <source>the queen&apos;s rook</source>
        <translation>ферзевую ладью</translation>
    </message>
    <message>
        <source>Queen for knight</source>
        <translation>Ферзь за коня</translation>
    </message>
    <message>
        <source>the queen for a knight</source>
        <translation>ферзя за коня</translation>
    </message>
    <message>
        <source>Rook and pawn</source>
        <translation>Ладья и пешка</translation>
    </message>
    <message>
        <source>rook and pawn</source>
        <translation>ладью и пешку</translation>
    </message>
    <message>
        <source>rook, pawn</source>
        <translation>ладью, пешку</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Два коня</translation>
    </message>
    <message>
        <source>both knights</source>
        <translation>обоих коней</translation>
    </message>
    <message>
        <source>Rook and knight</source>
        <translation>Ладья и конь</translation>
    </message>
    <message>
        <source>rook and knight</source>
        <translation>ладью и коня</translation>
    </message>
    <message>
        <source>rook, knight</source>
        <translation>ладью, коня</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Ферзь</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>ферзя</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Две ладьи</translation>
    </message>
    <message>
        <source>both rooks</source>
        <translation>обе ладьи</translation>
    </message>
    <message>
        <source>Your own odds</source>
        <translation>Своя фора</translation>
    </message>
    <message>
        <source>White gives %1</source>
        <translation>Белые дают вперёд %1</translation>
    </message>
    <message>
        <source>Black gives %1</source>
        <translation>Чёрные дают вперёд %1</translation>
    </message>
    <message>
        <source>A draw counts as a win for %2</source>
        <translation>%2 побеждают и при ничьей</translation>
    </message>
    <message>
        <source>%2 moves first</source>
        <translation>%2 ходят первыми</translation>
    </message>
    <message>
        <source>%2 begins with two moves in a row</source>
        <translation>%2 начинают с двух ходов подряд</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 moves first</source>
        <translation>%1 играют без пешки f. %2 ходят первыми</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with two moves in a row</source>
        <translation>%1 играют без пешки f. %2 начинают с двух ходов подряд</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with three moves in a row</source>
        <translation>%1 играют без пешки f. %2 начинают с трёх ходов подряд</translation>
    </message>
    <message>
        <source>%1 starts without a rook, and %2 without a knight</source>
        <translation>%1 играют без ладьи. %2 — без коня</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the b-file</source>
        <translation>%1 играют без коня на вертикали b</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the g-file</source>
        <translation>%1 играют без коня на вертикали g</translation>
    </message>
    <message>
        <source>%1 starts without the bishop on the c-file</source>
        <translation>%1 играют без слона на вертикали c</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a rook</source>
        <translation>%1 играют без ферзя. %2 — без ладьи</translation>
    </message>
    <message>
        <source>%1 starts without the rook on the a-file</source>
        <translation>%1 играют без ладьи на вертикали a</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a knight</source>
        <translation>%1 играют без ферзя. %2 — без коня</translation>
    </message>
    <message>
        <source>%1 starts without a rook and the f-pawn</source>
        <translation>%1 играют без ладьи и пешки f</translation>
    </message>
    <message>
        <source>%1 starts without knights</source>
        <translation>%1 играют без коней</translation>
    </message>
    <message>
        <source>%1 starts without a rook and a knight</source>
        <translation>%1 играют без ладьи и коня</translation>
    </message>
    <message>
        <source>%1 starts without the queen</source>
        <translation>%1 играют без ферзя</translation>
    </message>
    <message>
        <source>%1 starts without rooks</source>
        <translation>%1 играют без ладей</translation>
    </message>
    <message>
        <source>White plays without %1</source>
        <translation>Белые играют без %1</translation>
    </message>
    <message>
        <source>Black plays without %1</source>
        <translation>Чёрные играют без %1</translation>
    </message>
    <message>
        <source>pawn and move</source>
        <translation>пешку и ход</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>ход</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>два хода</translation>
    </message>
    <message>
        <source>three moves</source>
        <translation>три хода</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; you play White.</source>
        <translation>%1; у вас белые.</translation>
    </message>
    <message>
        <source>%1; you play Black.</source>
        <translation>%1; у вас чёрные.</translation>
    </message>
    <message>
        <source>About %L1 rating points</source>
        <translation>Около %L1 пунктов рейтинга</translation>
    </message>
    <message>
        <source>No odds</source>
        <translation>Без форы</translation>
    </message>
</context>
<context>
    <name>adoube::OddsSection</name>
    <message>
        <source>More odds and conditions</source>
        <translation>Другие форы и условия</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Честная фора</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>I receive them</source>
        <translation>Дают мне</translation>
    </message>
    <message>
        <source>Black gives them</source>
        <translation>Дают чёрные</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Даю я</translation>
    </message>
    <message>
        <source>White gives them</source>
        <translation>Дают белые</translation>
    </message>
    <message>
        <source>Fair for you</source>
        <translation>Вам по силам</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineBar</name>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCard</name>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Напишите сообщение</translation>
    </message>
    <message>
        <source>The game goes on there.</source>
        <translation>Партия продолжается на сайте.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Восстановление связи…</translation>
    </message>
    <message>
        <source>Your opponent asks to take back a move.</source>
        <translation>Соперник просит вернуть ход.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Разрешить</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>Соперник вышел.</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Забрать победу</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Объявить ничью</translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has left. You can claim the game in %n second(s).</source>
        <translation>
            <numerusform>Соперник вышел. Потребовать победу можно через %n секунду.</numerusform>
            <numerusform>Соперник вышел. Потребовать победу можно через %n секунды.</numerusform>
            <numerusform>Соперник вышел. Потребовать победу можно через %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>For fair play, engines, hints and all other help are off until the game ends.</source>
        <translation>Ради честной игры движки, подсказки и любая помощь отключены до конца партии.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Вы попросили вернуть ход.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Вы предложили ничью.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left for this move. Help is off while this tab is open.</source>
        <translation>
            <numerusform>На этот ход остался %Ln час. Пока вкладка открыта, помощь отключена.</numerusform>
            <numerusform>На этот ход осталось %Ln часа. Пока вкладка открыта, помощь отключена.</numerusform>
            <numerusform>На этот ход осталось %Ln часов. Пока вкладка открыта, помощь отключена.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Отменить</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCommands</name>
    <message>
        <source>Sign in</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Sign in again to go back to your game on Lichess.</source>
        <translation>Войдите снова, чтобы вернуться к партии на Lichess.</translation>
    </message>
    <message>
        <source>No keyring is available to keep your sign-in, so it lasts only until you quit.</source>
        <translation>Хранилище ключей недоступно, поэтому вход действует только до закрытия программы.</translation>
    </message>
    <message>
        <source>You are signed out here. To be safe, also revoke Adoube in the security settings of your Lichess account.</source>
        <translation>Здесь вы вышли. Для надёжности отзовите доступ Adoube и в настройках безопасности на Lichess.</translation>
    </message>
    <message>
        <source>Nobody has taken up your offer of a game.</source>
        <translation>Никто не принял ваше предложение сыграть.</translation>
    </message>
    <message>
        <source>Your offer waits on Lichess. The game will be listed here when someone takes it up.</source>
        <translation>Ваше предложение ждёт на Lichess. Когда его примут, партия появится здесь.</translation>
    </message>
    <message>
        <source>%1 has declined your challenge.</source>
        <translation>%1 отклоняет ваш вызов.</translation>
    </message>
    <message>
        <source>You have a challenge on Lichess.</source>
        <translation>Вам пришёл вызов на Lichess.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Your game will open when the connection is back.</source>
        <translation>Партия откроется, когда восстановится связь.</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Взять эту позицию</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the address, and open it in one on this computer.</source>
        <translation>Не удалось открыть браузер. Скопируйте адрес и откройте его в браузере на этом компьютере.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Копировать адрес</translation>
    </message>
</context>
<context>
    <name>adoube::OnlinePage</name>
    <message>
        <source>Play online</source>
        <translation>Игра по сети</translation>
    </message>
    <message>
        <source>Against people on Lichess, at odds too</source>
        <translation>С людьми на Lichess, в том числе с форой</translation>
    </message>
    <message>
        <source>Your games and challenges</source>
        <translation>Ваши партии и вызовы</translation>
    </message>
    <message>
        <source>Signed in as %1.</source>
        <translation>Вы вошли как %1.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Fetch my games…</source>
        <translation>Загрузить партии…</translation>
    </message>
    <message>
        <source>Lichess</source>
        <translation>Lichess</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Lichess has opened in your browser. Allow Adoube there, and come back.</source>
        <translation>Lichess открыт в браузере. Разрешите там доступ Adoube и вернитесь.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Вход…</translation>
    </message>
    <message>
        <source>Lichess is a free site with players of every strength. You sign in through your browser, so Adoube never sees your password. While you play there, all of Adoube&apos;s help is off.</source>
        <translation>Lichess — бесплатный сайт с игроками любой силы. Вход выполняется через браузер, так что Adoube не видит вашего пароля. Пока вы там играете, вся помощь Adoube отключена.</translation>
    </message>
    <message>
        <source>Sign in to Lichess</source>
        <translation>Войти на Lichess</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Восстановление связи…</translation>
    </message>
    <message>
        <source>None at the moment. A challenge to you will appear here.</source>
        <translation>Пока ничего. Вызовы вам появятся здесь.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Looking for an opponent…</source>
        <translation>Поиск соперника…</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Не искать</translation>
    </message>
    <message>
        <source>Send your pupil this link. The game starts when they open it.</source>
        <translation>Отправьте эту ссылку ученику. Партия начнётся, когда он её откроет.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Копировать ссылку</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Ждём соперника: %1…</translation>
    </message>
    <message>
        <source>%1 challenges you.</source>
        <translation>%1 вызывает вас.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>By correspondence</source>
        <translation>По переписке</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>Play this one on Lichess</source>
        <translation>Сыграйте её на Lichess</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
</context>
<context>
    <name>adoube::OpenCommands</name>
    <message>
        <source>There is no text to paste.</source>
        <translation>В буфере нет текста.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln game(s) of the file can be seen.</source>
        <translation>
            <numerusform>Видна только %Ln партия из начала файла.</numerusform>
            <numerusform>Видны только %Ln партии из начала файла.</numerusform>
            <numerusform>Видны только %Ln партий из начала файла.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Every game that could be read to its end is shown.</source>
        <translation>Показаны все партии, которые удалось дочитать.</translation>
    </message>
    <message>
        <source>Unclear moves in this book: %L1.</source>
        <translation>Неясных ходов в книге: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) could not be read. The text is kept.</source>
        <translation>
            <numerusform>Не удалось прочитать %Ln место. Текст сохранён.</numerusform>
            <numerusform>Не удалось прочитать %Ln места. Текст сохранён.</numerusform>
            <numerusform>Не удалось прочитать %Ln мест. Текст сохранён.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>These are the games of a book.</source>
        <translation>Это партии из книги.</translation>
    </message>
    <message>
        <source>The encoding was guessed as %1.</source>
        <translation>Предполагаемая кодировка: %1.</translation>
    </message>
    <message>
        <source>Change encoding…</source>
        <translation>Сменить кодировку…</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here. You have not finished one yet.</source>
        <translation>Здесь сохраняется каждая законченная вами партия. Пока таких нет.</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Открыть другой файл…</translation>
    </message>
    <message>
        <source>The unfinished game is now in My games.</source>
        <translation>Неоконченная партия теперь в «Моих партиях».</translation>
    </message>
    <message>
        <source>The unfinished game is now in “%1”.</source>
        <translation>Неоконченная партия теперь в «%1».</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Несохранённые правки</translation>
    </message>
    <message>
        <source>Discard these edits for good?</source>
        <translation>Отбросить эти правки навсегда?</translation>
    </message>
    <message>
        <source>A file can be reopened with another encoding only while it has no unsaved edits.</source>
        <translation>Открыть файл в другой кодировке можно, только если в нём нет несохранённых правок.</translation>
    </message>
</context>
<context>
    <name>adoube::OpponentSection</name>
    <message>
        <source>No limit</source>
        <translation>Без предела</translation>
    </message>
    <message>
        <source>Romantic style</source>
        <translation>Романтик</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Quick replies</source>
        <translation>Быстрый ответ</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Друг рядом</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>Два компьютера</translation>
    </message>
    <message>
        <source>Online…</source>
        <translation>По сети…</translation>
    </message>
    <message>
        <source>Plays the old gambits, and would rather attack than keep its material</source>
        <translation>Играет старинные гамбиты и ценит атаку выше материала</translation>
    </message>
    <message>
        <source>Stops you after a blunder and lets you try again. The game is not rated.</source>
        <translation>Останавливает вас после зевка и даёт переходить. Партия идёт без рейтинга.</translation>
    </message>
    <message>
        <source>Moves almost at once, instead of thinking as long as a person would</source>
        <translation>Ходит почти сразу, а не думает столько, сколько человек</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Turn the board after each move</source>
        <translation>Поворачивать доску после хода</translation>
    </message>
    <message>
        <source>%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube can.</source>
        <translation>%1 не умеет играть с условием, по старому правилу превращения и с рокировкой без ладьи. Adoube умеет.</translation>
    </message>
    <message>
        <source>Waiting for the engine…</source>
        <translation>Ожидание движка…</translation>
    </message>
</context>
<context>
    <name>adoube::OptionsForm</name>
    <message>
        <source>From %L1 to %L2</source>
        <translation>От %L1 до %L2</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Выберите папку</translation>
    </message>
</context>
<context>
    <name>adoube::OutputCommands</name>
    <message>
        <source>The game has been copied as PGN.</source>
        <translation>Партия скопирована как PGN.</translation>
    </message>
    <message>
        <source>The position has been copied as FEN.</source>
        <translation>Позиция скопирована как FEN.</translation>
    </message>
    <message>
        <source>The game has been copied, without clock times or engine notes.</source>
        <translation>Партия скопирована без показаний часов и заметок движка.</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Сохранить как веб-страницу</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Веб-страницы</translation>
    </message>
    <message>
        <source>Select up to %L1 games to print.</source>
        <translation>Выберите партии для печати: не больше %L1.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Лист заданий</translation>
    </message>
    <message>
        <source>Select up to %L1 games to copy. More can be copied to a file.</source>
        <translation>Выберите партии для копирования: не больше %L1. В файл можно скопировать больше.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) as PGN.</source>
        <translation>
            <numerusform>%Ln партия скопирована как PGN.</numerusform>
            <numerusform>%Ln партии скопированы как PGN.</numerusform>
            <numerusform>%Ln партий скопировано как PGN.</numerusform>
        </translation>
    </message>
    <message>
        <source>The diagram has been copied.</source>
        <translation>Диаграмма скопирована.</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Рисунки SVG</translation>
    </message>
    <message>
        <source>Save a diagram</source>
        <translation>Сохранить диаграмму</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Изображения PNG</translation>
    </message>
    <message>
        <source>The diagram was not saved: its name must end in .png or .svg.</source>
        <translation>Диаграмма не сохранена: имя должно оканчиваться на .png или .svg.</translation>
    </message>
    <message>
        <source>An animation can have at most %L1 moves.</source>
        <translation>Ходов в анимации может быть не больше %L1.</translation>
    </message>
    <message>
        <source>Save as an animated GIF</source>
        <translation>Сохранить как анимацию GIF</translation>
    </message>
    <message>
        <source>GIF images</source>
        <translation>Изображения GIF</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить как PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Файлы PDF</translation>
    </message>
    <message>
        <source>The pages have been sent to the printer.</source>
        <translation>Страницы отправлены на принтер.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Не удалось напечатать страницы.</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>Файл «%1» сохранён.</translation>
    </message>
</context>
<context>
    <name>adoube::PanelTabs</name>
    <message>
        <source>Close this panel</source>
        <translation>Закрыть панель</translation>
    </message>
</context>
<context>
    <name>adoube::PiecePalette</name>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Двигать фигуры</translation>
    </message>
    <message>
        <source>Erase pieces</source>
        <translation>Убирать фигуры</translation>
    </message>
</context>
<context>
    <name>adoube::PieceSetPicker</name>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>&amp;Папка…</translation>
    </message>
    <message>
        <source>Use the pieces in a folder of SVG files.</source>
        <translation>Взять фигуры из папки с файлами SVG.</translation>
    </message>
    <message>
        <source>Choose a folder of pieces</source>
        <translation>Выберите папку с фигурами</translation>
    </message>
    <message>
        <source>“%1” holds no piece set. A set is twelve SVG files, named wK.svg, wQ.svg and so on to bP.svg.</source>
        <translation>В «%1» нет набора фигур. Набор — это двенадцать файлов SVG с именами wK.svg, wQ.svg и так далее до bP.svg.</translation>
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
        <translation>Фигуры были расставлены правильно.</translation>
    </message>
    <message>
        <source>The pieces given as odds were left on the board. This was noticed within four moves, so the game starts again.</source>
        <translation>Фигуры, данные вперёд, остались на доске. Это замечено в первые четыре хода, поэтому партия начинается заново.</translation>
    </message>
    <message>
        <source>The pieces were on the wrong squares. This was noticed within four moves, so the game starts again.</source>
        <translation>Фигуры стояли не на своих полях. Это замечено в первые четыре хода, поэтому партия начинается заново.</translation>
    </message>
    <message>
        <source>There was a mistake in the setup, but each side has made four moves, so the game goes on.</source>
        <translation>В расстановке была ошибка, но стороны сделали по четыре хода, поэтому партия продолжается.</translation>
    </message>
    <message>
        <source>Resign the game for White?</source>
        <translation>Сдать партию за белых?</translation>
    </message>
    <message>
        <source>Resign the game for Black?</source>
        <translation>Сдать партию за чёрных?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Да, сдаться</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>adoube::PlayNotices</name>
    <message>
        <source>Use the built-in engine</source>
        <translation>Взять встроенный движок</translation>
    </message>
    <message>
        <source>The draw is declined.</source>
        <translation>Ничья отклонена.</translation>
    </message>
    <message>
        <source>White is short of time.</source>
        <translation>У белых мало времени.</translation>
    </message>
    <message>
        <source>Black is short of time.</source>
        <translation>У чёрных мало времени.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Партия на паузе.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>White offers a draw.</source>
        <translation>Белые предлагают ничью.</translation>
    </message>
    <message>
        <source>Black offers a draw.</source>
        <translation>Чёрные предлагают ничью.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>The built-in engine has taken over.</source>
        <translation>Его заменил встроенный движок.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Повторить</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerPage</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Results and openings in %1</source>
        <translation>Результаты и дебюты в %1</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Введите имя</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Чтение партий…</translation>
    </message>
    <message>
        <source>No game has a player of that name.</source>
        <translation>Игрока с таким именем в партиях нет.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3.</source>
        <translation>Побед %L1, ничьих %L2, поражений %L3.</translation>
    </message>
    <message>
        <source>That is a performance of %1, against opponents rated %2 on average.</source>
        <translation>Это перформанс %1 при среднем рейтинге соперников %2.</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Белыми</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Чёрными</translation>
    </message>
    <message>
        <source>Perf.</source>
        <extracomment>Short for &quot;performance&quot;</extracomment>
        <translation>Перф.</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Динамика рейтинга</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Динамика очков</translation>
    </message>
    <message>
        <source>This needs games from at least two months.</source>
        <translation>Нужны партии хотя бы за два месяца.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Дебюты белыми</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Дебюты чёрными</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Посл.</translation>
    </message>
    <message>
        <source>Prepare to play Black</source>
        <translation>Готовиться за чёрных</translation>
    </message>
    <message>
        <source>Prepare to play White</source>
        <translation>Готовиться за белых</translation>
    </message>
    <message>
        <source>Shows this player&apos;s moves in the explorer, beside your repertoire</source>
        <translation>Показывает ходы этого игрока в дереве дебютов рядом с вашим репертуаром</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Победы, ничьи, пораж.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Latest losses</source>
        <translation>Последние поражения</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>Все поражения</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerStrip</name>
    <message>
        <source>Ahead in material by %1</source>
        <translation>Материальный перевес: %1</translation>
    </message>
</context>
<context>
    <name>adoube::PositionEditor</name>
    <message>
        <source>Chess&amp;960</source>
        <translation>&amp;Шахматы-960</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Играть отсюда</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расстановка позиции</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;Код FEN</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>На &amp;проходе</translation>
    </message>
    <message>
        <source>Move &amp;number</source>
        <translation>Номер &amp;хода</translation>
    </message>
    <message>
        <source>White O-O</source>
        <translation>Белые O-O</translation>
    </message>
    <message>
        <source>O-O-O</source>
        <translation>O-O-O</translation>
    </message>
    <message>
        <source>Black O-O</source>
        <translation>Чёрные O-O</translation>
    </message>
    <message>
        <source>White O-O-O</source>
        <translation>Белые O-O-O</translation>
    </message>
    <message>
        <source>Black O-O-O</source>
        <translation>Чёрные O-O-O</translation>
    </message>
    <message>
        <source>Lets a king castle from any square of its first rank.</source>
        <translation>Король может рокировать с любого поля своей первой горизонтали.</translation>
    </message>
    <message>
        <source>&amp;Standard start</source>
        <translation>&amp;Начальная</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Очистить</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>По&amp;ворот</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>A queen is on the wrong colour: at the start White&apos;s is on a light square, and Black&apos;s on a dark one.</source>
        <translation>Ферзь стоит не на своём цвете: в начале белый ферзь на белом поле, а чёрный — на чёрном.</translation>
    </message>
    <message>
        <source>Pick a piece and click squares, or drag it. A right click clears a square.</source>
        <translation>Выберите фигуру и щёлкайте по полям или перетащите её. Правый щелчок очищает поле.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The book&apos;s text</source>
        <translation>Текст книги</translation>
    </message>
</context>
<context>
    <name>adoube::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ваше &amp;имя</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Фигуры</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>&amp;Нотация</translation>
    </message>
    <message>
        <source>&amp;Replay pace</source>
        <translation>&amp;Темп показа</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>As it should appear in your games</source>
        <translation>Как писать его в ваших партиях</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>The language changes when Adoube is next started.</source>
        <translation>Язык сменится при следующем запуске Adoube.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>%L1 s a move</source>
        <translation>%L1 с на ход</translation>
    </message>
    <message>
        <source>&amp;Animate the moves</source>
        <translation>&amp;Анимация ходов</translation>
    </message>
    <message>
        <source>Show &amp;coordinates</source>
        <translation>Показывать &amp;координаты</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>&amp;Всегда превращать в ферзя</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Звуки</translation>
    </message>
    <message>
        <source>Review each &amp;finished game</source>
        <translation>&amp;Разбирать партию по окончании</translation>
    </message>
</context>
<context>
    <name>adoube::PrintedTextView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Текст книги</translation>
    </message>
</context>
<context>
    <name>adoube::ProblemList</name>
    <message>
        <source>Line %L1, column %L2</source>
        <translation>Строка %L1, столбец %L2</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Партия %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
</context>
<context>
    <name>adoube::Problems</name>
    <message>
        <source>“%1” may be a pawn&apos;s move or a piece&apos;s, and is read as the pawn&apos;s. Write pieces with capitals.</source>
        <translation>«%1» может быть ходом пешки или фигуры и прочитан как ход пешки. Пишите фигуры заглавными буквами.</translation>
    </message>
    <message>
        <source>“%1” is not part of the score, and is kept as a comment.</source>
        <translation>«%1» не относится к записи партии и сохранено как комментарий.</translation>
    </message>
    <message>
        <source>This comment is not closed: its “}” is missing. The file may be cut short.</source>
        <translation>Комментарий не закрыт: нет «}». Возможно, файл обрезан.</translation>
    </message>
    <message>
        <source>This variation is not closed: its “)” is missing.</source>
        <translation>Вариант не закрыт: нет «)».</translation>
    </message>
    <message>
        <source>This “%1” closes no variation.</source>
        <translation>Этот знак «%1» не закрывает никакого варианта.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed properly. It must end in a quote and a bracket, and a backslash in it must be doubled.</source>
        <translation>Тег %1 закрыт неверно. Он должен кончаться кавычкой и скобкой, а обратную косую черту в нём нужно удваивать.</translation>
    </message>
    <message>
        <source>The FEN “%1” cannot be used. %2</source>
        <translation>FEN «%1» нельзя использовать. %2</translation>
    </message>
    <message>
        <source>The variant “%1” is not supported. The game is kept as it is.</source>
        <translation>Разновидность игры «%1» не поддерживается. Партия оставлена как есть.</translation>
    </message>
    <message>
        <source>Variations are nested more than %L1 deep. The game is kept as it is.</source>
        <translation>Глубина вложения вариантов больше %L1. Партия оставлена как есть.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves. It is kept as it is.</source>
        <translation>Ходов в партии больше %L1. Она оставлена как есть.</translation>
    </message>
    <message>
        <source>The game has more than %L1 tags. It is kept as it is.</source>
        <translation>Тегов в партии больше %L1. Она оставлена как есть.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this game is no longer in its place. Open the file again.</source>
        <translation>Другая программа изменила файл, и этой партии больше нет на месте. Откройте файл заново.</translation>
    </message>
    <message>
        <source>The score that begins “%1” cannot be played from the usual start. It may begin at a diagram: put that position&apos;s FEN on a line above it.</source>
        <translation>Запись, начинающуюся с «%1», нельзя разыграть из начальной позиции. Возможно, она идёт от диаграммы: впишите FEN этой позиции строкой выше.</translation>
    </message>
    <message>
        <source>The start cannot be made out from “%1”, so the usual one is assumed.</source>
        <translation>Начальную позицию не понять по «%1», поэтому принята обычная.</translation>
    </message>
    <message>
        <source>The score seems to go on at “%1”, but that does not join the game and is kept as a comment.</source>
        <translation>Похоже, запись продолжается с «%1», но это не стыкуется с партией и сохранено как комментарий.</translation>
    </message>
    <message>
        <source>The moves do not lead to the position in the diagram “%1”. The diagram or a move may be misprinted.</source>
        <translation>Ходы не приводят к позиции на диаграмме «%1». Возможна опечатка в диаграмме или в ходе.</translation>
    </message>
    <message>
        <source>White&apos;s move %1</source>
        <translation>%1-й ход белых</translation>
    </message>
    <message>
        <source>Black&apos;s move %1</source>
        <translation>%1-й ход чёрных</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, “%2”, is ambiguous: %3. The first is assumed.</source>
        <translation>%1, «%2», неоднозначен: %3. Принято первое прочтение.</translation>
    </message>
    <message>
        <source>%1, “%2”, seems to be a misprint. Repairs: %3. The first is assumed.</source>
        <translation>%1, «%2», похож на опечатку. Исправления: %3. Принято первое.</translation>
    </message>
    <message>
        <source>%1, “%2”, may be the misprint instead: %3. The first, as printed, is assumed.</source>
        <translation>Возможно, опечатка — это %1, «%2»: %3. Принято первое прочтение, как в книге.</translation>
    </message>
    <message>
        <source>%1, “%2”, has a misprinted number. It is assumed to be %3.</source>
        <translation>%1, «%2», напечатан с неверным номером. Принято: %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message>
        <source>%1 is missing from the score. It may be: %2. The first is assumed.</source>
        <translation>%1 пропущен в записи. Возможно: %2. Принято первое.</translation>
    </message>
    <message>
        <source>%1 is missing, and the game stops there.</source>
        <translation>%1 пропущен, и партия на этом обрывается.</translation>
    </message>
    <message>
        <source>%1, “%2”, cannot be played, and no repair lets the game go on. The rest is kept as a comment.</source>
        <translation>%1, «%2», невозможен, и никакое исправление не позволяет продолжить. Остальное сохранено как комментарий.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a move.</source>
        <translation>«%1» не удаётся прочитать как ход.</translation>
    </message>
    <message>
        <source>“%1” is an illegal move here.</source>
        <translation>Ход «%1» здесь невозможен.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: more than one move fits it.</source>
        <translation>Запись «%1» неоднозначна: подходит несколько ходов.</translation>
    </message>
    <message>
        <source>The board must have eight ranks of eight squares, parted by “/”.</source>
        <translation>На доске должно быть восемь горизонталей по восемь полей, разделённых «/».</translation>
    </message>
    <message>
        <source>The side to move must be “w” or “b”.</source>
        <translation>Очередь хода обозначается «w» или «b».</translation>
    </message>
    <message>
        <source>The castling rights must be letters such as “KQkq”, or “-”.</source>
        <translation>Право на рокировку обозначается буквами вроде «KQkq» или «-».</translation>
    </message>
    <message>
        <source>The en passant field must be a square, or “-”.</source>
        <translation>Для взятия на проходе указывается поле или «-».</translation>
    </message>
    <message>
        <source>A FEN must end with two whole numbers, the move counters.</source>
        <translation>FEN должен кончаться двумя целыми числами — счётчиками ходов.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>У белых нет короля.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>У чёрных нет короля.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>У белых больше одного короля.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>У чёрных больше одного короля.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>У белых больше восьми пешек.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>У чёрных больше восьми пешек.</translation>
    </message>
    <message>
        <source>White has more than sixteen men.</source>
        <translation>У белых больше шестнадцати фигур.</translation>
    </message>
    <message>
        <source>Black has more than sixteen men.</source>
        <translation>У чёрных больше шестнадцати фигур.</translation>
    </message>
    <message>
        <source>A white pawn stands on the first or last rank.</source>
        <translation>Белая пешка стоит на первой или последней горизонтали.</translation>
    </message>
    <message>
        <source>A black pawn stands on the first or last rank.</source>
        <translation>Чёрная пешка стоит на первой или последней горизонтали.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>Под шахом сторона, которая сейчас не ходит.</translation>
    </message>
    <message>
        <source>No move could have given this check.</source>
        <translation>Такой шах нельзя было дать никаким ходом.</translation>
    </message>
    <message>
        <source>No pawn can just have passed the en passant square.</source>
        <translation>Ни одна пешка не могла только что пройти поле взятия на проходе.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressCommands</name>
    <message>
        <source>Export your progress</source>
        <translation>Экспорт прогресса</translation>
    </message>
    <message>
        <source>Your progress has been copied to “%1”.</source>
        <translation>Ваш прогресс скопирован в «%1».</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Импорт прогресса</translation>
    </message>
    <message>
        <source>The progress in “%1” has been added to yours.</source>
        <translation>Прогресс из «%1» добавлен к вашему.</translation>
    </message>
    <message>
        <source>Adoube progress</source>
        <translation>Прогресс Adoube</translation>
    </message>
    <message>
        <source>“%1” is not a file of Adoube&apos;s progress, or it is damaged.</source>
        <translation>«%1» — не файл прогресса Adoube, или он повреждён.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube.</source>
        <translation>Файл «%1» создан более новой версией Adoube.</translation>
    </message>
    <message>
        <source>The progress could not be copied to or from “%1”: %2.</source>
        <translation>Не удалось скопировать прогресс в файл «%1» или из него: %2.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressPage</name>
    <message>
        <source>Your progress</source>
        <translation>Ваш прогресс</translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Динамика рейтингов и занятий</translation>
    </message>
    <message>
        <source>Exercises each day</source>
        <translation>Упражнения по дням</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Рейтинг в задачах</translation>
    </message>
    <message>
        <source>Rating against the computer</source>
        <translation>Рейтинг в игре с компьютером</translation>
    </message>
    <message>
        <source>A chart appears once there are figures from two days.</source>
        <translation>График появится, когда будут данные за два дня.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>На сегодня</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Эндшпили</translation>
    </message>
    <message>
        <source>Repertoire moves</source>
        <translation>Ходы репертуара</translation>
    </message>
    <message>
        <source>Cards of your mistakes</source>
        <translation>Карточки ошибок</translation>
    </message>
    <message>
        <source>Cards of missed puzzles</source>
        <translation>Карточки нерешённых задач</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Задачи по темам</translation>
    </message>
    <message>
        <source>Solve some puzzles, and you will see here which themes need work.</source>
        <translation>Решите несколько задач, и здесь будет видно, какие темы подтянуть.</translation>
    </message>
    <message>
        <source>Click a theme to practise it</source>
        <translation>Щёлкните тему, чтобы отработать её</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Всего</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoireCommands</name>
    <message>
        <source>Choose a repertoire</source>
        <translation>Выберите репертуар</translation>
    </message>
    <message>
        <source>My repertoire for White</source>
        <translation>Мой репертуар за белых</translation>
    </message>
    <message>
        <source>My repertoire for Black</source>
        <translation>Мой репертуар за чёрных</translation>
    </message>
    <message>
        <source>Save the new repertoire</source>
        <translation>Сохранить новый репертуар</translation>
    </message>
    <message>
        <source>Play the moves that you want, with the explorer and the engine to help you. Then save the file.</source>
        <translation>Сделайте нужные ходы — дерево дебютов и движок вам помогут. Затем сохраните файл.</translation>
    </message>
    <message>
        <source>Save and go back</source>
        <translation>Сохранить и выйти</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoirePage</name>
    <message>
        <source>Your repertoire</source>
        <translation>Ваш репертуар</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Чтение файла…</translation>
    </message>
    <message>
        <source>Looking for gaps…</source>
        <translation>Поиск пробелов…</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>Выучено ходов: %L1 из %L2</translation>
    </message>
    <message>
        <source>Part of the file cannot be read. Line %1: %2</source>
        <translation>Часть файла не читается. Строка %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Review the %Ln due move(s)</source>
        <translation>
            <numerusform>Повторить %Ln ход</numerusform>
            <numerusform>Повторить %Ln хода</numerusform>
            <numerusform>Повторить %Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn new moves</source>
        <translation>Учить новые ходы</translation>
    </message>
    <message>
        <source>Practise every line</source>
        <translation>Пройти все варианты</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>Править файл</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>За белых</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>За чёрных</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Stop training it</source>
        <translation>Больше не учить</translation>
    </message>
    <message>
        <source>The file and what you have learned are both kept.</source>
        <translation>И файл, и выученное сохранятся.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those of %1.</source>
        <translation>Ходы соперников взяты из %1.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those that Adoube expects of players rated about %1.</source>
        <translation>Ходы соперников — те, которых Adoube ждёт от игроков с рейтингом около %1.</translation>
    </message>
    <message>
        <source>Coverage: %1. In that share of games, you have an answer to every common move.</source>
        <translation>Охват: %1. В такой доле партий у вас есть ответ на каждый частый ход.</translation>
    </message>
    <message>
        <source>The biggest gaps</source>
        <translation>Главные пробелы</translation>
    </message>
    <message>
        <source>In %1 of games</source>
        <translation>В %1 партий</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Добавить ответ</translation>
    </message>
    <message>
        <source>Positions with more than one answer: %L1</source>
        <translation>Позиций с несколькими ответами: %L1</translation>
    </message>
    <message>
        <source>Where your games left it</source>
        <translation>Где партии ушли от репертуара</translation>
    </message>
    <message>
        <source>None of your games with this colour has left it.</source>
        <translation>Ни одна ваша партия этим цветом не ушла от репертуара.</translation>
    </message>
    <message>
        <source>You have no games with this colour yet. Adoube looks in My games, and in the file that you last chose under Insights.</source>
        <translation>У вас пока нет партий этим цветом. Adoube ищет их в «Моих партиях» и в файле, который вы последним выбрали в «Выводах».</translation>
    </message>
    <message>
        <source>You had prepared %1</source>
        <translation>Вы готовили %1</translation>
    </message>
    <message>
        <source>Your opponent left it</source>
        <translation>Уклонился соперник</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Начало</translation>
    </message>
</context>
<context>
    <name>adoube::ReportPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Показать ещё</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Сыграно: %1</translation>
    </message>
</context>
<context>
    <name>adoube::ResultCard</name>
    <message>
        <source>Show the board</source>
        <translation>Показать доску</translation>
    </message>
    <message>
        <source>Show the board (Esc)</source>
        <translation>Показать доску (Esc)</translation>
    </message>
    <message>
        <source>Next ladder game</source>
        <translation>Дальше по лестнице</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>Ещё практика</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Без результата</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Победа: %1</translation>
    </message>
    <message>
        <source>The computer resigned.</source>
        <translation>Компьютер сдался.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>The computer ran out of time.</source>
        <translation>Компьютер просрочил время.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Вы просрочили время.</translation>
    </message>
    <message>
        <source>This game does not count on the ladder.</source>
        <translation>На лестнице эта партия не засчитывается.</translation>
    </message>
    <message>
        <source>A stronger opponent takes over: %1.</source>
        <translation>Теперь соперник сильнее: %1.</translation>
    </message>
    <message>
        <source>An easier opponent takes over: %1.</source>
        <translation>Теперь соперник слабее: %1.</translation>
    </message>
    <message>
        <source>You stay on this rung.</source>
        <translation>Вы остаётесь на этой ступени.</translation>
    </message>
    <message>
        <source>You climb to: %1.</source>
        <translation>Вы поднялись на ступень «%1».</translation>
    </message>
    <message>
        <source>You go down to: %1.</source>
        <translation>Вы спустились на ступень «%1».</translation>
    </message>
    <message>
        <source>Play a stronger opponent</source>
        <translation>Соперник посильнее</translation>
    </message>
    <message>
        <source>Play an easier opponent</source>
        <translation>Соперник послабее</translation>
    </message>
    <message>
        <source>Play without odds</source>
        <translation>Сыграть без форы</translation>
    </message>
    <message>
        <source>Give the computer odds</source>
        <translation>Дать фору компьютеру</translation>
    </message>
    <message>
        <source>Take odds from the computer</source>
        <translation>Взять фору у компьютера</translation>
    </message>
    <message>
        <source>Play at larger odds</source>
        <translation>Увеличить фору</translation>
    </message>
    <message>
        <source>Play at smaller odds</source>
        <translation>Уменьшить фору</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>No mate</source>
        <translation>Мата нет</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewCommands</name>
    <message>
        <source>The reviews are saved in the file, so first save these games as a PGN file.</source>
        <translation>Разборы записываются в файл, поэтому сначала сохраните эти партии в PGN.</translation>
    </message>
    <message>
        <source>The review is paused.</source>
        <translation>Разбор приостановлен.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %Ln game(s) of %1.</source>
        <translation>
            <numerusform>В файле %1 разобрана %Ln партия.</numerusform>
            <numerusform>В файле %1 разобраны %Ln партии.</numerusform>
            <numerusform>В файле %1 разобрано %Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left alone for having a review, no moves or a fault: %L1.</source>
        <translation>Пропущено (уже разобраны, без ходов или с ошибкой в записи): %L1.</translation>
    </message>
    <message>
        <source>Choose a file of games</source>
        <translation>Выберите файл партий</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Шансы на победу</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewPanel</name>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Глубоко</translation>
    </message>
    <message>
        <source>A review marks each error, says what was wrong with it, and adds the better line.</source>
        <translation>Разбор отмечает каждую ошибку, объясняет её и добавляет лучший вариант.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Ход разбора</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>%1: go to the next</source>
        <translation>%1: перейти дальше</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>Исправить ошибки</translation>
    </message>
    <message>
        <source>White&apos;s chances, allowing for the odds</source>
        <translation>Шансы белых с учётом форы</translation>
    </message>
    <message>
        <source>White&apos;s chances</source>
        <translation>Шансы белых</translation>
    </message>
    <message>
        <source>Cancel game %L1</source>
        <translation>Отмена: партия %L1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n неточность</numerusform>
            <numerusform>%n неточности</numerusform>
            <numerusform>%n неточностей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n зевок</numerusform>
            <numerusform>%n зевка</numerusform>
            <numerusform>%n зевков</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: accuracy %2%</source>
        <translation>%1: точность %2%</translation>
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
        <translation>Точность</translation>
    </message>
    <message>
        <source>Fine moves</source>
        <translation>Сильные ходы</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>Неточности</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Зевки</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewWalk</name>
    <message>
        <source>Show why</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Как лучше</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>End the walk</source>
        <translation>Закончить</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message numerus="yes">
        <source>%n key moment(s)</source>
        <translation>
            <numerusform>%n ключевой момент</numerusform>
            <numerusform>%n ключевых момента</numerusform>
            <numerusform>%n ключевых моментов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>%1 left the known openings with %2.</source>
        <translation>%1 ушли от известных дебютов ходом %2.</translation>
    </message>
    <message>
        <source>White&apos;s chances: %1% → %2%</source>
        <translation>Шансы белых: %1% → %2%</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1% → %2%</source>
        <translation>Шансы чёрных: %1% → %2%</translation>
    </message>
    <message>
        <source>Took %L1 s</source>
        <translation>Потрачено %L1 с</translation>
    </message>
</context>
<context>
    <name>adoube::SaveCommands</name>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>The game has been saved in My games.</source>
        <translation>Партия сохранена в «Моих партиях».</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Сохранить в UTF-8</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Open my edited games in a new tab</source>
        <translation>Открыть мои правки в новой вкладке</translation>
    </message>
    <message>
        <source>Your work cannot be saved automatically. %1</source>
        <translation>Автосохранение не работает. %1</translation>
    </message>
    <message>
        <source>The recovery file “%1” cannot be read. It is damaged, or from a later version of Adoube.</source>
        <translation>Не удаётся прочитать файл восстановления «%1». Он повреждён или создан более новой версией Adoube.</translation>
    </message>
    <message>
        <source>Rename it and go on</source>
        <translation>Переименовать его</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
</context>
<context>
    <name>adoube::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Player, place, year or opening</source>
        <translation>Игрок, место, год или дебют</translation>
    </message>
</context>
<context>
    <name>adoube::SeatsCard</name>
    <message>
        <source>Partners</source>
        <translation>Партнёры</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n ставка</numerusform>
            <numerusform>%n ставки</numerusform>
            <numerusform>%n ставок</numerusform>
        </translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Скованы</translation>
    </message>
    <message>
        <source>Led by %1</source>
        <translation>Ведут %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>adoube::SourcePicker</name>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>The games that are explored</source>
        <translation>Партии, по которым строится дерево</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Этот файл</translation>
    </message>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (справочный)</translation>
    </message>
    <message>
        <source>Choose a reference file…</source>
        <translation>Выбрать справочный файл…</translation>
    </message>
</context>
<context>
    <name>adoube::StatusCard</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Ходят %1</translation>
    </message>
    <message>
        <source>Your move, %1</source>
        <translation>Ваш ход, %1</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <translation>Этот бросок использовать нельзя.</translation>
    </message>
    <message>
        <source>The king is attacked, and nobody calls check.</source>
        <translation>Король под ударом, а шах здесь не объявляют.</translation>
    </message>
    <message>
        <source>Take both kings of %1.</source>
        <translation>Ваши противники — %1. Возьмите обоих королей.</translation>
    </message>
</context>
<context>
    <name>adoube::TablebasePanel</name>
    <message>
        <source>Ask Lichess</source>
        <translation>Спросить Lichess</translation>
    </message>
    <message>
        <source>Sends positions of up to seven pieces that your own tables lack to Lichess&apos;s tablebase</source>
        <translation>Отправляет в таблицы Lichess позиции до семи фигур, которых нет в ваших таблицах</translation>
    </message>
    <message>
        <source>Results of the moves</source>
        <translation>Исходы ходов</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Half-moves (DTZ)</source>
        <translation>Полуходы (DTZ)</translation>
    </message>
    <message>
        <source>The half-moves to the next capture, pawn move or mate</source>
        <translation>Полуходов до ближайшего взятия, хода пешкой или мата</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Saved by the fifty-move rule</source>
        <translation>Спасает правило 50 ходов</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Wins too slowly for the fifty-move rule</source>
        <translation>Выигрышу мешает правило 50 ходов</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Lichess does not know this position.</source>
        <translation>Lichess не знает этой позиции.</translation>
    </message>
    <message>
        <source>With Syzygy endgame tables on this computer, you see here whether each move wins, draws or loses.</source>
        <translation>Если на компьютере есть таблицы Syzygy, здесь видно, к чему ведёт каждый ход: к выигрышу, ничьей или проигрышу.</translation>
    </message>
    <message numerus="yes">
        <source>Your tables lack this position. The largest of them has %n piece(s).</source>
        <translation>
            <numerusform>В ваших таблицах нет этой позиции. В самой большой из них %n фигура.</numerusform>
            <numerusform>В ваших таблицах нет этой позиции. В самой большой из них %n фигуры.</numerusform>
            <numerusform>В ваших таблицах нет этой позиции. В самой большой из них %n фигур.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins with best play.</source>
        <translation>%1 выигрывают при лучшей игре.</translation>
    </message>
    <message>
        <source>It is a draw with best play.</source>
        <translation>При лучшей игре ничья.</translation>
    </message>
</context>
<context>
    <name>adoube::TagChangeDialog</name>
    <message>
        <source>Change a tag</source>
        <translation>Изменить тег</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Тег</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Старое значение</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Новое значение</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Любое</translation>
    </message>
    <message>
        <source>Type a date, such as 2024.03.09.</source>
        <translation>Введите дату, например 2024.03.09.</translation>
    </message>
    <message>
        <source>Type the new value.</source>
        <translation>Введите новое значение.</translation>
    </message>
    <message>
        <source>This changes %L1 of the first %L2 games, and goes on through the rest.</source>
        <translation>Изменится партий: %L1 из первых %L2; затем будут обработаны остальные.</translation>
    </message>
    <message>
        <source>This changes %L1 of %L2 games.</source>
        <translation>Изменится партий: %L1 из %L2.</translation>
    </message>
</context>
<context>
    <name>adoube::TagDialog</name>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Тег</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Добавить тег</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>In “%1” the day and the month could be either way round. Write the year, month and day, as in 1858.11.02.</source>
        <translation>В «%1» неясно, где день, а где месяц. Пишите год, месяц и день, например 1858.11.02.</translation>
    </message>
    <message>
        <source>There is no such day as “%1”.</source>
        <translation>Дня «%1» не существует.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a date. Write the year, month and day, as in 1858.11.02 or 1858.??.??.</source>
        <translation>«%1» не удаётся прочитать как дату. Пишите год, месяц и день, например 1858.11.02 или 1858.??.??.</translation>
    </message>
    <message>
        <source>A tag&apos;s name is made of English letters, digits and underscores.</source>
        <translation>Имя тега состоит из латинских букв, цифр и подчёркиваний.</translation>
    </message>
    <message>
        <source>Adoube keeps the %1 tag itself.</source>
        <translation>Тег %1 Adoube заполняет автоматически.</translation>
    </message>
    <message>
        <source>There are two tags named %1.</source>
        <translation>Тег %1 встречается дважды.</translation>
    </message>
    <message>
        <source>The result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>Результат — это 1-0, 0-1, 1/2-1/2 или *.</translation>
    </message>
</context>
<context>
    <name>adoube::TermsPanel</name>
    <message>
        <source>Pins, forks, passed pawns and the like are listed here when they are on the board.</source>
        <translation>Здесь перечисляются связки, вилки, проходные пешки и прочее, когда они есть на доске.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Термины</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Словарь: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
</context>
<context>
    <name>adoube::TimePicker</name>
    <message>
        <source>Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods.</source>
        <translation>Пишите 5+3 для добавления, 5d3 для задержки или 40/90+30, 30+30 для периодов.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>5, delay 3</source>
        <translation>5, задержка 3</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Другое…</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 минута</translation>
    </message>
    <message>
        <source>%1 minutes, and %2 seconds a move</source>
        <translation>%1 мин и %2 с на ход</translation>
    </message>
    <message>
        <source>5 minutes, with a 3-second delay</source>
        <translation>5 минут с задержкой 3 секунды</translation>
    </message>
    <message>
        <source>40 moves in 90 minutes, then 30</source>
        <translation>90 минут на 40 ходов, затем 30</translation>
    </message>
    <message>
        <source>Any other time, or unequal times</source>
        <translation>Другое или неравное время</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>столько же</translation>
    </message>
</context>
<context>
    <name>adoube::TrainCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>You have tried all the built-in puzzles. A file of puzzles will give you more.</source>
        <translation>Вы перепробовали все встроенные задачи. Новые можно взять из файла задач.</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Нерешённые задачи</translation>
    </message>
    <message>
        <source>There are no mistakes to practise yet. Play a game and review it, and your errors become cards.</source>
        <translation>Ошибок для работы пока нет. Сыграйте партию и разберите её — ошибки станут карточками.</translation>
    </message>
    <message>
        <source>You have not missed a puzzle yet.</source>
        <translation>Нерешённых задач у вас пока нет.</translation>
    </message>
    <message>
        <source>Choose a file of puzzles</source>
        <translation>Выберите файл задач</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of “%1”.</source>
        <translation>Вы перепробовали все задачи из «%1».</translation>
    </message>
    <message>
        <source>“%1” has no puzzles. Each needs a position of its own and the moves that solve it.</source>
        <translation>В «%1» нет задач. Каждой нужны своя позиция и ходы решения.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln damaged puzzle(s) of “%1”.</source>
        <translation>
            <numerusform>Пропущена %Ln повреждённая задача из «%1».</numerusform>
            <numerusform>Пропущены %Ln повреждённые задачи из «%1».</numerusform>
            <numerusform>Пропущено %Ln повреждённых задач из «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Choose the folder of the Syzygy tables</source>
        <translation>Выберите папку с таблицами Syzygy</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln table file(s). Analysis, reviews and endings now use them.</source>
        <translation>
            <numerusform>Найден %Ln файл таблиц. Теперь таблицы работают в анализе, разборах и эндшпилях.</numerusform>
            <numerusform>Найдено %Ln файла таблиц. Теперь таблицы работают в анализе, разборах и эндшпилях.</numerusform>
            <numerusform>Найдено %Ln файлов таблиц. Теперь таблицы работают в анализе, разборах и эндшпилях.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no Syzygy tables. Their names end in .rtbw and .rtbz.</source>
        <translation>В «%1» нет таблиц Syzygy. Их имена оканчиваются на .rtbw и .rtbz.</translation>
    </message>
    <message>
        <source>These are damaged, and are skipped: %1.</source>
        <translation>Повреждены и пропущены: %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Тренинг</translation>
    </message>
    <message>
        <source>Puzzles, your own mistakes, your openings and endings</source>
        <translation>Задачи, ваши ошибки, ваши дебюты и эндшпили</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>На сегодня</translation>
    </message>
    <message>
        <source>Endings, cards and progress</source>
        <translation>Эндшпили, карточки и прогресс</translation>
    </message>
    <message>
        <source>Essential endings</source>
        <translation>Основные эндшпили</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Пройдено %1 из %2</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Ваш прогресс</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Динамика рейтингов и занятий</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Three minutes, or three misses</source>
        <translation>Три минуты или три промаха</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Ваш рекорд: %1</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>Свои задачи</translation>
    </message>
    <message>
        <source>From PGN, EPD or Lichess&apos;s CSV</source>
        <translation>Из PGN, EPD или CSV Lichess</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>Печать листа заданий…</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Задачи по темам</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Ваш репертуар</translation>
    </message>
    <message>
        <source>A repertoire is a PGN file of the openings that you play. Open one, such as a Lichess study, or build your own. Adoube then teaches you its moves, and asks each again before you forget it.</source>
        <translation>Репертуар — это файл PGN с дебютами, которые вы играете. Откройте готовый, например студию Lichess, или составьте свой. Adoube научит вас его ходам и спросит каждый снова, прежде чем вы его забудете.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Файл не читается</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>Выучено ходов: %L1 из %L2</translation>
    </message>
    <message>
        <source>Build one for White</source>
        <translation>Составить за белых</translation>
    </message>
    <message>
        <source>Build one for Black</source>
        <translation>Составить за чёрных</translation>
    </message>
</context>
<context>
    <name>adoube::TransferCommands</name>
    <message>
        <source>Add the games to this file, or to a new one</source>
        <translation>Добавить партии в этот файл или в новый</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Подборка</translation>
    </message>
    <message>
        <source>The games are in that file already.</source>
        <translation>Эти партии уже есть в том файле.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>В «%1» добавлена %Ln партия.</numerusform>
            <numerusform>В «%1» добавлены %Ln партии.</numerusform>
            <numerusform>В «%1» добавлено %Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file exists</source>
        <translation>Файл существует</translation>
    </message>
    <message>
        <source>“%1” exists. Add the games at its end, or replace all that it holds?</source>
        <translation>Файл «%1» уже есть. Добавить партии в конец или заменить всё его содержимое?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Экспорт партий</translation>
    </message>
    <message>
        <source>The exported games would replace the whole file. Choose another name.</source>
        <translation>Экспортируемые партии заменили бы весь файл. Выберите другое имя.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) written to “%1”.</source>
        <translation>
            <numerusform>В «%1» записана %Ln партия.</numerusform>
            <numerusform>В «%1» записаны %Ln партии.</numerusform>
            <numerusform>В «%1» записано %Ln партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to “%1”. Save “%2” to finish.</source>
        <translation>
            <numerusform>В «%1» перенесена %Ln партия. Для завершения сохраните «%2».</numerusform>
            <numerusform>В «%1» перенесены %Ln партии. Для завершения сохраните «%2».</numerusform>
            <numerusform>В «%1» перенесено %Ln партий. Для завершения сохраните «%2».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrendChart</name>
    <message>
        <source>Peers: %1%2</source>
        <translation>Норма: %1%2</translation>
    </message>
</context>
<context>
    <name>adoube::TurnTable</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>adoube::ViewCommands</name>
    <message>
        <source>Show or hide panels</source>
        <translation>Показать или скрыть панели</translation>
    </message>
    <message>
        <source>No clocks are running.</source>
        <translation>Часы не идут.</translation>
    </message>
</context>
<context>
    <name>adoube::WatchSection</name>
    <message>
        <source>The same as Black</source>
        <translation>Как у чёрных</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>Уровень белых</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Движок белых</translation>
    </message>
    <message>
        <source>The choices above are for Black. The terms of each position are shown as the game goes on.</source>
        <translation>Настройки выше — для чёрных. По ходу партии показываются термины для каждой позиции.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>2 seconds a move</source>
        <translation>2 с на ход</translation>
    </message>
    <message>
        <source>5 seconds a move</source>
        <translation>5 с на ход</translation>
    </message>
</context>
<context>
    <name>adoube::WorksheetDialog</name>
    <message>
        <source>Find the best move</source>
        <translation>Найдите лучший ход</translation>
    </message>
    <message>
        <source>Built-in puzzles</source>
        <translation>Встроенные задачи</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Все темы</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Другие задачи</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>Лист заданий</translation>
    </message>
    <message>
        <source>The solutions follow on a page of their own. To print your own puzzles, first select games that start from a position, or that have a move marked for a diagram.</source>
        <translation>Решения идут на отдельной странице. Чтобы напечатать свои задачи, сначала выберите партии, которые начинаются с позиции или где ход отмечен для диаграммы.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) of the selected games</source>
        <translation>
            <numerusform>%Ln позиция из выбранных партий</numerusform>
            <numerusform>%Ln позиции из выбранных партий</numerusform>
            <numerusform>%Ln позиций из выбранных партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>На странице</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
</context>
<context>
    <name>classics.pgn</name>
    <message>
        <source>Casual game</source>
        <translation>Лёгкая партия</translation>
    </message>
    <message>
        <source>Paul Morphy</source>
        <translation>Пол Морфи</translation>
    </message>
    <message>
        <source>Duke of Brunswick and Count Isouard</source>
        <translation>Герцог Брауншвейгский и граф Изуар</translation>
    </message>
    <message>
        <source>The Opera Game</source>
        <translation>Партия в опере</translation>
    </message>
    <message>
        <source>Morphy in Europe</source>
        <translation>Морфи в Европе</translation>
    </message>
    <message>
        <source>First American Chess Congress</source>
        <translation>Первый американский шахматный конгресс</translation>
    </message>
    <message>
        <source>Louis Paulsen</source>
        <translation>Луи Паульсен</translation>
    </message>
    <message>
        <source>The Queen Sacrifice against Paulsen</source>
        <translation>Жертва ферзя против Паульсена</translation>
    </message>
    <message>
        <source>Morphy and the congress of 1857</source>
        <translation>Морфи и конгресс 1857 года</translation>
    </message>
    <message>
        <source>Henry Bird</source>
        <translation>Генри Бёрд</translation>
    </message>
    <message>
        <source>The Queen Crosses the Board</source>
        <translation>Ферзь через всю доску</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>Adolf Anderssen</source>
        <translation>Адольф Андерсен</translation>
    </message>
    <message>
        <source>Anderssen in Seventeen Moves</source>
        <translation>Андерсен за семнадцать ходов</translation>
    </message>
    <message>
        <source>A King&apos;s Gambit with Anderssen</source>
        <translation>Королевский гамбит с Андерсеном</translation>
    </message>
    <message>
        <source>Napoleon Marache</source>
        <translation>Наполеон Мараш</translation>
    </message>
    <message>
        <source>The Two Knights&apos; Mate</source>
        <translation>Мат двумя конями</translation>
    </message>
    <message>
        <source>John Schulten</source>
        <translation>Джон Шультен</translation>
    </message>
    <message>
        <source>Pins on the King&apos;s File</source>
        <translation>Связки по линии «e»</translation>
    </message>
    <message>
        <source>Alonzo Morphy</source>
        <translation>Алонсо Морфи</translation>
    </message>
    <message>
        <source>Father and Son</source>
        <translation>Отец и сын</translation>
    </message>
    <message>
        <source>Odds game</source>
        <translation>Партия с форой</translation>
    </message>
    <message>
        <source>Charles Le Carpentier</source>
        <translation>Шарль Ле Карпантье</translation>
    </message>
    <message>
        <source>Mate from the Corner</source>
        <translation>Мат из угла</translation>
    </message>
    <message>
        <source>Morphy at odds</source>
        <translation>Морфи даёт фору</translation>
    </message>
    <message>
        <source>Mate by Castling</source>
        <translation>Мат рокировкой</translation>
    </message>
    <message>
        <source>Charles Maurian</source>
        <translation>Шарль Мориан</translation>
    </message>
    <message>
        <source>A Knight for Maurian</source>
        <translation>Конь вперёд Мориану</translation>
    </message>
    <message>
        <source>T. Knight</source>
        <translation>Т. Найт</translation>
    </message>
    <message>
        <source>Mate with a Pawn</source>
        <translation>Мат пешкой</translation>
    </message>
    <message>
        <source>Odds match</source>
        <translation>Матч с форой</translation>
    </message>
    <message>
        <source>John Owen</source>
        <translation>Джон Оуэн</translation>
    </message>
    <message>
        <source>Pawn and Move against Owen</source>
        <translation>Пешка и ход против Оуэна</translation>
    </message>
    <message>
        <source>Lionel Kieseritzky</source>
        <translation>Лионель Кизерицкий</translation>
    </message>
    <message>
        <source>The Immortal Game</source>
        <translation>Бессмертная партия</translation>
    </message>
    <message>
        <source>From Greco to Steinitz</source>
        <translation>От Греко до Стейница</translation>
    </message>
    <message>
        <source>Jean Dufresne</source>
        <translation>Жан Дюфрень</translation>
    </message>
    <message>
        <source>The Evergreen Game</source>
        <translation>Вечнозелёная партия</translation>
    </message>
    <message>
        <source>Example game</source>
        <translation>Учебная партия</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>The Scholar&apos;s Mate</source>
        <translation>Детский мат</translation>
    </message>
    <message>
        <source>James Thompson</source>
        <translation>Джеймс Томпсон</translation>
    </message>
    <message>
        <source>The First Game of the Congress</source>
        <translation>Первая партия конгресса</translation>
    </message>
    <message>
        <source>Blindfold game</source>
        <translation>Партия вслепую</translation>
    </message>
    <message>
        <source>Both Players Blindfold</source>
        <translation>Оба играют вслепую</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein</source>
        <translation>Теодор Лихтенгейн</translation>
    </message>
    <message>
        <source>The Queen Goes Home</source>
        <translation>Ферзь возвращается домой</translation>
    </message>
    <message>
        <source>The Game That Won the Congress</source>
        <translation>Партия, выигравшая конгресс</translation>
    </message>
    <message>
        <source>Thomas Barnes</source>
        <translation>Томас Барнс</translation>
    </message>
    <message>
        <source>A Rook for Barnes</source>
        <translation>Ладья для Барнса</translation>
    </message>
    <message>
        <source>Lord Lyttelton</source>
        <translation>Лорд Литтелтон</translation>
    </message>
    <message>
        <source>Blindfold at Birmingham</source>
        <translation>Вслепую в Бирмингеме</translation>
    </message>
    <message>
        <source>Daniel Harrwitz</source>
        <translation>Даниэль Гарвиц</translation>
    </message>
    <message>
        <source>A Knight on f5 against Harrwitz</source>
        <translation>Конь на f5 против Гарвица</translation>
    </message>
    <message>
        <source>Henri Baucher</source>
        <translation>Анри Боше</translation>
    </message>
    <message>
        <source>Blindfold at the Régence</source>
        <translation>Вслепую в кафе «Режанс»</translation>
    </message>
    <message>
        <source>Consultation game</source>
        <translation>Консультационная партия</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant and an ally</source>
        <translation>Пьер Сент-Аман и союзник</translation>
    </message>
    <message>
        <source>Two Blows at Saint-Amant</source>
        <translation>Два удара по Сент-Аману</translation>
    </message>
    <message>
        <source>The Seventh Rank against Anderssen</source>
        <translation>Седьмая горизонталь против Андерсена</translation>
    </message>
    <message>
        <source>Schrufer</source>
        <translation>Шруфер</translation>
    </message>
    <message>
        <source>Smothered on the Queen&apos;s Side</source>
        <translation>Спёртый мат на ферзевом фланге</translation>
    </message>
    <message>
        <source>Thomas Worrall</source>
        <translation>Томас Уоррел</translation>
    </message>
    <message>
        <source>A Storm of Pawns</source>
        <translation>Пешечный штурм</translation>
    </message>
    <message>
        <source>Frederick Perrin</source>
        <translation>Фредерик Перрин</translation>
    </message>
    <message>
        <source>A Knight for Perrin</source>
        <translation>Конь вперёд Перрину</translation>
    </message>
    <message>
        <source>Thomas Bryan</source>
        <translation>Томас Брайан</translation>
    </message>
    <message>
        <source>Smothered at Knight Odds</source>
        <translation>Спёртый мат с форой в коня</translation>
    </message>
    <message>
        <source>Gioachino Greco</source>
        <translation>Джоакино Греко</translation>
    </message>
    <message>
        <source>NN</source>
        <translation>NN</translation>
    </message>
    <message>
        <source>Greco&apos;s Mate with a Bishop</source>
        <translation>Мат слоном у Греко</translation>
    </message>
    <message>
        <source>Greco&apos;s Smothered Mate</source>
        <translation>Спёртый мат Греко</translation>
    </message>
    <message>
        <source>François-André Philidor</source>
        <translation>Франсуа-Андре Филидор</translation>
    </message>
    <message>
        <source>Philidor&apos;s Pawns</source>
        <translation>Пешки Филидора</translation>
    </message>
    <message>
        <source>Cotter</source>
        <translation>Коттер</translation>
    </message>
    <message>
        <source>Philidor Gives a Rook</source>
        <translation>Филидор даёт вперёд ладью</translation>
    </message>
    <message>
        <source>Louis de La Bourdonnais</source>
        <translation>Луи де Лабурдонне</translation>
    </message>
    <message>
        <source>Alexander McDonnell</source>
        <translation>Александр Мак-Доннелл</translation>
    </message>
    <message>
        <source>McDonnell Gives His Queen</source>
        <translation>Мак-Доннелл отдаёт ферзя</translation>
    </message>
    <message>
        <source>Three Pawns on the Seventh</source>
        <translation>Три пешки у цели</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant</source>
        <translation>Пьер Сент-Аман</translation>
    </message>
    <message>
        <source>Howard Staunton</source>
        <translation>Говард Стаунтон</translation>
    </message>
    <message>
        <source>Saint-Amant Breaks Through</source>
        <translation>Прорыв Сент-Амана</translation>
    </message>
    <message>
        <source>Jakob Rosanes</source>
        <translation>Якоб Розанес</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Queen on f1</source>
        <translation>Ферзь Андерсена на f1</translation>
    </message>
    <message>
        <source>London tournament</source>
        <translation>Лондонский турнир</translation>
    </message>
    <message>
        <source>Johannes Zukertort</source>
        <translation>Иоганн Цукерторт</translation>
    </message>
    <message>
        <source>Joseph Blackburne</source>
        <translation>Джозеф Блэкберн</translation>
    </message>
    <message>
        <source>Zukertort Offers His Queen</source>
        <translation>Цукерторт жертвует ферзя</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Первенство мира</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz</source>
        <translation>Вильгельм Стейниц</translation>
    </message>
    <message>
        <source>Mikhail Chigorin</source>
        <translation>Михаил Чигорин</translation>
    </message>
    <message>
        <source>Steinitz Opens the Rook&apos;s File</source>
        <translation>Стейниц вскрывает линию «h»</translation>
    </message>
    <message>
        <source>Hastings tournament</source>
        <translation>Гастингский турнир</translation>
    </message>
    <message>
        <source>Curt von Bardeleben</source>
        <translation>Курт фон Барделебен</translation>
    </message>
    <message>
        <source>The Rook That Cannot Be Taken</source>
        <translation>Ладья, которую нельзя взять</translation>
    </message>
    <message>
        <source>Morphy played this game in a box at the opera in Paris, against two noblemen who consulted over their moves. It has served ever since as a first lesson in attack: bring out every piece, open the lines, and give the enemy king no time to leave the centre.</source>
        <translation>Морфи сыграл эту партию в ложе парижской оперы против двух вельмож, которые советовались между собой. С тех пор она служит первым уроком атаки: выведите все фигуры, вскройте линии и не дайте чужому королю уйти из центра.</translation>
    </message>
    <message>
        <source>The pin does not hold the centre, and Black will have to part with this bishop.</source>
        <translation>Связка не удерживает центр, и с этим слоном чёрным придётся расстаться.</translation>
    </message>
    <message>
        <source>Black gives up bishop for knight to avoid losing a pawn.</source>
        <translation>Чёрные отдают слона за коня, чтобы не потерять пешку.</translation>
    </message>
    <message>
        <source>One move, two threats: the queen backs up the bishop against f7 and attacks b7 herself.</source>
        <translation>Один ход, две угрозы: ферзь помогает слону против f7 и сам нападает на b7.</translation>
    </message>
    <message>
        <source>Taking on b7 is good too, but lets Black exchange queens. Morphy would rather bring out another piece.</source>
        <translation>Взять на b7 тоже хорошо, но тогда чёрные разменяют ферзей. Морфи предпочитает вывести ещё одну фигуру.</translation>
    </message>
    <message>
        <source>Black hopes to drive the bishop away, but is too far behind in development to pick a quarrel.</source>
        <translation>Чёрные надеются прогнать слона, но они слишком отстали в развитии, чтобы затевать ссору.</translation>
    </message>
    <message>
        <source>A knight for two pawns, and for a clear road to the king.</source>
        <translation>Конь за две пешки и за открытую дорогу к королю.</translation>
    </message>
    <message>
        <source>Both knights are pinned, and castling brings a rook to bear on one of them at once.</source>
        <translation>Оба коня связаны, и рокировка сразу направляет ладью на одного из них.</translation>
    </message>
    <message>
        <source>The last white piece joins in. Black&apos;s king&apos;s bishop and rook have yet to move, and never will.</source>
        <translation>В игру вступает последняя белая фигура. Королевские слон и ладья чёрных ещё не ходили — и уже не пойдут.</translation>
    </message>
    <message>
        <source>The knight is all that blocks the d-file, so the queen draws it aside.</source>
        <translation>Линию «d» закрывает только конь, и ферзь отвлекает его.</translation>
    </message>
    <message>
        <source>White has only two pieces left, and they are exactly enough.</source>
        <translation>У белых остались всего две фигуры, и их как раз хватает.</translation>
    </message>
    <message>
        <source>Morphy was twenty when he won the First American Chess Congress. In the final he met Louis Paulsen, a deep and famously slow thinker. This, the sixth game of their match, shows what can happen to a king whose pieces are shut away on the far side of the board.</source>
        <translation>Морфи было двадцать, когда он выиграл Первый американский шахматный конгресс. В финале он встретился с Луи Паульсеном, игроком глубоким и известным своей медлительностью. Шестая партия их матча показывает, что бывает с королём, чьи фигуры заперты на другом краю доски.</translation>
    </message>
    <message>
        <source>Morphy is in no hurry to recapture. The pawn on e4 will fall in due course.</source>
        <translation>Морфи не спешит отыгрываться. Пешка e4 падёт в своё время.</translation>
    </message>
    <message>
        <source>White prepares d4, but leaves a hole on d3. It was better to offer the pawn at once and free the bishop.</source>
        <translation>Белые готовят d4, но оставляют дыру на d3. Лучше было сразу предложить пешку и освободить слона.</translation>
    </message>
    <message>
        <source>The queen blocks the pawn, the pawn shuts in the bishop, and the bishop keeps the rooks apart.</source>
        <translation>Ферзь блокирует пешку, пешка запирает слона, а слон разъединяет ладьи.</translation>
    </message>
    <message>
        <source>One move too slow. This was the moment to challenge the queen.</source>
        <translation>На ход медленнее, чем нужно. Сейчас следовало потревожить ферзя.</translation>
    </message>
    <message>
        <source>Black threatens to take the rook on f1 with his queen and mate on e1.</source>
        <translation>Чёрные грозят взять ферзём ладью f1 и дать мат на e1.</translation>
    </message>
    <message>
        <source>The queen for a bishop. The g-file opens, and White&apos;s own queen is a long way from home.</source>
        <translation>Ферзь за слона. Линия «g» вскрывается, а белый ферзь далеко от дома.</translation>
    </message>
    <message>
        <source>White had to hurry the queen back and give her up for the rook on g6.</source>
        <translation>Белым нужно было срочно вернуть ферзя и отдать его за ладью g6.</translation>
    </message>
    <message>
        <source>This wins, though even Morphy could miss a quicker way.</source>
        <translation>Это выигрывает, хотя даже Морфи мог не заметить пути покороче.</translation>
    </message>
    <message>
        <source>To stop mate on g2, White returns the queen.</source>
        <translation>Спасаясь от мата на g2, белые возвращают ферзя.</translation>
    </message>
    <message>
        <source>White resigned. If he takes the bishop, the rooks mate him by 29. Bxe3 Rhxh2+ 30. Kg1 Reg2#.</source>
        <translation>Белые сдались. Если взять слона, ладьи дают мат: 29. Сxe3 Лhxh2+ 30. Крg1 Лeg2#.</translation>
    </message>
    <message>
        <source>Henry Bird, an accountant by profession, was among the most adventurous English players of his century. Here he is on the receiving end of a rook sacrifice on one wing, made so that the queen may fly to the other.</source>
        <translation>Генри Бёрд, бухгалтер по профессии, был одним из самых отважных английских игроков своего века. Здесь против него жертвуют ладью на одном фланге, чтобы ферзь перелетел на другой.</translation>
    </message>
    <message>
        <source>Philidor&apos;s own counter-attack: bold, but it loosens the king.</source>
        <translation>Контратака самого Филидора: смело, но ослабляет короля.</translation>
    </message>
    <message>
        <source>Too modest. White could have given up a piece for a strong attack.</source>
        <translation>Слишком скромно. Белые могли отдать фигуру за сильную атаку.</translation>
    </message>
    <message>
        <source>By removing the guard of the knight on h5, Black wins a pawn.</source>
        <translation>Устранив защитника коня h5, чёрные выигрывают пешку.</translation>
    </message>
    <message>
        <source>Quiet play would keep a sound extra pawn. Morphy gives a rook instead, to draw the bishop off the third rank.</source>
        <translation>Спокойная игра сохраняла здоровую лишнюю пешку. Вместо этого Морфи отдаёт ладью, чтобы отвлечь слона с третьей горизонтали.</translation>
    </message>
    <message>
        <source>The point. From one edge of the board to the other, the queen arrives with a threat of mate on b2.</source>
        <translation>В этом соль. Ферзь перелетает с одного края доски на другой и грозит матом на b2.</translation>
    </message>
    <message>
        <source>The queen cannot be taken.</source>
        <translation>Ферзя брать нельзя.</translation>
    </message>
    <message>
        <source>The king steps on to the rook&apos;s file. On c1 he would have left Black with much still to prove.</source>
        <translation>Король встаёт на линию ладьи. После отхода на c1 чёрным ещё многое пришлось бы доказывать.</translation>
    </message>
    <message>
        <source>White must give up his queen or be mated.</source>
        <translation>Белые должны отдать ферзя или получить мат.</translation>
    </message>
    <message>
        <source>The pawn steps aside so that the last black piece can enter with check.</source>
        <translation>Пешка уступает дорогу, чтобы последняя чёрная фигура вошла в игру с шахом.</translation>
    </message>
    <message>
        <source>White resigned, for the rook on h1 is about to fall.</source>
        <translation>Белые сдались: ладья h1 сейчас погибнет.</translation>
    </message>
    <message>
        <source>Adolf Anderssen, winner of the London tournament of 1851, came to Paris in December 1858 to meet Morphy. He lost the match by seven games to two, with two drawn. The ninth game was the shortest and wildest of them.</source>
        <translation>Адольф Андерсен, победитель лондонского турнира 1851 года, приехал в Париж в декабре 1858 года ради встречи с Морфи. Он проиграл матч со счётом 2:7 при двух ничьих. Девятая партия была самой короткой и самой бурной.</translation>
    </message>
    <message>
        <source>White provokes the e-pawn forward, so that d5 will be free for a knight.</source>
        <translation>Белые вызывают пешку «e» вперёд, чтобы поле d5 досталось коню.</translation>
    </message>
    <message>
        <source>Black attacks before he has developed. The knight belonged on f6.</source>
        <translation>Чёрные атакуют, не развившись. Коню было место на f6.</translation>
    </message>
    <message>
        <source>Morphy leaves the bishop to its fate. Both knights are looking at c7.</source>
        <translation>Морфи бросает слона на произвол судьбы. Оба коня смотрят на c7.</translation>
    </message>
    <message>
        <source>Taking the rook was simpler and stronger, but Morphy is after the king.</source>
        <translation>Проще и сильнее было взять ладью, но Морфи охотится за королём.</translation>
    </message>
    <message>
        <source>The bishop takes aim through the knight on d5.</source>
        <translation>Слон целится сквозь коня d5.</translation>
    </message>
    <message>
        <source>The wrong way. From e7 the king could have kept the game in the balance.</source>
        <translation>Не туда. На e7 король сохранял бы равновесие.</translation>
    </message>
    <message>
        <source>A calm capture in the middle of the storm. It opens the f-file for a rook.</source>
        <translation>Спокойное взятие посреди бури. Оно открывает ладье линию «f».</translation>
    </message>
    <message>
        <source>Black resigned. Taking the rook allows a forced mate, beginning with 18. Rf1+, and 17... Qxc7 18. Raf1+ Ke7 19. Rf7+ costs him the queen.</source>
        <translation>Чёрные сдались. Взятие ладьи ведёт к форсированному мату, начиная с 18. Лf1+, а 17... Фxc7 18. Лaf1+ Крe7 19. Лf7+ стоит им ферзя.</translation>
    </message>
    <message>
        <source>Besides their match, Morphy and Anderssen played some friendly games in Paris, and in these they gave the King&apos;s Gambit free rein. Here Morphy spends a rook and two minor pieces to win the queen, and then has to show that she was worth the price.</source>
        <translation>Помимо матча, Морфи и Андерсен сыграли в Париже несколько лёгких партий, где дали волю королевскому гамбиту. Здесь Морфи тратит ладью и две лёгкие фигуры, чтобы выиграть ферзя, а потом должен доказать, что тот стоил такой цены.</translation>
    </message>
    <message>
        <source>The Kieseritzky Gambit. White has broken up the black pawns, at some risk to his own king.</source>
        <translation>Гамбит Кизерицкого. Белые разбили чёрные пешки, несколько рискуя собственным королём.</translation>
    </message>
    <message>
        <source>The rook is abandoned. The knight that takes it will find it hard to get out of the corner.</source>
        <translation>Ладья брошена. Коню, который её возьмёт, будет трудно выбраться из угла.</translation>
    </message>
    <message>
        <source>Black has to block with the queen.</source>
        <translation>Чёрным приходится закрыться ферзём.</translation>
    </message>
    <message>
        <source>The bishop lures the king to a square where the knight can fork him and his queen.</source>
        <translation>Слон завлекает короля на поле, где конь даст вилку ему и ферзю.</translation>
    </message>
    <message>
        <source>Black has plenty for the queen, provided that he can rescue this knight.</source>
        <translation>За ферзя у чёрных вполне достаточно, если удастся спасти этого коня.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and through it the knight.</source>
        <translation>Ферзь нападает на слона, а сквозь него — на коня.</translation>
    </message>
    <message>
        <source>One pawn too many. A check, followed by bringing out the other bishop, would have kept Black in the game.</source>
        <translation>Эта пешка уже лишняя. Шах, а затем вывод второго слона оставляли чёрных в игре.</translation>
    </message>
    <message>
        <source>Black resigned. The fork picks up the bishop on a3.</source>
        <translation>Чёрные сдались. Вилка выигрывает слона a3.</translation>
    </message>
    <message>
        <source>Napoleon Marache, a French-born player and problem composer of New York, tries the Evans Gambit. Morphy answers attack with development, and ends with a leap of the knight that is hard to forget.</source>
        <translation>Наполеон Мараш, нью-йоркский игрок и составитель задач родом из Франции, пробует гамбит Эванса. Морфи отвечает на атаку развитием и заканчивает незабываемым прыжком коня.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn to gain time for c3 and d4.</source>
        <translation>Гамбит Эванса. Белые отдают пешку, чтобы выиграть время для c3 и d4.</translation>
    </message>
    <message>
        <source>Too soon. White should castle first.</source>
        <translation>Рано. Сначала белым следовало рокировать.</translation>
    </message>
    <message>
        <source>The classic reply to an early e5: Black strikes back in the centre and frees his pieces.</source>
        <translation>Классический ответ на раннее e5: чёрные наносят контрудар в центре и освобождают фигуры.</translation>
    </message>
    <message>
        <source>Black will lose a rook for a knight, but his lead in development is well worth it.</source>
        <translation>Чёрные отдадут ладью за коня, но перевес в развитии того стоит.</translation>
    </message>
    <message>
        <source>Black has three pawns for the exchange, and White&apos;s queen&apos;s side is still asleep.</source>
        <translation>У чёрных три пешки за качество, а ферзевый фланг белых всё ещё спит.</translation>
    </message>
    <message>
        <source>The queens face each other, and the knight attacks White&apos;s as well. If a pawn takes the knight, she is lost.</source>
        <translation>Ферзи стоят друг против друга, и на белого нападает ещё и конь. Если пешка возьмёт коня, ферзь погибнет.</translation>
    </message>
    <message>
        <source>White takes the queen and is mated. There was no saving the game in any case.</source>
        <translation>Белые берут ферзя и получают мат. Партию всё равно было не спасти.</translation>
    </message>
    <message>
        <source>One knight gives check while the other guards h1.</source>
        <translation>Один конь даёт шах, а другой стережёт h1.</translation>
    </message>
    <message>
        <source>John Schulten offers a gambit, and Morphy replies by offering pawns of his own. Each one opens another line towards the white king. The game is a fine lesson in how to make use of a pin.</source>
        <translation>Джон Шультен предлагает гамбит, а Морфи в ответ предлагает свои пешки. Каждая открывает ещё одну линию к белому королю. Эта партия — прекрасный урок использования связки.</translation>
    </message>
    <message>
        <source>The Falkbeer Counter-Gambit. Black declines the pawn and plays for quick development.</source>
        <translation>Контргамбит Фалькбеера. Чёрные отказываются от пешки и играют на быстрое развитие.</translation>
    </message>
    <message>
        <source>A second pawn goes, to clear the e-file for a rook.</source>
        <translation>Отдана вторая пешка, чтобы расчистить ладье линию «e».</translation>
    </message>
    <message>
        <source>The bishop is pinned to the king, and Black begins to pile up on it.</source>
        <translation>Слон связан, за ним король, и чёрные начинают усиливать давление.</translation>
    </message>
    <message>
        <source>This capture only helps the last black knight into play. White should have challenged the bishop.</source>
        <translation>Это взятие лишь вводит в игру последнего чёрного коня. Белым следовало потревожить слона.</translation>
    </message>
    <message>
        <source>White has stepped out of one pin, so Morphy draws him into another.</source>
        <translation>Белые ушли от одной связки, и Морфи завлекает их в другую.</translation>
    </message>
    <message>
        <source>The knight is pinned to the queen and attacked twice. It cannot be saved.</source>
        <translation>Конь связан, за ним ферзь, и атакован он дважды. Его не спасти.</translation>
    </message>
    <message>
        <source>The other retreat is no safer.</source>
        <translation>Другое отступление не безопаснее.</translation>
    </message>
    <message>
        <source>The knight clears d4 for the queen, and mate is forced.</source>
        <translation>Конь освобождает ферзю поле d4, и мат неизбежен.</translation>
    </message>
    <message>
        <source>A quiet move to close the net. Nothing can be done about the check on f5.</source>
        <translation>Тихий ход, затягивающий сеть. От шаха на f5 защиты нет.</translation>
    </message>
    <message>
        <source>Paul was no more than twelve when he played this game against his father, Alonzo, a New Orleans judge. The style of his later years is already here: open the centre, keep the enemy king in it, and count time rather than material.</source>
        <translation>Полу было не больше двенадцати, когда он сыграл эту партию со своим отцом Алонсо, новоорлеанским судьёй. Стиль зрелых лет уже виден: вскрыть центр, задержать в нём чужого короля и считать темпы, а не материал.</translation>
    </message>
    <message>
        <source>The Evans Gambit, which remained a favourite all through Morphy&apos;s career.</source>
        <translation>Гамбит Эванса, который Морфи любил всю жизнь.</translation>
    </message>
    <message>
        <source>Opening the centre favours the side that has already castled.</source>
        <translation>Вскрытие центра выгодно тому, кто уже рокировал.</translation>
    </message>
    <message>
        <source>While the bishop commands this diagonal, Black cannot castle on the king&apos;s side.</source>
        <translation>Пока слон владеет этой диагональю, чёрные не могут рокировать в короткую сторону.</translation>
    </message>
    <message>
        <source>The pawn is given up to clear both centre files.</source>
        <translation>Пешка отдана, чтобы расчистить обе центральные вертикали.</translation>
    </message>
    <message>
        <source>A check that uncovers an attack on the queen. She must take the bishop, and so leave the centre.</source>
        <translation>Шах со вскрытым нападением на ферзя. Тот должен взять слона и покинуть центр.</translation>
    </message>
    <message>
        <source>The queen strays from the defence. Going back to d7 would have held out longer.</source>
        <translation>Ферзь уходит от защиты. Упорнее было вернуться на d7.</translation>
    </message>
    <message>
        <source>The king now stands on the bishop&apos;s line, with only the rook between them.</source>
        <translation>Теперь король стоит на линии слона, и между ними только ладья.</translation>
    </message>
    <message>
        <source>Double check and mate. The rook and the queen are both attacked, but Black cannot take them both at once.</source>
        <translation>Двойной шах и мат. И ладья, и ферзь под ударом, но взять обоих сразу чёрные не могут.</translation>
    </message>
    <message>
        <source>In Morphy&apos;s day a strong player would even the chances by giving odds, that is, by starting without one of his men. Here a boy of about twelve gives his queen&apos;s rook to his uncle, Charles Le Carpentier. Thirteen moves are enough.</source>
        <translation>Во времена Морфи сильный игрок уравнивал шансы форой, то есть начинал без одной из своих фигур. Здесь мальчик лет двенадцати даёт вперёд ферзевую ладью своему дяде, Шарлю Ле Карпантье. Хватает тринадцати ходов.</translation>
    </message>
    <message>
        <source>Already a rook down, White throws in pawns as well. Only speed can make up for the odds.</source>
        <translation>Уже играя без ладьи, белые отдают ещё и пешки. Возместить фору может только быстрота.</translation>
    </message>
    <message>
        <source>This guards g7, but undoes Black&apos;s development. The knight should have come out.</source>
        <translation>Это защищает g7, но сводит на нет развитие чёрных. Следовало вывести коня.</translation>
    </message>
    <message>
        <source>Never open the file on which your king faces a rook.</source>
        <translation>Никогда не вскрывайте вертикаль, на которой ваш король стоит против ладьи.</translation>
    </message>
    <message>
        <source>Morphy leaves his queen to be taken, and it should have cost him the game. Capturing on f7 first was right.</source>
        <translation>Морфи оставляет ферзя под боем, и это должно было стоить ему партии. Правильно было сначала взять на f7.</translation>
    </message>
    <message>
        <source>With the king on d8, Black would still be winning.</source>
        <translation>С королём на d8 чёрные по-прежнему выигрывали.</translation>
    </message>
    <message>
        <source>Double check, so Black has no time to take the rook.</source>
        <translation>Шах двойной, поэтому чёрным некогда брать ладью.</translation>
    </message>
    <message>
        <source>The rook holds the e-file, the bishop guards f6, and the knight mates from the corner.</source>
        <translation>Ладья держит линию «e», слон стережёт f6, а конь даёт мат из угла.</translation>
    </message>
    <message>
        <source>Morphy gives the odds of the queen&apos;s rook. The black king is drawn out at the sixth move and walks the whole length of the board.</source>
        <translation>Морфи даёт вперёд ферзевую ладью. Чёрного короля выманивают на шестом ходу, и он проходит через всю доску.</translation>
    </message>
    <message>
        <source>The Fried Liver Attack. White gives a knight to bring the king into the open.</source>
        <translation>Атака Фегателло. Белые отдают коня, чтобы вытащить короля в открытое поле.</translation>
    </message>
    <message>
        <source>The king steps forward to keep hold of the pinned knight.</source>
        <translation>Король выходит вперёд, чтобы удержать связанного коня.</translation>
    </message>
    <message>
        <source>White threatens mate with the knight on e4.</source>
        <translation>Белые грозят матом конём на e4.</translation>
    </message>
    <message>
        <source>Black could have given his king the square d7, and kept a winning advantage.</source>
        <translation>Чёрные могли освободить королю поле d7 и сохранить решающий перевес.</translation>
    </message>
    <message>
        <source>White offers another knight, to draw the king past the point of return.</source>
        <translation>Белые предлагают второго коня, чтобы завлечь короля туда, откуда нет возврата.</translation>
    </message>
    <message>
        <source>The queen takes away the very square that her king needed.</source>
        <translation>Ферзь отнимает у своего короля именно то поле, которое ему было нужно.</translation>
    </message>
    <message>
        <source>Moving to b1 would have avoided immediate mate, though not defeat.</source>
        <translation>Ход на b1 спасал от немедленного мата, но не от поражения.</translation>
    </message>
    <message>
        <source>Neither king nor rook has moved, so White may castle, and it is mate.</source>
        <translation>Ни король, ни ладья не ходили, поэтому белые могут рокировать — и это мат.</translation>
    </message>
    <message>
        <source>Charles Maurian was Morphy&apos;s schoolfellow and lifelong friend. Here he receives the queen&apos;s knight. Morphy soon gives away the other knight too, and a bishop after it.</source>
        <translation>Шарль Мориан был школьным товарищем Морфи и другом на всю жизнь. Здесь он получает вперёд ферзевого коня. Вскоре Морфи отдаёт и второго коня, а за ним слона.</translation>
    </message>
    <message>
        <source>In the spirit of the Muzio Gambit, White lets the knight go for the sake of the f-file.</source>
        <translation>В духе гамбита Муцио белые отдают коня ради линии «f».</translation>
    </message>
    <message>
        <source>White will be three pieces down, with one thing to show for them: a black king without shelter.</source>
        <translation>У белых будет на три фигуры меньше, а взамен только одно: чёрный король без укрытия.</translation>
    </message>
    <message>
        <source>Black should bring out the knight and drive the queen away.</source>
        <translation>Чёрным следовало вывести коня и прогнать ферзя.</translation>
    </message>
    <message>
        <source>A check and a pawn are tempting, but the queen was needed at home.</source>
        <translation>Шах и пешка соблазнительны, но ферзь был нужен дома.</translation>
    </message>
    <message>
        <source>A second pawn, and a second open file for White.</source>
        <translation>Вторая пешка — и вторая открытая линия для белых.</translation>
    </message>
    <message>
        <source>The last piece comes into play, attacking the queen and the bishop behind her.</source>
        <translation>Последняя фигура входит в игру, нападая на ферзя и на слона за ним.</translation>
    </message>
    <message>
        <source>Taking the rook allows mate in two.</source>
        <translation>Взятие ладьи допускает мат в два хода.</translation>
    </message>
    <message>
        <source>The rook tempts the black queen off the diagonal to e8.</source>
        <translation>Ладья отвлекает чёрного ферзя с диагонали, ведущей к e8.</translation>
    </message>
    <message>
        <source>Four black pieces are still on the squares where they began.</source>
        <translation>Четыре чёрные фигуры так и стоят на начальных полях.</translation>
    </message>
    <message>
        <source>White starts without both his queen&apos;s rook and his queen&apos;s knight. At such odds correct play is of little use, and the giver must set problems until one goes unsolved. Black is winning for thirteen moves and mated on the seventeenth.</source>
        <translation>Белые начинают без ферзевой ладьи и ферзевого коня. При такой форе от правильной игры мало толку: нужно ставить задачи, пока одна не останется нерешённой. Тринадцать ходов чёрные стоят на выигрыш, а на семнадцатом получают мат.</translation>
    </message>
    <message>
        <source>Yet another piece, to take away the king&apos;s cover and gain time for the knight.</source>
        <translation>Ещё одна фигура — чтобы лишить короля прикрытия и выиграть темп для коня.</translation>
    </message>
    <message>
        <source>The king is safe enough here for now, but he blocks his own bishop.</source>
        <translation>Здесь король пока в безопасности, но загораживает своего слона.</translation>
    </message>
    <message>
        <source>The bishop finds another road to the king.</source>
        <translation>Слон находит другую дорогу к королю.</translation>
    </message>
    <message>
        <source>A trap. The rook waits behind the pawn, and the knight seems to be there for the taking.</source>
        <translation>Ловушка. Ладья ждёт за пешкой, а коня как будто можно взять.</translation>
    </message>
    <message>
        <source>Moving the king to f8 would have won comfortably.</source>
        <translation>Отход короля на f8 легко выигрывал.</translation>
    </message>
    <message>
        <source>White does not recapture, for checks are worth more.</source>
        <translation>Белые не берут в ответ: шахи дороже.</translation>
    </message>
    <message>
        <source>The wrong piece. Black had to block with the queen, even at the cost of losing her.</source>
        <translation>Не той фигурой. Нужно было закрыться ферзём, даже ценой его потери.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, the king is mated by a pawn.</source>
        <translation>Стиснутый своими фигурами король получает мат пешкой.</translation>
    </message>
    <message>
        <source>At pawn and move, the giver takes Black and plays without his f-pawn. The Reverend John Owen was one of the best players in England, yet at these odds he did not win a game of his match with Morphy. Here the missing pawn becomes an asset, for it leaves an open file for a rook.</source>
        <translation>Дающий вперёд пешку и ход играет чёрными без пешки «f». Преподобный Джон Оуэн был одним из лучших игроков Англии, но с такой форой не выиграл у Морфи ни одной партии матча. Здесь отсутствие пешки оборачивается выгодой: ладье достаётся открытая линия.</translation>
    </message>
    <message>
        <source>Black must take care over the queen&apos;s check on h5.</source>
        <translation>Чёрным нужно помнить о шахе ферзём на h5.</translation>
    </message>
    <message>
        <source>As in the French Defence, Black attacks the base of the pawn chain.</source>
        <translation>Как во французской защите, чёрные атакуют основание пешечной цепи.</translation>
    </message>
    <message>
        <source>Castling puts the rook straight on to the open file, where it joins the bishop against f2.</source>
        <translation>Рокировка сразу ставит ладью на открытую линию, где она вместе со слоном давит на f2.</translation>
    </message>
    <message>
        <source>White avoids the exchange of queens, and walks into a combination.</source>
        <translation>Белые уклоняются от размена ферзей и попадают под комбинацию.</translation>
    </message>
    <message>
        <source>The rook removes the only guard of the pawn on e5.</source>
        <translation>Ладья устраняет единственного защитника пешки e5.</translation>
    </message>
    <message>
        <source>Taking with the pawn is worse: it breaks up the king&apos;s shelter, and the knight still forks queen and bishop.</source>
        <translation>Брать пешкой хуже: укрытие короля рушится, а конь всё равно даёт вилку ферзю и слону.</translation>
    </message>
    <message>
        <source>The point. The bishop skewers queen and rook, and wins back the exchange.</source>
        <translation>В этом соль. Слон наносит линейный удар по ферзю и ладье и отыгрывает качество.</translation>
    </message>
    <message>
        <source>Material is level, but three white pieces are still at home.</source>
        <translation>Материал равен, но три белые фигуры всё ещё дома.</translation>
    </message>
    <message>
        <source>White resigned. Every black piece is in the attack, and if the king runs to e1, the rook comes to e8 and pins the queen.</source>
        <translation>Белые сдались. В атаке все чёрные фигуры, а если король побежит на e1, ладья встанет на e8 и свяжет ферзя.</translation>
    </message>
    <message>
        <source>This friendly game was played in London during the first international tournament. Anderssen gives up a bishop, both rooks and the queen, and mates with the three minor pieces that remain.</source>
        <translation>Эта лёгкая партия сыграна в Лондоне во время первого международного турнира. Андерсен отдаёт слона, обе ладьи и ферзя и даёт мат тремя оставшимися лёгкими фигурами.</translation>
    </message>
    <message>
        <source>The check costs White the right to castle, but the black queen will be chased for a long time to come.</source>
        <translation>Шах лишает белых рокировки, но чёрного ферзя будут ещё долго гонять.</translation>
    </message>
    <message>
        <source>White leaves the bishop to be taken. He means to hunt the queen with his pawns.</source>
        <translation>Белые оставляют слона под боем. Они собираются ловить ферзя пешками.</translation>
    </message>
    <message>
        <source>The threat is to take on f4, trapping the queen.</source>
        <translation>Грозит взятие на f4 с поимкой ферзя.</translation>
    </message>
    <message>
        <source>The knight goes home to give her a way out. Black now has nothing in play but the queen.</source>
        <translation>Конь уходит домой, чтобы дать ферзю выход. Теперь у чёрных в игре только ферзь.</translation>
    </message>
    <message>
        <source>The famous offer of both rooks. Moving the attacked rook to e1 was the surer way to win.</source>
        <translation>Знаменитая жертва обеих ладей. Вернее выигрывал отход атакованной ладьи на e1.</translation>
    </message>
    <message>
        <source>Black should have taken the other rook and brought the queen straight back. Taking the bishop allows mate.</source>
        <translation>Чёрным следовало взять другую ладью и сразу вернуть ферзя. Взятие слона допускает мат.</translation>
    </message>
    <message>
        <source>A quiet pawn move cuts the black queen off from g7.</source>
        <translation>Тихий ход пешкой отрезает чёрного ферзя от g7.</translation>
    </message>
    <message>
        <source>This guards c7, but the blow falls on the other side. Putting the bishop on a6 would have given the king room.</source>
        <translation>Это защищает c7, но удар следует с другой стороны. Ход слоном на a6 дал бы королю место.</translation>
    </message>
    <message>
        <source>The queen draws the knight away from e7.</source>
        <translation>Ферзь отвлекает коня от e7.</translation>
    </message>
    <message>
        <source>Black has lost only three pawns, and his king.</source>
        <translation>Чёрные потеряли всего три пешки — и короля.</translation>
    </message>
    <message>
        <source>Anderssen played this game against Jean Dufresne, a popular author of chess books. It owes its name to Wilhelm Steinitz, who thought it an evergreen in Anderssen&apos;s laurels. At its heart is a quiet rook move whose purpose appears only when all seems lost.</source>
        <translation>Андерсен сыграл эту партию с Жаном Дюфренем, автором популярных шахматных книг. Названием она обязана Вильгельму Стейницу, который счёл её вечнозелёным листом в лавровом венке Андерсена. Её сердце — тихий ход ладьёй, смысл которого открывается, лишь когда всё кажется потерянным.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn for time and a strong centre.</source>
        <translation>Гамбит Эванса. Белые отдают пешку за темпы и сильный центр.</translation>
    </message>
    <message>
        <source>Black gives the pawn up on his own terms, so that c3 stays closed to the white knight.</source>
        <translation>Чёрные возвращают пешку на своих условиях, чтобы поле c3 осталось закрытым для белого коня.</translation>
    </message>
    <message>
        <source>A bid for activity, when it was time to see to the centre and the king.</source>
        <translation>Игра на активность, когда пора было заняться центром и королём.</translation>
    </message>
    <message>
        <source>The queen loses time, for she must move again as soon as the bishop takes on d3.</source>
        <translation>Ферзь теряет время: как только слон возьмёт на d3, ему придётся ходить снова.</translation>
    </message>
    <message>
        <source>Splendid, but it opens the g-file for Black. There was a simpler win.</source>
        <translation>Великолепно, но это открывает чёрным линию «g». Был выигрыш проще.</translation>
    </message>
    <message>
        <source>White leaves the knight to be taken. The rook is looking through the bishop at d7.</source>
        <translation>Белые оставляют коня под боем. Ладья смотрит сквозь слона на d7.</translation>
    </message>
    <message>
        <source>Black threatens mate in one, and will never have time to give it. The rook move to g4 would have left the game open.</source>
        <translation>Чёрные грозят матом в один ход, но так и не успеют его дать. После хода ладьёй на g4 исход оставался неясным.</translation>
    </message>
    <message>
        <source>The queen draws the king on to the rook&apos;s file.</source>
        <translation>Ферзь завлекает короля на линию ладьи.</translation>
    </message>
    <message>
        <source>Double check, so the king must move. On c6 he would be mated by the bishop on d7.</source>
        <translation>Шах двойной, и король должен уйти. На c6 он получил бы мат слоном на d7.</translation>
    </message>
    <message>
        <source>The two bishops finish the game, with Black still one move from mating.</source>
        <translation>Два слона завершают партию, а чёрным до мата так и не хватило одного хода.</translation>
    </message>
    <message>
        <source>Almost every player falls for this mate once. It is worth knowing less as a weapon than as a warning, since it is easily parried and the early queen can then be chased about.</source>
        <translation>Почти каждый однажды получает этот мат. Знать его стоит не столько как оружие, сколько как предостережение: он легко отражается, а рано вышедшего ферзя потом можно гонять.</translation>
    </message>
    <message>
        <source>The bishop aims at f7, a pawn that only the king defends.</source>
        <translation>Слон целится в пешку f7, которую защищает только король.</translation>
    </message>
    <message>
        <source>A sound reply. Black has done nothing wrong so far.</source>
        <translation>Здравый ответ. Пока чёрные ни в чём не ошиблись.</translation>
    </message>
    <message>
        <source>Now f7 is attacked twice, and the pawn on e5 is attacked as well.</source>
        <translation>Теперь пешка f7 атакована дважды, под ударом и пешка e5.</translation>
    </message>
    <message>
        <source>Black attacks the queen without asking what she threatens. His own queen could have guarded both pawns.</source>
        <translation>Чёрные нападают на ферзя, не спросив, чем он грозит. Их собственный ферзь мог защитить обе пешки.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her, and he has nowhere to go.</source>
        <translation>Ферзя защищает слон, поэтому король не может его взять, а уйти ему некуда.</translation>
    </message>
    <message>
        <source>The draw for the first round gave Morphy James Thompson, an old member of the New York Chess Club. This is their first game. White opens quietly, and one retreat is enough to lose him the centre and the game.</source>
        <translation>В первом туре жребий свёл Морфи с Джеймсом Томпсоном, давним членом Нью-Йоркского шахматного клуба. Это их первая партия. Белые начинают спокойно, и одного отступления хватает, чтобы потерять центр и партию.</translation>
    </message>
    <message>
        <source>The Giuoco Piano, or quiet game. Each bishop aims at the pawn that only a king defends.</source>
        <translation>Итальянская партия, или «тихая игра». Каждый слон целится в пешку, которую защищает только король.</translation>
    </message>
    <message>
        <source>King and knight have stepped aside so that the f-pawn can advance.</source>
        <translation>Король и конь посторонились, чтобы могла пойти пешка «f».</translation>
    </message>
    <message>
        <source>Black leaves the pawn on f5 alone, and offers a second one to open the centre.</source>
        <translation>Чёрные не трогают пешку f5 и предлагают вторую, чтобы вскрыть центр.</translation>
    </message>
    <message>
        <source>The knight goes home and shuts in the rook. White could have taken the pawn, and met the pin on his queen by blocking with the bishop.</source>
        <translation>Конь уходит домой и запирает ладью. Белые могли взять пешку, а от связки ферзя закрыться слоном.</translation>
    </message>
    <message>
        <source>The knight heads for d3, where the pawn will protect it.</source>
        <translation>Конь направляется на d3, где его защитит пешка.</translation>
    </message>
    <message>
        <source>White&apos;s f-pawn has left its post, and nothing guards this knight.</source>
        <translation>Белая пешка «f» покинула свой пост, и этого коня ничто не защищает.</translation>
    </message>
    <message>
        <source>White has won his piece back, but the queen breaks in with check.</source>
        <translation>Белые отыграли фигуру, но ферзь врывается с шахом.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook down.</source>
        <translation>Белые сдались. Они остались без ладьи.</translation>
    </message>
    <message>
        <source>During the congress Paulsen played four games at once without sight of the boards. Morphy was one of the four opponents, and played blindfold too. His plan is easy to follow: push the g-pawn, open its file, and put the rooks there.</source>
        <translation>Во время конгресса Паульсен играл четыре партии одновременно, не глядя на доски. Морфи был одним из четырёх соперников и тоже играл вслепую. Его план легко понять: двинуть пешку «g», вскрыть её линию и поставить туда ладьи.</translation>
    </message>
    <message>
        <source>The exchange of bishops leaves White with two isolated pawns on the e-file.</source>
        <translation>После размена слонов у белых остаются две изолированные пешки на линии «e».</translation>
    </message>
    <message>
        <source>A fine square for the knight, since no white pawn can drive it away.</source>
        <translation>Прекрасное поле для коня: ни одна белая пешка его не прогонит.</translation>
    </message>
    <message>
        <source>The king has made room for a rook behind the pawn. White&apos;s pawn on h3 gives it something to strike at.</source>
        <translation>Король освободил ладье место позади пешки. Белая пешка h3 служит зацепкой.</translation>
    </message>
    <message>
        <source>The file is open. Only the bishop stands between the rook and g2.</source>
        <translation>Линия открыта. Между ладьёй и g2 стоит только слон.</translation>
    </message>
    <message>
        <source>The bishop steps off the file, and attacks the queen as it goes.</source>
        <translation>Слон уходит с линии и заодно нападает на ферзя.</translation>
    </message>
    <message>
        <source>The queen had to go back. Now Black mates in five, by 23... Rxg2+ 24. Kxg2 Rg8+ 25. Kf3 Qh5+ 26. Kf2 Qh2+ 27. Kf3 Bg4#.</source>
        <translation>Ферзю нужно было вернуться. Теперь чёрные дают мат в пять ходов: 23... Лxg2+ 24. Крxg2 Лg8+ 25. Крf3 Фh5+ 26. Крf2 Фh2+ 27. Крf3 Сg4#.</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein of New York was Morphy&apos;s opponent in the semi-final. In their first game he puts off castling one move too long. Look out for a retreat of the black queen, since strong backward moves are hard to see.</source>
        <translation>Теодор Лихтенгейн из Нью-Йорка был соперником Морфи в полуфинале. В первой партии он на один ход опаздывает с рокировкой. Обратите внимание на отступление чёрного ферзя: сильные ходы назад трудно увидеть.</translation>
    </message>
    <message>
        <source>Black answers an attack on his knight with an attack on the bishop, and opens lines for his pieces.</source>
        <translation>На нападение на коня чёрные отвечают нападением на слона и открывают линии своим фигурам.</translation>
    </message>
    <message>
        <source>There is no need to recapture at once. The queen threatens mate on f2, and the bishop will not run away.</source>
        <translation>Сразу брать в ответ незачем. Ферзь грозит матом на f2, а слон не убежит.</translation>
    </message>
    <message>
        <source>This was the moment to castle.</source>
        <translation>Сейчас следовало рокировать.</translation>
    </message>
    <message>
        <source>The bishop comes forward with an attack on the queen.</source>
        <translation>Слон выходит вперёд с нападением на ферзя.</translation>
    </message>
    <message>
        <source>White attacks the bishop on c5, and hopes to take the pawn behind it with check.</source>
        <translation>Белые нападают на слона c5 и надеются взять пешку за ним с шахом.</translation>
    </message>
    <message>
        <source>Back on her own square, the queen threatens mate on d1.</source>
        <translation>Вернувшись на своё поле, ферзь грозит матом на d1.</translation>
    </message>
    <message>
        <source>Now mate is forced. Checking first would have made the game last longer.</source>
        <translation>Теперь мат неизбежен. Предварительный шах затянул бы партию.</translation>
    </message>
    <message>
        <source>Black threatens mate, and can let the rook go.</source>
        <translation>Чёрные грозят матом и могут отдать ладью.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook ahead, but his checks will soon run out.</source>
        <translation>Белые сдались. У них лишняя ладья, но шахи скоро кончатся.</translation>
    </message>
    <message>
        <source>With this eighth game Morphy won the final, by five games to one with two drawn. There is no attack on the king here. He wins a pawn, then the exchange, and then marches his pawns up the board.</source>
        <translation>Этой восьмой партией Морфи выиграл финал со счётом 5:1 при двух ничьих. Атаки на короля здесь нет. Он выигрывает пешку, затем качество, а потом ведёт пешки вперёд.</translation>
    </message>
    <message>
        <source>The knight on c3 is pinned, so this leaves e4 without a guard.</source>
        <translation>Конь c3 связан, поэтому пешка e4 остаётся без защиты.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop and the pawn, and wins the pawn.</source>
        <translation>Ферзь нападает на слона и пешку и выигрывает пешку.</translation>
    </message>
    <message>
        <source>The exchange of queens brings the knight to c3. White should simply have moved his bishop.</source>
        <translation>Размен ферзей приводит коня на c3. Белым следовало просто отойти слоном.</translation>
    </message>
    <message>
        <source>A fork of king and rook.</source>
        <translation>Вилка королю и ладье.</translation>
    </message>
    <message>
        <source>Black has four pawns against two on this side of the board, and sets them moving.</source>
        <translation>На этом фланге у чёрных четыре пешки против двух, и они приходят в движение.</translation>
    </message>
    <message>
        <source>Black has three passed pawns, and White has none.</source>
        <translation>У чёрных три проходные пешки, у белых ни одной.</translation>
    </message>
    <message>
        <source>The simple way to win when ahead is to offer exchanges.</source>
        <translation>Простой способ выиграть при перевесе — предлагать размены.</translation>
    </message>
    <message>
        <source>White resigned. If the rook takes the pawn, the bishop on b1 falls with check.</source>
        <translation>Белые сдались. Если ладья возьмёт пешку, слон b1 падёт с шахом.</translation>
    </message>
    <message>
        <source>Thomas Barnes won more games from Morphy than anyone else did, though he lost far more than he won. In this one he takes a rook in the corner. While his knight is away, the black pieces close in on his king.</source>
        <translation>Томас Барнс выиграл у Морфи больше партий, чем кто-либо другой, хотя проиграл гораздо больше. Здесь он берёт ладью в углу. Пока его конь в отлучке, чёрные фигуры окружают его короля.</translation>
    </message>
    <message>
        <source>The fork is tempting, but taking the pawn on e4 was stronger.</source>
        <translation>Вилка соблазнительна, но сильнее было взять пешку e4.</translation>
    </message>
    <message>
        <source>The queen escapes with a threat of mate.</source>
        <translation>Ферзь уходит с угрозой мата.</translation>
    </message>
    <message>
        <source>Morphy keeps the game wild, at some risk. Taking on e6 was sounder.</source>
        <translation>Морфи не без риска сохраняет остроту. Надёжнее было взять на e6.</translation>
    </message>
    <message>
        <source>White takes the rook, and loses his bishop and his advantage. He should have brought out another piece.</source>
        <translation>Белые берут ладью и теряют слона вместе с перевесом. Следовало вывести ещё одну фигуру.</translation>
    </message>
    <message>
        <source>This opens the second rank for the black queen.</source>
        <translation>Это открывает чёрному ферзю вторую горизонталь.</translation>
    </message>
    <message>
        <source>The bishop draws White&apos;s bishop away from d3.</source>
        <translation>Слон отвлекает белого слона от d3.</translation>
    </message>
    <message>
        <source>White must give up his queen, for taking with the pawn allows mate.</source>
        <translation>Белые вынуждены отдать ферзя: взятие пешкой допускает мат.</translation>
    </message>
    <message>
        <source>If the rook takes the queen, Black checks on e1 and the pawn on d2 decides.</source>
        <translation>Если ладья возьмёт ферзя, чёрные дадут шах на e1, и решит пешка d2.</translation>
    </message>
    <message>
        <source>White resigned. He is a queen down.</source>
        <translation>Белые сдались. Они остались без ферзя.</translation>
    </message>
    <message>
        <source>At Birmingham Morphy played eight games at once without sight of the boards. He won six, drew one and lost one. Here his opponent takes a centre pawn before castling, and learns what an open e-file can do.</source>
        <translation>В Бирмингеме Морфи играл восемь партий одновременно, не глядя на доски. Шесть он выиграл, одну свёл вничью и одну проиграл. Здесь соперник берёт центральную пешку до рокировки и узнаёт, на что способна открытая линия «e».</translation>
    </message>
    <message>
        <source>White can no longer castle, but he has the centre and an open file for his rook.</source>
        <translation>Белые больше не могут рокировать, зато у них центр и открытая линия для ладьи.</translation>
    </message>
    <message>
        <source>Black opens the file on which his king and queen both stand. He should have developed.</source>
        <translation>Чёрные вскрывают линию, на которой стоят их король и ферзь. Следовало развиваться.</translation>
    </message>
    <message>
        <source>The bishop leaves the back rank with check, so that the rook can reach e1.</source>
        <translation>Слон уходит с первой горизонтали с шахом, чтобы ладья попала на e1.</translation>
    </message>
    <message>
        <source>The check drives the king to g8, where he shuts in his own rook.</source>
        <translation>Шах загоняет короля на g8, где он запирает свою ладью.</translation>
    </message>
    <message>
        <source>White threatens a deadly check on g5.</source>
        <translation>Белые грозят смертельным шахом на g5.</translation>
    </message>
    <message>
        <source>Black resigned. His queen is attacked, and she is all that stands in the way of mate on e8.</source>
        <translation>Чёрные сдались. Их ферзь атакован, а только он и мешает мату на e8.</translation>
    </message>
    <message>
        <source>Daniel Harrwitz, the professional of the Café de la Régence, won the first two games of his match with Morphy. He did not win another, and gave up the match after eight. This is the fourth, a lesson in using a square that no enemy pawn can attack.</source>
        <translation>Даниэль Гарвиц, профессионал из кафе «Режанс», выиграл две первые партии матча с Морфи. Больше он не выиграл ни одной и после восьмой сдал матч. Перед вами четвёртая — урок использования поля, недоступного чужим пешкам.</translation>
    </message>
    <message>
        <source>By pinning the knight, White keeps his queen in the centre.</source>
        <translation>Связав коня, белые сохраняют ферзя в центре.</translation>
    </message>
    <message>
        <source>The pawn gains a move on the bishop, but can never again guard f5.</source>
        <translation>Пешка выигрывает темп на слоне, но уже никогда не прикроет f5.</translation>
    </message>
    <message>
        <source>The knight settles on the weak square, and stays for sixteen moves.</source>
        <translation>Конь утверждается на слабом поле и простоит там шестнадцать ходов.</translation>
    </message>
    <message>
        <source>White opens a file for his rooks.</source>
        <translation>Белые вскрывают линию для ладей.</translation>
    </message>
    <message>
        <source>Black attacks the knight, which simply takes a pawn.</source>
        <translation>Чёрные нападают на коня, а тот просто берёт пешку.</translation>
    </message>
    <message>
        <source>The pawn tempts the rook off the seventh rank, where it guards the bishop.</source>
        <translation>Пешка отвлекает ладью с седьмой горизонтали, где та защищает слона.</translation>
    </message>
    <message>
        <source>The rook clears the way for the queen.</source>
        <translation>Ладья освобождает дорогу ферзю.</translation>
    </message>
    <message>
        <source>Taking the knight would leave the rook on g6 without a guard.</source>
        <translation>Взятие коня оставило бы ладью g6 без защиты.</translation>
    </message>
    <message>
        <source>Black resigned. The knight attacks the queen, who is needed to guard the rook on g6.</source>
        <translation>Чёрные сдались. Конь нападает на ферзя, который должен защищать ладью g6.</translation>
    </message>
    <message>
        <source>At the Café de la Régence Morphy again played eight games at once without sight of the boards. It took ten hours, and he won six and drew two. This game shows how a rook can join an attack by way of the third rank.</source>
        <translation>В кафе «Режанс» Морфи снова играл восемь партий одновременно, не глядя на доски. Это заняло десять часов: шесть побед и две ничьи. Эта партия показывает, как ладья подключается к атаке по третьей горизонтали.</translation>
    </message>
    <message>
        <source>The pawn drives off the bishop, but no longer guards e6.</source>
        <translation>Пешка прогоняет слона, но больше не прикрывает e6.</translation>
    </message>
    <message>
        <source>The pawn secures the square for the knight.</source>
        <translation>Пешка закрепляет поле за конём.</translation>
    </message>
    <message>
        <source>From here the knight cuts the black army in two.</source>
        <translation>Отсюда конь рассекает чёрную армию надвое.</translation>
    </message>
    <message>
        <source>The rook climbs in front of its pawns, on its way to the h-file.</source>
        <translation>Ладья выходит перед своими пешками, держа путь на линию «h».</translation>
    </message>
    <message>
        <source>Too slow, and the bishop will be a target here.</source>
        <translation>Слишком медленно, к тому же слон станет здесь мишенью.</translation>
    </message>
    <message>
        <source>White threatens to give up the rook on h7 and mate with the queen on h5.</source>
        <translation>Белые грозят отдать ладью на h7 и дать мат ферзём на h5.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and also threatens a sacrifice on h6. Black cannot meet both threats.</source>
        <translation>Ферзь нападает на слона и вдобавок грозит жертвой на h6. Обе угрозы чёрным не отразить.</translation>
    </message>
    <message>
        <source>One rook draws the king out.</source>
        <translation>Одна ладья выманивает короля.</translation>
    </message>
    <message>
        <source>The other follows the same road, and threatens mate on h3.</source>
        <translation>Другая идёт тем же путём и грозит матом на h3.</translation>
    </message>
    <message>
        <source>Black resigned. He is mated in two more moves.</source>
        <translation>Чёрные сдались. Через два хода мат.</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant had played Staunton for the honour of France in 1843. Here he consults with a partner against Morphy. One small pawn move in front of the king gives Black a target, and all his pieces turn towards it.</source>
        <translation>В 1843 году Пьер Сент-Аман защищал честь Франции в матче со Стаунтоном. Здесь он играет против Морфи, советуясь с партнёром. Один маленький ход пешкой перед королём даёт чёрным мишень, и все их фигуры поворачиваются к ней.</translation>
    </message>
    <message>
        <source>The usual way to break up two centre pawns. White is left with an isolated pawn on d4.</source>
        <translation>Обычный способ разбить пару центральных пешек. У белых остаётся изолированная пешка d4.</translation>
    </message>
    <message>
        <source>This keeps the bishop from g4, but the pawn itself can now be attacked.</source>
        <translation>Это не пускает слона на g4, но теперь можно атаковать саму пешку.</translation>
    </message>
    <message>
        <source>The king guards h3, but the pawn on d4 is lost.</source>
        <translation>Король защищает h3, но пешка d4 потеряна.</translation>
    </message>
    <message>
        <source>Queen, knight and bishop all bear on h3.</source>
        <translation>Ферзь, конь и слон нацелены на h3.</translation>
    </message>
    <message>
        <source>The first blow tears open the king&apos;s shelter.</source>
        <translation>Первый удар разрушает укрытие короля.</translation>
    </message>
    <message>
        <source>The second attacks the queen and threatens mate on h3. White must give up the queen.</source>
        <translation>Второй нападает на ферзя и грозит матом на h3. Белые вынуждены отдать ферзя.</translation>
    </message>
    <message>
        <source>A fork picks up the bishop as well.</source>
        <translation>Вилка выигрывает ещё и слона.</translation>
    </message>
    <message>
        <source>White resigned. A rook and a knight are not enough for the queen and two pawns.</source>
        <translation>Белые сдались. Ладьи и коня мало за ферзя и две пешки.</translation>
    </message>
    <message>
        <source>Morphy lost the first game of his match with Anderssen and drew the second. Then he won five in a row, and this is the last of them. It shows that an attack can go on after the queens have left the board.</source>
        <translation>Первую партию матча с Андерсеном Морфи проиграл, вторую свёл вничью. Затем он выиграл пять подряд, и это последняя из них. Она показывает, что атака возможна и после размена ферзей.</translation>
    </message>
    <message>
        <source>In the Scandinavian Defence the black queen comes out early, and White gains time by attacking her.</source>
        <translation>В скандинавской защите чёрный ферзь выходит рано, и белые выигрывают темпы, нападая на него.</translation>
    </message>
    <message>
        <source>White offers a pawn to get his pieces out faster.</source>
        <translation>Белые предлагают пешку, чтобы быстрее вывести фигуры.</translation>
    </message>
    <message>
        <source>White has his pawn back, and the game is level.</source>
        <translation>Белые отыграли пешку, и позиция равна.</translation>
    </message>
    <message>
        <source>The bishop guards b7, but shuts in the rook on a8. It was better to question the knight.</source>
        <translation>Слон защищает b7, но запирает ладью a8. Лучше было потревожить коня.</translation>
    </message>
    <message>
        <source>White offers to exchange queens, because his rook will recapture on the seventh rank.</source>
        <translation>Белые предлагают размен ферзей, потому что их ладья возьмёт в ответ на седьмой горизонтали.</translation>
    </message>
    <message>
        <source>The knight attacks the rook, but it was the guard of h7.</source>
        <translation>Конь нападает на ладью, но он защищал h7.</translation>
    </message>
    <message>
        <source>White takes one pawn with check, and the next with the rook that was attacked.</source>
        <translation>Одну пешку белые берут с шахом, а другую — той ладьёй, что была под ударом.</translation>
    </message>
    <message>
        <source>Black resigned. The bishop attacks one rook, and the knight threatens to fork the king and the other.</source>
        <translation>Чёрные сдались. Слон нападает на одну ладью, а конь грозит вилкой королю и другой.</translation>
    </message>
    <message>
        <source>In a smothered mate, a knight checks a king who is walled in by his own men. The pattern is usually seen beside a king that has castled short. Here Morphy chases the king to b8 and builds it there.</source>
        <translation>При спёртом мате конь даёт шах королю, замурованному своими же фигурами. Обычно это случается после короткой рокировки. Здесь Морфи загоняет короля на b8 и строит мат там.</translation>
    </message>
    <message>
        <source>White gives up a bishop for a moment, to draw the queen to d5.</source>
        <translation>Белые на время отдают слона, чтобы завлечь ферзя на d5.</translation>
    </message>
    <message>
        <source>Neither capture works. Black&apos;s knight is pinned to his king, and his pawn to his queen.</source>
        <translation>Ни одно взятие не проходит. Чёрные конь и пешка связаны: за конём король, за пешкой ферзь.</translation>
    </message>
    <message>
        <source>Black attacks the rook when he should have castled.</source>
        <translation>Чёрные нападают на ладью, когда следовало рокировать.</translation>
    </message>
    <message>
        <source>Bold, but taking with the knight first was stronger.</source>
        <translation>Смело, но сильнее было сначала взять конём.</translation>
    </message>
    <message>
        <source>The knight clears g5 for the bishop. Against the best defence, this only draws.</source>
        <translation>Конь освобождает слону поле g5. При лучшей защите это даёт лишь ничью.</translation>
    </message>
    <message>
        <source>The king steps on to the queen&apos;s diagonal. On e8 he would have survived.</source>
        <translation>Король встаёт на диагональ ферзя. На e8 он бы уцелел.</translation>
    </message>
    <message>
        <source>Each time the knight leaves the diagonal, the queen gives check.</source>
        <translation>Каждый раз, когда конь уходит с диагонали, ферзь даёт шах.</translation>
    </message>
    <message>
        <source>Double check, so neither pawn may take the knight.</source>
        <translation>Шах двойной, поэтому ни одна пешка не может взять коня.</translation>
    </message>
    <message>
        <source>The queen forces the rook to fill the last free square.</source>
        <translation>Ферзь заставляет ладью занять последнее свободное поле.</translation>
    </message>
    <message>
        <source>The king is smothered.</source>
        <translation>Спёртый мат.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight. With the centre closed, he leaves his king at home and sends his pawns against the castled king. Black has time to strike back, but spends it on retreating.</source>
        <translation>Морфи даёт вперёд ферзевого коня. При закрытом центре он оставляет короля дома и бросает пешки на рокировавшего короля. У чёрных есть время на контрудар, но они тратят его на отступления.</translation>
    </message>
    <message>
        <source>White keeps the centre shut, so that he can attack on the wing in peace.</source>
        <translation>Белые держат центр закрытым, чтобы спокойно атаковать на фланге.</translation>
    </message>
    <message>
        <source>The best answer to an attack on the wing is a blow in the centre.</source>
        <translation>Лучший ответ на фланговую атаку — удар в центре.</translation>
    </message>
    <message>
        <source>This opens the bishop&apos;s diagonal all the way to g8. With play on the other wing Black would still stand better.</source>
        <translation>Это открывает слону диагональ до самого g8. Играя на другом фланге, чёрные по-прежнему стояли бы лучше.</translation>
    </message>
    <message>
        <source>White threatens to push the pawn to g6, and mate is already forced.</source>
        <translation>Белые грозят продвинуть пешку на g6, и мат уже неизбежен.</translation>
    </message>
    <message>
        <source>The pawn supports a mate on h7, and takes f7 from the king.</source>
        <translation>Пешка поддерживает мат на h7 и отнимает у короля поле f7.</translation>
    </message>
    <message>
        <source>Black resigned. If he takes the bishop, he is mated by 16... gxh6 17. Qxh6+ Kg8 18. Qh7#.</source>
        <translation>Чёрные сдались. Если взять слона, следует мат: 16... gxh6 17. Фxh6+ Крg8 18. Фh7#.</translation>
    </message>
    <message>
        <source>Back in New York after his European tour, Morphy gave Frederick Perrin the odds of a knight in four games, and won three. Here Black is winning until his sixteenth move. Then he takes one piece too many.</source>
        <translation>Вернувшись из Европы в Нью-Йорк, Морфи сыграл с Фредериком Перрином четыре партии, давая вперёд коня, и выиграл три. Здесь чёрные стоят на выигрыш до шестнадцатого хода. А потом берут на одну фигуру больше, чем следовало.</translation>
    </message>
    <message>
        <source>The giver of odds needs open lines, and the f-file leads to the king.</source>
        <translation>Дающему фору нужны открытые линии, а линия «f» ведёт к королю.</translation>
    </message>
    <message>
        <source>A second piece goes, so that Black can never castle.</source>
        <translation>Отдана вторая фигура, чтобы чёрные уже не рокировали.</translation>
    </message>
    <message>
        <source>Black could have given back a piece and ended the attack.</source>
        <translation>Чёрные могли вернуть фигуру и погасить атаку.</translation>
    </message>
    <message>
        <source>The bishop pins the knight.</source>
        <translation>Слон связывает коня.</translation>
    </message>
    <message>
        <source>A trap. White leaves the bishop to be taken, and brings up his last piece.</source>
        <translation>Ловушка. Белые оставляют слона под боем и подводят последнюю фигуру.</translation>
    </message>
    <message>
        <source>The bishop was bait. Black had to bring a piece back to shield his king.</source>
        <translation>Слон был приманкой. Чёрным нужно было вернуть фигуру для защиты короля.</translation>
    </message>
    <message>
        <source>The queen draws the rook to f8, where White&apos;s own rook can take it.</source>
        <translation>Ферзь завлекает ладью на f8, где её возьмёт белая ладья.</translation>
    </message>
    <message>
        <source>Mate. The bishop cannot come between, because it is pinned.</source>
        <translation>Мат. Слон не может закрыть короля, потому что связан.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight, and shows that one knight is enough. The finish is worth learning by heart: a check, a double check, a queen sacrifice and mate.</source>
        <translation>Морфи даёт вперёд ферзевого коня и показывает, что хватит и одного. Финал стоит выучить наизусть: шах, двойной шах, жертва ферзя и мат.</translation>
    </message>
    <message>
        <source>White gives up a good bishop to make the king recapture.</source>
        <translation>Белые отдают хорошего слона, чтобы заставить короля взять в ответ.</translation>
    </message>
    <message>
        <source>The knight takes a pawn, attacks the queen and prepares to take another.</source>
        <translation>Конь берёт пешку, нападает на ферзя и готовится взять ещё одну.</translation>
    </message>
    <message>
        <source>The king shuts in his rook, and stays on a diagonal that the white queen can reach. On e8 he would have kept the advantage.</source>
        <translation>Король запирает свою ладью и остаётся на диагонали, доступной белому ферзю. На e8 он сохранил бы перевес.</translation>
    </message>
    <message>
        <source>The pawns chase the black queen until she lets go of e7.</source>
        <translation>Пешки гонят чёрного ферзя, пока он не оставит e7.</translation>
    </message>
    <message>
        <source>Now mate is forced. To avoid it, Black had to give up his queen.</source>
        <translation>Теперь мат неизбежен. Чтобы спастись от него, чёрным нужно было отдать ферзя.</translation>
    </message>
    <message>
        <source>The knight protects the queen, so the rook must take her.</source>
        <translation>Ферзя защищает конь, поэтому брать должна ладья.</translation>
    </message>
    <message>
        <source>Two rooks and three pawns smother their king.</source>
        <translation>Две ладьи и три пешки душат своего короля.</translation>
    </message>
    <message>
        <source>Gioachino Greco of Calabria wrote out collections of games for his patrons. They name no players, and are among the earliest complete games that we have. This one warns against opening the short diagonal to your own king.</source>
        <translation>Калабриец Джоакино Греко составлял сборники партий для своих покровителей. Игроки в них не названы; это одни из самых ранних полных партий, дошедших до нас. Эта предостерегает: не открывайте короткую диагональ к своему королю.</translation>
    </message>
    <message>
        <source>Black offers a pawn to open the way to the rook on h1. He opens a way to his own king too.</source>
        <translation>Чёрные предлагают пешку, чтобы открыть путь к ладье h1. Но открывают путь и к своему королю.</translation>
    </message>
    <message>
        <source>White lets the rook go.</source>
        <translation>Белые отдают ладью.</translation>
    </message>
    <message>
        <source>Black attacks the queen, but his king needed a square to run to.</source>
        <translation>Чёрные нападают на ферзя, но их королю нужно было поле для бегства.</translation>
    </message>
    <message>
        <source>The pawn uncovers check, and clears g6 for the bishop.</source>
        <translation>Пешка вскрывает шах и освобождает слону поле g6.</translation>
    </message>
    <message>
        <source>One bishop is enough, for the king&apos;s own men take all his other squares.</source>
        <translation>Хватает одного слона: все прочие поля у короля отняли его же фигуры.</translation>
    </message>
    <message>
        <source>This game from Greco&apos;s collections shows the smothered mate, in which a knight checks a king who is walled in by his own men.</source>
        <translation>Эта партия из сборников Греко показывает спёртый мат: конь даёт шах королю, замурованному своими же фигурами.</translation>
    </message>
    <message>
        <source>The rook leaves f2 to the care of the king alone.</source>
        <translation>Ладья оставляет f2 на попечение одного короля.</translation>
    </message>
    <message>
        <source>The natural recapture overlooks a combination.</source>
        <translation>Естественное взятие — просмотр комбинации.</translation>
    </message>
    <message>
        <source>The knight draws away the guard of h4 and h2.</source>
        <translation>Конь отвлекает защитника полей h4 и h2.</translation>
    </message>
    <message>
        <source>The queen and the knight attack two pawns at once.</source>
        <translation>Ферзь и конь нападают сразу на две пешки.</translation>
    </message>
    <message>
        <source>White guards h2, but f2 matters more, and he has opened the bishop&apos;s diagonal.</source>
        <translation>Белые защищают h2, но f2 важнее, к тому же они открыли диагональ слону.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her. Whichever piece does will block his last square.</source>
        <translation>Ферзя защищает слон, поэтому король не может его взять. А любая фигура, взяв ферзя, займёт последнее поле короля.</translation>
    </message>
    <message>
        <source>Philidor, a composer of operas, wrote that pawns are the soul of chess. This is the first model game in his book of 1749. Both sides miss chances, but the plan is worth learning: keep the pawns together, put the pieces behind them, and advance.</source>
        <translation>Филидор, оперный композитор, писал, что пешки — душа шахмат. Это первая образцовая партия из его книги 1749 года. Обе стороны упускают шансы, но план стоит усвоить: держите пешки вместе, ставьте фигуры позади них и наступайте.</translation>
    </message>
    <message>
        <source>One pawn prepares the way for another.</source>
        <translation>Одна пешка прокладывает путь другой.</translation>
    </message>
    <message>
        <source>Black leaves White with two pawns abreast in the centre. A check was more testing.</source>
        <translation>Чёрные оставляют белым две пешки рядом в центре. Принципиальнее был шах.</translation>
    </message>
    <message>
        <source>Philidor&apos;s rule is to hold such a pair still until one of them is attacked, and then to push it past.</source>
        <translation>Правило Филидора: не двигать такую пару, пока на одну из пешек не нападут, а тогда провести её мимо.</translation>
    </message>
    <message>
        <source>The passed pawn has a neighbour to guard it. White has four pawns against two on this side.</source>
        <translation>Проходную защищает соседка. На этом фланге у белых четыре пешки против двух.</translation>
    </message>
    <message>
        <source>True to the plan, though planting the knight on d6 was stronger.</source>
        <translation>По плану, хотя сильнее было водрузить коня на d6.</translation>
    </message>
    <message>
        <source>White gives a rook for the knight and a pawn. There was no need to.</source>
        <translation>Белые отдают ладью за коня и пешку. В этом не было нужды.</translation>
    </message>
    <message>
        <source>Two connected passed pawns, far advanced, make up for the exchange.</source>
        <translation>Две далеко продвинутые связанные проходные возмещают качество.</translation>
    </message>
    <message>
        <source>The knight lets the e-pawn go. The rook had to come back.</source>
        <translation>Конь отпускает пешку «e». Нужно было вернуть ладью.</translation>
    </message>
    <message>
        <source>The king cannot take either pawn, for both are protected.</source>
        <translation>Король не может взять ни одну из пешек: обе защищены.</translation>
    </message>
    <message>
        <source>The bishop guards f7, so that the e-pawn can go on, and White wins.</source>
        <translation>Слон защищает f7, пешка «e» идёт дальше, и белые выигрывают.</translation>
    </message>
    <message>
        <source>Most of the games that survive from Philidor&apos;s own play were at odds or blindfold. Here he gives the queen&apos;s rook. His opponent goes collecting pawns with the queen, and forgets to castle.</source>
        <translation>Большинство сохранившихся партий самого Филидора сыграно с форой или вслепую. Здесь он даёт вперёд ферзевую ладью. Соперник отправляется ферзём за пешками и забывает рокировать.</translation>
    </message>
    <message>
        <source>The king steps aside, and leaves e1 free for the rook.</source>
        <translation>Король отходит и освобождает ладье поле e1.</translation>
    </message>
    <message>
        <source>The only rook takes the open file, facing queen, bishop and king.</source>
        <translation>Единственная ладья занимает открытую линию напротив ферзя, слона и короля.</translation>
    </message>
    <message>
        <source>One pawn too many. After castling, Black would still be winning.</source>
        <translation>Эта пешка уже лишняя. После рокировки чёрные по-прежнему выигрывали.</translation>
    </message>
    <message>
        <source>The last good moment to castle has gone by.</source>
        <translation>Последний удобный момент для рокировки упущен.</translation>
    </message>
    <message>
        <source>White lures the black bishop to c6, where the queen will take it with check.</source>
        <translation>Белые завлекают чёрного слона на c6, где ферзь возьмёт его с шахом.</translation>
    </message>
    <message>
        <source>The rook removes the guard of the dark squares.</source>
        <translation>Ладья устраняет защитника чёрных полей.</translation>
    </message>
    <message>
        <source>Taking it allows a forced mate, but Black was lost in any case.</source>
        <translation>Взятие ведёт к форсированному мату, но чёрные проигрывали в любом случае.</translation>
    </message>
    <message>
        <source>Queen and bishop mate, and neither black rook has moved.</source>
        <translation>Ферзь и слон дают мат, а чёрные ладьи так и не сделали ни хода.</translation>
    </message>
    <message>
        <source>In 1834 La Bourdonnais and McDonnell played a long series of matches at the Westminster Chess Club. In the fiftieth game McDonnell gives his queen for two minor pieces, with no mate in sight. He counts on his pieces having better squares.</source>
        <translation>В 1834 году Лабурдонне и Мак-Доннелл сыграли длинную серию матчей в Вестминстерском шахматном клубе. В пятидесятой партии Мак-Доннелл отдаёт ферзя за две лёгкие фигуры, хотя мата не видно. Он рассчитывает, что его фигуры встанут лучше.</translation>
    </message>
    <message>
        <source>If the king takes the bishop, a check on c5 wins the piece back.</source>
        <translation>Если король возьмёт слона, шах на c5 отыграет фигуру.</translation>
    </message>
    <message>
        <source>White should have taken it all the same.</source>
        <translation>И всё же белым следовало его взять.</translation>
    </message>
    <message>
        <source>The knight was pinned to the queen, and moves all the same. It is going to e3.</source>
        <translation>Конь был связан, за ним ферзь, — и всё-таки он ходит. Его цель — e3.</translation>
    </message>
    <message>
        <source>Black has two pieces and two pawns for the queen. The knight stands in the heart of White&apos;s camp, and no pawn can drive it out.</source>
        <translation>У чёрных за ферзя две фигуры и две пешки. Конь стоит в сердце белого лагеря, и ни одна пешка его не прогонит.</translation>
    </message>
    <message>
        <source>The bishop pins the rook, and Black is in no hurry to take it.</source>
        <translation>Слон связывает ладью, и чёрные не спешат её брать.</translation>
    </message>
    <message>
        <source>The knight forks the king and both rooks.</source>
        <translation>Конь даёт вилку королю и обеим ладьям.</translation>
    </message>
    <message>
        <source>Now Black has a rook and two minor pieces for the queen, and turns on the king.</source>
        <translation>Теперь у чёрных за ферзя ладья и две лёгкие фигуры, и они принимаются за короля.</translation>
    </message>
    <message>
        <source>White resigned. The knight is coming to g2, and mate is forced.</source>
        <translation>Белые сдались. Конь идёт на g2, и мат неизбежен.</translation>
    </message>
    <message>
        <source>This is the sixty-second game between McDonnell and La Bourdonnais. The Frenchman builds a centre of pawns, gives up the exchange to keep it rolling, and ends with a position that has to be seen to be believed.</source>
        <translation>Это шестьдесят вторая партия между Мак-Доннеллом и Лабурдонне. Француз строит пешечный центр, отдаёт качество, чтобы тот катился дальше, и приходит к позиции, в которую не поверишь, пока не увидишь.</translation>
    </message>
    <message>
        <source>The exchange brings a black pawn towards the centre, where it will support d5.</source>
        <translation>Размен подводит чёрную пешку к центру, где она поддержит d5.</translation>
    </message>
    <message>
        <source>Now the d-pawn is passed and protected.</source>
        <translation>Теперь пешка «d» — защищённая проходная.</translation>
    </message>
    <message>
        <source>The third pawn joins in.</source>
        <translation>Подключается третья пешка.</translation>
    </message>
    <message>
        <source>The bishop skewers queen and rook.</source>
        <translation>Слон наносит линейный удар по ферзю и ладье.</translation>
    </message>
    <message>
        <source>Black takes the knight rather than the bishop, for the sake of his pawns.</source>
        <translation>Ради своих пешек чёрные берут коня, а не слона.</translation>
    </message>
    <message>
        <source>Blocking with the rook would have held the game.</source>
        <translation>Закрывшись ладьёй, можно было удержать партию.</translation>
    </message>
    <message>
        <source>The queen cannot be taken, for the pawn would recapture and become another.</source>
        <translation>Ферзя брать нельзя: пешка возьмёт в ответ и станет новым.</translation>
    </message>
    <message>
        <source>The queen gives herself up so that the third pawn can advance.</source>
        <translation>Ферзь жертвует собой, чтобы могла пойти третья пешка.</translation>
    </message>
    <message>
        <source>White resigned. His queen and rook cannot stop three pawns.</source>
        <translation>Белые сдались. Ферзю и ладье не остановить три пешки.</translation>
    </message>
    <message>
        <source>Howard Staunton beat Saint-Amant in Paris in 1843 by eleven games to six, with four drawn. The thirteenth game went to the Frenchman. It shows how a quiet position can burst open when a blocked pawn is set free.</source>
        <translation>В 1843 году в Париже Говард Стаунтон победил Сент-Амана со счётом 11:6 при четырёх ничьих. Тринадцатую партию выиграл француз. Она показывает, как взрывается спокойная позиция, когда блокированная пешка получает свободу.</translation>
    </message>
    <message>
        <source>The position is almost symmetrical. Each bishop on the long diagonal is shut in by its own pawn.</source>
        <translation>Позиция почти симметрична. Каждый слон на большой диагонали заперт своей пешкой.</translation>
    </message>
    <message>
        <source>White doubles his rooks on the open file.</source>
        <translation>Белые сдваивают ладьи на открытой линии.</translation>
    </message>
    <message>
        <source>The bishop pins the knight to the queen.</source>
        <translation>Слон связывает коня, за которым стоит ферзь.</translation>
    </message>
    <message>
        <source>After the exchange on e4, nothing will block White&apos;s d-pawn.</source>
        <translation>После размена на e4 белую пешку «d» ничто не будет блокировать.</translation>
    </message>
    <message>
        <source>The pawn attacks the pinned knight, and wakes the bishop behind it.</source>
        <translation>Пешка нападает на связанного коня и будит слона позади себя.</translation>
    </message>
    <message>
        <source>If the pawn takes the rook, the bishop recaptures and forks king and queen.</source>
        <translation>Если пешка возьмёт ладью, слон возьмёт в ответ с вилкой королю и ферзю.</translation>
    </message>
    <message>
        <source>The bishop attacks the queen, and offers itself to break up the king&apos;s shelter.</source>
        <translation>Слон нападает на ферзя и жертвует собой, чтобы разрушить укрытие короля.</translation>
    </message>
    <message>
        <source>Black cannot take the rook, because the white queen would come to h6 and mate.</source>
        <translation>Брать ладью нельзя: белый ферзь придёт на h6 и даст мат.</translation>
    </message>
    <message>
        <source>Black resigned. He has only a rook for the queen.</source>
        <translation>Чёрные сдались. За ферзя у них только ладья.</translation>
    </message>
    <message>
        <source>Anderssen taught mathematics in Breslau, and this game of his was in print by 1863. He lets a rook go in the opening, and gets every other piece into play. White&apos;s extra rook never leaves its corner.</source>
        <translation>Андерсен преподавал математику в Бреслау; эта его партия была напечатана не позже 1863 года. В дебюте он отдаёт ладью и вводит в игру все остальные фигуры. Лишняя ладья белых так и не выходит из угла.</translation>
    </message>
    <message>
        <source>White goes after material when he should castle.</source>
        <translation>Белые гонятся за материалом, когда следовало рокировать.</translation>
    </message>
    <message>
        <source>Black leaves the rook to be taken. It costs White time, and the e-file is open.</source>
        <translation>Чёрные оставляют ладью под боем. Белым это стоит времени, а линия «e» открыта.</translation>
    </message>
    <message>
        <source>The king makes way for the rook.</source>
        <translation>Король уступает дорогу ладье.</translation>
    </message>
    <message>
        <source>If the pawn takes the bishop, the queen checks on b6 and mates.</source>
        <translation>Если пешка возьмёт слона, ферзь даст шах на b6, а затем мат.</translation>
    </message>
    <message>
        <source>White means to shut out the queen with his knight, and is a move too late.</source>
        <translation>Белые хотят перекрыть ферзя конём, но опаздывают на один ход.</translation>
    </message>
    <message>
        <source>The queen draws White&apos;s queen away from d4.</source>
        <translation>Ферзь отвлекает белого ферзя от d4.</translation>
    </message>
    <message>
        <source>The rook stands on the bishop&apos;s line, ready to uncover check.</source>
        <translation>Ладья стоит на линии слона, готовая вскрыть шах.</translation>
    </message>
    <message>
        <source>The bishop mates. The queen cannot come between, because the rook pins her.</source>
        <translation>Слон даёт мат. Ферзь не может закрыть короля, потому что связан ладьёй.</translation>
    </message>
    <message>
        <source>This game from the London tournament of 1883 begins with slow manoeuvres and ends in a storm. While Black doubles his rooks on the open file, Zukertort advances in the centre. Keep an eye on the bishop on b2, which seems to have nothing to do.</source>
        <translation>Эта партия лондонского турнира 1883 года начинается неспешными манёврами, а кончается бурей. Пока чёрные сдваивают ладьи на открытой линии, Цукерторт наступает в центре. Следите за слоном b2, которому как будто нечего делать.</translation>
    </message>
    <message>
        <source>White leaves the c-file to Black, and prepares to push the e-pawn.</source>
        <translation>Белые уступают чёрным линию «c» и готовят движение пешки «e».</translation>
    </message>
    <message>
        <source>The rook can now swing along the third rank.</source>
        <translation>Теперь ладью можно перебросить по третьей горизонтали.</translation>
    </message>
    <message>
        <source>The pawn breaks open the king&apos;s shelter.</source>
        <translation>Пешка взламывает укрытие короля.</translation>
    </message>
    <message>
        <source>This is what Black played for. The rook forks queen and bishop.</source>
        <translation>На это чёрные и играли. Ладья даёт вилку ферзю и слону.</translation>
    </message>
    <message>
        <source>The bishop comes to life, with check.</source>
        <translation>Слон оживает, причём с шахом.</translation>
    </message>
    <message>
        <source>The queen offers herself to draw Black&apos;s queen away from e5. If she is taken, White mates in seven.</source>
        <translation>Ферзь жертвует собой, чтобы отвлечь чёрного ферзя от e5. Если его взять, белые дают мат в семь ходов.</translation>
    </message>
    <message>
        <source>A second offer with the same aim. If the queen takes the rook, the bishop takes on e5 with check.</source>
        <translation>Вторая жертва с той же целью. Если ферзь возьмёт ладью, слон возьмёт на e5 с шахом.</translation>
    </message>
    <message>
        <source>If the queen takes the bishop, White mates on e8.</source>
        <translation>Если ферзь возьмёт слона, белые дадут мат на e8.</translation>
    </message>
    <message>
        <source>Black resigned. He has lost his queen, and has only a few checks left.</source>
        <translation>Чёрные сдались. Ферзь потерян, и осталось лишь несколько шахов.</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz, the first world champion, kept his title against Mikhail Chigorin in Havana by ten games to eight. In the fourth game he makes his centre safe, and only then attacks. Every quiet move turns out to have a part in the finish.</source>
        <translation>Вильгельм Стейниц, первый чемпион мира, отстоял в Гаване своё звание в матче с Михаилом Чигориным со счётом 10:8. В четвёртой партии он укрепляет центр и только потом атакует. В финале пригодится каждый тихий ход.</translation>
    </message>
    <message>
        <source>The pawns on c3, d3 and e4 make a centre that is hard to disturb.</source>
        <translation>Пешки c3, d3 и e4 образуют центр, который трудно поколебать.</translation>
    </message>
    <message>
        <source>The knight takes the long road to e3. White is in no hurry to castle.</source>
        <translation>Конь идёт на e3 длинной дорогой. С рокировкой белые не спешат.</translation>
    </message>
    <message>
        <source>With the centre secure, White can open a file for the rook where it stands.</source>
        <translation>Центр надёжен, и белые могут вскрыть ладье линию прямо там, где она стоит.</translation>
    </message>
    <message>
        <source>Black has recaptured with the f-pawn, so the bishop takes the diagonal that leads to his king.</source>
        <translation>Чёрные взяли пешкой «f», и слон занимает диагональ, ведущую к их королю.</translation>
    </message>
    <message>
        <source>The queen steps back to the first rank, along which she can reach the h-file.</source>
        <translation>Ферзь отступает на первую горизонталь, по которой может попасть на линию «h».</translation>
    </message>
    <message>
        <source>Now White opens the centre, to exchange the bishop that guards the king.</source>
        <translation>Теперь белые вскрывают центр, чтобы разменять слона, охраняющего короля.</translation>
    </message>
    <message>
        <source>Black takes the rook, and is mated by force.</source>
        <translation>Чёрные берут ладью и получают форсированный мат.</translation>
    </message>
    <message>
        <source>The second rook clears the file for the queen.</source>
        <translation>Вторая ладья расчищает линию ферзю.</translation>
    </message>
    <message>
        <source>Black resigned. After 28... Kf5 comes 29. g4#.</source>
        <translation>Чёрные сдались. На 28... Крf5 следует 29. g4#.</translation>
    </message>
    <message>
        <source>Steinitz was fifty-nine, and had lost his title the year before, when this game won him the first brilliancy prize at Hastings. He keeps the black king in the centre. Then one rook gives check after check while all his pieces are under attack.</source>
        <translation>Стейницу было пятьдесят девять, и годом раньше он потерял своё звание, когда эта партия принесла ему первый приз за красоту в Гастингсе. Он задерживает чёрного короля в центре. А затем одна ладья даёт шах за шахом, хотя все его фигуры под ударом.</translation>
    </message>
    <message>
        <source>Taking on e4 is the testing move.</source>
        <translation>Принципиально взятие на e4.</translation>
    </message>
    <message>
        <source>The exchanges have had a purpose. The knight is pinned, and would be lost if Black castled.</source>
        <translation>Размены были не случайны. Конь связан и погибнет, если чёрные рокируют.</translation>
    </message>
    <message>
        <source>The king should have stepped off the file at once.</source>
        <translation>Королю следовало сразу уйти с этой линии.</translation>
    </message>
    <message>
        <source>White gives a pawn to clear d4 for his knight.</source>
        <translation>Белые отдают пешку, чтобы освободить коню поле d4.</translation>
    </message>
    <message>
        <source>The queen threatens g7, and also looks through the knight at Black&apos;s queen.</source>
        <translation>Ферзь грозит пункту g7 и к тому же смотрит сквозь коня на чёрного ферзя.</translation>
    </message>
    <message>
        <source>If the queen takes the rook, Black ends a piece down. If the king takes it, he is driven into the open.</source>
        <translation>Если ладью возьмёт ферзь, чёрные останутся без фигуры. Если король — его выгонят в открытое поле.</translation>
    </message>
    <message>
        <source>A clever reply. White cannot take the queen, because he would be mated on c1.</source>
        <translation>Остроумный ответ. Белые не могут взять ферзя из-за мата на c1.</translation>
    </message>
    <message>
        <source>White goes on checking. The queen still cannot take the rook, for she must guard c8.</source>
        <translation>Белые продолжают шаховать. Ферзь по-прежнему не может взять ладью: он должен защищать c8.</translation>
    </message>
    <message>
        <source>Bardeleben left the board and let his time run out. Steinitz then showed the finish: 25... Kg8 26. Rg7+ Kh8 27. Qh4+ Kxg7 28. Qh7+ Kf8 29. Qh8+ Ke7 30. Qg7+ Ke8 31. Qg8+ Ke7 32. Qf7+ Kd8 33. Qf8+ Qe8 34. Nf7+ Kd7 35. Qd6#.</source>
        <translation>Барделебен ушёл из-за доски и просрочил время. Тогда Стейниц показал финал: 25... Крg8 26. Лg7+ Крh8 27. Фh4+ Крxg7 28. Фh7+ Крf8 29. Фh8+ Крe7 30. Фg7+ Крe8 31. Фg8+ Крe7 32. Фf7+ Крd8 33. Фf8+ Фe8 34. Кf7+ Крd7 35. Фd6#.</translation>
    </message>
</context>
<context>
    <name>endings.pgn</name>
    <message>
        <source>Outside the square</source>
        <translation>Вне квадрата</translation>
    </message>
    <message>
        <source>Inside the square</source>
        <translation>В квадрате</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>Оппозиция</translation>
    </message>
    <message>
        <source>Holding with the opposition</source>
        <translation>Оппозиция в защите</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Ключевые поля</translation>
    </message>
    <message>
        <source>Holding against a rook&apos;s pawn</source>
        <translation>Защита против крайней пешки</translation>
    </message>
    <message>
        <source>The trebuchet</source>
        <translation>Требюше</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Обход</translation>
    </message>
    <message>
        <source>The protected passed pawn</source>
        <translation>Защищённая проходная</translation>
    </message>
    <message>
        <source>The outside passed pawn</source>
        <translation>Отдалённая проходная</translation>
    </message>
    <message>
        <source>The breakthrough</source>
        <translation>Прорыв</translation>
    </message>
    <message>
        <source>Shouldering</source>
        <translation>Отталкивание плечом</translation>
    </message>
    <message>
        <source>Reti&apos;s manoeuvre</source>
        <translation>Манёвр Рети</translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>The distant opposition</source>
        <translation>Дальняя оппозиция</translation>
    </message>
    <message>
        <source>A skewer after the race</source>
        <translation>Линейный удар после гонки</translation>
    </message>
    <message>
        <source>Queen against a centre pawn</source>
        <translation>Ферзь против центральной пешки</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn against a queen</source>
        <translation>Крайняя пешка против ферзя</translation>
    </message>
    <message>
        <source>A bishop&apos;s pawn against a queen</source>
        <translation>Слоновая пешка против ферзя</translation>
    </message>
    <message>
        <source>Letting the pawn promote</source>
        <translation>Пусть пешка превращается</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Ферзь против ладьи</translation>
    </message>
    <message>
        <source>Cutting off along a rank</source>
        <translation>Отрезание по горизонтали</translation>
    </message>
    <message>
        <source>Rook against pawn</source>
        <translation>Ладья против пешки</translation>
    </message>
    <message>
        <source>Pawn against rook</source>
        <translation>Пешка против ладьи</translation>
    </message>
    <message>
        <source>Promoting to a knight</source>
        <translation>Превращение в коня</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Защита Филидора</translation>
    </message>
    <message>
        <source>The back-rank defence</source>
        <translation>Пассивная защита</translation>
    </message>
    <message>
        <source>The Lucena position</source>
        <translation>Позиция Лусены</translation>
    </message>
    <message>
        <source>Cutting off along a file</source>
        <translation>Отрезание по вертикали</translation>
    </message>
    <message>
        <source>The skewer behind the king</source>
        <translation>Линейный удар с тыла</translation>
    </message>
    <message>
        <source>Avoiding the skewer</source>
        <translation>Уход от линейного удара</translation>
    </message>
    <message>
        <source>Checks from the front</source>
        <translation>Фронтальные шахи</translation>
    </message>
    <message>
        <source>The short side</source>
        <translation>Короткая сторона</translation>
    </message>
    <message>
        <source>The Vancura defence</source>
        <translation>Защита Ванчуры</translation>
    </message>
    <message>
        <source>The Saavedra position</source>
        <translation>Позиция Сааведры</translation>
    </message>
    <message>
        <source>The right bishop</source>
        <translation>Слон нужного цвета</translation>
    </message>
    <message>
        <source>The wrong bishop</source>
        <translation>Слон не того цвета</translation>
    </message>
    <message>
        <source>Bishop against pawn</source>
        <translation>Слон против пешки</translation>
    </message>
    <message>
        <source>Knight against pawn</source>
        <translation>Конь против пешки</translation>
    </message>
    <message>
        <source>Knight against a rook&apos;s pawn</source>
        <translation>Конь против крайней пешки</translation>
    </message>
    <message>
        <source>Opposite-coloured bishops</source>
        <translation>Разноцветные слоны</translation>
    </message>
    <message>
        <source>Bishop against rook</source>
        <translation>Слон против ладьи</translation>
    </message>
    <message>
        <source>Knight against rook</source>
        <translation>Конь против ладьи</translation>
    </message>
    <message>
        <source>Picture a square with one side running from your pawn to its promotion square. If the black king cannot step into that square, the pawn promotes without help. Count before you move your king.</source>
        <translation>Представьте квадрат, сторона которого идёт от вашей пешки до поля превращения. Если чёрный король не может в него войти, пешка проходит сама. Посчитайте, прежде чем ходить королём.</translation>
    </message>
    <message>
        <source>The king is still outside the square. Each pawn move makes the square smaller.</source>
        <translation>Король всё ещё вне квадрата. С каждым ходом пешки квадрат уменьшается.</translation>
    </message>
    <message>
        <source>The pawn promoted alone, and one king move would have let Black catch it.</source>
        <translation>Пешка прошла сама, а один ход королём позволил бы чёрным её догнать.</translation>
    </message>
    <message>
        <source>Picture a square with one side running from the pawn to its promotion square. Your king catches the pawn if it can step into that square. Move diagonally, so that you gain a rank and a file at once.</source>
        <translation>Представьте квадрат, сторона которого идёт от пешки до поля превращения. Ваш король догонит пешку, если войдёт в этот квадрат. Идите по диагонали, выигрывая сразу горизонталь и вертикаль.</translation>
    </message>
    <message>
        <source>The square now reaches only to the e-file. Step into it again.</source>
        <translation>Теперь квадрат доходит только до линии «e». Снова войдите в него.</translation>
    </message>
    <message>
        <source>Your king entered the square on every move and arrived in time.</source>
        <translation>Ваш король каждым ходом входил в квадрат и успел вовремя.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between them, the side to move must give way. The other side has the opposition. Take it with your king in front of the pawn, and advance on the side that Black leaves open.</source>
        <translation>Когда короли стоят друг против друга через одно поле, тот, чей ход, должен уступить. У другой стороны оппозиция. Займите её королём впереди пешки и идите с той стороны, которую откроют чёрные.</translation>
    </message>
    <message>
        <source>Black has given way. Advance your king on the other side.</source>
        <translation>Чёрные уступили. Идите королём вперёд с другой стороны.</translation>
    </message>
    <message>
        <source>Your king guards the last three squares. Now push the pawn.</source>
        <translation>Ваш король держит три последних поля. Теперь двигайте пешку.</translation>
    </message>
    <message>
        <source>Your king went first, and the pawn followed when its path was safe.</source>
        <translation>Король шёл первым, а пешка — следом, когда путь стал безопасен.</translation>
    </message>
    <message>
        <source>Face the white king with one square between you, so that it cannot advance. When the pawn comes forward, stay in front of it. If you must retreat, go straight back along the pawn&apos;s file.</source>
        <translation>Встаньте против белого короля через одно поле, чтобы он не прошёл. Когда пешка двинется, оставайтесь перед ней. Если нужно отступить, идите прямо назад по её вертикали.</translation>
    </message>
    <message>
        <source>Face the white king again.</source>
        <translation>Снова встаньте против белого короля.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the king on either side.</source>
        <translation>Отступите прямо назад, чтобы встретить короля с любой стороны.</translation>
    </message>
    <message>
        <source>White could keep the pawn only by giving stalemate.</source>
        <translation>Белые могли сохранить пешку только ценой пата.</translation>
    </message>
    <message>
        <source>This pawn&apos;s key squares are a6, b6 and c6, two ranks ahead of it. If your king reaches one of them, the pawn will promote. Leave the pawn where it is, and head for the key square furthest from the black king.</source>
        <translation>Ключевые поля этой пешки — a6, b6 и c6, на две горизонтали впереди. Если ваш король займёт одно из них, пешка пройдёт. Не трогайте её и идите к ключевому полю, самому далёкому от чёрного короля.</translation>
    </message>
    <message>
        <source>Black is close to c6. Go round the other side of your pawn.</source>
        <translation>Чёрные близко к c6. Обойдите свою пешку с другой стороны.</translation>
    </message>
    <message>
        <source>Take the opposition, and Black must give up a key square.</source>
        <translation>Займите оппозицию, и чёрным придётся отдать ключевое поле.</translation>
    </message>
    <message>
        <source>The pawn waited until your king had reached a key square.</source>
        <translation>Пешка ждала, пока король не займёт ключевое поле.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn cannot win if your king reaches the corner in front of it. Reaching f8 is enough here. From there you either enter the corner or keep the white king shut in on the h-file.</source>
        <translation>Крайняя пешка не выигрывает, если ваш король попадёт в угол перед ней. Здесь достаточно дойти до f8. Оттуда вы либо войдёте в угол, либо запрёте белого короля на линии «h».</translation>
    </message>
    <message>
        <source>Do not let the white king reach g7.</source>
        <translation>Не пускайте белого короля на g7.</translation>
    </message>
    <message>
        <source>White has kept you out of the corner. Now keep that king on the h-file.</source>
        <translation>Белые не пустили вас в угол. Теперь держите их короля на линии «h».</translation>
    </message>
    <message>
        <source>The white king is shut in ahead of its own pawn, and it is stalemate.</source>
        <translation>Белый король заперт перед своей пешкой, и это пат.</translation>
    </message>
    <message>
        <source>With the kings on f6 and d5, whoever has to move loses a pawn. This is called the trebuchet. Attack the black pawn from behind first, so that you reach f6 with Black to move.</source>
        <translation>При королях на f6 и d5 пешку теряет тот, чей ход. Это называется требюше. Сначала нападите на чёрную пешку сзади, чтобы попасть на f6 при ходе чёрных.</translation>
    </message>
    <message>
        <source>Now guard your pawn while you keep attacking the black one.</source>
        <translation>Теперь защитите свою пешку, продолжая нападать на чёрную.</translation>
    </message>
    <message>
        <source>Going to f6 at once would have lost your pawn instead.</source>
        <translation>Пойдя на f6 сразу, вы сами потеряли бы пешку.</translation>
    </message>
    <message>
        <source>Take the opposition, and go round the black king when it steps aside. This is called outflanking. Then approach the pawn from the side, until Black runs out of squares from which to guard it.</source>
        <translation>Займите оппозицию и обойдите чёрного короля, когда он посторонится. Это называется обходом. Затем приближайтесь к пешке сбоку, пока у чёрных не кончатся поля для её защиты.</translation>
    </message>
    <message>
        <source>Black has stepped aside. Go forward on the other side.</source>
        <translation>Чёрные посторонились. Идите вперёд с другой стороны.</translation>
    </message>
    <message>
        <source>Face the king along the rank, and it must give way again.</source>
        <translation>Встаньте против короля по горизонтали, и он снова уступит.</translation>
    </message>
    <message>
        <source>Black had to give way at each turn, and could not keep the pawn.</source>
        <translation>Чёрным приходилось каждый раз уступать, и пешку они не удержали.</translation>
    </message>
    <message>
        <source>Your passed pawn is guarded by another pawn, so it needs no help from your king. The black king must stay close enough to catch it. Use your free king to gain ground, and push the pawn when your king can support it.</source>
        <translation>Вашу проходную защищает другая пешка, и помощь короля ей не нужна. Чёрный король не может далеко от неё отойти. Отвоёвывайте пространство свободным королём и двигайте пешку, когда он сможет её поддержать.</translation>
    </message>
    <message>
        <source>Going to e4 would have let your pawn promote. Now take the opposition.</source>
        <translation>Ход на e4 пропустил бы вашу пешку в ферзи. Теперь займите оппозицию.</translation>
    </message>
    <message>
        <source>Your king is close enough now. Advance the passed pawn.</source>
        <translation>Теперь ваш король достаточно близко. Двигайте проходную.</translation>
    </message>
    <message>
        <source>The black king never had time to attack c4, because it had to watch the passed pawn.</source>
        <translation>Чёрный король так и не успел напасть на c4: он сторожил проходную.</translation>
    </message>
    <message>
        <source>Each side has a passed pawn, but yours is further from the other pawns. Push it to draw the black king away. Then take Black&apos;s passed pawn and reach the king&apos;s side first.</source>
        <translation>Проходная есть у обеих сторон, но ваша дальше от остальных пешек. Двигайте её, чтобы отвлечь чёрного короля. Затем возьмите чёрную проходную и первым придите на королевский фланг.</translation>
    </message>
    <message>
        <source>The black king is on the edge. Take the pawn and cross the board.</source>
        <translation>Чёрный король на краю. Берите пешку и идите на другой фланг.</translation>
    </message>
    <message>
        <source>Clear the way for your g-pawn, and guard its promotion square.</source>
        <translation>Расчистите путь пешке «g» и возьмите под контроль поле превращения.</translation>
    </message>
    <message>
        <source>You gave up the outside pawn to give your king a head start.</source>
        <translation>Вы отдали отдалённую пешку, чтобы ваш король успел первым.</translation>
    </message>
    <message>
        <source>Your pawns are far advanced, and the black king is far away. Give up two pawns to clear a path for the third. Begin in the middle, and then draw away the pawn that stands on b7.</source>
        <translation>Ваши пешки далеко продвинуты, а чёрный король далеко. Отдайте две пешки, чтобы открыть путь третьей. Начните со средней, а затем отвлеките пешку b7.</translation>
    </message>
    <message>
        <source>Only the pawn on b7 can stop your a-pawn. Draw it away.</source>
        <translation>Вашу пешку «a» может остановить только пешка b7. Отвлеките её.</translation>
    </message>
    <message>
        <source>Had Black first captured with the c-pawn, the same idea would have freed your c-pawn.</source>
        <translation>Если бы чёрные сначала взяли пешкой «c», та же идея освободила бы вашу пешку «c».</translation>
    </message>
    <message>
        <source>You will win the pawn, but Black draws by reaching c7 just after you take it. Your king has several equally short routes. Choose the one that stands in the black king&apos;s way, which is called shouldering.</source>
        <translation>Пешку вы выиграете, но чёрные спасутся, если сразу после этого попадут на c7. У вашего короля несколько одинаково коротких путей. Выберите тот, что мешает чёрному королю: это называется отталкиванием плечом.</translation>
    </message>
    <message>
        <source>Take d4 and c4 away from the black king as you approach.</source>
        <translation>Приближаясь, отнимите у чёрного короля поля d4 и c4.</translation>
    </message>
    <message>
        <source>Leave the a-file before Black can shut you in.</source>
        <translation>Уйдите с линии «a», пока чёрные вас не заперли.</translation>
    </message>
    <message>
        <source>The route through the centre took no longer, and it delayed the black king.</source>
        <translation>Путь через центр оказался не длиннее и задержал чёрного короля.</translation>
    </message>
    <message>
        <source>Your king cannot catch the black pawn by chasing it directly. Move along the diagonal, towards both pawns at once. If Black spends time stopping your pawn, you catch the other one, and otherwise you help yours to promote.</source>
        <translation>В прямой погоне чёрную пешку не догнать. Идите по диагонали, сразу к обеим пешкам. Если чёрные потратят время на вашу, вы догоните их пешку, а иначе поможете своей пройти.</translation>
    </message>
    <message>
        <source>Find the square from which you can support your pawn or chase Black&apos;s.</source>
        <translation>Найдите поле, с которого можно и поддержать свою пешку, и погнаться за чёрной.</translation>
    </message>
    <message>
        <source>Black has spent two moves on your pawn. Now you can catch the other one.</source>
        <translation>Чёрные потратили на вашу пешку два хода. Теперь вы догоните их пешку.</translation>
    </message>
    <message>
        <source>Your king had two aims, and Black could prevent only one.</source>
        <translation>У вашего короля было две цели, а чёрные могли помешать лишь одной.</translation>
    </message>
    <message>
        <source>You want this same position with Black to move. Take three moves to bring your king back to d5, by way of d4 and c4. Black cannot do the same, because going to c7 lets your king reach c5 and then b6.</source>
        <translation>Вам нужна та же позиция при ходе чёрных. Верните короля на d5 за три хода, через d4 и c4. Чёрные так не могут: после хода на c7 ваш король попадёт на c5, а затем на b6.</translation>
    </message>
    <message>
        <source>Stay next to both c5 and d5, and make Black move again.</source>
        <translation>Оставайтесь рядом с c5 и d5 и заставьте чёрных снова ходить.</translation>
    </message>
    <message>
        <source>Now you can take the opposition and advance the pawn.</source>
        <translation>Теперь можно занять оппозицию и двинуть пешку.</translation>
    </message>
    <message>
        <source>Your king&apos;s triangle passed the move to Black.</source>
        <translation>Треугольник вашего короля передал ход чёрным.</translation>
    </message>
    <message>
        <source>Your own pawn stops you from keeping the close opposition. Keep the distant one instead, on the same rank as the black king with three squares between you. Come closer only when that king does.</source>
        <translation>Своя пешка мешает вам держать ближнюю оппозицию. Держите дальнюю: на одной горизонтали с чёрным королём, через три поля. Приближайтесь, только когда приблизится он.</translation>
    </message>
    <message>
        <source>Follow the black king to its new rank, and keep your distance.</source>
        <translation>Следуйте за чёрным королём на новую горизонталь, сохраняя дистанцию.</translation>
    </message>
    <message>
        <source>Black has come closer. Take the close opposition, which also guards your pawn.</source>
        <translation>Чёрные приблизились. Займите ближнюю оппозицию, заодно защитив пешку.</translation>
    </message>
    <message>
        <source>You kept an odd number of squares between the kings, and Black made no progress.</source>
        <translation>Вы сохраняли нечётное число полей между королями, и чёрные ничего не добились.</translation>
    </message>
    <message>
        <source>Both pawns will promote, but yours does so first. Look at where the black king and the new black queen will stand. If they share a line, a check can drive the king aside and win the queen behind it.</source>
        <translation>Пройдут обе пешки, но ваша раньше. Посмотрите, где окажутся чёрный король и новый чёрный ферзь. Если на одной линии, шах отгонит короля и выиграет стоящего за ним ферзя.</translation>
    </message>
    <message>
        <source>The king and queen share the long diagonal. Give check on it.</source>
        <translation>Король и ферзь стоят на большой диагонали. Дайте по ней шах.</translation>
    </message>
    <message>
        <source>Promoting first gave you the first check, and that won the queen.</source>
        <translation>Превратив пешку первым, вы первым дали шах и выиграли ферзя.</translation>
    </message>
    <message>
        <source>Bring your queen closer with checks and attacks on the pawn, until the black king must stand in front of it. The pawn is then blocked, so your king has time for one step. Repeat this until your king arrives.</source>
        <translation>Приближайте ферзя шахами и нападениями на пешку, пока чёрный король не встанет перед ней. Пешка будет закрыта, и ваш король успеет сделать шаг. Повторяйте, пока он не подойдёт.</translation>
    </message>
    <message>
        <source>The king blocks its own pawn. Bring your king one step closer.</source>
        <translation>Король закрыл свою пешку. Подведите своего короля на шаг.</translation>
    </message>
    <message>
        <source>Black threatens to promote again. Pin the pawn, and then force the king back to d1.</source>
        <translation>Снова грозит превращение. Свяжите пешку, а затем загоните короля обратно на d1.</translation>
    </message>
    <message>
        <source>Each time the black king blocked its pawn, your king gained a step.</source>
        <translation>Всякий раз, когда чёрный король закрывал пешку, ваш делал шаг.</translation>
    </message>
    <message>
        <source>Keep your king close to the pawn, and do not let the queen settle on a1 or c1. When you are forced into the corner, stalemate saves you. White has no time to bring the king closer.</source>
        <translation>Держите короля у пешки и не давайте ферзю встать на a1 или c1. Когда вас загонят в угол, спасёт пат. Белым некогда подвести короля.</translation>
    </message>
    <message>
        <source>Guard the pawn, and keep the queen out of c1.</source>
        <translation>Защитите пешку и не пускайте ферзя на c1.</translation>
    </message>
    <message>
        <source>In the corner you will have no move, so White cannot use the free turn.</source>
        <translation>В углу у вас не будет ходов, и белые не смогут использовать свободный темп.</translation>
    </message>
    <message>
        <source>White brought the king closer, and that gave stalemate.</source>
        <translation>Белые подвели короля, и получился пат.</translation>
    </message>
    <message>
        <source>Keep your king on the corner side of the pawn, and keep threatening to promote. When the queen checks from b3, go into the corner instead of blocking your pawn. Taking the pawn then gives stalemate.</source>
        <translation>Держите короля между пешкой и углом и всё время грозите превращением. На шах ферзём с b3 идите в угол, а не под пешку. Тогда её взятие даст пат.</translation>
    </message>
    <message>
        <source>Guard the pawn and its promotion square.</source>
        <translation>Защитите пешку и поле превращения.</translation>
    </message>
    <message>
        <source>You can leave the pawn unguarded. Step into the corner.</source>
        <translation>Пешку можно оставить без защиты. Идите в угол.</translation>
    </message>
    <message>
        <source>White has won the pawn, but it is stalemate.</source>
        <translation>Белые выиграли пешку, но это пат.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn one step from promotion still loses if your king is close enough. Bring your queen to d2 and your king to b3, even if the pawn promotes meanwhile. The new queen cannot stop mate for long.</source>
        <translation>Крайняя пешка за шаг до превращения всё же проигрывает, если ваш король близко. Приведите ферзя на d2, а короля на b3, даже если пешка тем временем пройдёт. Новый ферзь лишь отсрочит мат.</translation>
    </message>
    <message>
        <source>Bring your king closer and let Black promote.</source>
        <translation>Подведите короля и позвольте чёрным поставить ферзя.</translation>
    </message>
    <message>
        <source>Another check is not needed. A king move threatens mate.</source>
        <translation>Ещё один шах не нужен. Ход королём грозит матом.</translation>
    </message>
    <message>
        <source>Black promoted, but your king was near enough to help with the mate.</source>
        <translation>Чёрные поставили ферзя, но ваш король был рядом и помог дать мат.</translation>
    </message>
    <message>
        <source>This is Philidor&apos;s position, in which Black would like to pass. Use three queen moves to reach it again with Black to move. When the rook leaves its king, give checks until one of them also attacks the rook.</source>
        <translation>Это позиция Филидора, в которой чёрные хотели бы пропустить ход. Тремя ходами ферзя получите её снова при ходе чёрных. Когда ладья отойдёт от короля, шахуйте, пока один из шахов не нападёт и на неё.</translation>
    </message>
    <message>
        <source>Return to a5, and it will be Black&apos;s turn in the same position.</source>
        <translation>Вернитесь на a5, и в той же позиции будет ход чёрных.</translation>
    </message>
    <message>
        <source>The rook is unguarded. Use checks to reach h7, where you attack it too.</source>
        <translation>Ладья не защищена. Шахами доберитесь до h7, откуда нападёте и на неё.</translation>
    </message>
    <message>
        <source>Once the rook had left its king, a fork won it.</source>
        <translation>Стоило ладье отойти от короля, как её выиграла вилка.</translation>
    </message>
    <message>
        <source>Your king is too far away to help. Use your rook along a rank to keep the black king from following its pawn. If the pawn runs on alone, attack it when its king can no longer reach it.</source>
        <translation>Ваш король слишком далеко. Отрежьте ладьёй чёрного короля по горизонтали, чтобы он не шёл за пешкой. Если она побежит одна, нападите на неё, когда король уже не успеет.</translation>
    </message>
    <message>
        <source>The black king cannot cross the fifth rank. Keep your rook there and bring your king.</source>
        <translation>Чёрный король не может пересечь пятую горизонталь. Держите там ладью и ведите своего короля.</translation>
    </message>
    <message>
        <source>The pawn has gone too far. Attack it, and then get behind it.</source>
        <translation>Пешка зашла слишком далеко. Нападите на неё, а затем встаньте сзади.</translation>
    </message>
    <message>
        <source>The pawn could not promote without its king.</source>
        <translation>Без короля пешка пройти не смогла.</translation>
    </message>
    <message>
        <source>Your rook needs the king&apos;s help to win the pawn, and the black king is in the way. Take the opposition to make it choose a side. Then bring your king down the other side of the pawn.</source>
        <translation>Чтобы выиграть пешку, ладье нужна помощь короля, а чёрный король мешает. Займите оппозицию, чтобы он выбрал сторону. Затем ведите короля с другой стороны от пешки.</translation>
    </message>
    <message>
        <source>Black has chosen the e-file. Come down the c-file.</source>
        <translation>Чёрные выбрали линию «e». Спускайтесь по линии «c».</translation>
    </message>
    <message>
        <source>Attack the pawn with both your king and your rook.</source>
        <translation>Нападите на пешку и королём, и ладьёй.</translation>
    </message>
    <message>
        <source>Your king arrived in time because the black king could not block its route.</source>
        <translation>Ваш король успел, потому что чёрный не смог преградить ему путь.</translation>
    </message>
    <message>
        <source>Your king has two jobs: to support the pawn and to keep the white king away. Stand in that king&apos;s path before you push the pawn. You draw when White has to give up the rook for it.</source>
        <translation>У вашего короля две задачи: поддерживать пешку и не подпускать белого короля. Встаньте у него на пути, прежде чем двигать пешку. Когда белым придётся отдать за неё ладью, будет ничья.</translation>
    </message>
    <message>
        <source>Guard the pawn from a square that keeps the white king out of b5 and c5.</source>
        <translation>Защитите пешку с поля, откуда белый король не попадёт на b5 и c5.</translation>
    </message>
    <message>
        <source>Now bring your king to b2 to support the promotion.</source>
        <translation>Теперь ведите короля на b2, чтобы поддержать превращение.</translation>
    </message>
    <message>
        <source>The white king came too late, so the pawn cost White the rook.</source>
        <translation>Белый король опоздал, и пешка стоила белым ладьи.</translation>
    </message>
    <message>
        <source>Push the pawn and keep your king beside it. If White threatens mate on the first rank, a new queen may not save you, but a knight can promote with check. Then keep the knight close to your king.</source>
        <translation>Двигайте пешку, держа короля рядом. Если грозит мат по первой горизонтали, новый ферзь может не спасти, зато конь появится с шахом. Потом держите коня возле короля.</translation>
    </message>
    <message>
        <source>White threatens mate on h1. Promote with check.</source>
        <translation>Белые грозят матом на h1. Превратите пешку с шахом.</translation>
    </message>
    <message>
        <source>Your king must stay where it is for now. Move the knight to a3 and back.</source>
        <translation>Король пока должен стоять на месте. Ходите конём на a3 и обратно.</translation>
    </message>
    <message>
        <source>The knight gained time with its check, and the rook cannot win it.</source>
        <translation>Шахом конь выиграл темп, и ладье его не поймать.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn and your rook on the sixth rank, so that the white king cannot advance. When the pawn steps onto that rank, take your rook to the far end and check from behind.</source>
        <translation>Держите короля перед пешкой, а ладью на шестой горизонтали, чтобы белый король не прошёл. Когда пешка ступит на эту горизонталь, уведите ладью в дальний конец и шахуйте сзади.</translation>
    </message>
    <message>
        <source>Wait with your rook on the sixth rank.</source>
        <translation>Выжидайте ладьёй на шестой горизонтали.</translation>
    </message>
    <message>
        <source>The white king can no longer shelter on e6. Prepare to check from behind.</source>
        <translation>Белый король больше не укроется на e6. Готовьте шахи сзади.</translation>
    </message>
    <message>
        <source>The white king cannot escape the checks and stay near its pawn.</source>
        <translation>Белый король не может уйти от шахов, оставаясь у пешки.</translation>
    </message>
    <message>
        <source>Against a knight&apos;s pawn you can simply wait. Keep your king in front of the pawn and your rook on the back rank, where it prevents mate. White has no room to attack from the other side.</source>
        <translation>Против коневой пешки можно просто выжидать. Держите короля перед пешкой, а ладью на последней горизонтали, где она защищает от мата. Для атаки с другой стороны белым не хватает места.</translation>
    </message>
    <message>
        <source>Wait with your rook, and keep it on the back rank.</source>
        <translation>Выжидайте ладьёй, не уходя с последней горизонтали.</translation>
    </message>
    <message>
        <source>Go into the corner, so that you stay in front of the pawn.</source>
        <translation>Идите в угол, чтобы остаться перед пешкой.</translation>
    </message>
    <message>
        <source>White cannot make progress, though the same defence loses against a bishop&apos;s pawn or a centre pawn.</source>
        <translation>Белым не усилиться, хотя против слоновой или центральной пешки такая защита проигрывает.</translation>
    </message>
    <message>
        <source>Your king must leave the promotion square, and it will need shelter from checks. First drive the black king one file further away. Then put your rook on the fourth rank and walk your king towards it, until the rook can block a check.</source>
        <translation>Ваш король должен уйти с поля превращения, и ему понадобится укрытие от шахов. Сначала отгоните чёрного короля ещё на вертикаль. Затем поставьте ладью на четвёртую горизонталь и идите к ней королём, пока она не закроет его от шаха.</translation>
    </message>
    <message>
        <source>Put your rook on the fourth rank before your king comes out.</source>
        <translation>Прежде чем выйти королём, поставьте ладью на четвёртую горизонталь.</translation>
    </message>
    <message>
        <source>Now your rook can block the check with your king&apos;s support.</source>
        <translation>Теперь ладья при поддержке короля может закрыть его от шаха.</translation>
    </message>
    <message>
        <source>Your rook ended the checks, and the black king was too far away to stop the pawn.</source>
        <translation>Ладья прекратила шахи, а чёрный король был слишком далеко от пешки.</translation>
    </message>
    <message>
        <source>Black hopes to bring the king in front of your pawn. Put your rook on a file between the two and leave it there. Your king and pawn can then advance together against the rook alone.</source>
        <translation>Чёрные хотят поставить короля перед вашей пешкой. Займите ладьёй вертикаль между ними и оставьте её там. Тогда король и пешка пойдут вперёд против одной ладьи.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file. Advance the pawn with your king&apos;s support.</source>
        <translation>Чёрный король не может пересечь линию «e». Двигайте пешку при поддержке короля.</translation>
    </message>
    <message>
        <source>Approach the rook to end the checks from the front.</source>
        <translation>Приближайтесь к ладье, чтобы прекратить фронтальные шахи.</translation>
    </message>
    <message>
        <source>Without its king&apos;s help, the rook had to give itself up for the pawn.</source>
        <translation>Без помощи короля ладье пришлось отдать себя за пешку.</translation>
    </message>
    <message>
        <source>Your rook seems tied to the pawn, but the black king is badly placed. Move the rook along the back rank to the far side of that king. If Black takes the pawn, a check on the seventh rank wins the rook.</source>
        <translation>Кажется, ваша ладья привязана к пешке, но чёрный король стоит неудачно. Переведите ладью по последней горизонтали на другую сторону от него. Если чёрные возьмут пешку, шах по седьмой выиграет ладью.</translation>
    </message>
    <message>
        <source>The king and rook share a rank. Give check along it.</source>
        <translation>Король и ладья стоят на одной горизонтали. Дайте по ней шах.</translation>
    </message>
    <message>
        <source>With its king on g7 or h7, Black would have been safe.</source>
        <translation>С королём на g7 или h7 чёрным ничто бы не грозило.</translation>
    </message>
    <message>
        <source>White threatens to move the rook to h8 and answer the capture of the pawn with a skewer. Your king is safe on g7 or h7. Keep your rook behind the pawn, and give check whenever the white king guards it.</source>
        <translation>Белые грозят пойти ладьёй на h8 и на взятие пешки ответить линейным ударом. Ваш король в безопасности на g7 или h7. Держите ладью позади пешки и шахуйте, как только её защитит белый король.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check it away.</source>
        <translation>Король защитил пешку и освободил белую ладью. Отгоните его шахом.</translation>
    </message>
    <message>
        <source>Go back behind the pawn, so that the white rook must guard it.</source>
        <translation>Вернитесь за пешку, чтобы белой ладье пришлось её защищать.</translation>
    </message>
    <message>
        <source>The white king has no shelter, and the white rook cannot get out of the corner.</source>
        <translation>У белого короля нет укрытия, а белой ладье не выйти из угла.</translation>
    </message>
    <message>
        <source>Your king is cut off, but the pawn has not gone far. Put your rook in front of it on the back rank, and check whenever the white king steps forward. With three ranks between rook and pawn, the king cannot drive your rook away and keep the pawn.</source>
        <translation>Ваш король отрезан, но пешка ушла недалеко. Поставьте ладью перед ней на последней горизонтали и шахуйте, как только белый король шагнёт вперёд. Пока между ладьёй и пешкой три горизонтали, он не прогонит ладью, не потеряв пешку.</translation>
    </message>
    <message>
        <source>White is ready to push the pawn. Give check first.</source>
        <translation>Белые готовы двинуть пешку. Опередите их шахом.</translation>
    </message>
    <message>
        <source>Check again. If the king attacks your rook, the pawn will be unguarded.</source>
        <translation>Снова шах. Если король нападёт на ладью, пешка останется без защиты.</translation>
    </message>
    <message>
        <source>The white king is back where it began, and the pawn has not moved.</source>
        <translation>Белый король вернулся на место, а пешка не сдвинулась.</translation>
    </message>
    <message>
        <source>Your king must leave the pawn&apos;s file, so take it to the side with fewer files. That leaves the long side for your rook. From there it can check at a distance, and your own king is not in the way.</source>
        <translation>Ваш король должен уйти с линии пешки; ведите его туда, где меньше вертикалей. Длинная сторона останется ладье. Оттуда она сможет шаховать издали, и свой король ей не помешает.</translation>
    </message>
    <message>
        <source>White is preparing to advance the pawn. Take your rook far along the long side.</source>
        <translation>Белые готовят движение пешки. Уведите ладью подальше на длинную сторону.</translation>
    </message>
    <message>
        <source>Check from the side while the king has no shelter.</source>
        <translation>Шахуйте сбоку, пока у короля нет укрытия.</translation>
    </message>
    <message>
        <source>Your rook had room to check, and your king has come back to stop the pawn.</source>
        <translation>Ладье хватило места для шахов, а король вернулся и остановил пешку.</translation>
    </message>
    <message>
        <source>Attack the pawn from the side, so that the white rook must stay to guard it. Keep your king on g7 or h7, and check whenever the white king guards the pawn. Go behind the pawn only when it reaches a7.</source>
        <translation>Атакуйте пешку сбоку, чтобы привязать к ней белую ладью. Держите короля на g7 или h7 и шахуйте, как только пешку защитит белый король. Вставайте позади пешки, только когда она дойдёт до a7.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check from the side.</source>
        <translation>Король защитил пешку и освободил белую ладью. Дайте шах сбоку.</translation>
    </message>
    <message>
        <source>Now go behind the pawn. The white king can no longer shelter on a7.</source>
        <translation>Теперь встаньте позади пешки. Белый король больше не укроется на a7.</translation>
    </message>
    <message>
        <source>The white king found no shelter from either the side or the rear.</source>
        <translation>Белый король не нашёл укрытия от шахов ни сбоку, ни сзади.</translation>
    </message>
    <message>
        <source>Push the pawn, and the rook can only delay it with checks. Walk your king down the b-file, and step onto the c-file only when the rook cannot get behind it. Look for stalemate before you promote.</source>
        <translation>Двигайте пешку: ладья может лишь задержать её шахами. Спускайтесь королём по линии «b» и ступите на линию «c», только когда ладья не сможет зайти сзади. Перед превращением проверьте, нет ли пата.</translation>
    </message>
    <message>
        <source>Go down the b-file. On c5 your king would allow a skewer from c1.</source>
        <translation>Спускайтесь по линии «b». На c5 король допустил бы линейный удар с c1.</translation>
    </message>
    <message>
        <source>A new queen allows a check on c4, and taking the rook is stalemate. Choose a rook.</source>
        <translation>Новый ферзь допускает шах на c4, и взятие ладьи даёт пат. Выберите ладью.</translation>
    </message>
    <message>
        <source>Your king attacked the rook and threatened mate with the same move.</source>
        <translation>Ваш король одним ходом напал на ладью и создал угрозу мата.</translation>
    </message>
    <message>
        <source>Your bishop moves on the colour of the promotion square, so it can drive the black king from the corner. Bring your king to g6 and your bishop to the long diagonal. Make sure that Black always has a move.</source>
        <translation>Ваш слон того же цвета, что поле превращения, и может выгнать чёрного короля из угла. Приведите короля на g6, а слона на большую диагональ. Следите, чтобы у чёрных всегда был ход.</translation>
    </message>
    <message>
        <source>Drive the king out of the corner with your bishop.</source>
        <translation>Выгоните короля из угла слоном.</translation>
    </message>
    <message>
        <source>The king cannot return to h8. Now push the pawn.</source>
        <translation>Король не может вернуться на h8. Теперь двигайте пешку.</translation>
    </message>
    <message>
        <source>The bishop controlled the corner, so the black king could not stay there.</source>
        <translation>Слон держал угловое поле, и чёрный король не смог там остаться.</translation>
    </message>
    <message>
        <source>The pawn promotes on a dark square, and the bishop moves on light ones. Take your king to the corner before White can bar the way. Then stay on h8 or next to it, since nothing can drive you away.</source>
        <translation>Поле превращения чёрное, а слон белопольный. Ведите короля в угол, пока белые не преградили путь. Затем стойте на h8 или рядом: прогнать вас нечем.</translation>
    </message>
    <message>
        <source>Keep heading for the corner.</source>
        <translation>Продолжайте идти в угол.</translation>
    </message>
    <message>
        <source>Go back to h8, where the bishop can never check you.</source>
        <translation>Вернитесь на h8, где слон никогда не даст вам шаха.</translation>
    </message>
    <message>
        <source>White is a bishop and a pawn ahead, but it is stalemate.</source>
        <translation>У белых лишние слон и пешка, но это пат.</translation>
    </message>
    <message>
        <source>Find a diagonal that crosses the pawn&apos;s path, and put your bishop on it at once. Keep the bishop far from the white king. When the pawn steps onto that diagonal, take it, even if you lose the bishop.</source>
        <translation>Найдите диагональ, пересекающую путь пешки, и сразу поставьте на неё слона. Держите его подальше от белого короля. Когда пешка ступит на эту диагональ, берите её даже ценой слона.</translation>
    </message>
    <message>
        <source>Your bishop guards a7. Leave it there and move your king.</source>
        <translation>Слон держит a7. Оставьте его на месте и ходите королём.</translation>
    </message>
    <message>
        <source>White can take the bishop, but has nothing left to win with.</source>
        <translation>Белые могут взять слона, но выигрывать им уже нечем.</translation>
    </message>
    <message>
        <source>Your knight can hold this pawn alone if it guards or occupies the promotion square. Use checks to gain time, and look for forks when the king drives it away. Giving the knight for the pawn draws.</source>
        <translation>Конь один удержит эту пешку, если контролирует или занимает поле превращения. Выигрывайте темпы шахами и ищите вилки, когда король его прогоняет. Отдав коня за пешку, вы сделаете ничью.</translation>
    </message>
    <message>
        <source>The knight is attacked. Put it in front of the pawn.</source>
        <translation>Конь под ударом. Поставьте его перед пешкой.</translation>
    </message>
    <message>
        <source>Your knight always had a safe square, and the pawn could not advance.</source>
        <translation>У коня всегда было безопасное поле, и пешка не смогла пройти.</translation>
    </message>
    <message>
        <source>A knight has little room near the edge, so stop this pawn before it settles on a7. Use the four squares d6, c8, a7 and b5, and stay out of the corner. You need not guard a7 if a fork would win the pawn there.</source>
        <translation>У края коню тесно, поэтому остановите пешку, пока она не утвердилась на a7. Используйте четыре поля — d6, c8, a7 и b5 — и не ходите в угол. Стеречь a7 не нужно, если там пешку выиграет вилка.</translation>
    </message>
    <message>
        <source>Move to a safe square that guards a7.</source>
        <translation>Отойдите на безопасное поле, откуда конь держит a7.</translation>
    </message>
    <message>
        <source>Go back to d6. If the pawn advances, you have a fork on c8.</source>
        <translation>Вернитесь на d6. Если пешка двинется, у вас есть вилка на c8.</translation>
    </message>
    <message>
        <source>The knight stopped the pawn without any help from your king.</source>
        <translation>Конь остановил пешку без всякой помощи короля.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawns. Place your bishop where it guards e6 and also attacks the pawn on f5, so that the white king must defend it. If the e-pawn advances, give your bishop for both pawns.</source>
        <translation>Держите короля перед пешками. Поставьте слона так, чтобы он держал e6 и нападал на пешку f5: тогда белому королю придётся её защищать. Если двинется пешка «e», отдайте слона за обе.</translation>
    </message>
    <message>
        <source>Wait with your bishop on c8 and d7, where it does both jobs.</source>
        <translation>Выжидайте слоном на c8 и d7, где он решает обе задачи.</translation>
    </message>
    <message>
        <source>Take the pawn with your bishop. Your king will take the other one.</source>
        <translation>Возьмите пешку слоном. Вторую возьмёт король.</translation>
    </message>
    <message>
        <source>White is left with a bishop, which cannot give mate alone.</source>
        <translation>У белых остался слон, а один он мата не даст.</translation>
    </message>
    <message>
        <source>Keep your king by the corner that your bishop cannot reach, here h8. Keep the bishop at a distance, ready to block a back-rank check on g8. If White then keeps the pin and waits, it is stalemate.</source>
        <translation>Держите короля у угла, недоступного вашему слону, здесь это h8. Слона держите поодаль, чтобы закрыться на g8 от шаха по последней горизонтали. Если белые сохранят связку и будут выжидать, получится пат.</translation>
    </message>
    <message>
        <source>White attacks the bishop and threatens mate on b8. Gain time with your own check.</source>
        <translation>Белые нападают на слона и грозят матом на b8. Выиграйте темп своим шахом.</translation>
    </message>
    <message>
        <source>White threatens mate on d8. Put your bishop where it can block on g8.</source>
        <translation>Белые грозят матом на d8. Поставьте слона так, чтобы закрыться на g8.</translation>
    </message>
    <message>
        <source>In this corner the pin on your bishop leads only to stalemate.</source>
        <translation>В этом углу связка слона ведёт только к пату.</translation>
    </message>
    <message>
        <source>Keep your knight close to your king, and keep both away from the corners. Use knight checks to drive the white king away when it faces yours. A knight that strays far can be cut off and won.</source>
        <translation>Держите коня возле короля, и обоих — подальше от углов. Когда белый король встаёт против вашего, отгоняйте его шахами коня. Далеко ушедшего коня могут отрезать и выиграть.</translation>
    </message>
    <message>
        <source>The knight is attacked twice. Move it with check, and keep it beside your king.</source>
        <translation>Конь атакован дважды. Отойдите им с шахом, оставаясь рядом с королём.</translation>
    </message>
    <message>
        <source>Bring the knight straight back to your king.</source>
        <translation>Сразу верните коня к королю.</translation>
    </message>
    <message>
        <source>Your king and knight stayed together, and White gained nothing.</source>
        <translation>Король и конь держались вместе, и белые ничего не добились.</translation>
    </message>
</context>
<context>
    <name>glossary.pgn</name>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Мат</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Пат</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Двойной шах</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Вскрытый шах</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Шах</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Взятие на проходе</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Превращение</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>Под боем</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Выигрыш качества</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Гамбит</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Хватает для мата</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Не хватает для мата</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Проходная пешка</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Изолированная пешка</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Сдвоенные пешки</translation>
    </message>
    <message>
        <source>J&apos;adoube</source>
        <translation>Поправляю</translation>
    </message>
    <message>
        <source>Ranks and files</source>
        <translation>Линии доски</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Вечный шах</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Начальная позиция</translation>
    </message>
    <message>
        <source>Pieces and pawns</source>
        <translation>Фигуры и пешки</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Ценность фигур</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Взятие</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Диагональ</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Equal play</source>
        <translation>Равная игра</translation>
    </message>
    <message>
        <source>Drawn game</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Правило 50 ходов</translation>
    </message>
    <message>
        <source>Scholar&apos;s mate</source>
        <translation>Детский мат</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Обычно выигрыш</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Обычно ничья</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Шатрандж</translation>
    </message>
    <message>
        <source>A check that cannot be answered, which ends the game. The king has no safe square, nothing can be interposed, and the attacker cannot be taken.</source>
        <translation>Шах, от которого нет защиты; он заканчивает партию. У короля нет безопасного поля, закрыться нечем, а напавшую фигуру нельзя взять.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, he is smothered.</source>
        <translation>Стиснутый своими фигурами, он получает спёртый мат.</translation>
    </message>
    <message>
        <source>The player to move has no legal move, and is not in check. The game is drawn, however many men the other side has.</source>
        <translation>У игрока, чей ход, нет возможных ходов, а шаха нет. Это ничья, сколько бы фигур ни было у другой стороны.</translation>
    </message>
    <message>
        <source>The pawn guards e8 and g8, and the king guards the rest.</source>
        <translation>Пешка держит e8 и g8, а король — остальные поля.</translation>
    </message>
    <message>
        <source>A man gives check, and in moving uncovers another. No capture or interposition meets both, so the king must move.</source>
        <translation>Фигура даёт шах и своим ходом вскрывает второй. Ни взятие, ни перекрытие не спасают от обоих, поэтому король должен уйти.</translation>
    </message>
    <message>
        <source>The bishop is attacked twice over, and cannot be taken.</source>
        <translation>Слон атакован дважды, но взять его нельзя.</translation>
    </message>
    <message>
        <source>A check from a man who has not moved, because another has stepped out of his line. The one who steps aside has a free move to do harm with.</source>
        <translation>Шах от фигуры, которая не ходила: с её линии ушла другая. Ушедшая фигура получает свободный ход, чтобы навредить.</translation>
    </message>
    <message>
        <source>An attack on the king. It must be met at once: by moving him, by interposing, or by taking the attacker.</source>
        <translation>Нападение на короля. Отвечать нужно сразу: уйти королём, закрыться или взять напавшую фигуру.</translation>
    </message>
    <message>
        <source>Putting a man between an attacker and the king, or any other man whom he threatens. It is no use against a knight or a pawn.</source>
        <translation>Ход фигурой между нападающим и королём или любой другой фигурой, которой он грозит. Против коня и пешки не помогает.</translation>
    </message>
    <message>
        <source>The pawn covers the check, and attacks the bishop too.</source>
        <translation>Пешка закрывает от шаха и к тому же нападает на слона.</translation>
    </message>
    <message>
        <source>&quot;In passing.&quot; A pawn that goes two squares, and so passes one that an enemy pawn attacks, may be taken there by that pawn. It must be done on the very next move.</source>
        <translation>Если пешка идёт на два поля и минует поле, которое бьёт пешка соперника, та может взять её на этом поле. Сделать это можно только следующим же ходом.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, whatever men its side has already. This is also called promotion.</source>
        <translation>Пешка, дошедшая до последней горизонтали, становится ферзём, ладьёй, слоном или конём, какие бы фигуры ни были на доске. Говорят также: «пройти в ферзи».</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which comes round to his other side. Neither may have moved, no man may stand between them, and the king may not start from, cross or reach an attacked square.</source>
        <translation>Король идёт на два поля к ладье, а она встаёт по другую сторону от него. Оба ещё не должны были ходить, между ними не должно быть фигур, а король не может начинать с битого поля, проходить через него или вставать на него.</translation>
    </message>
    <message>
        <source>One man attacks two at once, and only one of them can be saved. Knights and pawns fork best, since nearly anything is worth more than they are.</source>
        <translation>Одна фигура нападает сразу на две, и спасти можно лишь одну. Лучшие вилки дают кони и пешки, ведь почти всё дороже их.</translation>
    </message>
    <message>
        <source>&quot;In a position to be taken.&quot; The old books say it of any man who is attacked. Adoube, like most players now, keeps it for one whose capture would pay.</source>
        <translation>По-французски en prise. Старые книги говорят так о любой атакованной фигуре. Adoube, как и большинство нынешних игроков, — лишь о той, которую выгодно взять.</translation>
    </message>
    <message>
        <source>The pawn on e5 is en prise.</source>
        <translation>Пешка e5 под боем.</translation>
    </message>
    <message>
        <source>Now it is defended, and no longer is.</source>
        <translation>Теперь она защищена и уже не под боем.</translation>
    </message>
    <message>
        <source>A man is pinned when he stands between an attacker and his own king, or a piece that is worth more. Pinned to the king he may not leave the line; pinned to a piece, he had better not.</source>
        <translation>Фигура связана, если стоит между нападающим и своим королём или более ценной фигурой. Если за ней король, уйти с линии нельзя; если фигура — лучше не уходить.</translation>
    </message>
    <message>
        <source>The knight could not run.</source>
        <translation>Конь не мог убежать.</translation>
    </message>
    <message>
        <source>Getting a rook for a bishop or a knight, a gain of about two pawns. The player who has done so is &quot;the exchange up&quot;.</source>
        <translation>Получить ладью за слона или коня, то есть выгадать около двух пешек. О таком игроке говорят, что у него «лишнее качество».</translation>
    </message>
    <message>
        <source>An opening in which a pawn, or more, is given for quick development or the centre. The word is from an Italian wrestler&apos;s term for a trip.</source>
        <translation>Дебют, в котором пешку или больше отдают за быстрое развитие или центр. Слово пришло от итальянских борцов и значит «подножка».</translation>
    </message>
    <message>
        <source>The king&apos;s gambit. The lessons have five others.</source>
        <translation>Королевский гамбит. В уроках есть ещё пять.</translation>
    </message>
    <message>
        <source>Force enough to mate a bare king against any defence: a queen, a rook, two bishops on different colours, or a bishop and a knight. The drills let you practise each.</source>
        <translation>Сил достаточно, чтобы заматовать одинокого короля при любой защите: это ферзь, ладья, два разнопольных слона или слон и конь. Каждый мат можно отработать в упражнениях.</translation>
    </message>
    <message>
        <source>The rook fences the king in, and his own king will come up to help.</source>
        <translation>Ладья запирает короля, а её король подойдёт на помощь.</translation>
    </message>
    <message>
        <source>A lone bishop or knight cannot mate a bare king at all. Two knights can, but only if he walks into it, so that ending is a draw too.</source>
        <translation>Один слон или конь вообще не может заматовать одинокого короля. Два коня могут, но лишь если он сам пойдёт под мат, так что и это ничья.</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop: there is none ahead of it on its own file, or on the files beside it. A piece must then be spared to watch it.</source>
        <translation>Пешка, которую не остановит ни одна пешка соперника: их нет впереди ни на её вертикали, ни на соседних. Сторожить её приходится фигурой.</translation>
    </message>
    <message>
        <source>Each side has one now. Count the moves to see whose queens first.</source>
        <translation>Теперь проходная есть у обеих сторон. Посчитайте, чья пройдёт раньше.</translation>
    </message>
    <message>
        <source>A pawn with no friendly pawn on either file beside it. Only pieces can defend it, and the square in front of it is a fine post for the enemy.</source>
        <translation>Пешка, у которой нет своих пешек на соседних вертикалях. Защищать её могут только фигуры, а поле перед ней — отличная стоянка для соперника.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn on d5 is isolated.</source>
        <translation>Чёрная пешка d5 изолирована.</translation>
    </message>
    <message>
        <source>Two pawns of one colour on the same file, where a capture has put them. They cannot defend each other, but the file beside them is often open for a rook.</source>
        <translation>Две пешки одного цвета, оказавшиеся после взятия на одной вертикали. Они не могут защищать друг друга, зато соседняя линия часто открыта для ладьи.</translation>
    </message>
    <message>
        <source>&quot;I adjust.&quot; Over the board, a player who touches a man must move it. To set one straight on its square he says this first, and is then free to play what he likes.</source>
        <translation>По-французски j&apos;adoube. За доской игрок, тронувший фигуру, обязан ею ходить. Чтобы поправить фигуру на поле, он сначала говорит это слово, а потом волен ходить как хочет.</translation>
    </message>
    <message>
        <source>Ranks run across the board, and files from one player to the other. The old books name each file for the piece that begins on it, and count the ranks from the mover&apos;s own side.</source>
        <translation>Горизонтали идут поперёк доски, а вертикали — от одного игрока к другому. Старые книги называют вертикаль по фигуре, которая на ней начинает, а горизонтали считают со стороны того, кто ходит.</translation>
    </message>
    <message>
        <source>To White this is the queen&apos;s rook&apos;s seventh, and to Black the queen&apos;s rook&apos;s second.</source>
        <translation>Для белых это седьмое поле ферзевой ладьи, а для чёрных — второе.</translation>
    </message>
    <message>
        <source>A series of checks from which the king cannot escape. The position must come round again, so the game is drawn.</source>
        <translation>Серия шахов, от которых королю не уйти. Позиция неизбежно повторится, поэтому это ничья.</translation>
    </message>
    <message>
        <source>White sits at the bottom here, and Black at the top. Each has a light corner square at his right hand, and each queen stands on a square of her own colour.</source>
        <translation>Белые здесь внизу, а чёрные вверху. У каждого игрока угловое поле справа белое, и каждый ферзь стоит на поле своего цвета.</translation>
    </message>
    <message>
        <source>The old books call all sixteen of a side its men, and only the eight behind the pawns its pieces. Knights and bishops are the minor pieces, and the rook is also called the castle.</source>
        <translation>У каждой стороны шестнадцать бойцов, но фигурами старые книги называют лишь восемь стоящих за пешками. Кони и слоны — лёгкие фигуры, а ладью называют ещё турой.</translation>
    </message>
    <message>
        <source>If a pawn is 1, a knight or a bishop is 3, a rook 5 and the queen 9. The king cannot be given up, but as a fighter he is worth about 4.</source>
        <translation>Если пешка стоит 1, то конь или слон — 3, ладья — 5, а ферзь — 9. Короля отдать нельзя, но как боец он стоит около 4.</translation>
    </message>
    <message>
        <source>In the ending he comes out and fights.</source>
        <translation>В эндшпиле он выходит и сражается.</translation>
    </message>
    <message>
        <source>The captured man is lifted from the board, and the captor stands on his square. Only the pawn takes in another way than it moves. The king is never taken.</source>
        <translation>Взятую фигуру снимают с доски, а взявшая встаёт на её поле. Только пешка бьёт не так, как ходит. Короля не берут никогда.</translation>
    </message>
    <message>
        <source>A slanting row of squares, all of one colour. A bishop keeps to the diagonals, and so never changes the colour of his square.</source>
        <translation>Косой ряд полей одного цвета. Слон ходит только по диагоналям и потому никогда не меняет цвет поля.</translation>
    </message>
    <message>
        <source>An advantage that the stronger player gives the weaker, such as a rook, a knight or a pawn. The pawn is always the king&apos;s bishop&apos;s.</source>
        <translation>Преимущество, которое сильный игрок даёт слабому: например, ладья, конь или пешка. Пешка — всегда та, что перед королевским слоном.</translation>
    </message>
    <message>
        <source>Black gives pawn and move.</source>
        <translation>Чёрные дают вперёд пешку и ход.</translation>
    </message>
    <message>
        <source>Philidor&apos;s name for a draw in which neither side ever loses the balance. Either like forces are left, such as rook against rook, or the pawns block each other.</source>
        <translation>Так Филидор называл ничью, в которой равновесие ни разу не нарушилось. Либо остаются равные силы, например ладья против ладьи, либо пешки блокируют друг друга.</translation>
    </message>
    <message>
        <source>Neither king can get through.</source>
        <translation>Ни один король не может пройти.</translation>
    </message>
    <message>
        <source>A game that nobody wins. It comes by stalemate, by perpetual check or another repetition, by equal play, by want of mating power, or by the fifty-move rule.</source>
        <translation>Партия, которую никто не выиграл. Причины: пат, вечный шах или другое повторение, равная игра, нехватка сил для мата или правило 50 ходов.</translation>
    </message>
    <message>
        <source>Two bare kings can never meet, let alone mate.</source>
        <translation>Два одиноких короля не могут даже сойтись, не то что дать мат.</translation>
    </message>
    <message>
        <source>A player with force enough may still fail to use it. Under the old laws the weaker side could demand mate within fifty moves. Today either may claim a draw after fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Имея достаточно сил, можно не суметь ими воспользоваться. По старым правилам слабейшая сторона могла потребовать мат за пятьдесят ходов. Сегодня любой может потребовать ничью после пятидесяти ходов без взятий и движения пешек.</translation>
    </message>
    <message>
        <source>A mate in four moves by the queen and a bishop, which is often tried on beginners.</source>
        <translation>Мат в четыре хода ферзём и слоном, который часто пробуют на новичках.</translation>
    </message>
    <message>
        <source>By the old table of mating power, the queen beats a rook, two bishops, or bishop and knight. Two bishops beat a knight, and with a knight&apos;s help a rook, though that may take more than fifty moves. Each can be played out on the Learn page.</source>
        <translation>По старой таблице матовой силы ферзь побеждает ладью, двух слонов или слона с конём. Два слона побеждают коня, а с помощью коня — и ладью, хотя на это может уйти больше пятидесяти ходов. Всё это можно разыграть на странице «Учёба».</translation>
    </message>
    <message>
        <source>A rook cannot as a rule beat a bishop or a knight. The old table counts three more endings as wins that computers have shown to be mostly drawn: queen against two knights, two bishops against one, and rook and bishop against rook.</source>
        <translation>Ладья, как правило, не побеждает слона или коня. Ещё три эндшпиля старая таблица считает выигранными, но компьютеры показали, что они большей частью ничейны: ферзь против двух коней, два слона против одного и ладья со слоном против ладьи.</translation>
    </message>
    <message>
        <source>The chess of the Persians and Arabs. The firzan moves one square diagonally, and the elephant leaps two. A player wins by mate, by stalemate, or by leaving the other king bare.</source>
        <translation>Шахматы персов и арабов. Фирзан ходит на одно поле по диагонали, а алфил прыгает на два. Побеждает тот, кто даст мат или пат либо оголит чужого короля.</translation>
    </message>
</context>
<context>
    <name>history.pgn</name>
    <message>
        <source>How shatranj is played</source>
        <translation>Как играют в шатрандж</translation>
    </message>
    <message>
        <source>The new queen</source>
        <translation>Новый ферзь</translation>
    </message>
    <message>
        <source>A game by Greco</source>
        <translation>Партия Греко</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence with the rook</source>
        <translation>Ладейная защита Филидора</translation>
    </message>
    <message>
        <source>The king, the rook and the knight move as they do today. There is no castling, and a pawn goes only one square. Move the pawn from e2.</source>
        <translation>Король, ладья и конь ходят так же, как сегодня. Рокировки нет, а пешка идёт только на одно поле. Пойдите пешкой с e2.</translation>
    </message>
    <message>
        <source>Beside the king stands the firzan, his counsellor. It moves one square diagonally. Bring it to f2, once that pawn has made room.</source>
        <translation>Рядом с королём стоит фирзан, его советник. Он ходит на одно поле по диагонали. Приведите его на f2, когда пешка освободит место.</translation>
    </message>
    <message>
        <source>Now the firzan.</source>
        <translation>Теперь фирзан.</translation>
    </message>
    <message>
        <source>The elephant leaps exactly two squares diagonally, over anything. Leap from c1 to a3.</source>
        <translation>Алфил, древний слон, прыгает ровно на два поля по диагонали, через любые фигуры. Прыгните с c1 на a3.</translation>
    </message>
    <message>
        <source>An elephant can reach only eight squares of the whole board. The move list writes F for the firzan and E for the elephant.</source>
        <translation>Алфилу доступны всего восемь полей на всей доске. В списке ходов фирзан обозначается F, а алфил — E.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank always becomes a firzan. Promote yours.</source>
        <translation>Пешка, дошедшая до последней горизонтали, всегда становится фирзаном. Превратите свою.</translation>
    </message>
    <message>
        <source>A firzan is worth about two pawns, so promotion decides less than in chess.</source>
        <translation>Фирзан стоит около двух пешек, так что превращение значит меньше, чем в шахматах.</translation>
    </message>
    <message>
        <source>You also win by taking all the other king&apos;s pieces, which is called baring him. Do it now.</source>
        <translation>Победить можно и забрав у чужого короля все фигуры, то есть оголив его. Сделайте это.</translation>
    </message>
    <message>
        <source>The bare king has lost. He would draw only if he could take your last piece at once.</source>
        <translation>Оголённый король проиграл. Ничья была бы, только если бы он мог сразу взять вашу последнюю фигуру.</translation>
    </message>
    <message>
        <source>In shatranj a player who is stalemated loses. Take the king&apos;s last square away with your firzan.</source>
        <translation>В шатрандже тот, кому дали пат, проигрывает. Отнимите фирзаном у короля последнее поле.</translation>
    </message>
    <message>
        <source>Black has no move, and so has lost. Mate wins too, of course.</source>
        <translation>У чёрных нет ходов, и они проиграли. Мат, конечно, тоже выигрывает.</translation>
    </message>
    <message>
        <source>Lucena printed this idea in 1497, to show what the new queen could do. Begin with a check by the knight.</source>
        <translation>Лусена напечатал эту идею в 1497 году, чтобы показать силу нового ферзя. Начните с шаха конём.</translation>
    </message>
    <message>
        <source>Move the knight so that both it and the queen give check.</source>
        <translation>Пойдите конём так, чтобы шах дали и он, и ферзь.</translation>
    </message>
    <message>
        <source>Now give up the queen.</source>
        <translation>Теперь отдайте ферзя.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Дайте мат.</translation>
    </message>
    <message>
        <source>This is the smothered mate. No firzan could have done it.</source>
        <translation>Это спёртый мат. Фирзану такое было бы не под силу.</translation>
    </message>
    <message>
        <source>Greco, from the kingdom of Naples, wrote this game down in about 1620. Take the pawn, although it opens the diagonal to your rook.</source>
        <translation>Греко, уроженец Неаполитанского королевства, записал эту партию около 1620 года. Возьмите пешку, хотя это открывает диагональ к вашей ладье.</translation>
    </message>
    <message>
        <source>Give check with the queen.</source>
        <translation>Дайте шах ферзём.</translation>
    </message>
    <message>
        <source>Take that pawn with yours.</source>
        <translation>Возьмите эту пешку своей.</translation>
    </message>
    <message>
        <source>Leave the queen where it is, and take on h7.</source>
        <translation>Оставьте ферзя на месте и возьмите на h7.</translation>
    </message>
    <message>
        <source>The Italians of that time gave up material freely to attack the king.</source>
        <translation>Итальянцы той поры щедро отдавали материал ради атаки на короля.</translation>
    </message>
    <message>
        <source>Philidor showed how to draw this ending. Put your rook on h6, so that the white king cannot come forward.</source>
        <translation>Филидор показал, как свести этот эндшпиль вничью. Поставьте ладью на h6, чтобы белый король не прошёл вперёд.</translation>
    </message>
    <message>
        <source>The pawn has advanced, and no longer shelters its king. Take your rook to the far end of the board.</source>
        <translation>Пешка продвинулась и больше не укрывает своего короля. Уведите ладью в дальний конец доски.</translation>
    </message>
    <message>
        <source>White threatens mate. Check from behind.</source>
        <translation>Белые грозят матом. Дайте шах сзади.</translation>
    </message>
    <message>
        <source>The king cannot hide from the checks, so the game is drawn.</source>
        <translation>Королю не спрятаться от шахов, поэтому ничья.</translation>
    </message>
</context>
<context>
    <name>lessons.pgn</name>
    <message>
        <source>The aim of the game</source>
        <translation>Цель игры</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>Как ходят фигуры</translation>
    </message>
    <message>
        <source>What the pieces are worth</source>
        <translation>Сколько стоят фигуры</translation>
    </message>
    <message>
        <source>Check and mate</source>
        <translation>Шах и мат</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Рокировка</translation>
    </message>
    <message>
        <source>Taking en passant</source>
        <translation>Взятие на проходе</translation>
    </message>
    <message>
        <source>Queening a pawn</source>
        <translation>Превращение пешки</translation>
    </message>
    <message>
        <source>The draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>A game from start to finish</source>
        <translation>Партия от начала до конца</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Ваша первая партия</translation>
    </message>
    <message>
        <source>Is the move safe?</source>
        <translation>Безопасен ли ход?</translation>
    </message>
    <message>
        <source>The scholar&apos;s mate</source>
        <translation>Детский мат</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Займите центр</translation>
    </message>
    <message>
        <source>Develop early</source>
        <translation>Развивайтесь быстро</translation>
    </message>
    <message>
        <source>Castle in time</source>
        <translation>Рокируйте вовремя</translation>
    </message>
    <message>
        <source>Gain time</source>
        <translation>Выигрывайте темпы</translation>
    </message>
    <message>
        <source>Ask what the move threatens</source>
        <translation>Чем грозит этот ход?</translation>
    </message>
    <message>
        <source>Beware of a bait</source>
        <translation>Берегитесь приманки</translation>
    </message>
    <message>
        <source>Attack with all your forces</source>
        <translation>Атакуйте всеми силами</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Тактика</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Связка</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Линейный удар</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Вскрытое нападение</translation>
    </message>
    <message>
        <source>The double check</source>
        <translation>Двойной шах</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Уничтожьте защитника</translation>
    </message>
    <message>
        <source>Draw the defender away</source>
        <translation>Отвлеките защитника</translation>
    </message>
    <message>
        <source>Draw the king to a bad square</source>
        <translation>Завлеките короля</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Поймайте фигуру</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Промежуточный ход</translation>
    </message>
    <message>
        <source>The queen with support</source>
        <translation>Ферзь с поддержкой</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Типовые маты</translation>
    </message>
    <message>
        <source>The back-rank mate</source>
        <translation>Мат по последней горизонтали</translation>
    </message>
    <message>
        <source>The smothered mate</source>
        <translation>Спёртый мат</translation>
    </message>
    <message>
        <source>The Arabian mate</source>
        <translation>Арабский мат</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <translation>Мат Анастасии</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <translation>Мат Бодена</translation>
    </message>
    <message>
        <source>How two rooks mate</source>
        <translation>Мат двумя ладьями</translation>
    </message>
    <message>
        <source>How the queen mates</source>
        <translation>Мат ферзём</translation>
    </message>
    <message>
        <source>How one rook mates</source>
        <translation>Мат одной ладьёй</translation>
    </message>
    <message>
        <source>The square of the pawn</source>
        <translation>Квадрат пешки</translation>
    </message>
    <message>
        <source>Simple endings</source>
        <translation>Простые эндшпили</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>Оппозиция</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Проходная пешка</translation>
    </message>
    <message>
        <source>Cut off the king</source>
        <translation>Отрежьте короля</translation>
    </message>
    <message>
        <source>Two openings to begin with</source>
        <translation>Два дебюта для начала</translation>
    </message>
    <message>
        <source>Openings and old gambits</source>
        <translation>Дебюты и старинные гамбиты</translation>
    </message>
    <message>
        <source>The queen&apos;s gambit</source>
        <translation>Ферзевый гамбит</translation>
    </message>
    <message>
        <source>The bishop&apos;s gambit</source>
        <translation>Гамбит слона</translation>
    </message>
    <message>
        <source>The Muzio gambit</source>
        <translation>Гамбит Муцио</translation>
    </message>
    <message>
        <source>The Salvio gambit</source>
        <translation>Гамбит Сальвио</translation>
    </message>
    <message>
        <source>The Cochrane gambit</source>
        <translation>Гамбит Кохрена</translation>
    </message>
    <message>
        <source>Two players, White and Black, move in turn, and each tries to trap the other&apos;s king. You are White. Drag your rook along the arrow, or click the rook and then the square that the arrow points to.</source>
        <translation>Двое игроков, белые и чёрные, ходят по очереди, и каждый старается поймать чужого короля. У вас белые. Перетащите ладью по стрелке или щёлкните ладью, а затем поле, на которое указывает стрелка.</translation>
    </message>
    <message>
        <source>Your rook attacks the black king, and the king has no escape. That is called checkmate, or mate for short. You have won.</source>
        <translation>Ваша ладья нападает на чёрного короля, и ему не спастись. Это называется «шах и мат», или просто мат. Вы победили.</translation>
    </message>
    <message>
        <source>The queen is your strongest piece. Move it along the arrow to trap the black king.</source>
        <translation>Ферзь — ваша самая сильная фигура. Пойдите им по стрелке, чтобы поймать чёрного короля.</translation>
    </message>
    <message>
        <source>Checkmate again. The king is attacked, and so is every square that it could go to. Mate ends the game at once, however many pieces are left.</source>
        <translation>Снова мат. Под ударом и король, и все поля, куда он мог бы уйти. Мат сразу заканчивает партию, сколько бы фигур ни осталось.</translation>
    </message>
    <message>
        <source>Now try it without an arrow. Trap the black king with your rook, as you did the first time.</source>
        <translation>Теперь попробуйте без стрелки. Поймайте чёрного короля ладьёй, как в первый раз.</translation>
    </message>
    <message>
        <source>That is checkmate. The next lessons show you the board, and how each piece moves.</source>
        <translation>Это мат. Следующие уроки познакомят вас с доской и с ходами фигур.</translation>
    </message>
    <message>
        <source>The eight files run up the board, lettered a to h, and the eight ranks run across it, numbered from White&apos;s side. So every square has a name. White always begins: move the pawn from e2 to e4, by dragging it or with two clicks.</source>
        <translation>Восемь вертикалей идут вдоль доски и обозначаются буквами от a до h, а восемь горизонталей идут поперёк и нумеруются со стороны белых. Так у каждого поля есть имя. Начинают всегда белые: пойдите пешкой с e2 на e4, перетащив её или двумя щелчками.</translation>
    </message>
    <message>
        <source>Black has answered from e7 to e5. Now bring the knight from g1 to f3.</source>
        <translation>Чёрные ответили с e7 на e5. Теперь выведите коня с g1 на f3.</translation>
    </message>
    <message>
        <source>This time find the squares yourself. Move the bishop from f1 to c4.</source>
        <translation>На этот раз найдите поля сами. Пойдите слоном с f1 на c4.</translation>
    </message>
    <message>
        <source>A move is written with the piece&apos;s letter and the square that it goes to: this one is Bc4. The knight is N, and a pawn has no letter.</source>
        <translation>Ход записывают буквой фигуры и полем, куда она идёт: этот ход — Сc4. Конь обозначается К, король — Кр, а у пешки буквы нет.</translation>
    </message>
    <message>
        <source>The board is set with a light square at each player&apos;s right hand, and each queen begins on a square of its own colour. Bring the white queen home, beside the king.</source>
        <translation>Доску кладут так, чтобы справа от каждого игрока было белое поле, а каждый ферзь начинает на поле своего цвета. Верните белого ферзя домой, к королю.</translation>
    </message>
    <message>
        <source>The queens face each other on the d-file, and the kings on the e-file. That is why one half of the board is called the queen&apos;s side, and the other the king&apos;s.</source>
        <translation>Ферзи стоят друг против друга на вертикали «d», а короли — на вертикали «e». Поэтому одну половину доски называют ферзевым флангом, а другую — королевским.</translation>
    </message>
    <message>
        <source>Now work out the squares yourself. Move the pawn in front of your queen to the fourth rank.</source>
        <translation>Теперь определите поля сами. Пойдите пешкой, стоящей перед ферзём, на четвёртую горизонталь.</translation>
    </message>
    <message>
        <source>Move the knight on the queen&apos;s side to the c-file.</source>
        <translation>Пойдите конём ферзевого фланга на вертикаль «c».</translation>
    </message>
    <message>
        <source>Move the bishop on the queen&apos;s side to the f-file.</source>
        <translation>Пойдите слоном ферзевого фланга на вертикаль «f».</translation>
    </message>
    <message>
        <source>You moved to d4, c3 and f4. The name of a square always gives the file first, and then the rank.</source>
        <translation>Вы пошли на d4, c3 и f4. В имени поля всегда сначала идёт вертикаль, а потом горизонталь.</translation>
    </message>
    <message>
        <source>The rook goes any distance along a rank or a file. It takes an enemy piece by moving onto its square. Take the three pawns in three moves; Black will not move.</source>
        <translation>Ладья ходит на любое расстояние по горизонтали или вертикали. Чужую фигуру она берёт, вставая на её поле. Возьмите три пешки за три хода; чёрные ходить не будут.</translation>
    </message>
    <message>
        <source>Now along the rank.</source>
        <translation>Теперь по горизонтали.</translation>
    </message>
    <message>
        <source>And back down the file.</source>
        <translation>И обратно вниз по вертикали.</translation>
    </message>
    <message>
        <source>On an empty board a rook has fourteen moves, wherever it stands.</source>
        <translation>На пустой доске у ладьи четырнадцать ходов, где бы она ни стояла.</translation>
    </message>
    <message>
        <source>The bishop goes any distance along a diagonal. Take the three pawns in three moves.</source>
        <translation>Слон ходит на любое расстояние по диагонали. Возьмите три пешки за три хода.</translation>
    </message>
    <message>
        <source>One step will do for the next.</source>
        <translation>До следующей всего один шаг.</translation>
    </message>
    <message>
        <source>Now the long diagonal.</source>
        <translation>Теперь по большой диагонали.</translation>
    </message>
    <message>
        <source>It never left the dark squares, and never can. Each player begins with a bishop for each colour.</source>
        <translation>Он ни разу не сошёл с чёрных полей и никогда не сможет. У каждого игрока вначале по слону для каждого цвета.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop. Take the three pawns in three moves.</source>
        <translation>Ферзь ходит как ладья или как слон. Возьмите три пешки за три хода.</translation>
    </message>
    <message>
        <source>Either pawn may be next.</source>
        <translation>Теперь можно взять любую из пешек.</translation>
    </message>
    <message>
        <source>One more.</source>
        <translation>Ещё одна.</translation>
    </message>
    <message>
        <source>The queen is by far the strongest piece.</source>
        <translation>Ферзь намного сильнее всех остальных фигур.</translation>
    </message>
    <message>
        <source>The knight jumps two squares one way and one square across, over anything between. Take the three pawns with it.</source>
        <translation>Конь прыгает на два поля прямо и одно вбок, через любые фигуры. Возьмите им три пешки.</translation>
    </message>
    <message>
        <source>Two up, and one across.</source>
        <translation>Два вверх, одно вбок.</translation>
    </message>
    <message>
        <source>Two across, and one up.</source>
        <translation>Два вбок, одно вверх.</translation>
    </message>
    <message>
        <source>Every jump takes it to a square of the other colour.</source>
        <translation>С каждым прыжком он меняет цвет поля.</translation>
    </message>
    <message>
        <source>The king goes one square in any direction, but never to a square that an enemy attacks. Take both pawns in three moves.</source>
        <translation>Король ходит на одно поле в любую сторону, но не туда, где его атакует соперник. Возьмите обе пешки за три хода.</translation>
    </message>
    <message>
        <source>The other pawn attacks the two marked squares. Come up in front of it.</source>
        <translation>Вторая пешка бьёт два отмеченных поля. Подойдите к ней спереди.</translation>
    </message>
    <message>
        <source>Now take it.</source>
        <translation>Теперь возьмите её.</translation>
    </message>
    <message>
        <source>The king is slow, but once the queens are gone it is a useful fighter.</source>
        <translation>Король медлителен, но после размена ферзей это полезный боец.</translation>
    </message>
    <message>
        <source>A pawn goes straight ahead, and never back. On its first move it may go two squares. Do that now.</source>
        <translation>Пешка идёт прямо вперёд и никогда назад. Первым ходом она может пойти на два поля. Сделайте это.</translation>
    </message>
    <message>
        <source>That is allowed too, but try the double step.</source>
        <translation>Так тоже можно, но попробуйте ход на два поля.</translation>
    </message>
    <message>
        <source>From now on it goes one square at a time. Advance it again.</source>
        <translation>Дальше она идёт по одному полю. Двиньте её ещё раз.</translation>
    </message>
    <message>
        <source>A pawn takes differently: one square diagonally ahead. Take the black pawn.</source>
        <translation>Бьёт пешка иначе: на одно поле вперёд по диагонали. Возьмите чёрную пешку.</translation>
    </message>
    <message>
        <source>A piece that stands straight in front of a pawn blocks it, and is safe from it.</source>
        <translation>Фигура, стоящая прямо перед пешкой, блокирует её и может её не бояться.</translation>
    </message>
    <message>
        <source>Take the three pawns in three moves. Each time, only one of your pieces can take a pawn. Black will not move.</source>
        <translation>Возьмите три пешки за три хода. Каждый раз взять пешку может только одна из ваших фигур. Чёрные ходить не будут.</translation>
    </message>
    <message>
        <source>Which piece can take a pawn now?</source>
        <translation>Какая фигура может взять пешку теперь?</translation>
    </message>
    <message>
        <source>One pawn is left.</source>
        <translation>Осталась одна пешка.</translation>
    </message>
    <message>
        <source>Each move opened a line for the next piece. Only the knight can jump over a piece in its way.</source>
        <translation>Каждый ход открывал линию следующей фигуре. Перепрыгивать через фигуры может только конь.</translation>
    </message>
    <message>
        <source>Count a pawn as one, a knight or a bishop as three, a rook as five and the queen as nine. Your knight can take three different pieces. Take the most valuable one.</source>
        <translation>Считайте пешку за одно очко, коня или слона за три, ладью за пять, а ферзя за девять. Ваш конь может взять три разные фигуры. Возьмите самую ценную.</translation>
    </message>
    <message>
        <source>A rook is worth five, but you can win more.</source>
        <translation>Ладья стоит пять, но можно выиграть больше.</translation>
    </message>
    <message>
        <source>A pawn is worth only one.</source>
        <translation>Пешка стоит всего одно очко.</translation>
    </message>
    <message>
        <source>Nine points. The king has no price, since it can never be given up.</source>
        <translation>Девять очков. У короля цены нет, ведь отдать его нельзя.</translation>
    </message>
    <message>
        <source>Before you take, check whether the piece is defended. Your queen attacks a rook and a knight. Which can it take safely?</source>
        <translation>Прежде чем брать, проверьте, защищена ли фигура. Ваш ферзь нападает на ладью и коня. Кого можно взять безнаказанно?</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given nine for five.</source>
        <translation>Пешка взяла бы в ответ, и вы отдали бы девять за пять.</translation>
    </message>
    <message>
        <source>Three points for nothing. A piece that can be won like this is hanging, or en prise.</source>
        <translation>Три очка даром. О фигуре, которую можно так выиграть, говорят, что она висит, или стоит под боем.</translation>
    </message>
    <message>
        <source>A defended piece is still worth taking if it is more valuable than the one you give for it. Find such a capture.</source>
        <translation>Защищённую фигуру всё равно стоит брать, если она ценнее той, что вы отдаёте. Найдите такое взятие.</translation>
    </message>
    <message>
        <source>You gave three and took five. To get a rook for a bishop or a knight is called winning the exchange.</source>
        <translation>Вы отдали три и взяли пять. Получить ладью за слона или коня — значит выиграть качество.</translation>
    </message>
    <message>
        <source>As a fighter the king is worth about four, a little more than a knight. When few pieces are left, use it. Start towards the black pawn, by c4.</source>
        <translation>Как боец король стоит около четырёх, чуть больше коня. Когда фигур мало, пускайте его в дело. Идите к чёрной пешке через c4.</translation>
    </message>
    <message>
        <source>Attack the pawn.</source>
        <translation>Нападите на пешку.</translation>
    </message>
    <message>
        <source>Take it.</source>
        <translation>Возьмите её.</translation>
    </message>
    <message>
        <source>Your own pawn is free to run now, and Black&apos;s king is too late.</source>
        <translation>Теперь ваша пешка может бежать, а чёрный король не успевает.</translation>
    </message>
    <message>
        <source>Your queen has three captures. Choose the one that gains the most.</source>
        <translation>У вашего ферзя три взятия. Выберите самое выгодное.</translation>
    </message>
    <message>
        <source>That wins one point, but you can win more.</source>
        <translation>Это выигрывает одно очко, но можно выиграть больше.</translation>
    </message>
    <message>
        <source>The bishop was not defended, so you have won three points for nothing.</source>
        <translation>Слон не был защищён, и вы даром выиграли три очка.</translation>
    </message>
    <message>
        <source>A king that is attacked is in check. Give check with the rook.</source>
        <translation>Нападение на короля называется шахом. Дайте шах ладьёй.</translation>
    </message>
    <message>
        <source>Check. Black must deal with it at once, and there are just three ways to do so.</source>
        <translation>Шах. Чёрные должны ответить на него сразу, и способов всего три.</translation>
    </message>
    <message>
        <source>The first way is to move the king. Find the one square where it is safe.</source>
        <translation>Первый способ — уйти королём. Найдите единственное безопасное поле.</translation>
    </message>
    <message>
        <source>It could not go to e2, which the rook attacks too.</source>
        <translation>На e2 он пойти не мог: это поле тоже бьёт ладья.</translation>
    </message>
    <message>
        <source>The second way is to block: to put a piece between the king and the attacker.</source>
        <translation>Второй способ — закрыться: поставить фигуру между королём и нападающим.</translation>
    </message>
    <message>
        <source>That stops the check, but the rook would take the bishop for nothing. Block on a square that your king defends.</source>
        <translation>От шаха это спасает, но ладья взяла бы слона даром. Закройтесь на поле, которое защищает ваш король.</translation>
    </message>
    <message>
        <source>The bishop is now pinned. It may not move, because the rook would then attack the king.</source>
        <translation>Теперь слон связан. Ходить ему нельзя: тогда ладья напала бы на короля.</translation>
    </message>
    <message>
        <source>The third way is to take the piece that gives check.</source>
        <translation>Третий способ — взять фигуру, которая даёт шах.</translation>
    </message>
    <message>
        <source>When none of the three ways is open, it is checkmate, and the game is over.</source>
        <translation>Если ни один из трёх способов не годится, это мат, и партия окончена.</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Black&apos;s own pawns will help you.</source>
        <translation>Дайте мат в один ход. Вам помогут сами чёрные пешки.</translation>
    </message>
    <message>
        <source>The king cannot move, nothing can be put between, and the rook cannot be taken.</source>
        <translation>Королю некуда уйти, закрыться нечем, а ладью нельзя взять.</translation>
    </message>
    <message>
        <source>Any move of the knight uncovers a check from the rook. If the knight gives check too, it is a double check, and only a king&apos;s move can answer it. Mate in one.</source>
        <translation>Любой ход коня вскрывает шах ладьёй. Если шах даст и конь, это двойной шах, и ответить можно только ходом короля. Дайте мат в один ход.</translation>
    </message>
    <message>
        <source>The knight could be taken, and the rook could be shut out, but not both in one move.</source>
        <translation>Коня можно было бы взять, а от ладьи закрыться, но не одним ходом сразу.</translation>
    </message>
    <message>
        <source>Once in a game the king may go two squares towards a rook, and the rook jumps to the king&apos;s other side. Neither may have moved before, and the squares between them must be empty. Move the king to g1.</source>
        <translation>Раз за партию король может пойти на два поля к ладье, а она перепрыгивает на другую сторону от него. Оба ещё не должны были ходить, а поля между ними должны быть свободны. Пойдите королём на g1.</translation>
    </message>
    <message>
        <source>One move has sheltered the king and brought the rook towards the centre. Castle in good time.</source>
        <translation>Один ход укрыл короля и приблизил ладью к центру. Рокируйте вовремя.</translation>
    </message>
    <message>
        <source>Now castle on the queen&apos;s side. The king still goes only two squares.</source>
        <translation>Теперь рокируйте в длинную сторону, на ферзевый фланг. Король по-прежнему идёт лишь на два поля.</translation>
    </message>
    <message>
        <source>That is the king&apos;s side. Go the other way.</source>
        <translation>Это королевский фланг. Идите в другую сторону.</translation>
    </message>
    <message>
        <source>The rook has gone three squares, and stands on the queen&apos;s file.</source>
        <translation>Ладья прошла три поля и стоит на ферзевой вертикали.</translation>
    </message>
    <message>
        <source>The king may not castle out of check, into check, or over a square that is attacked. Castle on the side where you still can.</source>
        <translation>Нельзя рокировать из-под шаха, под шах или через битое поле. Рокируйте в ту сторону, куда ещё можно.</translation>
    </message>
    <message>
        <source>The bishop attacks f1, which the king would have had to cross on the other side.</source>
        <translation>Слон бьёт поле f1, через которое королю пришлось бы идти в другую сторону.</translation>
    </message>
    <message>
        <source>Now you are Black. Your king and rooks have not moved. Castle on the side where the rules allow it.</source>
        <translation>Теперь у вас чёрные. Ваши король и ладьи не ходили. Рокируйте туда, куда позволяют правила.</translation>
    </message>
    <message>
        <source>The white rook attacks d8, so your king could not cross that square to castle on the queen&apos;s side.</source>
        <translation>Белая ладья бьёт d8, поэтому король не мог пройти через это поле для длинной рокировки.</translation>
    </message>
    <message>
        <source>Advance your pawn to the fifth rank, where it will guard d6.</source>
        <translation>Продвиньте пешку на пятую горизонталь, откуда она будет бить d6.</translation>
    </message>
    <message>
        <source>Black has tried to slip past with a double step. You may take the pawn as though it had gone only one square. This is taking en passant, &quot;in passing&quot;.</source>
        <translation>Чёрные попытались проскочить ходом на два поля. Вы можете взять эту пешку, как если бы она пошла на одно. Это взятие на проходе.</translation>
    </message>
    <message>
        <source>It is the only capture in which your piece does not land on the square of the piece that it takes.</source>
        <translation>Это единственное взятие, при котором ваша фигура не встаёт на поле взятой.</translation>
    </message>
    <message>
        <source>The right lasts for one move only. The pawn on d5 came there some time ago, and is safe. Bring your king to e2, and wait.</source>
        <translation>Это право действует лишь один ход. Пешка d5 пришла туда раньше, и ей ничто не грозит. Пойдите королём на e2 и подождите.</translation>
    </message>
    <message>
        <source>Two pawns stand beside yours now. Take the one that you may.</source>
        <translation>Теперь рядом с вашей пешкой стоят две. Возьмите ту, которую можно.</translation>
    </message>
    <message>
        <source>Had you played anything else first, the chance would have gone.</source>
        <translation>Сделай вы сначала любой другой ход, возможность бы пропала.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s pawn has just made a double step. Win it.</source>
        <translation>Теперь у вас чёрные. Белая пешка только что пошла на два поля. Выиграйте её.</translation>
    </message>
    <message>
        <source>You took it en passant, on the square that it had crossed. Only a pawn can take in this way.</source>
        <translation>Вы взяли её на проходе, на поле, которое она миновала. Так может брать только пешка.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose. Push it.</source>
        <translation>Пешка, дошедшая до последней горизонтали, становится ферзём, ладьёй, слоном или конём, по вашему выбору. Двигайте её.</translation>
    </message>
    <message>
        <source>The king is too late. Go on, and choose a queen.</source>
        <translation>Король не успевает. Идите дальше и выберите ферзя.</translation>
    </message>
    <message>
        <source>You may do so even while your first queen is on the board.</source>
        <translation>Так можно, даже если ваш первый ферзь ещё на доске.</translation>
    </message>
    <message>
        <source>A queen is nearly always the best choice. Here another piece wins Black&apos;s queen.</source>
        <translation>Ферзь — почти всегда лучший выбор. Но здесь другая фигура выигрывает чёрного ферзя.</translation>
    </message>
    <message>
        <source>Then each side has a queen. Which piece would attack both c7 and g7?</source>
        <translation>Тогда у каждой стороны по ферзю. Какая фигура напала бы сразу на c7 и g7?</translation>
    </message>
    <message>
        <source>That was a fork. Collect your prize.</source>
        <translation>Это была вилка. Забирайте добычу.</translation>
    </message>
    <message>
        <source>The knight has the one kind of move that the queen lacks.</source>
        <translation>Только так, как ходит конь, ферзь ходить не умеет.</translation>
    </message>
    <message>
        <source>A player who is not in check, and has no legal move, is stalemated, and the game is drawn. Take care, and give mate in one.</source>
        <translation>Если игроку нет шаха, а ходить ему нечем, это пат, и партия кончается вничью. Будьте внимательны и дайте мат в один ход.</translation>
    </message>
    <message>
        <source>Stalemate! The king has no move, but is not in check.</source>
        <translation>Пат! У короля нет ходов, но шаха ему нет.</translation>
    </message>
    <message>
        <source>With the queen on c7 it would have been stalemate.</source>
        <translation>С ферзём на c7 был бы пат.</translation>
    </message>
    <message>
        <source>You are losing, but your king has no move. Force Black to take your rook.</source>
        <translation>Вы проигрываете, но у вашего короля нет ходов. Заставьте чёрных взять вашу ладью.</translation>
    </message>
    <message>
        <source>Stalemate, and half a point saved.</source>
        <translation>Пат, и пол-очка спасено.</translation>
    </message>
    <message>
        <source>The game is also drawn when neither side has enough pieces to give mate. Leave Black with too few.</source>
        <translation>Ничья бывает и тогда, когда обеим сторонам не хватает фигур для мата. Оставьте чёрным слишком мало.</translation>
    </message>
    <message>
        <source>A king with one bishop, or with one knight, can never mate a bare king.</source>
        <translation>Король с одним слоном или одним конём никогда не заматует одинокого короля.</translation>
    </message>
    <message>
        <source>When a position occurs for the third time, either player may claim a draw. Black threatens mate, so keep checking. Begin on e8.</source>
        <translation>Когда позиция возникает в третий раз, любой игрок может потребовать ничью. Чёрные грозят матом, поэтому шахуйте без остановки. Начните с e8.</translation>
    </message>
    <message>
        <source>Back again.</source>
        <translation>И обратно.</translation>
    </message>
    <message>
        <source>This is the second time. Go round once more.</source>
        <translation>Это второй раз. Сделайте ещё один круг.</translation>
    </message>
    <message>
        <source>And back.</source>
        <translation>И назад.</translation>
    </message>
    <message>
        <source>That is the third time, and a draw by perpetual check. A draw may also be agreed, or claimed after fifty moves a side without a capture or a pawn&apos;s move.</source>
        <translation>Это третий раз — ничья вечным шахом. На ничью можно также согласиться или потребовать её после пятидесяти ходов каждой стороны без взятий и движения пешек.</translation>
    </message>
    <message>
        <source>You are Black, and far behind. Find the move that forces a draw.</source>
        <translation>У вас чёрные и намного меньше сил. Найдите ход, который форсирует ничью.</translation>
    </message>
    <message>
        <source>White had to take the queen. You have no legal move and are not in check, so it is stalemate.</source>
        <translation>Белым пришлось взять ферзя. У вас нет ходов и нет шаха, значит, это пат.</translation>
    </message>
    <message>
        <source>You will now play a whole game. Begin with the pawn to e4. It takes space in the middle, and opens lines for your queen and a bishop.</source>
        <translation>Сейчас вы сыграете целую партию. Начните ходом пешки на e4. Она занимает место в центре и открывает линии ферзю и слону.</translation>
    </message>
    <message>
        <source>Bring the knight to f3, where it attacks Black&apos;s pawn.</source>
        <translation>Выведите коня на f3, где он нападёт на чёрную пешку.</translation>
    </message>
    <message>
        <source>Black has defended the pawn. Bring the bishop to c4, which clears the way for castling.</source>
        <translation>Чёрные защитили пешку. Выведите слона на c4, освобождая путь для рокировки.</translation>
    </message>
    <message>
        <source>Castle, so that your king is safe before any pawns are exchanged.</source>
        <translation>Рокируйте, чтобы укрыть короля до размена пешек.</translation>
    </message>
    <message>
        <source>You have two pieces out and a safe king. Black&apos;s last move brought out no piece, so you are ahead.</source>
        <translation>У вас выведены две фигуры, и король в безопасности. Последним ходом чёрные ничего не вывели, так что вы впереди.</translation>
    </message>
    <message>
        <source>The game goes on. You want a second pawn in the middle, on d4. Prepare for it with the pawn to c3.</source>
        <translation>Партия продолжается. Вам нужна вторая пешка в центре, на d4. Подготовьте это ходом пешки на c3.</translation>
    </message>
    <message>
        <source>Now move the pawn to d4. It attacks the bishop and a pawn.</source>
        <translation>Теперь пойдите пешкой на d4. Она нападёт на слона и пешку.</translation>
    </message>
    <message>
        <source>Black has taken a pawn. Take back with the pawn on c3, to keep two pawns in the middle.</source>
        <translation>Чёрные взяли пешку. Возьмите в ответ пешкой c3, чтобы сохранить две пешки в центре.</translation>
    </message>
    <message>
        <source>The bishop had to move away. Push the pawn to e5, and make the knight move too.</source>
        <translation>Слону пришлось отойти. Двиньте пешку на e5 и прогоните ещё и коня.</translation>
    </message>
    <message>
        <source>The knight has gone home. Bring one more piece into play, with your knight to c3.</source>
        <translation>Конь вернулся домой. Введите в игру ещё одну фигуру: коня на c3.</translation>
    </message>
    <message>
        <source>You have three pieces out, and your pawns have driven Black&apos;s pieces back.</source>
        <translation>У вас выведены три фигуры, а ваши пешки отбросили чёрные фигуры назад.</translation>
    </message>
    <message>
        <source>Black has taken your pawn on d4, but it was defended twice. Take the knight with your knight, which is worth less than your queen.</source>
        <translation>Чёрные взяли вашу пешку d4, но она была защищена дважды. Возьмите коня своим конём: он дешевле ферзя.</translation>
    </message>
    <message>
        <source>Black has taken back, and nothing defends the bishop. Take it with the queen.</source>
        <translation>Чёрные взяли в ответ, и слона ничто не защищает. Возьмите его ферзём.</translation>
    </message>
    <message>
        <source>You have won a piece for a pawn. Now move the queen to g4, to attack the pawn on g7.</source>
        <translation>Вы выиграли фигуру за пешку. Теперь пойдите ферзём на g4 и нападите на пешку g7.</translation>
    </message>
    <message>
        <source>Take the pawn on h6 with your bishop. Black&apos;s pawn may not take back, because your queen would then attack the king.</source>
        <translation>Возьмите слоном пешку h6. Чёрная пешка не может взять в ответ: тогда ваш ферзь напал бы на короля.</translation>
    </message>
    <message>
        <source>Black attacks your queen, but has missed your threat. Your queen and bishop both attack g7. Give mate.</source>
        <translation>Чёрные напали на вашего ферзя, но не заметили угрозы. Ваши ферзь и слон вместе атакуют g7. Дайте мат.</translation>
    </message>
    <message>
        <source>You have won. You brought your pieces out, castled, took what was left undefended, and then attacked the king with two pieces.</source>
        <translation>Вы победили. Вы вывели фигуры, рокировали, забрали то, что осталось без защиты, а затем атаковали короля двумя фигурами.</translation>
    </message>
    <message>
        <source>Before each move, ask whether your piece could be taken on its new square. Two of your pieces can take the pawn on d4. Choose the one that can do it safely.</source>
        <translation>Перед каждым ходом проверяйте, не возьмут ли вашу фигуру на новом поле. Пешку d4 могут взять две ваши фигуры. Выберите ту, для которой это безопасно.</translation>
    </message>
    <message>
        <source>The knight would take your queen, and you would get only a knight for it.</source>
        <translation>Конь взял бы вашего ферзя, а вы получили бы за него только коня.</translation>
    </message>
    <message>
        <source>If Black takes your knight, your queen takes back. A knight for a knight is a fair exchange.</source>
        <translation>Если чёрные возьмут вашего коня, ферзь возьмёт в ответ. Конь за коня — равный размен.</translation>
    </message>
    <message>
        <source>After each of your opponent&apos;s moves, ask whether one of your pieces is attacked. One is attacked now. Move it to a safe square.</source>
        <translation>После каждого хода соперника проверяйте, не атакована ли ваша фигура. Сейчас одна под ударом. Уведите её на безопасное поле.</translation>
    </message>
    <message>
        <source>The pawn on h6 would take back, and you would have given a bishop for two pawns at most.</source>
        <translation>Пешка h6 взяла бы в ответ, и вы отдали бы слона самое большее за две пешки.</translation>
    </message>
    <message>
        <source>The pawn on g5 would take your bishop.</source>
        <translation>Пешка g5 взяла бы вашего слона.</translation>
    </message>
    <message>
        <source>The pawn attacked your bishop, and g3 was its only safe square.</source>
        <translation>Пешка напала на слона, и g3 было единственным безопасным полем.</translation>
    </message>
    <message>
        <source>Now you are Black. Your opponent makes unsafe moves too. Look at what is attacked on both sides, and find the best move.</source>
        <translation>Теперь у вас чёрные. Соперник тоже делает неосторожные ходы. Посмотрите, что атаковано у обеих сторон, и найдите лучший ход.</translation>
    </message>
    <message>
        <source>The bishop would take your queen.</source>
        <translation>Слон взял бы вашего ферзя.</translation>
    </message>
    <message>
        <source>The bishop attacked your queen, but nothing defended it. Look for attacked and undefended pieces before every move.</source>
        <translation>Слон напал на вашего ферзя, но сам не был защищён. Перед каждым ходом ищите атакованные и незащищённые фигуры.</translation>
    </message>
    <message>
        <source>At the start only the king defends f7, and the oldest trap of all aims at it. Open with the king&apos;s pawn, two squares.</source>
        <translation>Вначале пешку f7 защищает только король, и на неё нацелена самая старая из ловушек. Начните королевской пешкой на два поля.</translation>
    </message>
    <message>
        <source>Point the king&apos;s bishop at f7.</source>
        <translation>Нацельте королевского слона на f7.</translation>
    </message>
    <message>
        <source>Bring the queen out to h5, where it attacks f7 too.</source>
        <translation>Выведите ферзя на h5, откуда он тоже атакует f7.</translation>
    </message>
    <message>
        <source>Black attacks the queen, and has missed its threat. Give mate.</source>
        <translation>Чёрные напали на ферзя, но не заметили его угрозы. Дайте мат.</translation>
    </message>
    <message>
        <source>The bishop guards the queen, so the king cannot take it. This works only against a careless opponent, as you will now see.</source>
        <translation>Ферзя защищает слон, поэтому король не может его взять. Как вы сейчас увидите, это проходит только против невнимательного соперника.</translation>
    </message>
    <message>
        <source>Now you are Black. White threatens mate on f7, and the pawn on e5 as well. Defend both with one move.</source>
        <translation>Теперь у вас чёрные. Белые грозят матом на f7, а заодно и пешке e5. Защититесь от обеих угроз одним ходом.</translation>
    </message>
    <message>
        <source>That guards both. From e7 the queen would do it too, and leave f6 to the knight.</source>
        <translation>Это защищает от обеих. С e7 ферзь сделал бы то же и оставил бы f6 коню.</translation>
    </message>
    <message>
        <source>The queen would give mate on f7.</source>
        <translation>Ферзь дал бы мат на f7.</translation>
    </message>
    <message>
        <source>That stops the mate, but the queen would take on e5 with check, and then the rook.</source>
        <translation>От мата это спасает, но ферзь взял бы на e5 с шахом, а затем и ладью.</translation>
    </message>
    <message>
        <source>Now bring out a piece, and attack the queen with it.</source>
        <translation>Теперь выведите фигуру и нападите ею на ферзя.</translation>
    </message>
    <message>
        <source>White must spend a move on the queen, while you get on with your game.</source>
        <translation>Белым придётся потратить ход на ферзя, а вы займётесь своей игрой.</translation>
    </message>
    <message>
        <source>Here the queen has come out first. It attacks e5. Defend the pawn with a knight.</source>
        <translation>Здесь ферзь вышел первым. Он нападает на e5. Защитите пешку конём.</translation>
    </message>
    <message>
        <source>The queen would take on e5 with check, and then the rook.</source>
        <translation>Ферзь взял бы на e5 с шахом, а затем и ладью.</translation>
    </message>
    <message>
        <source>Now mate is threatened. Shut the queen out with a pawn.</source>
        <translation>Теперь грозит мат. Преградите ферзю путь пешкой.</translation>
    </message>
    <message>
        <source>White tries again, on the file. Block it, and develop a piece.</source>
        <translation>Белые пробуют снова, по вертикали. Закройте её, развивая фигуру.</translation>
    </message>
    <message>
        <source>You have two pieces out, and the white queen stands on its own knight&apos;s best square. Bringing the queen out early usually wastes time.</source>
        <translation>У вас выведены две фигуры, а белый ферзь занял лучшее поле своего коня. Ранний выход ферзя — обычно потеря времени.</translation>
    </message>
    <message>
        <source>The four marked squares are the centre. A piece there can reach either side of the board quickly. Put the king&apos;s pawn in the centre.</source>
        <translation>Четыре отмеченных поля — это центр. Оттуда фигура быстро попадает на любой фланг. Поставьте в центр королевскую пешку.</translation>
    </message>
    <message>
        <source>Black has moved a pawn on the edge. Put a second pawn in the centre.</source>
        <translation>Чёрные пошли крайней пешкой. Поставьте в центр вторую пешку.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight out, to the square from which it guards d4 and e5.</source>
        <translation>Теперь выведите королевского коня на поле, с которого он держит d4 и e5.</translation>
    </message>
    <message>
        <source>A knight on the edge has few moves, and guards no square in the centre.</source>
        <translation>У коня на краю мало ходов, и он не держит ни одного поля в центре.</translation>
    </message>
    <message>
        <source>Your pawns guard four squares in Black&apos;s half of the board, and both of your bishops can come out.</source>
        <translation>Ваши пешки держат четыре поля на половине чёрных, и оба ваших слона могут выйти.</translation>
    </message>
    <message>
        <source>Now you are Black. Take your share of the centre, with the king&apos;s pawn.</source>
        <translation>Теперь у вас чёрные. Займите свою долю центра королевской пешкой.</translation>
    </message>
    <message>
        <source>White attacks your pawn. Defend it with a knight.</source>
        <translation>Белые напали на вашу пешку. Защитите её конём.</translation>
    </message>
    <message>
        <source>That takes the best square from your king&apos;s knight, and opens a line to your king.</source>
        <translation>Это отнимает лучшее поле у королевского коня и открывает линию к вашему королю.</translation>
    </message>
    <message>
        <source>Bring the other knight out, so that it attacks e4.</source>
        <translation>Выведите второго коня так, чтобы он напал на e4.</translation>
    </message>
    <message>
        <source>On the edge the knight guards no square in the centre.</source>
        <translation>На краю конь не держит ни одного поля в центре.</translation>
    </message>
    <message>
        <source>Between them, your knights guard all four squares of the centre.</source>
        <translation>Вдвоём ваши кони держат все четыре поля центра.</translation>
    </message>
    <message>
        <source>Knights and bishops do nothing at home, so bring them out first. Start with the knight that can attack e5.</source>
        <translation>Дома кони и слоны бездействуют, поэтому выводите их первыми. Начните с коня, который может напасть на e5.</translation>
    </message>
    <message>
        <source>The queen would be chased about. The minor pieces come first.</source>
        <translation>Ферзя стали бы гонять. Сначала лёгкие фигуры.</translation>
    </message>
    <message>
        <source>Black moves a pawn on the edge. Bring a bishop to c4.</source>
        <translation>Чёрные ходят крайней пешкой. Выведите слона на c4.</translation>
    </message>
    <message>
        <source>That wins the pawn that Black forgot to defend.</source>
        <translation>Это выигрывает пешку, которую чёрные забыли защитить.</translation>
    </message>
    <message>
        <source>Another pawn move. Your knight is out, so it can take something.</source>
        <translation>Снова ход пешкой. Ваш конь уже выведен и может кое-что взять.</translation>
    </message>
    <message>
        <source>Two pieces out against none, a pawn up, and f7 is attacked twice.</source>
        <translation>Две выведенные фигуры против ни одной, лишняя пешка, а f7 атакована дважды.</translation>
    </message>
    <message>
        <source>The e-file is about to open, and both kings stand on it. Take yours to safety.</source>
        <translation>Линия «e» вот-вот вскроется, а на ней стоят оба короля. Уведите своего в укрытие.</translation>
    </message>
    <message>
        <source>Black takes a pawn, and has not castled. Put a rook on the open file.</source>
        <translation>Чёрные берут пешку, не рокировав. Поставьте ладью на открытую линию.</translation>
    </message>
    <message>
        <source>The knight is pinned to its king. Black must play with great care, and give the pawns back.</source>
        <translation>Конь связан: за ним король. Чёрным придётся играть очень осторожно и вернуть пешки.</translation>
    </message>
    <message>
        <source>Now and then castling must wait. Look at Black&apos;s last move, and do what is more urgent.</source>
        <translation>Иногда с рокировкой нужно подождать. Посмотрите на последний ход чёрных и сделайте то, что важнее.</translation>
    </message>
    <message>
        <source>The pawn would take your bishop.</source>
        <translation>Пешка взяла бы вашего слона.</translation>
    </message>
    <message>
        <source>The bishop is safe, and you can castle next. Seldom put it off for longer.</source>
        <translation>Слон в безопасности, и следующим ходом можно рокировать. Дольше откладывать обычно не стоит.</translation>
    </message>
    <message>
        <source>Now you are Black. Get ready to castle on your next move, and leave your d-pawn free to advance.</source>
        <translation>Теперь у вас чёрные. Подготовьте рокировку следующим ходом, не загораживая пешку «d».</translation>
    </message>
    <message>
        <source>Make your king safe.</source>
        <translation>Укройте короля.</translation>
    </message>
    <message>
        <source>Your king is safe after only five moves, and the rook can come to the centre.</source>
        <translation>Всего за пять ходов король укрыт, а ладья может выйти в центр.</translation>
    </message>
    <message>
        <source>The bishop would block your d-pawn.</source>
        <translation>Слон загородил бы вашу пешку «d».</translation>
    </message>
    <message>
        <source>White would block the check with a pawn, and your bishop would have to move again.</source>
        <translation>Белые закрылись бы от шаха пешкой, и слону пришлось бы ходить снова.</translation>
    </message>
    <message>
        <source>A move that makes a threat must be answered, so it costs you no time. Bring out a piece, and attack the queen with it.</source>
        <translation>На ход с угрозой нужно отвечать, поэтому он не стоит вам времени. Выведите фигуру и нападите ею на ферзя.</translation>
    </message>
    <message>
        <source>You have a piece out and it is your move, while Black&apos;s pieces are all at home. The player who attacks is the one who gains time.</source>
        <translation>У вас выведена фигура и ваш ход, а все чёрные фигуры дома. Темпы выигрывает тот, кто нападает.</translation>
    </message>
    <message>
        <source>Now you are Black. Gain a move in the same way.</source>
        <translation>Теперь у вас чёрные. Выиграйте темп тем же способом.</translation>
    </message>
    <message>
        <source>That attacks the queen, but brings out no piece.</source>
        <translation>Это нападает на ферзя, но не выводит фигуру.</translation>
    </message>
    <message>
        <source>The queen has moved twice, and you have lost no time at all.</source>
        <translation>Ферзь ходил дважды, а вы не потеряли ни темпа.</translation>
    </message>
    <message>
        <source>Before each move, ask why your opponent made the last one. White has just moved the knight a second time. Find its threat, and block the bishop.</source>
        <translation>Перед каждым ходом спрашивайте себя, зачем соперник сделал свой. Белые только что второй раз пошли конём. Найдите его угрозу и перекройте слона.</translation>
    </message>
    <message>
        <source>The knight would take on f7, and fork the queen and the rook.</source>
        <translation>Конь взял бы на f7 с вилкой ферзю и ладье.</translation>
    </message>
    <message>
        <source>That brings out a piece, but f7 is attacked twice and defended once.</source>
        <translation>Это выводит фигуру, но f7 атакована дважды, а защищена один раз.</translation>
    </message>
    <message>
        <source>The knight and the bishop both aimed at f7. Now only the knight does.</source>
        <translation>На f7 целились и конь, и слон. Теперь только конь.</translation>
    </message>
    <message>
        <source>Black has left the pawn on e5 undefended. Ask why before you take it. Exchange the knights instead.</source>
        <translation>Чёрные оставили пешку e5 без защиты. Прежде чем брать, спросите себя почему. Лучше разменяйте коней.</translation>
    </message>
    <message>
        <source>That is the bait. The queen would come to g5, and attack both the knight and g2.</source>
        <translation>Это и есть приманка. Ферзь вышел бы на g5 и напал бы на коня и на g2.</translation>
    </message>
    <message>
        <source>Castling leaves the bait alone too.</source>
        <translation>Рокировка тоже не трогает приманку.</translation>
    </message>
    <message>
        <source>After the capture on e5, the queen&apos;s move to g5 would have turned the game.</source>
        <translation>После взятия на e5 ход ферзём на g5 перевернул бы партию.</translation>
    </message>
    <message>
        <source>This time Black has swallowed the bait, which was your queen. You could take the bishop, but look round the board for a better move.</source>
        <translation>На этот раз приманку — вашего ферзя — проглотили чёрные. Можно взять слона, но поищите на доске ход получше.</translation>
    </message>
    <message>
        <source>That wins only a bishop for your queen.</source>
        <translation>Так вы получите за ферзя только слона.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Дайте мат.</translation>
    </message>
    <message>
        <source>When you have found a move, look once more for a better one.</source>
        <translation>Найдя ход, посмотрите ещё раз, нет ли лучшего.</translation>
    </message>
    <message>
        <source>The pawn on f7 looks weak, but only two of your pieces are out. An attack with half your forces at home does not last. Bring out the other knight.</source>
        <translation>Пешка f7 выглядит слабой, но у вас выведены всего две фигуры. Атака, когда половина сил дома, быстро выдыхается. Выведите второго коня.</translation>
    </message>
    <message>
        <source>Castling brings a rook nearer, which is just as good.</source>
        <translation>Рокировка подводит ладью, и это ничуть не хуже.</translation>
    </message>
    <message>
        <source>The king would take, and you would run out of pieces to attack with.</source>
        <translation>Король взял бы, и вам стало бы нечем атаковать.</translation>
    </message>
    <message>
        <source>The queen would take the knight.</source>
        <translation>Ферзь взял бы коня.</translation>
    </message>
    <message>
        <source>The attack can wait until the rest are ready.</source>
        <translation>Атака подождёт, пока будут готовы остальные.</translation>
    </message>
    <message>
        <source>This is Morphy at the opera, in 1858. One of his pieces has not joined in yet. Bring it into the attack.</source>
        <translation>Это Морфи в опере, 1858 год. Одна из его фигур ещё не в игре. Подключите её к атаке.</translation>
    </message>
    <message>
        <source>Now everything is ready. Take on d7 with the bishop.</source>
        <translation>Теперь всё готово. Возьмите слоном на d7.</translation>
    </message>
    <message>
        <source>Give up the queen, to draw the knight away.</source>
        <translation>Отдайте ферзя, чтобы отвлечь коня.</translation>
    </message>
    <message>
        <source>The last piece to come gives the mate. Black&apos;s rook and bishop never moved.</source>
        <translation>Мат даёт фигура, пришедшая последней. Чёрные ладья и слон так и не ходили.</translation>
    </message>
    <message>
        <source>A fork is an attack by one piece on two pieces at once. Move the knight to e7, where it attacks the king and the rook.</source>
        <translation>Вилка — это нападение одной фигуры сразу на две. Пойдите конём на e7, где он нападёт на короля и ладью.</translation>
    </message>
    <message>
        <source>The king had to move. Take the rook.</source>
        <translation>Королю пришлось отойти. Возьмите ладью.</translation>
    </message>
    <message>
        <source>Black had time to save only one piece. A fork with check is the hardest to answer.</source>
        <translation>Чёрные успели спасти только одну фигуру. Труднее всего отразить вилку с шахом.</translation>
    </message>
    <message>
        <source>Even a pawn can fork. Attack both of the marked pieces with one move.</source>
        <translation>Вилку может дать даже пешка. Нападите одним ходом на обе отмеченные фигуры.</translation>
    </message>
    <message>
        <source>The bishop has moved away. Take the other piece.</source>
        <translation>Слон ушёл. Возьмите другую фигуру.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn.</source>
        <translation>Вы выиграли коня за пешку.</translation>
    </message>
    <message>
        <source>Now you are Black. Win a piece with a fork.</source>
        <translation>Теперь у вас чёрные. Выиграйте фигуру вилкой.</translation>
    </message>
    <message>
        <source>That gives check, but attacks nothing else.</source>
        <translation>Это шах, но больше ничего не атаковано.</translation>
    </message>
    <message>
        <source>Take the piece.</source>
        <translation>Возьмите фигуру.</translation>
    </message>
    <message>
        <source>The rook was not defended. Look for a check that also attacks an undefended piece.</source>
        <translation>Ладья не была защищена. Ищите шах, который заодно нападает на незащищённую фигуру.</translation>
    </message>
    <message>
        <source>A piece is pinned when moving it would expose a more valuable piece behind it. Pin the queen to the king, with your rook on e1.</source>
        <translation>Фигура связана, если её уход откроет более ценную фигуру позади. Поставьте ладью на e1 и свяжите ферзя: за ним стоит король.</translation>
    </message>
    <message>
        <source>The queen could not leave the file, so it has taken the rook. Take back.</source>
        <translation>Ферзь не мог уйти с вертикали и взял ладью. Возьмите в ответ.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook. The pin worked because your king defended the rook.</source>
        <translation>Вы выиграли ферзя за ладью. Связка удалась, потому что ладью защищал ваш король.</translation>
    </message>
    <message>
        <source>The black knight is pinned, but a pawn defends it. It cannot move, so attack it again with something of less value.</source>
        <translation>Чёрный конь связан, но его защищает пешка. Уйти он не может, так что нападите на него ещё раз чем-нибудь подешевле.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given a rook for a knight.</source>
        <translation>Пешка взяла бы в ответ, и вы отдали бы ладью за коня.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the knight before it moves.</source>
        <translation>Король ушёл с вертикали. Берите коня, пока он не убежал.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn at most. When a piece is pinned, try to attack it again.</source>
        <translation>Вы выиграли коня самое большее за пешку. На связанную фигуру старайтесь напасть ещё раз.</translation>
    </message>
    <message>
        <source>Now you are Black. Win the queen.</source>
        <translation>Теперь у вас чёрные. Выиграйте ферзя.</translation>
    </message>
    <message>
        <source>That attacks the queen, but it is free to move away.</source>
        <translation>Это нападает на ферзя, но он может уйти.</translation>
    </message>
    <message>
        <source>Take back.</source>
        <translation>Возьмите в ответ.</translation>
    </message>
    <message>
        <source>The queen was pinned to its king, and could get only a bishop in return.</source>
        <translation>Связанный ферзь прикрывал короля и смог забрать взамен только слона.</translation>
    </message>
    <message>
        <source>A skewer attacks a valuable piece, which must move and expose the piece behind it. Give check with the rook on e1.</source>
        <translation>Линейный удар — нападение на ценную фигуру, которая должна уйти и открыть стоящую за ней. Дайте шах ладьёй на e1.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the piece that stood behind it.</source>
        <translation>Король ушёл с вертикали. Возьмите фигуру, стоявшую за ним.</translation>
    </message>
    <message>
        <source>In a pin the more valuable piece is behind. In a skewer it is in front.</source>
        <translation>При связке более ценная фигура стоит сзади. При линейном ударе — впереди.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s king and rook stand on the same diagonal. Skewer them.</source>
        <translation>Теперь у вас чёрные. Белые король и ладья стоят на одной диагонали. Нанесите линейный удар.</translation>
    </message>
    <message>
        <source>Take the rook.</source>
        <translation>Возьмите ладью.</translation>
    </message>
    <message>
        <source>Bishops, rooks and queens can all skewer, because they attack along a line.</source>
        <translation>Линейный удар могут нанести слон, ладья и ферзь: все они бьют вдоль линии.</translation>
    </message>
    <message>
        <source>You are White again. Win the rook.</source>
        <translation>У вас снова белые. Выиграйте ладью.</translation>
    </message>
    <message>
        <source>The king and the rook stood on one rank, and the king was too far away to defend the rook.</source>
        <translation>Король и ладья стояли на одной горизонтали, и король был слишком далеко, чтобы её защитить.</translation>
    </message>
    <message>
        <source>When one piece moves and uncovers an attack by another, it is a discovered attack. Take on h7 with check, and uncover your rook.</source>
        <translation>Когда одна фигура уходит и открывает удар другой, это вскрытое нападение. Возьмите на h7 с шахом и откройте свою ладью.</translation>
    </message>
    <message>
        <source>Black had to answer the check. Take the queen.</source>
        <translation>Чёрным пришлось отвечать на шах. Возьмите ферзя.</translation>
    </message>
    <message>
        <source>One move made two attacks, and you have won a queen and a pawn for a bishop.</source>
        <translation>Один ход создал два нападения, и вы выиграли ферзя и пешку за слона.</translation>
    </message>
    <message>
        <source>Any move of your knight on e5 uncovers a check. Find a square from which it attacks the black queen, and where the king cannot take it.</source>
        <translation>Любой ход вашего коня e5 вскрывает шах. Найдите поле, с которого он нападёт на чёрного ферзя и где его не возьмёт король.</translation>
    </message>
    <message>
        <source>The king would take the knight, and leave the check at the same time.</source>
        <translation>Король взял бы коня и заодно ушёл бы от шаха.</translation>
    </message>
    <message>
        <source>Black has blocked the check. Take the queen.</source>
        <translation>Чёрные закрылись от шаха. Возьмите ферзя.</translation>
    </message>
    <message>
        <source>That was a discovered check. Two pawns and a knight attacked your knight on c6, but Black had no time to take it.</source>
        <translation>Это был вскрытый шах. На вашего коня c6 нападали две пешки и конь, но чёрным было некогда его брать.</translation>
    </message>
    <message>
        <source>The queen would take the knight, and escape from your bishop.</source>
        <translation>Ферзь взял бы коня и ушёл бы от вашего слона.</translation>
    </message>
    <message>
        <source>Take the queen.</source>
        <translation>Возьмите ферзя.</translation>
    </message>
    <message>
        <source>The knight gave check and uncovered the bishop, so White had no time to save the queen.</source>
        <translation>Конь дал шах и открыл слона, поэтому белые не успели спасти ферзя.</translation>
    </message>
    <message>
        <source>In a double check two pieces give check at once, so the king must move. Put the knight on d6, even though the bishop guards that square.</source>
        <translation>При двойном шахе шах дают сразу две фигуры, и король должен уйти. Поставьте коня на d6, хотя это поле бьёт слон.</translation>
    </message>
    <message>
        <source>Only the rook gives check, and the queen could block it.</source>
        <translation>Шах даёт только ладья, и можно закрыться ферзём.</translation>
    </message>
    <message>
        <source>Taking the knight would not have stopped the rook&apos;s check. Now take the queen.</source>
        <translation>Взятие коня не спасало от шаха ладьёй. Теперь возьмите ферзя.</translation>
    </message>
    <message>
        <source>A double check cannot be blocked, and taking one attacker is not enough. The king always has to move.</source>
        <translation>От двойного шаха нельзя закрыться, и взять одного из нападающих мало. Король всегда должен уйти.</translation>
    </message>
    <message>
        <source>Réti reached this position against Tartakower in 1910. Give up your queen on d8, to bring the king onto the file of your rook.</source>
        <translation>Эта позиция возникла у Рети против Тартаковера в 1910 году. Отдайте ферзя на d8, чтобы завлечь короля на линию вашей ладьи.</translation>
    </message>
    <message>
        <source>Now give a double check that also guards e7.</source>
        <translation>Теперь дайте двойной шах, отняв заодно поле e7.</translation>
    </message>
    <message>
        <source>That is a double check too, but the king would escape by e7 or e8.</source>
        <translation>Это тоже двойной шах, но король ушёл бы через e7 или e8.</translation>
    </message>
    <message>
        <source>Give mate with the bishop.</source>
        <translation>Дайте мат слоном.</translation>
    </message>
    <message>
        <source>Black could have taken the bishop on g5 with two pieces, had it not been a double check.</source>
        <translation>Не будь шах двойным, чёрные могли бы взять слона g5 двумя фигурами.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in one move.</source>
        <translation>Теперь у вас чёрные. Дайте мат в один ход.</translation>
    </message>
    <message>
        <source>White could block either check, but not both, and the king has no safe square.</source>
        <translation>Белые могли бы закрыться от любого шаха, но не от обоих, а безопасных полей у короля нет.</translation>
    </message>
    <message>
        <source>Your rook attacks the black bishop, and only the knight defends it. Take the defender first.</source>
        <translation>Ваша ладья нападает на чёрного слона, и защищает его только конь. Сначала возьмите защитника.</translation>
    </message>
    <message>
        <source>The knight would take back, and you would have given a rook for a bishop.</source>
        <translation>Конь взял бы в ответ, и вы отдали бы ладью за слона.</translation>
    </message>
    <message>
        <source>Now nothing defends the bishop. Take it.</source>
        <translation>Теперь слона ничто не защищает. Возьмите его.</translation>
    </message>
    <message>
        <source>You gave one piece and took two. When a piece has only one defender, see whether you can take that defender.</source>
        <translation>Вы отдали одну фигуру и взяли две. Если у фигуры всего один защитник, посмотрите, нельзя ли его взять.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece prevents mate. Find it, and give mate in two moves.</source>
        <translation>Теперь у вас чёрные. Мату мешает одна белая фигура. Найдите её и дайте мат в два хода.</translation>
    </message>
    <message>
        <source>The knight would take your queen.</source>
        <translation>Конь взял бы вашего ферзя.</translation>
    </message>
    <message>
        <source>The knight defended h2. You took it with check, so White had no time to find another defence.</source>
        <translation>Конь защищал h2. Вы взяли его с шахом, и белые не успели найти другую защиту.</translation>
    </message>
    <message>
        <source>A defender that cannot be taken can sometimes be forced away. This is called deflection. Only the king defends the black queen, so give check on h8.</source>
        <translation>Защитника, которого нельзя взять, иногда можно увести. Это называется отвлечением. Чёрного ферзя защищает только король, поэтому дайте шах на h8.</translation>
    </message>
    <message>
        <source>The king would take back, and you would only have exchanged queens.</source>
        <translation>Король взял бы в ответ, и вы лишь разменяли бы ферзей.</translation>
    </message>
    <message>
        <source>The king had to take the rook. Now take the queen.</source>
        <translation>Королю пришлось взять ладью. Теперь возьмите ферзя.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook.</source>
        <translation>Вы выиграли ферзя за ладью.</translation>
    </message>
    <message>
        <source>Now you are Black. Find what defends the white queen, and force it away.</source>
        <translation>Теперь у вас чёрные. Найдите защитника белого ферзя и отвлеките его.</translation>
    </message>
    <message>
        <source>The rook would take back, and you would only have exchanged queens.</source>
        <translation>Ладья взяла бы в ответ, и вы лишь разменяли бы ферзей.</translation>
    </message>
    <message>
        <source>The white rook had to guard both the queen and the first rank, and it could not do both.</source>
        <translation>Белая ладья должна была защищать и ферзя, и первую горизонталь, но на всё её не хватило.</translation>
    </message>
    <message>
        <source>You can give up a piece to bring an enemy piece onto a bad square. This is called attraction. Give check on h8, where the king must take the rook.</source>
        <translation>Можно отдать фигуру, чтобы заманить чужую на плохое поле. Это называется завлечением. Дайте шах на h8, где королю придётся взять ладью.</translation>
    </message>
    <message>
        <source>Now your knight has a fork.</source>
        <translation>Теперь у вашего коня есть вилка.</translation>
    </message>
    <message>
        <source>With the king on g8 there was no fork. You gave a rook, and won a queen and a pawn.</source>
        <translation>При короле на g8 вилки не было. Вы отдали ладью и выиграли ферзя и пешку.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in three moves, with a check on every move.</source>
        <translation>Теперь у вас чёрные. Дайте мат в три хода, каждый ход — с шахом.</translation>
    </message>
    <message>
        <source>Bring another piece into the attack.</source>
        <translation>Подключите к атаке ещё одну фигуру.</translation>
    </message>
    <message>
        <source>White&apos;s queen would block the check, and the mate would take a move longer.</source>
        <translation>Белые закрылись бы ферзём, и мат занял бы на ход больше.</translation>
    </message>
    <message>
        <source>The rook drew the king onto the open file, so your queen could come there with check.</source>
        <translation>Ладья завлекла короля на открытую линию, и ваш ферзь пришёл туда с шахом.</translation>
    </message>
    <message>
        <source>A piece with no safe move is trapped. The black bishop has just taken a pawn on a2. Close its way out, with the pawn to b3.</source>
        <translation>Фигура, у которой нет безопасных ходов, поймана. Чёрный слон только что взял пешку a2. Закройте ему выход ходом пешки на b3.</translation>
    </message>
    <message>
        <source>Now attack the bishop with your king.</source>
        <translation>Теперь нападите на слона королём.</translation>
    </message>
    <message>
        <source>The bishop could not escape, so it has taken a pawn. Take it with the king.</source>
        <translation>Слон не мог уйти и взял пешку. Возьмите его королём.</translation>
    </message>
    <message>
        <source>Before you take a pawn near a corner, make sure that your piece can get out again.</source>
        <translation>Прежде чем брать пешку у угла, убедитесь, что фигура сможет выбраться.</translation>
    </message>
    <message>
        <source>A knight on the edge has few squares. See which of them you guard, and then attack it with a pawn.</source>
        <translation>У коня на краю мало полей. Посмотрите, какие из них вы держите, и нападите на него пешкой.</translation>
    </message>
    <message>
        <source>Black has defended the knight, but it is worth more than a pawn. Take it.</source>
        <translation>Чёрные защитили коня, но он дороже пешки. Берите его.</translation>
    </message>
    <message>
        <source>Your pawns and a bishop guarded every square that the knight could reach. You have won a knight for a pawn.</source>
        <translation>Ваши пешки и слон держали все поля, доступные коню. Вы выиграли коня за пешку.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece is short of squares. Attack the queen first, to gain the time to trap it.</source>
        <translation>Теперь у вас чёрные. Одной белой фигуре не хватает полей. Сначала нападите на ферзя, чтобы выиграть темп для её поимки.</translation>
    </message>
    <message>
        <source>Now trap the piece.</source>
        <translation>Теперь поймайте фигуру.</translation>
    </message>
    <message>
        <source>The bishop cannot get past your pawns, and its own pawns block its way back. White will lose it for a pawn or two.</source>
        <translation>Слону не пройти мимо ваших пешек, а путь назад закрывают его собственные. Белые отдадут его за одну-две пешки.</translation>
    </message>
    <message>
        <source>Black has just taken your queen. Before you take back, look for a check that gains something. This is an in-between move. Take the bishop first.</source>
        <translation>Чёрные только что взяли вашего ферзя. Прежде чем брать в ответ, поищите шах, который что-то приносит. Это промежуточный ход. Сначала возьмите слона.</translation>
    </message>
    <message>
        <source>That only completes the exchange of queens, and Black would save the bishop.</source>
        <translation>Это лишь завершает размен ферзей, и чёрные спасли бы слона.</translation>
    </message>
    <message>
        <source>Black had no time to save the queen. Take it now.</source>
        <translation>Чёрные не успели спасти ферзя. Теперь возьмите его.</translation>
    </message>
    <message>
        <source>The queens are exchanged, and you have won a bishop as well.</source>
        <translation>Ферзи разменяны, а вы вдобавок выиграли слона.</translation>
    </message>
    <message>
        <source>Now you are Black, and White has just taken your queen. Find something better than taking back at once.</source>
        <translation>Теперь у вас чёрные, и белые только что взяли вашего ферзя. Найдите что-нибудь лучше немедленного взятия.</translation>
    </message>
    <message>
        <source>That leaves you with only two pieces for your queen and a pawn.</source>
        <translation>Так у вас останутся лишь две фигуры за ферзя и пешку.</translation>
    </message>
    <message>
        <source>Only the queen could block the check. Take it.</source>
        <translation>Закрыться от шаха можно было только ферзём. Возьмите его.</translation>
    </message>
    <message>
        <source>That works too. The white queen is pinned, so you will still win it for your bishop.</source>
        <translation>Так тоже можно. Белый ферзь связан, и вы всё равно выиграете его за слона.</translation>
    </message>
    <message>
        <source>Now take back the piece that took your queen.</source>
        <translation>Теперь возьмите фигуру, которая взяла вашего ферзя.</translation>
    </message>
    <message>
        <source>You have a knight for a pawn. Before you take back, always look at your checks.</source>
        <translation>У вас конь за пешку. Прежде чем брать в ответ, всегда проверяйте свои шахи.</translation>
    </message>
    <message>
        <source>A queen directly in front of a king on the edge attacks all of its squares. Another piece must defend the queen. Give mate on d7.</source>
        <translation>Ферзь, стоящий вплотную перед королём на краю доски, бьёт все его поля. Ферзя должна защищать другая фигура. Дайте мат на d7.</translation>
    </message>
    <message>
        <source>Your king defends the queen, so the black king cannot take it.</source>
        <translation>Ферзя защищает ваш король, поэтому чёрный король не может его взять.</translation>
    </message>
    <message>
        <source>Any piece can give the support. Your pawn guards g7. Move the queen to a square from which it can get there.</source>
        <translation>Поддержать может любая фигура. Ваша пешка держит g7. Поставьте ферзя на поле, откуда он туда попадёт.</translation>
    </message>
    <message>
        <source>Black could not guard g7 in time. Give mate.</source>
        <translation>Чёрные не успели защитить g7. Дайте мат.</translation>
    </message>
    <message>
        <source>A pawn close to the enemy king is often all the help that a queen needs.</source>
        <translation>Пешка рядом с чужим королём — часто вся помощь, какая нужна ферзю.</translation>
    </message>
    <message>
        <source>The knight defends the queen, and White&apos;s own rook and pawn block the king&apos;s escape.</source>
        <translation>Ферзя защищает конь, а бежать королю мешают белые ладья и пешка.</translation>
    </message>
    <message>
        <source>A king behind three unmoved pawns cannot leave its back rank. If nothing guards that rank, a rook or a queen can give mate there. Do so now.</source>
        <translation>Король за тремя не ходившими пешками не может покинуть последнюю горизонталь. Если её ничто не охраняет, ладья или ферзь дадут там мат. Сделайте это.</translation>
    </message>
    <message>
        <source>Your own king is safe from this mate, because a pawn has moved and left h2 free.</source>
        <translation>Вашему королю такой мат не грозит: пешка пошла вперёд и освободила h2.</translation>
    </message>
    <message>
        <source>Here a rook guards the back rank. You attack e8 twice, and Black defends it once. Give mate in two moves.</source>
        <translation>Здесь последнюю горизонталь охраняет ладья. Вы атакуете e8 дважды, а чёрные защищают один раз. Дайте мат в два хода.</translation>
    </message>
    <message>
        <source>Your first rook was taken, but the second took the only defender.</source>
        <translation>Первую вашу ладью взяли, но вторая взяла единственного защитника.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves.</source>
        <translation>Теперь у вас чёрные. Дайте мат в два хода.</translation>
    </message>
    <message>
        <source>It is worth giving up even the queen when mate is certain.</source>
        <translation>Ради верного мата стоит отдать даже ферзя.</translation>
    </message>
    <message>
        <source>The black king&apos;s own pieces stand on every square around it. A knight&apos;s check cannot be blocked, so give check on f7.</source>
        <translation>Все поля вокруг чёрного короля заняты его же фигурами. От шаха конём нельзя закрыться, поэтому дайте шах на f7.</translation>
    </message>
    <message>
        <source>That is a smothered mate. Only a knight can give it.</source>
        <translation>Это спёртый мат. Дать его может только конь.</translation>
    </message>
    <message>
        <source>Here g8 is still free, but you can force Black to fill it. Begin with the knight&apos;s check on f7.</source>
        <translation>Здесь поле g8 ещё свободно, но чёрных можно заставить его занять. Начните с шаха конём на f7.</translation>
    </message>
    <message>
        <source>Now give a double check, with the knight and the queen.</source>
        <translation>Теперь дайте двойной шах конём и ферзём.</translation>
    </message>
    <message>
        <source>On f8 the king would have been mated by the queen. Give up your queen on g8.</source>
        <translation>На f8 король получил бы мат ферзём. Отдайте ферзя на g8.</translation>
    </message>
    <message>
        <source>Your knight guarded g8, so only the rook could take. Give mate.</source>
        <translation>Ваш конь защищал g8, поэтому взять могла только ладья. Дайте мат.</translation>
    </message>
    <message>
        <source>Remember the order: check, double check, give up the queen, and mate with the knight.</source>
        <translation>Запомните порядок: шах, двойной шах, жертва ферзя и мат конём.</translation>
    </message>
    <message>
        <source>The king still has a free square on g1.</source>
        <translation>У короля ещё есть свободное поле g1.</translation>
    </message>
    <message>
        <source>You forced the rook onto the king&apos;s last free square.</source>
        <translation>Вы заставили ладью занять последнее свободное поле короля.</translation>
    </message>
    <message>
        <source>A rook and a knight can mate a king in the corner. Your knight guards both h7 and g8. Put the rook on h7.</source>
        <translation>Ладья и конь могут заматовать короля в углу. Ваш конь держит и h7, и g8. Поставьте ладью на h7.</translation>
    </message>
    <message>
        <source>That is the Arabian mate. The knight defends the rook and guards g8, while the rook guards g7.</source>
        <translation>Это арабский мат. Конь защищает ладью и держит g8, а ладья держит g7.</translation>
    </message>
    <message>
        <source>The rook can also mate on g8. Black guards that square once. Give mate in two moves.</source>
        <translation>Ладья может дать мат и на g8. Чёрные защищают это поле один раз. Дайте мат в два хода.</translation>
    </message>
    <message>
        <source>That takes the rook, but it is not check.</source>
        <translation>Это берёт ладью, но без шаха.</translation>
    </message>
    <message>
        <source>Again the rook stands beside the king, and the knight defends it.</source>
        <translation>Снова ладья стоит рядом с королём, а конь её защищает.</translation>
    </message>
    <message>
        <source>The knight drove the king into the corner, and then defended the rook.</source>
        <translation>Конь загнал короля в угол, а затем защитил ладью.</translation>
    </message>
    <message>
        <source>Your knight guards g8 and g6, and Black&apos;s own pawn stands on g7. The king cannot leave the h-file, so give check on that file.</source>
        <translation>Ваш конь держит g8 и g6, а на g7 стоит чёрная пешка. Король не может уйти с линии «h», так что дайте по ней шах.</translation>
    </message>
    <message>
        <source>That is Anastasia&apos;s mate. The knight keeps the king on the edge, and the rook attacks it there.</source>
        <translation>Это мат Анастасии. Конь держит короля на краю, а ладья нападает на него.</translation>
    </message>
    <message>
        <source>The same mate can be forced against a castled king. First put the knight in place, with check.</source>
        <translation>Такой же мат можно форсировать после рокировки. Сначала поставьте коня на место, с шахом.</translation>
    </message>
    <message>
        <source>A pawn closes the h-file. Give up your queen to open it.</source>
        <translation>Линию «h» закрывает пешка. Отдайте ферзя, чтобы её вскрыть.</translation>
    </message>
    <message>
        <source>Every move was a check, so Black had no time to defend.</source>
        <translation>Каждый ход был с шахом, и чёрные не успели защититься.</translation>
    </message>
    <message>
        <source>The queen opened the file for the rook, and the knight guards g1 and g3.</source>
        <translation>Ферзь вскрыл линию для ладьи, а конь держит g1 и g3.</translation>
    </message>
    <message>
        <source>Two bishops can mate a king that has castled on the queen&apos;s side. One already guards c7 and b8. Give check with the other.</source>
        <translation>Два слона могут заматовать короля после длинной рокировки. Один уже держит c7 и b8. Дайте шах другим.</translation>
    </message>
    <message>
        <source>That is Boden&apos;s mate. The two diagonals cross, and Black&apos;s own rook and knight fill the other squares.</source>
        <translation>Это мат Бодена. Две диагонали скрещиваются, а остальные поля заняты чёрными ладьёй и конём.</translation>
    </message>
    <message>
        <source>Here the pawn on b7 closes the diagonal. Give up your queen to make that pawn move.</source>
        <translation>Здесь диагональ закрывает пешка b7. Отдайте ферзя, чтобы сдвинуть её с места.</translation>
    </message>
    <message>
        <source>Black had to take the queen, and that opened the diagonal for your bishop.</source>
        <translation>Чёрным пришлось взять ферзя, и диагональ открылась для вашего слона.</translation>
    </message>
    <message>
        <source>One bishop gives check, and the other guards c2 and b1.</source>
        <translation>Один слон даёт шах, а другой держит c2 и b1.</translation>
    </message>
    <message>
        <source>Two rooks can mate without the king&apos;s help. One guards a rank, and the other gives check on the next. Give check on b6.</source>
        <translation>Две ладьи дают мат без помощи короля. Одна держит горизонталь, а другая шахует по следующей. Дайте шах на b6.</translation>
    </message>
    <message>
        <source>The king had to go back. Leave that rook to guard the sixth rank, and check on the seventh with the other.</source>
        <translation>Королю пришлось отступить. Оставьте эту ладью стеречь шестую горизонталь, а другой дайте шах по седьмой.</translation>
    </message>
    <message>
        <source>The king is on the edge. Give mate.</source>
        <translation>Король на краю. Дайте мат.</translation>
    </message>
    <message>
        <source>The rooks take turns, and the king loses one rank at each check. This method is called the ladder.</source>
        <translation>Ладьи ходят по очереди, и с каждым шахом король теряет горизонталь. Этот способ называется линейным матом, или лесенкой.</translation>
    </message>
    <message>
        <source>The king attacks one of your rooks. Move that rook along its rank to the far side of the board.</source>
        <translation>Король напал на одну из ваших ладей. Уведите её по горизонтали на другой край доски.</translation>
    </message>
    <message>
        <source>The king would take the rook on b6.</source>
        <translation>Король взял бы ладью b6.</translation>
    </message>
    <message>
        <source>Now the king guards a7. Move the other rook to g5, so that the rooks are on different files.</source>
        <translation>Теперь король держит a7. Переведите другую ладью на g5, чтобы ладьи стояли на разных вертикалях.</translation>
    </message>
    <message>
        <source>On the same file, one rook would block the other.</source>
        <translation>На одной вертикали ладьи мешали бы друг другу.</translation>
    </message>
    <message>
        <source>Check on the seventh rank, and keep the sixth guarded.</source>
        <translation>Дайте шах по седьмой горизонтали, не отпуская шестую.</translation>
    </message>
    <message>
        <source>A rook is as strong from far away as from close by, and the king cannot attack it there.</source>
        <translation>Издали ладья так же сильна, как вблизи, а король там на неё не нападёт.</translation>
    </message>
    <message>
        <source>That gives up the third rank, and the king would escape towards the centre.</source>
        <translation>Это отдаёт третью горизонталь, и король ушёл бы к центру.</translation>
    </message>
    <message>
        <source>One rook guards the second rank, and the other gives check on the first.</source>
        <translation>Одна ладья держит вторую горизонталь, а другая даёт шах по первой.</translation>
    </message>
    <message>
        <source>First drive the king into a corner. You need no checks: keep your queen a knight&apos;s move away from it. Begin on e5.</source>
        <translation>Сначала загоните короля в угол. Шахи не нужны: держите ферзя на расстоянии хода коня от него. Начните с e5.</translation>
    </message>
    <message>
        <source>The king went one square up and to the right. Make the same move with your queen.</source>
        <translation>Король пошёл на одно поле вверх и вправо. Сделайте такой же ход ферзём.</translation>
    </message>
    <message>
        <source>Copy the king&apos;s move again.</source>
        <translation>Снова повторите ход короля.</translation>
    </message>
    <message>
        <source>The king is in the corner, so stop copying. With your queen on g6 it would be stalemate.</source>
        <translation>Король в углу, так что больше не повторяйте. С ферзём на g6 был бы пат.</translation>
    </message>
    <message>
        <source>Leave the black king its two squares, and bring your own king to help. Move it to e5.</source>
        <translation>Оставьте чёрному королю два поля и ведите на помощь своего. Пойдите им на e5.</translation>
    </message>
    <message>
        <source>Bring the king to f6.</source>
        <translation>Подведите короля на f6.</translation>
    </message>
    <message>
        <source>Your king guards g7. Give mate.</source>
        <translation>Ваш король держит g7. Дайте мат.</translation>
    </message>
    <message>
        <source>Drive the king to the edge, leave it a move, bring your own king close, and then give mate.</source>
        <translation>Оттесните короля на край, оставьте ему ход, подведите своего короля и дайте мат.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves, and beware of stalemate.</source>
        <translation>Теперь у вас чёрные. Дайте мат в два хода и остерегайтесь пата.</translation>
    </message>
    <message>
        <source>The queen could not give mate alone. It needed your king&apos;s help.</source>
        <translation>Один ферзь не мог дать мат. Ему нужна была помощь короля.</translation>
    </message>
    <message>
        <source>A rook needs its king&apos;s help. When the kings face each other like this, a check from the side drives the enemy king back. Give check on a7.</source>
        <translation>Ладье нужна помощь короля. Когда короли стоят вот так, друг против друга, шах сбоку оттесняет чужого короля. Дайте шах на a7.</translation>
    </message>
    <message>
        <source>The rook keeps the king on the edge. Move your king to e6, a knight&apos;s move away from it.</source>
        <translation>Ладья держит короля на краю. Поставьте своего короля на e6, на расстоянии хода коня от него.</translation>
    </message>
    <message>
        <source>Black avoids facing your king. Follow it, to f6.</source>
        <translation>Чёрные не хотят вставать против вашего короля. Идите следом, на f6.</translation>
    </message>
    <message>
        <source>Follow it once more, to g6.</source>
        <translation>Ещё раз следом, на g6.</translation>
    </message>
    <message>
        <source>Now the kings face each other. Give mate.</source>
        <translation>Теперь короли стоят друг против друга. Дайте мат.</translation>
    </message>
    <message>
        <source>Your king guards the three squares in front of the black king, and the rook attacks the whole rank.</source>
        <translation>Ваш король держит три поля перед чёрным королём, а ладья бьёт всю горизонталь.</translation>
    </message>
    <message>
        <source>Sometimes your king is already a knight&apos;s move away, and it is your turn. Make a waiting move, with the rook to b7.</source>
        <translation>Бывает, что король уже на расстоянии хода коня, а ход ваш. Сделайте выжидательный ход ладьёй на b7.</translation>
    </message>
    <message>
        <source>The kings do not face each other, so the black king would escape to h7.</source>
        <translation>Короли не стоят друг против друга, и чёрный ушёл бы на h7.</translation>
    </message>
    <message>
        <source>Black had to face your king or go into the corner. Give mate.</source>
        <translation>Чёрным пришлось встать против вашего короля или уйти в угол. Дайте мат.</translation>
    </message>
    <message>
        <source>A waiting move keeps the rook on its rank, and makes the other king move. Give check only when the kings face each other.</source>
        <translation>Выжидательный ход оставляет ладью на её горизонтали и заставляет ходить чужого короля. Шахуйте, только когда короли стоят друг против друга.</translation>
    </message>
    <message>
        <source>The king would escape to a2.</source>
        <translation>Король ушёл бы на a2.</translation>
    </message>
    <message>
        <source>White&apos;s only move made the kings face each other, and then the check was mate.</source>
        <translation>Единственный ход белых поставил королей друг против друга, и шах стал матом.</translation>
    </message>
    <message>
        <source>Picture a square that reaches from the pawn to the last rank. A king can catch the pawn only if it can step into that square. Push the pawn before it does.</source>
        <translation>Представьте квадрат от пешки до последней горизонтали. Король догонит пешку, только если войдёт в этот квадрат. Двигайте пешку, пока он не вошёл.</translation>
    </message>
    <message>
        <source>The black king would step into the square, and catch the pawn.</source>
        <translation>Чёрный король вошёл бы в квадрат и догнал бы пешку.</translation>
    </message>
    <message>
        <source>The square is smaller now, and the king is still outside. Push again.</source>
        <translation>Квадрат стал меньше, а король по-прежнему снаружи. Двигайте дальше.</translation>
    </message>
    <message>
        <source>Make a queen.</source>
        <translation>Поставьте ферзя.</translation>
    </message>
    <message>
        <source>The square tells you who wins the race, without counting the moves.</source>
        <translation>Квадрат показывает, кто выиграет гонку, без подсчёта ходов.</translation>
    </message>
    <message>
        <source>Now you are Black. Step into the square of the pawn.</source>
        <translation>Теперь у вас чёрные. Войдите в квадрат пешки.</translation>
    </message>
    <message>
        <source>Step into the new square.</source>
        <translation>Войдите в новый квадрат.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>И ещё раз.</translation>
    </message>
    <message>
        <source>Guard the square where the pawn will become a queen.</source>
        <translation>Возьмите под контроль поле, где пешка станет ферзём.</translation>
    </message>
    <message>
        <source>The game is drawn. By moving diagonally, your king went up and across at the same time.</source>
        <translation>Ничья. Идя по диагонали, ваш король двигался сразу и вверх, и вбок.</translation>
    </message>
    <message>
        <source>You are White again. Only one move wins the race.</source>
        <translation>У вас снова белые. Гонку выигрывает только один ход.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Продолжайте.</translation>
    </message>
    <message>
        <source>A pawn that has not moved can go two squares, so draw its square from the third rank.</source>
        <translation>Ещё не ходившая пешка может пойти на два поля, поэтому стройте её квадрат от третьей горизонтали.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between, the side that has just moved has the opposition. The other king must give way. Take the opposition, on e5.</source>
        <translation>Когда короли стоят друг против друга через одно поле, оппозицией владеет тот, кто только что сделал ход. Другой король должен уступить. Займите оппозицию на e5.</translation>
    </message>
    <message>
        <source>The black king would stay in front of the pawn, and draw.</source>
        <translation>Чёрный король остался бы перед пешкой и сделал бы ничью.</translation>
    </message>
    <message>
        <source>Black has stepped to one side. Go forward on the other, to f6.</source>
        <translation>Чёрные отошли в одну сторону. Идите вперёд с другой, на f6.</translation>
    </message>
    <message>
        <source>Take the opposition again.</source>
        <translation>Снова займите оппозицию.</translation>
    </message>
    <message>
        <source>Go forward on the other side once more, to f7.</source>
        <translation>Ещё раз идите вперёд с другой стороны, на f7.</translation>
    </message>
    <message>
        <source>Your king guards the pawn&apos;s last three squares, so it will become a queen. Advance the king first, and the pawn afterwards.</source>
        <translation>Ваш король держит три последних поля пешки, и она станет ферзём. Сначала ведите вперёд короля, а потом пешку.</translation>
    </message>
    <message>
        <source>Now you are Black, and the opposition can save you. Take it.</source>
        <translation>Теперь у вас чёрные, и оппозиция может вас спасти. Займите её.</translation>
    </message>
    <message>
        <source>The white king would go forward to c6, and clear the way for its pawn.</source>
        <translation>Белый король прошёл бы на c6 и расчистил бы путь пешке.</translation>
    </message>
    <message>
        <source>Keep the opposition.</source>
        <translation>Сохраняйте оппозицию.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn.</source>
        <translation>Встаньте перед пешкой.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the white king on either side.</source>
        <translation>Отступите прямо назад, чтобы встретить белого короля с любой стороны.</translation>
    </message>
    <message>
        <source>White would take the opposition on e6, and the pawn would become a queen.</source>
        <translation>Белые заняли бы оппозицию на e6, и пешка стала бы ферзём.</translation>
    </message>
    <message>
        <source>Take the opposition.</source>
        <translation>Займите оппозицию.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn again.</source>
        <translation>Снова встаньте перед пешкой.</translation>
    </message>
    <message>
        <source>Stalemate. Any other move would have lost the pawn, so White could not win.</source>
        <translation>Пат. Любой другой ход терял пешку, так что выиграть белые не могли.</translation>
    </message>
    <message>
        <source>You are Black, and this time the pawn is yours. Find the only move that wins.</source>
        <translation>У вас чёрные, и на этот раз пешка ваша. Найдите единственный выигрывающий ход.</translation>
    </message>
    <message>
        <source>White would take the opposition on b2, and draw.</source>
        <translation>Белые заняли бы оппозицию на b2 и сделали бы ничью.</translation>
    </message>
    <message>
        <source>The white king would stay in front of the pawn, and draw.</source>
        <translation>Белый король остался бы перед пешкой и сделал бы ничью.</translation>
    </message>
    <message>
        <source>White has given way. Move your king as far forward as it can go.</source>
        <translation>Белые уступили. Продвиньте короля как можно дальше.</translation>
    </message>
    <message>
        <source>You took the opposition, and then went forward on the other side. Your king can now clear the way for the pawn.</source>
        <translation>Вы заняли оппозицию, а затем пошли вперёд с другой стороны. Теперь ваш король расчистит путь пешке.</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or take it on its way. Two pawns against one can make a passed pawn. Advance to b6.</source>
        <translation>Пешка называется проходной, если ни одна чужая пешка не может её остановить или взять по дороге. Две пешки против одной могут создать проходную. Идите на b6.</translation>
    </message>
    <message>
        <source>Your pawn is passed, and the king is outside its square. Push it.</source>
        <translation>Ваша пешка стала проходной, а король вне её квадрата. Двигайте её.</translation>
    </message>
    <message>
        <source>Where you have more pawns than your opponent, try to make a passed pawn.</source>
        <translation>Там, где у вас больше пешек, чем у соперника, старайтесь создать проходную.</translation>
    </message>
    <message>
        <source>When the enemy king is far away, you can give up pawns to make one passed pawn. Begin with the middle pawn.</source>
        <translation>Когда чужой король далеко, можно отдать пешки ради одной проходной. Начните со средней.</translation>
    </message>
    <message>
        <source>The pawn on b7 guards a6, and so holds back your a-pawn. Offer another pawn, to draw it away.</source>
        <translation>Пешка b7 бьёт a6 и сдерживает вашу пешку «a». Предложите ещё одну пешку, чтобы её отвлечь.</translation>
    </message>
    <message>
        <source>Black would take back, and you would have no passed pawn.</source>
        <translation>Чёрные взяли бы в ответ, и проходной у вас бы не было.</translation>
    </message>
    <message>
        <source>Now push the pawn that nothing can stop.</source>
        <translation>Теперь двигайте пешку, которую не остановить.</translation>
    </message>
    <message>
        <source>You gave two pawns, but the third becomes a queen in two more moves, long before any of Black&apos;s.</source>
        <translation>Вы отдали две пешки, но третья через два хода станет ферзём, намного раньше чёрных.</translation>
    </message>
    <message>
        <source>Now you are Black. Offer a pawn at once, to get a passed pawn that the white king cannot catch.</source>
        <translation>Теперь у вас чёрные. Сразу предложите пешку, чтобы получить проходную, которую не догонит белый король.</translation>
    </message>
    <message>
        <source>White would take it, and the king is close enough to catch your f-pawn.</source>
        <translation>Белые взяли бы её, а вашу пешку «f» король успевает догнать.</translation>
    </message>
    <message>
        <source>Push your passed pawn.</source>
        <translation>Двигайте проходную.</translation>
    </message>
    <message>
        <source>Push it again.</source>
        <translation>Двигайте её ещё.</translation>
    </message>
    <message>
        <source>You kept the pawn that was further from the white king.</source>
        <translation>Вы сохранили ту пешку, что была дальше от белого короля.</translation>
    </message>
    <message>
        <source>A king cannot cross a line that a rook guards. The black king wants to get in front of your pawn. Cut it off, with the rook to e1.</source>
        <translation>Король не может пересечь линию, которую держит ладья. Чёрный король хочет встать перед вашей пешкой. Отрежьте его ходом ладьи на e1.</translation>
    </message>
    <message>
        <source>Now your king can help the pawn forward. Move it to c5.</source>
        <translation>Теперь ваш король может помочь пешке. Пойдите им на c5.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file, so its rook has to face your king and pawn alone.</source>
        <translation>Чёрный король не может пересечь линию «e», и его ладья одна борется с вашими королём и пешкой.</translation>
    </message>
    <message>
        <source>A rook can cut off a king along a rank too. Black&apos;s pawn needs its king&apos;s help. Separate them, with the rook to g5.</source>
        <translation>Ладья может отрезать короля и по горизонтали. Чёрной пешке нужна помощь короля. Разлучите их ходом ладьи на g5.</translation>
    </message>
    <message>
        <source>The black king would join its pawn, and you would have to give your rook for it.</source>
        <translation>Чёрный король подошёл бы к пешке, и вам пришлось бы отдать за неё ладью.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it from the side.</source>
        <translation>Пешка идёт одна. Нападите на неё сбоку.</translation>
    </message>
    <message>
        <source>Now get behind it.</source>
        <translation>Теперь встаньте позади неё.</translation>
    </message>
    <message>
        <source>The king was too far away to defend its pawn. You can now mate with the king and the rook.</source>
        <translation>Король был слишком далеко, чтобы защитить пешку. Теперь можно дать мат королём и ладьёй.</translation>
    </message>
    <message>
        <source>Now you are Black, and your king is far away. Find the only move that wins.</source>
        <translation>Теперь у вас чёрные, и ваш король далеко. Найдите единственный выигрывающий ход.</translation>
    </message>
    <message>
        <source>The white king would come up to defend the pawn, and draw.</source>
        <translation>Белый король подошёл бы на защиту пешки и сделал бы ничью.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it.</source>
        <translation>Пешка идёт одна. Нападите на неё.</translation>
    </message>
    <message>
        <source>The king would take your rook.</source>
        <translation>Король взял бы вашу ладью.</translation>
    </message>
    <message>
        <source>Stop it, and attack it at the same time.</source>
        <translation>Остановите её и одновременно нападите.</translation>
    </message>
    <message>
        <source>That wins too. The rook will go to g8, and take the pawn before the king arrives.</source>
        <translation>Это тоже выигрывает. Ладья пойдёт на g8 и возьмёт пешку до прихода короля.</translation>
    </message>
    <message>
        <source>You cut off the king first, and so the pawn had no defender.</source>
        <translation>Вы сначала отрезали короля, и пешка осталась без защитника.</translation>
    </message>
    <message>
        <source>Two openings are enough to begin with. For the first, move the king&apos;s pawn two squares.</source>
        <translation>Для начала хватит двух дебютов. В первом пойдите королевской пешкой на два поля.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight to f3.</source>
        <translation>Теперь выведите королевского коня на f3.</translation>
    </message>
    <message>
        <source>It attacks a pawn and prepares to castle. This is still among the best ways to begin.</source>
        <translation>Он нападает на пешку и готовит рокировку. Это и сегодня одно из лучших начал.</translation>
    </message>
    <message>
        <source>The second is for defence. Move the king&apos;s pawn one square.</source>
        <translation>Второй дебют — для защиты. Пойдите королевской пешкой на одно поле.</translation>
    </message>
    <message>
        <source>Now the queen&apos;s pawn, two squares.</source>
        <translation>Теперь ферзевой пешкой, на два поля.</translation>
    </message>
    <message>
        <source>And the pawn on the c-file, two squares.</source>
        <translation>И пешкой «c», на два поля.</translation>
    </message>
    <message>
        <source>Black can use the same three moves, which are then called the French defence. Do not keep to any one opening.</source>
        <translation>Те же три хода могут сделать чёрные, и тогда это французская защита. Не держитесь за один дебют.</translation>
    </message>
    <message>
        <source>This time open with the queen&apos;s pawn, two squares.</source>
        <translation>На этот раз начните ферзевой пешкой, на два поля.</translation>
    </message>
    <message>
        <source>Offer the c-pawn, to draw Black&apos;s pawn away from the centre.</source>
        <translation>Предложите пешку «c», чтобы отвлечь чёрную пешку от центра.</translation>
    </message>
    <message>
        <source>That is the queen&apos;s gambit. Open your bishop&apos;s path to c4, with one step of the king&apos;s pawn.</source>
        <translation>Это ферзевый гамбит. Откройте слону путь к c4, двинув королевскую пешку на одно поле.</translation>
    </message>
    <message>
        <source>Black tries to keep the extra pawn. Undermine it with the a-pawn.</source>
        <translation>Чёрные пытаются удержать лишнюю пешку. Подорвите её опору пешкой «a».</translation>
    </message>
    <message>
        <source>Take on b5.</source>
        <translation>Возьмите на b5.</translation>
    </message>
    <message>
        <source>The long diagonal is open now, with a rook at the end of it. Put your queen there.</source>
        <translation>Большая диагональ открылась, а в конце её ладья. Поставьте туда ферзя.</translation>
    </message>
    <message>
        <source>Black must lose a piece to save the rook. The pawn cannot safely be held, so this gambit risks nothing.</source>
        <translation>Спасая ладью, чёрные теряют фигуру. Удержать пешку без ущерба нельзя, так что в этом гамбите нет риска.</translation>
    </message>
    <message>
        <source>A gambit gives a pawn at the start, to gain time or the centre. Open with the king&apos;s pawn.</source>
        <translation>В гамбите в самом начале отдают пешку, чтобы выиграть время или центр. Начните королевской пешкой.</translation>
    </message>
    <message>
        <source>Offer the f-pawn, by moving it two squares.</source>
        <translation>Предложите пешку «f», двинув её на два поля.</translation>
    </message>
    <message>
        <source>That is the king&apos;s gambit. Black&apos;s pawn has been drawn away from the centre. Now bring the king&apos;s bishop to c4.</source>
        <translation>Это королевский гамбит. Чёрная пешка отвлечена от центра. Теперь выведите королевского слона на c4.</translation>
    </message>
    <message>
        <source>This is the bishop&apos;s gambit, and White invites the check. Step aside to f1.</source>
        <translation>Это гамбит слона, и белые сами напрашиваются на шах. Отойдите на f1.</translation>
    </message>
    <message>
        <source>Black would take on g3, and your king&apos;s side would fall to pieces.</source>
        <translation>Чёрные взяли бы на g3, и ваш королевский фланг развалился бы.</translation>
    </message>
    <message>
        <source>You can no longer castle, but the black queen is a target. Attack it with a knight.</source>
        <translation>Рокировать вы уже не можете, зато чёрный ферзь стал мишенью. Нападите на него конём.</translation>
    </message>
    <message>
        <source>The queen must move again, and White goes on to take the centre with the d-pawn.</source>
        <translation>Ферзю снова придётся ходить, а белые затем займут центр пешкой «d».</translation>
    </message>
    <message>
        <source>The Muzio gives a whole knight for an attack. Open with the king&apos;s pawn.</source>
        <translation>В гамбите Муцио за атаку отдают целого коня. Начните королевской пешкой.</translation>
    </message>
    <message>
        <source>Play the king&apos;s gambit: the pawn to f4.</source>
        <translation>Сыграйте королевский гамбит: пешка на f4.</translation>
    </message>
    <message>
        <source>Guard h4 against the queen&apos;s check, with a knight.</source>
        <translation>Прикройте конём поле h4 от шаха ферзём.</translation>
    </message>
    <message>
        <source>Black holds on to the pawn. Aim the bishop at f7.</source>
        <translation>Чёрные держатся за пешку. Нацельте слона на f7.</translation>
    </message>
    <message>
        <source>Your knight is attacked. Leave it there, and castle.</source>
        <translation>Ваш конь под ударом. Оставьте его и рокируйте.</translation>
    </message>
    <message>
        <source>That is the Muzio. Take back with the queen.</source>
        <translation>Это гамбит Муцио. Возьмите в ответ ферзём.</translation>
    </message>
    <message>
        <source>Queen, rook and bishop all aim at f7, and Black has no piece in play. Black needs great care to survive.</source>
        <translation>Ферзь, ладья и слон нацелены на f7, а у чёрных в игре ни одной фигуры. Чтобы уцелеть, им нужна большая точность.</translation>
    </message>
    <message>
        <source>The Salvio begins as the Muzio does, but keeps the knight. Open with the king&apos;s pawn.</source>
        <translation>Гамбит Сальвио начинается как гамбит Муцио, но коня в нём сохраняют. Начните королевской пешкой.</translation>
    </message>
    <message>
        <source>Offer the king&apos;s gambit.</source>
        <translation>Предложите королевский гамбит.</translation>
    </message>
    <message>
        <source>Bring out the king&apos;s knight.</source>
        <translation>Выведите королевского коня.</translation>
    </message>
    <message>
        <source>And the bishop, to c4.</source>
        <translation>И слона, на c4.</translation>
    </message>
    <message>
        <source>This time jump into the centre, and attack f7 a second time.</source>
        <translation>На этот раз прыгните в центр и нападите на f7 второй раз.</translation>
    </message>
    <message>
        <source>That is the Salvio. The knight no longer guards h4, so your king must step aside, to f1.</source>
        <translation>Это гамбит Сальвио. Конь больше не держит h4, поэтому королю придётся отойти на f1.</translation>
    </message>
    <message>
        <source>White threatens to take on f7, but now the white king is in danger too. The Cochrane gambit shows how.</source>
        <translation>Белые грозят взять на f7, но теперь и их король в опасности. В какой именно, показывает гамбит Кохрена.</translation>
    </message>
    <message>
        <source>You are Black, against the Salvio. Do not stop to defend f7: give check with the queen.</source>
        <translation>Вы играете чёрными против гамбита Сальвио. Не отвлекайтесь на защиту f7: дайте шах ферзём.</translation>
    </message>
    <message>
        <source>Now push the f-pawn, to break open the king&apos;s shelter.</source>
        <translation>Теперь двиньте пешку «f», чтобы взломать укрытие короля.</translation>
    </message>
    <message>
        <source>That is the Cochrane gambit of the old books: Black lets f7 go, and attacks. Today the name is more often given to a knight&apos;s sacrifice on f7 in Petroff&apos;s defence.</source>
        <translation>Это гамбит Кохрена из старых книг: чёрные отдают f7 и атакуют. Сегодня так чаще называют жертву коня на f7 в русской партии.</translation>
    </message>
</context>
<context>
    <name>mansubat.pgn</name>
    <message>
        <source>The bare king</source>
        <translation>Оголённый король</translation>
    </message>
    <message>
        <source>Abu Na&apos;im&apos;s mate</source>
        <translation>Мат Абу Наима</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond, the short win</source>
        <translation>Алмаз ас-Сули, короткий выигрыш</translation>
    </message>
    <message>
        <source>Al-Adli&apos;s rook mate</source>
        <translation>Ладейный мат аль-Адли</translation>
    </message>
    <message>
        <source>Dilaram&apos;s mate</source>
        <translation>Мат Диларам</translation>
    </message>
    <message>
        <source>Dilaram&apos;s legacy</source>
        <translation>Наследие Диларам</translation>
    </message>
    <message>
        <source>The water wheel</source>
        <translation>Водяное колесо</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond</source>
        <translation>Алмаз ас-Сули</translation>
    </message>
    <message>
        <source>White bares the king in two.</source>
        <translation>Белые оголяют короля в два хода.</translation>
    </message>
    <message>
        <source>The black king is too far from a8 to bare yours in return. This example is modern, from Murray&apos;s history.</source>
        <translation>Чёрный король слишком далеко от a8, чтобы в ответ оголить вашего. Этот пример новый, из «Истории шахмат» Мюррея.</translation>
    </message>
    <message>
        <source>White mates in three. Black threatens mate too, so every move must be a check.</source>
        <translation>Белые дают мат в три хода. Чёрные тоже грозят матом, поэтому каждый ход должен быть с шахом.</translation>
    </message>
    <message>
        <source>Two pieces are given up to set the king where the last one mates. The problem is from the ninth century.</source>
        <translation>Две фигуры отданы, чтобы поставить короля туда, где его матует последняя. Это задача IX века.</translation>
    </message>
    <message>
        <source>White bares the king in four. Win the firzan in the corner, and keep your own out of the black king&apos;s reach.</source>
        <translation>Белые оголяют короля в четыре хода. Выиграйте фирзана в углу, а своего держите подальше от чёрного короля.</translation>
    </message>
    <message>
        <source>With the black king on d5 instead, the same task takes twenty moves.</source>
        <translation>Если чёрный король стоит на d5, на то же нужно двадцать ходов.</translation>
    </message>
    <message>
        <source>White mates in five. Even the firzan has a part to play.</source>
        <translation>Белые дают мат в пять ходов. Дело найдётся даже фирзану.</translation>
    </message>
    <message>
        <source>Al-Adli wrote the first book on the game that we know of, in the ninth century.</source>
        <translation>Аль-Адли написал в IX веке первую известную нам книгу об этой игре.</translation>
    </message>
    <message>
        <source>White mates in six. In the story, a prince had staked his wife Dilaram on this game, and she called out that he should give up both rooks.</source>
        <translation>Белые дают мат в шесть ходов. По преданию, вельможа поставил на эту партию свою жену Диларам, и она крикнула ему, чтобы он отдал обе ладьи.</translation>
    </message>
    <message>
        <source>Both rooks are gone, and Dilaram is saved. The problem is credited to as-Suli, in the tenth century.</source>
        <translation>Обе ладьи отданы, и Диларам спасена. Задачу приписывают ас-Сули, жившему в X веке.</translation>
    </message>
    <message>
        <source>White mates in eight. The two knights drive the king across the board.</source>
        <translation>Белые дают мат в восемь ходов. Два коня гонят короля через всю доску.</translation>
    </message>
    <message>
        <source>The elephant&apos;s leap ends the hunt. We do not know who made this problem.</source>
        <translation>Прыжок алфила завершает охоту. Автор этой задачи неизвестен.</translation>
    </message>
    <message>
        <source>Black mates in thirty-six. The two knights drive the king round the board, again and again. Every move is a check.</source>
        <translation>Чёрные дают мат в тридцать шесть ходов. Два коня гоняют короля по доске круг за кругом. Каждый ход — с шахом.</translation>
    </message>
    <message>
        <source>The king goes round as a wheel turns, while the knights clear away his defenders. This version was repaired in modern times.</source>
        <translation>Король кружит, как колесо, а кони тем временем убирают его защитников. Эта версия исправлена уже в наше время.</translation>
    </message>
    <message>
        <source>White bares the king in twenty. Your king must reach the firzan in the corner, without losing your own.</source>
        <translation>Белые оголяют короля в двадцать ходов. Ваш король должен добраться до фирзана в углу, не потеряв своего.</translation>
    </message>
    <message>
        <source>As-Suli boasted that nobody could solve this without being shown. It took a thousand years.</source>
        <translation>Ас-Сули хвалился, что без подсказки эту задачу не решит никто. На это ушла тысяча лет.</translation>
    </message>
</context>
</TS>
