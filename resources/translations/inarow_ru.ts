<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>The Chinese and Russian texts are model-translated.</source>
        <translatorcomment>This whole catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Китайский и русский тексты переведены языковой моделью.</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>forbidden</source>
        <comment>a point of the board</comment>
        <translation>запрещено</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a point of the board</comment>
        <translation>пусто</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>последний ход</translation>
    </message>
    <message>
        <source>winning row</source>
        <translation>выигрышный ряд</translation>
    </message>
    <message>
        <source>losing row</source>
        <translation>проигрышный ряд</translation>
    </message>
    <message>
        <source>highlighted</source>
        <comment>a point of the board</comment>
        <translation>выделено</translation>
    </message>
    <message>
        <source>marked</source>
        <comment>a point of the board</comment>
        <translation>помечено</translation>
    </message>
    <message>
        <source>threat of a row by %1</source>
        <translation>угроза ряда: %1</translation>
    </message>
    <message>
        <source>open three of %1</source>
        <translation>открытая тройка: %1</translation>
    </message>
    <message>
        <source>offered</source>
        <comment>a point of the board, as a fifth move</comment>
        <translation>предложено</translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message>
        <source>take Black</source>
        <translation>взять чёрные</translation>
    </message>
    <message>
        <source>take White</source>
        <translation>взять белые</translation>
    </message>
    <message>
        <source>add two</source>
        <translation>добавить два камня</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хороший</translation>
    </message>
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
        <source>Missed win</source>
        <translation>Упущена победа</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>won</source>
        <translation>выигрыш</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>проигрыш</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>ничья</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Выигрыш в %n ход</numerusform>
            <numerusform>Выигрыш в %n хода</numerusform>
            <numerusform>Выигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выигрыш</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Проигрыш в %n ход</numerusform>
            <numerusform>Проигрыш в %n хода</numerusform>
            <numerusform>Проигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>a win in so many moves</comment>
        <translation>В%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>a loss in so many moves</comment>
        <translation>П%1</translation>
    </message>
    <message>
        <source>D</source>
        <comment>a draw</comment>
        <translation>Н</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>Чёрные %1</translation>
    </message>
    <message>
        <source>Black is the colour to take.</source>
        <translation>Лучше взять чёрные.</translation>
    </message>
    <message>
        <source>White is the colour to take.</source>
        <translation>Лучше взять белые.</translation>
    </message>
    <message>
        <source>The most even placing is %1. The nearer Black is to 50%, the better.</source>
        <translation>Самая равная расстановка: %1. Чем ближе шансы чёрных к 50%, тем лучше.</translation>
    </message>
    <message>
        <source>The most even two to add are %1.</source>
        <translation>Самые равные два камня для добавления: %1.</translation>
    </message>
    <message>
        <source>swap</source>
        <comment>to exchange colours</comment>
        <translation>смена цвета</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>без смены цвета</translation>
    </message>
    <message>
        <source>declare %1</source>
        <comment>a number of fifth moves</comment>
        <translation>заказать %1</translation>
    </message>
    <message>
        <source>offer %1</source>
        <comment>a point, as a fifth move</comment>
        <translation>предложить %1</translation>
    </message>
    <message>
        <source>won?</source>
        <comment>an engine&apos;s claim, which is not proved</comment>
        <translation>выигрыш?</translation>
    </message>
    <message>
        <source>lost?</source>
        <comment>an engine&apos;s claim, which is not proved</comment>
        <translation>проигрыш?</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>an engine&apos;s claim, such as Win in 3</comment>
        <translation>%1?</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>an engine&apos;s claim, such as W3</comment>
        <translation>%1?</translation>
    </message>
    <message>
        <source>A result with a question mark is a claim of %1, and not a proof.</source>
        <translation>Результат со знаком вопроса не доказан: так считает %1.</translation>
    </message>
    <message>
        <source>%1 gives no chances here, only a score on its own scale.</source>
        <translation>%1 даёт здесь не шансы, а только оценку по своей шкале.</translation>
    </message>
    <message>
        <source>%1 gives no chances here, only its move.</source>
        <translation>%1 даёт здесь не шансы, а только свой ход.</translation>
    </message>
    <message numerus="yes">
        <source>%1 claims that %2 wins in %n.</source>
        <translation>
            <numerusform>%1 считает, что %2 выигрывает в %n ход.</numerusform>
            <numerusform>%1 считает, что %2 выигрывает в %n хода.</numerusform>
            <numerusform>%1 считает, что %2 выигрывает в %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claims that %2 wins.</source>
        <translation>%1 считает, что %2 выигрывает.</translation>
    </message>
    <message numerus="yes">
        <source>%1 claims that %2 loses in %n.</source>
        <translation>
            <numerusform>%1 считает, что %2 проигрывает в %n ход.</numerusform>
            <numerusform>%1 считает, что %2 проигрывает в %n хода.</numerusform>
            <numerusform>%1 считает, что %2 проигрывает в %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claims that %2 loses.</source>
        <translation>%1 считает, что %2 проигрывает.</translation>
    </message>
    <message>
        <source>%1 gives %2 winning chances of about %3.</source>
        <translation>%1 считает, что %2 выигрывает с вероятностью около %3.</translation>
    </message>
    <message>
        <source>It is better to swap.</source>
        <translation>Лучше сменить цвет.</translation>
    </message>
    <message>
        <source>It is better not to swap.</source>
        <translation>Лучше не менять цвет.</translation>
    </message>
    <message>
        <source>These are the strongest fifth moves. White will keep the weakest on offer.</source>
        <translation>Это сильнейшие пятые ходы. Белые оставят слабейший из предложенных.</translation>
    </message>
    <message>
        <source>The most even number of fifth moves is %1.</source>
        <translation>Число пятых ходов для самой равной игры: %1.</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a chick.</extracomment>
        <translation>Цыпа</translation>
    </message>
    <message>
        <source>A chick who has just hatched, and forgets to block.</source>
        <translation>Цыплёнок. Только что вылупился и забывает защищаться.</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit.</extracomment>
        <translation>Ушастик</translation>
    </message>
    <message>
        <source>A rabbit who hops first and looks afterwards.</source>
        <translation>Кролик. Сначала прыгает, а потом смотрит.</translation>
    </message>
    <message>
        <source>Moss</source>
        <extracomment>The name of a frog.</extracomment>
        <translation>Квак</translation>
    </message>
    <message>
        <source>A frog who blocks your rows, but never sees a fork coming.</source>
        <translation>Лягушонок. Закрывает ваши ряды, но не замечает вилок.</translation>
    </message>
    <message>
        <source>Ginger</source>
        <extracomment>The name of a cat.</extracomment>
        <translation>Рыжик</translation>
    </message>
    <message>
        <source>A cat who waits for a slip, and pounces.</source>
        <translation>Кот. Ждёт вашей оплошности — и цап!</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>The name of a panda.</extracomment>
        <translation>Бамбук</translation>
    </message>
    <message>
        <source>A panda who takes it slowly, and plans a few moves ahead.</source>
        <translation>Панда. Не спешит и думает на несколько ходов вперёд.</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Хитрюга</translation>
    </message>
    <message>
        <source>A fox who sets traps all over the board.</source>
        <translation>Лиса. Расставляет ловушки по всей доске.</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of an owl.</extracomment>
        <translation>Мудрец</translation>
    </message>
    <message>
        <source>An owl who sees a win from far away.</source>
        <translation>Филин. Видит выигрыш издалека.</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a dragon.</extracomment>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>A dragon who guards the top of the ladder.</source>
        <translation>Дракон. Стережёт самую верхнюю ступень.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Plays every K-in-a-row game, from tic-tac-toe to Gomoku.</source>
        <translation>Все игры «K в ряд», от крестиков-ноликов до гомоку.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>A game to open, - for standard input, or a link to an online game. With none and no game options, the last game opens.</source>
        <translation>Файл партии, - для стандартного ввода или ссылка на сетевую игру. Без файла и параметров игры открывается последняя партия.</translation>
    </message>
    <message>
        <source>Make the computer repeat its play.</source>
        <translation>Сделать игру компьютера повторяемой.</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation>лишний аргумент «%1»</translation>
    </message>
    <message>
        <source>that is not a whole link to a game</source>
        <translation>это неполная ссылка на игру</translation>
    </message>
    <message>
        <source>--seed must be a whole number, 0 or more</source>
        <translation>--seed должен быть целым числом не меньше 0</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>the folder %1 cannot be made</source>
        <translation>не удаётся создать папку %1</translation>
    </message>
</context>
<context>
    <name>DrillFile</name>
    <message>
        <source>%1 cannot be read</source>
        <translation>не удаётся прочитать %1</translation>
    </message>
</context>
<context>
    <name>EngineAnalysis</name>
    <message>
        <source>%1 cannot play this game: %2</source>
        <translation>%1 не может играть в эту игру: %2</translation>
    </message>
    <message>
        <source>%1 is not asked until the opening&apos;s first stones are placed</source>
        <translation>%1 не используется, пока не поставлены первые камни дебюта</translation>
    </message>
    <message>
        <source>%1 is not asked about a four whose block is a foul</source>
        <translation>%1 не используется, когда четвёрку можно закрыть только фолом</translation>
    </message>
    <message>
        <source>%1 judges the stones alone: these are Black&apos;s best moves.</source>
        <translation>%1 оценивает только камни: это лучшие ходы чёрных.</translation>
    </message>
    <message>
        <source>%1 judges the stones alone: these are White&apos;s best moves.</source>
        <translation>%1 оценивает только камни: это лучшие ходы белых.</translation>
    </message>
    <message>
        <source>%1 is not asked which fifth move to keep</source>
        <translation>%1 не используется для выбора из предложенных пятых ходов</translation>
    </message>
</context>
<context>
    <name>ErrorCode</name>
    <message>
        <source>That seat is not yours</source>
        <translation>Это не ваше место</translation>
    </message>
    <message>
        <source>The game starts when every seat is taken</source>
        <translation>Партия начнётся, когда все места будут заняты</translation>
    </message>
    <message>
        <source>The game has moved on</source>
        <translation>Позиция уже изменилась</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Сейчас не ваш ход</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>Так ходить нельзя</translation>
    </message>
    <message>
        <source>That cannot be asked now</source>
        <translation>Сейчас это предложить нельзя</translation>
    </message>
    <message>
        <source>This room&apos;s history is full; host a new game</source>
        <translation>История этой комнаты заполнена; создайте новую игру</translation>
    </message>
    <message>
        <source>That is too long for the chat</source>
        <translation>Сообщение слишком длинное для чата</translation>
    </message>
    <message>
        <source>The host could not write to its disk</source>
        <translation>Серверу не удалось записать данные на диск</translation>
    </message>
    <message>
        <source>The host refused</source>
        <translation>Сервер отказал</translation>
    </message>
    <message>
        <source>Too many messages were sent too quickly</source>
        <translation>Сообщения отправлялись слишком часто</translation>
    </message>
    <message>
        <source>Joining took too long</source>
        <translation>Подключение заняло слишком много времени</translation>
    </message>
    <message>
        <source>The connection could not keep up</source>
        <translation>Соединение слишком медленное</translation>
    </message>
    <message>
        <source>The server has no connection to spare</source>
        <translation>На сервере нет свободных подключений</translation>
    </message>
    <message>
        <source>The room has no space for another spectator</source>
        <translation>В комнате нет мест для зрителей</translation>
    </message>
    <message>
        <source>The host has stopped</source>
        <translation>Сервер остановлен</translation>
    </message>
    <message>
        <source>The host cannot be reached</source>
        <translation>Нет связи с сервером</translation>
    </message>
    <message>
        <source>A message could not be read</source>
        <translation>Не удалось прочитать сообщение</translation>
    </message>
    <message>
        <source>A message was too large</source>
        <translation>Сообщение слишком велико</translation>
    </message>
    <message>
        <source>The two sides speak different versions</source>
        <translation>У сторон разные версии протокола</translation>
    </message>
    <message>
        <source>The link is wrong, or its room has closed</source>
        <translation>Ссылка неверна, или комната уже закрыта</translation>
    </message>
    <message>
        <source>That game cannot be played</source>
        <translation>По таким правилам играть нельзя</translation>
    </message>
    <message>
        <source>That name is too long</source>
        <translation>Имя слишком длинное</translation>
    </message>
    <message>
        <source>The server has no room to spare</source>
        <translation>На сервере нет свободных комнат</translation>
    </message>
    <message>
        <source>The server has no space for so large a board</source>
        <translation>На сервере нет места для такой большой доски</translation>
    </message>
    <message>
        <source>Your place was taken up in another window</source>
        <translation>Вы заняли своё место из другого окна</translation>
    </message>
    <message>
        <source>The host has lost part of the game</source>
        <translation>Сервер потерял часть партии</translation>
    </message>
    <message>
        <source>This web page may not use the server</source>
        <translation>Этой веб-странице нельзя пользоваться сервером</translation>
    </message>
    <message>
        <source>The server&apos;s certificate cannot be trusted</source>
        <translation>Сертификату сервера нельзя доверять</translation>
    </message>
    <message>
        <source>The host broke the rules</source>
        <translation>Сервер нарушил правила</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source> – </source>
        <translation> – </translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Не открывается</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Победитель — %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 won by resignation</source>
        <translation>Победитель — %1 (соперник сдался)</translation>
    </message>
    <message>
        <source>%1 won on time</source>
        <translation>Победитель — %1 (по времени)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 ход</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>won win wins winner beat beats</source>
        <extracomment>Words that a search may use for a result, in every usual form, with spaces between.</extracomment>
        <translation>победил победила победили победитель победа победы выиграл выиграла выиграли выигрыш обыграл обыграла</translation>
    </message>
    <message>
        <source>lost lose loses loss losses loser</source>
        <translation>проиграл проиграла проиграли проигрыш поражение поражения</translation>
    </message>
    <message>
        <source>drew draw draws drawn tie tied</source>
        <translation>ничья ничьи ничью вничью</translation>
    </message>
    <message>
        <source>resigned resign resigns</source>
        <translation>сдался сдалась сдались</translation>
    </message>
    <message>
        <source>to against with vs</source>
        <extracomment>Words that a search skips, as in &quot;mia lost to bob&quot;, with spaces between.</extracomment>
        <translation>у против с сыграл сыграла</translation>
    </message>
</context>
<context>
    <name>GameSlot</name>
    <message>
        <source>the folder %1 is full or read-only</source>
        <translation>в папке %1 нет места, или она только для чтения</translation>
    </message>
</context>
<context>
    <name>GameSource</name>
    <message>
        <source>the text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>стандартный ввод</translation>
    </message>
    <message>
        <source>the damaged file is kept as %1</source>
        <translation>повреждённый файл сохранён как %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Diagram %1</source>
        <translation>Диаграмма %1</translation>
    </message>
    <message>
        <source>moves %1 to %2</source>
        <translation>ходы %1–%2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>ход %1</translation>
    </message>
    <message>
        <source>instead of move %1 in diagram %2</source>
        <translation>вместо хода %1 на диаграмме %2</translation>
    </message>
    <message>
        <source>%1, after diagram %2</source>
        <extracomment>%1 is such as &quot;moves 11 to 20&quot;.</extracomment>
        <translation>%1, после диаграммы %2</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>Round %1</source>
        <extracomment>A round of a tournament.</extracomment>
        <translation>Тур %1</translation>
    </message>
    <message>
        <source>%1, round %2</source>
        <extracomment>A tournament and its round.</extracomment>
        <translation>%1, тур %2</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Rules of this game</source>
        <translation>Правила этой игры</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>На доске</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Передвинуть курсор</translation>
    </message>
    <message>
        <source>Arrows; with Shift, ten at a time</source>
        <translation>Стрелки; с Shift — сразу на десять</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>Сделать ход под курсором</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter или пробел</translation>
    </message>
    <message>
        <source>Play a point by name</source>
        <translation>Сделать ход по координатам</translation>
    </message>
    <message>
        <source>Type it, such as h8, then Enter</source>
        <translation>Наберите, например, h8 и нажмите Enter</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>In a Row %1</source>
        <translation>In a Row %1</translation>
    </message>
    <message>
        <source>Every K-in-a-row game, from tic-tac-toe to Gomoku.</source>
        <translation>Все игры «K в ряд», от крестиков-ноликов до гомоку.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1.</source>
        <translation>Свободная программа под лицензией MIT. Создана на Qt %1.</translation>
    </message>
    <message>
        <source>About In a Row</source>
        <translation>О программе In a Row</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>Листать ходы</translation>
    </message>
    <message>
        <source>Left and Right, while there is no cursor</source>
        <translation>Влево и вправо, пока нет курсора</translation>
    </message>
    <message>
        <source>Show or hide the cursor</source>
        <translation>Показать или скрыть курсор</translation>
    </message>
    <message>
        <source>Up or Down; Esc</source>
        <translation>Вверх или вниз; Esc</translation>
    </message>
</context>
<context>
    <name>LeaveGuard</name>
    <message>
        <source>Stay in this game</source>
        <translation>Остаться в этой партии</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>completes a row and wins</source>
        <translation>завершает ряд и выигрывает</translation>
    </message>
    <message>
        <source>threatens to win in two places at once</source>
        <translation>грозит выиграть сразу в двух местах</translation>
    </message>
    <message>
        <source>makes a four and an open three at once</source>
        <translation>строит вилку 4×3: четвёрку и открытую тройку</translation>
    </message>
    <message>
        <source>makes a four, which must be answered</source>
        <translation>ставит четвёрку, которую придётся закрыть</translation>
    </message>
    <message>
        <source>threatens to complete a row</source>
        <translation>грозит завершить ряд</translation>
    </message>
    <message>
        <source>makes two open threes at once</source>
        <translation>строит вилку 3×3: две открытые тройки</translation>
    </message>
    <message>
        <source>makes an open three</source>
        <translation>строит открытую тройку</translation>
    </message>
    <message>
        <source>builds a line that has room to become a row</source>
        <translation>развивает линию, где хватает места для ряда</translation>
    </message>
    <message>
        <source>starts a line that has room to become a row</source>
        <translation>начинает линию, где хватает места для ряда</translation>
    </message>
    <message>
        <source>is as good a move as the computer can find</source>
        <translation>— лучшее, что нашёл компьютер</translation>
    </message>
    <message>
        <source>blocks a four</source>
        <translation>закрывает четвёрку</translation>
    </message>
    <message>
        <source>blocks a row that lacks only one stone</source>
        <translation>закрывает ряд, которому не хватает одного камня</translation>
    </message>
    <message>
        <source>blocks a row that lacks only two stones</source>
        <translation>закрывает ряд, которому не хватает двух камней</translation>
    </message>
    <message>
        <source>blocks an open three</source>
        <translation>закрывает открытую тройку</translation>
    </message>
    <message>
        <source>takes the cell where an opponent would threaten twice</source>
        <translation>занимает пункт, где соперник поставил бы вилку</translation>
    </message>
    <message>
        <source>prevents a four and an open three</source>
        <translation>не даёт построить вилку 4×3</translation>
    </message>
    <message>
        <source>prevents two open threes</source>
        <translation>не даёт построить вилку 3×3</translation>
    </message>
    <message>
        <source>gets in the way of an opponent&apos;s line</source>
        <translation>мешает линии соперника</translation>
    </message>
    <message>
        <source>takes Black, and leaves White to move next</source>
        <translation>взять чёрные, и тогда ходят белые</translation>
    </message>
    <message>
        <source>takes White, who moves next</source>
        <translation>взять белые и сделать следующий ход</translation>
    </message>
    <message>
        <source>leaves the choice of colour to the opponent</source>
        <translation>оставить выбор цвета сопернику</translation>
    </message>
    <message>
        <source>gives up the turn</source>
        <translation>пропустить ход</translation>
    </message>
    <message>
        <source>takes the centre, as this opening requires</source>
        <translation>занимает центр, как требует этот дебют</translation>
    </message>
    <message>
        <source>sets up a position in which the opponent will choose a colour</source>
        <translation>готовит позицию, в которой соперник выберет цвет</translation>
    </message>
    <message>
        <source>completes a row, which loses</source>
        <translation>завершает ряд и проигрывает</translation>
    </message>
    <message>
        <source>is safe, since it completes no row</source>
        <translation>— безопасный ход: ряда не получается</translation>
    </message>
    <message>
        <source>a Gomocup engine plays only five in a row, for two, one stone a turn</source>
        <translation>движок Gomocup играет только в пять в ряд, вдвоём и по одному камню за ход</translation>
    </message>
    <message>
        <source>a Gomocup engine plays only freestyle, exact five, Renju and Caro</source>
        <translation>движок Gomocup играет только в свободное гомоку, «ровно пять», рэндзю и каро</translation>
    </message>
    <message>
        <source>made an overline, which is a foul</source>
        <translation>фол: длинный ряд</translation>
    </message>
    <message>
        <source>made a double three, which is a foul</source>
        <translation>фол: вилка 3×3</translation>
    </message>
    <message>
        <source>made a double four, which is a foul</source>
        <translation>фол: вилка 4×4</translation>
    </message>
    <message>
        <source>missed a forced win</source>
        <translation>упущен форсированный выигрыш</translation>
    </message>
    <message numerus="yes">
        <source>missed a win in %n</source>
        <translation>
            <numerusform>упущен выигрыш в %n ход</numerusform>
            <numerusform>упущен выигрыш в %n хода</numerusform>
            <numerusform>упущен выигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>left an open three unblocked</source>
        <translation>не закрыта открытая тройка</translation>
    </message>
    <message>
        <source>allowed a double four at %1</source>
        <translation>пропущена вилка 4×4 в пункте %1</translation>
    </message>
    <message>
        <source>allowed a fork at %1</source>
        <translation>пропущена вилка в пункте %1</translation>
    </message>
    <message>
        <source>allowed a four-three at %1</source>
        <translation>пропущена вилка 4×3 в пункте %1</translation>
    </message>
    <message>
        <source>allowed a double three at %1</source>
        <translation>пропущена вилка 3×3 в пункте %1</translation>
    </message>
    <message>
        <source>allowed a forced win</source>
        <translation>соперник получает форсированный выигрыш</translation>
    </message>
    <message>
        <source>will be forced to complete a row</source>
        <translation>теперь придётся завершить ряд</translation>
    </message>
    <message>
        <source>left a row to be completed at %1</source>
        <translation>соперник может завершить ряд в пункте %1</translation>
    </message>
    <message>
        <source>played under the winning cell %1</source>
        <translation>ход сделан под выигрывающую клетку %1</translation>
    </message>
    <message>
        <source>left a four unblocked</source>
        <translation>не закрыта четвёрка</translation>
    </message>
    <message numerus="yes">
        <source>allowed a forced win in %n</source>
        <translation>
            <numerusform>соперник форсированно выигрывает в %n ход</numerusform>
            <numerusform>соперник форсированно выигрывает в %n хода</numerusform>
            <numerusform>соперник форсированно выигрывает в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>completed a row, which loses</source>
        <translation>завершён ряд, а это проигрыш</translation>
    </message>
    <message>
        <source>lowered the winning chances from about %1% to %2%</source>
        <translation>шансы на победу упали примерно с %1% до %2%</translation>
    </message>
    <message>
        <source>the width must be %1 to %2, not %3</source>
        <translation>ширина должна быть от %1 до %2, а не %3</translation>
    </message>
    <message>
        <source>the height must be %1 to %2, not %3</source>
        <translation>высота должна быть от %1 до %2, а не %3</translation>
    </message>
    <message>
        <source>K, the length of a row, must be %1 to %2 on this board, not %3</source>
        <translation>длина ряда K на этой доске должна быть от %1 до %2, а не %3</translation>
    </message>
    <message>
        <source>the number of players must be %1 to %2, not %3</source>
        <translation>число игроков должно быть от %1 до %2, а не %3</translation>
    </message>
    <message>
        <source>the stones per turn must be %1 to %2, not %3</source>
        <translation>число камней за ход должно быть от %1 до %2, а не %3</translation>
    </message>
    <message>
        <source>Renju&apos;s fouls balance Black against White, so it needs two players</source>
        <translation>фолы рэндзю уравнивают шансы чёрных и белых, поэтому игроков должно быть двое</translation>
    </message>
    <message>
        <source>Renju&apos;s fouls are defined for five in a row, so K must be 5</source>
        <translation>фолы рэндзю определены для пяти в ряд, поэтому K должно быть равно 5</translation>
    </message>
    <message>
        <source>Renju has its own way to win: exactly five for Black, five or more for White</source>
        <translation>в рэндзю своё условие победы: ровно пять у чёрных, пять и больше у белых</translation>
    </message>
    <message>
        <source>Renju&apos;s fouls are defined for one stone a turn</source>
        <translation>фолы рэндзю определены для одного камня за ход</translation>
    </message>
    <message>
        <source>a Pro opening starts in the centre, where a falling stone cannot stay</source>
        <translation>дебют Pro начинается в центре, а падающий камень там не удержится</translation>
    </message>
    <message>
        <source>this opening needs a larger board, with room outside the central %1×%1</source>
        <translation>этому дебюту нужна доска побольше, с местом вне центрального квадрата %1×%1</translation>
    </message>
    <message>
        <source>a swap opening exchanges two colours, so it needs two players</source>
        <translation>в дебюте с обменом меняются двумя цветами, поэтому игроков должно быть двое</translation>
    </message>
    <message>
        <source>this opening needs K of %1 or more, or its stones could make a row</source>
        <translation>этому дебюту нужно K не меньше %1, иначе его камни могут составить ряд</translation>
    </message>
    <message>
        <source>with two stones a turn the opening must be free: the single first stone already balances the game</source>
        <translation>при двух камнях за ход дебют должен быть свободным: один первый камень уже уравнивает игру</translation>
    </message>
    <message>
        <source>%1 cannot be played: the game is over</source>
        <translation>ход %1 невозможен: партия окончена</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>пункт %1 за пределами доски</translation>
    </message>
    <message>
        <source>%1 is already taken</source>
        <translation>пункт %1 уже занят</translation>
    </message>
    <message>
        <source>%1 must wait until a colour is chosen</source>
        <translation>перед ходом %1 нужно выбрать цвет</translation>
    </message>
    <message>
        <source>%1 has an empty cell below it, and stones fall</source>
        <translation>под %1 пустая клетка, а камни падают</translation>
    </message>
    <message>
        <source>%1 is not the centre, where this opening starts</source>
        <translation>этот дебют начинается в центре, а не в пункте %1</translation>
    </message>
    <message>
        <source>%1 is too near the centre for this opening</source>
        <translation>пункт %1 слишком близко к центру для этого дебюта</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes an overline</source>
        <translation>ход %1 — фол: длинный ряд</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes a double four</source>
        <translation>ход %1 — фол: вилка 4×4</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes a double three</source>
        <translation>ход %1 — фол: вилка 3×3</translation>
    </message>
    <message>
        <source>passing is not allowed here</source>
        <translation>здесь пасовать нельзя</translation>
    </message>
    <message>
        <source>the choice &quot;%1&quot; is not on offer</source>
        <translation>выбрать «%1» сейчас нельзя</translation>
    </message>
    <message>
        <source>that player is not in the game</source>
        <translation>этот игрок не участвует в партии</translation>
    </message>
    <message>
        <source>%1 can be played</source>
        <translation>ход %1 возможен</translation>
    </message>
    <message>
        <source>the colour to move is not in the game</source>
        <translation>цвета, который должен ходить, нет в игре</translation>
    </message>
    <message>
        <source>the colour at %1 is not in the game</source>
        <translation>цвета камня на %1 нет в игре</translation>
    </message>
    <message>
        <source>the board is full, so nobody could move</source>
        <translation>доска заполнена, ходить некуда</translation>
    </message>
    <message>
        <source>there is already a row from %1 to %2</source>
        <translation>на доске уже есть ряд от %1 до %2</translation>
    </message>
    <message>
        <source>passing is not allowed in the first three moves</source>
        <translation>в первых трёх ходах пасовать нельзя</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Свободный</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>Long Pro</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Swap</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>a Gomocup engine cannot play the Pro, Long Pro or Swap opening</source>
        <translation>движок Gomocup не играет дебюты Pro, Long Pro и Swap</translation>
    </message>
    <message>
        <source>let the win slip to a draw</source>
        <translation>выигрыш упущен, теперь ничья</translation>
    </message>
    <message>
        <source>left no forced win that the computer can find</source>
        <translation>после этого компьютер не находит форсированного выигрыша</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Три в ряд</translation>
    </message>
    <message>
        <source>Make a row</source>
        <translation>Постройте ряд</translation>
    </message>
    <message>
        <source>Three of your marks in a straight line win the game. You have two already. Where does the third go?</source>
        <translation>Три ваших знака на одной прямой — это победа. Два уже стоят. Куда поставить третий?</translation>
    </message>
    <message>
        <source>A row can go across, up and down, or from corner to corner. Find this one!</source>
        <translation>Ряд может идти слева направо, сверху вниз или из угла в угол. Найдите его!</translation>
    </message>
    <message>
        <source>Block a row</source>
        <translation>Закройте ряд</translation>
    </message>
    <message>
        <source>Watch out: your opponent needs just one more. Get in the way!</source>
        <translation>Осторожно: сопернику не хватает всего одного знака. Помешайте ему!</translation>
    </message>
    <message>
        <source>Before you block, look at your own marks. If you can win right now, there is no need to block.</source>
        <translation>Прежде чем защищаться, посмотрите на свои знаки. Если можно выиграть сразу, защита не нужна.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>A fork is a move that gives you two ways to win, and your opponent can block only one. Make a fork, then finish your row.</source>
        <translation>Вилка — это ход, после которого у вас два пути к победе, а соперник закроет только один. Поставьте вилку и достройте ряд.</translation>
    </message>
    <message>
        <source>Sometimes a block makes a fork too. Can you do both at once?</source>
        <translation>Иногда защита сама оказывается вилкой. Сможете сделать оба дела одним ходом?</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Не дайте поставить вилку</translation>
    </message>
    <message>
        <source>Your opponent wants an empty corner, to make a fork. Make two in a row that they must block somewhere else.</source>
        <translation>Соперник хочет занять пустой угол и поставить вилку. Поставьте два в ряд так, чтобы закрывать их пришлось в другом месте.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Пять в ряд</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>Постройте пятёрку</translation>
    </message>
    <message>
        <source>On a big board you need five in a row. Finish yours!</source>
        <translation>На большой доске нужно пять в ряд. Достройте свой ряд!</translation>
    </message>
    <message>
        <source>The last stone can go in the middle of a row, too. Look along the slants.</source>
        <translation>Последний камень может встать и в середину ряда. Посмотрите на диагонали.</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>Закройте четвёрку</translation>
    </message>
    <message>
        <source>A line that needs just one more stone is called a four. Your opponent has one, so block it now.</source>
        <translation>Линия, которой не хватает одного камня, называется четвёркой. У соперника она есть — закройте её скорее.</translation>
    </message>
    <message>
        <source>A four with a gap in it is easy to miss. Can you spot this one?</source>
        <translation>Четвёрку с разрывом легко проглядеть. А вы её видите?</translation>
    </message>
    <message>
        <source>The open four</source>
        <translation>Открытая четвёрка</translation>
    </message>
    <message>
        <source>Four in a row with room at both ends is an open four, and nobody can stop it. Make one, and win.</source>
        <translation>Четыре в ряд со свободными концами — это открытая четвёрка, и её уже не остановить. Постройте её и победите.</translation>
    </message>
    <message>
        <source>Filling a gap can make an open four as well.</source>
        <translation>Открытая четвёрка получится и тогда, когда вы заполните разрыв.</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>Открытая тройка</translation>
    </message>
    <message>
        <source>Three stones that can become an open four are an open three. Block this one while there is still time.</source>
        <translation>Три камня, которые могут стать открытой четвёркой, — это открытая тройка. Закройте её, пока не поздно.</translation>
    </message>
    <message>
        <source>An open three can have a gap in it. Block this one too.</source>
        <translation>Открытая тройка бывает и с разрывом. Закройте и такую.</translation>
    </message>
    <message>
        <source>You both have an open three, but it is your turn. Who gets there first?</source>
        <translation>Открытая тройка есть у обоих, но ход ваш. Кто успеет первым?</translation>
    </message>
    <message>
        <source>The double four</source>
        <translation>Вилка 4×4</translation>
    </message>
    <message>
        <source>Each of your lines is blocked at one end. Play where they cross, and you will have two fours at once.</source>
        <translation>Каждая ваша линия закрыта с одного конца. Сыграйте там, где они пересекаются, и получите сразу две четвёрки.</translation>
    </message>
    <message>
        <source>The double three</source>
        <translation>Вилка 3×3</translation>
    </message>
    <message>
        <source>Make two open threes with one stone. Your opponent blocks one, and the other becomes an open four.</source>
        <translation>Постройте одним камнем две открытые тройки. Одну соперник закроет, а другая станет открытой четвёркой.</translation>
    </message>
    <message>
        <source>The four-three</source>
        <translation>Вилка 4×3</translation>
    </message>
    <message>
        <source>Make a four and an open three with one stone. Your opponent must block the four, and has no time for the three.</source>
        <translation>Постройте одним камнем четвёрку и открытую тройку. Сопернику придётся закрыть четвёрку, а тройку он закрыть не успеет.</translation>
    </message>
    <message>
        <source>Your opponent has an open three, but a four must be answered first. Find your four-three!</source>
        <translation>У соперника открытая тройка, но на четвёрку надо отвечать раньше. Найдите свою вилку 4×3!</translation>
    </message>
    <message>
        <source>See it coming</source>
        <translation>Заметьте угрозу заранее</translation>
    </message>
    <message>
        <source>Now your opponent is one move from a four-three. Find where their lines cross, and get there first.</source>
        <translation>Теперь уже соперник в одном ходе от вилки 4×3. Найдите, где пересекаются его линии, и займите это место первым.</translation>
    </message>
    <message>
        <source>Block the right end</source>
        <translation>Закройте с нужной стороны</translation>
    </message>
    <message>
        <source>An open three has two ends, and one is often more dangerous. Block the end that meets another line.</source>
        <translation>У открытой тройки два конца, и один часто опаснее другого. Закройте тот, который ведёт к другой линии.</translation>
    </message>
    <message>
        <source>Keep attacking</source>
        <translation>Атакуйте без остановки</translation>
    </message>
    <message>
        <source>A run of fours</source>
        <translation>Серия четвёрок</translation>
    </message>
    <message>
        <source>While you make fours, your opponent can only block. Make one four, then use that new stone for a four-three.</source>
        <translation>Пока вы ставите четвёрки, соперник может только закрываться. Поставьте четвёрку, а потом с этим новым камнем постройте вилку 4×3.</translation>
    </message>
    <message>
        <source>This run is one four longer. Picture each stone and its block before you begin.</source>
        <translation>Эта серия на одну четвёрку длиннее. Прежде чем начать, представьте каждый свой ход и ответ на него.</translation>
    </message>
    <message>
        <source>Threes force too</source>
        <translation>Тройка — тоже угроза</translation>
    </message>
    <message>
        <source>An open three must be answered as well. Start with one, and follow it with a double three.</source>
        <translation>На открытую тройку тоже надо отвечать. Начните с неё, а затем поставьте вилку 3×3.</translation>
    </message>
    <message>
        <source>The quiet move</source>
        <translation>Тихий ход</translation>
    </message>
    <message>
        <source>A quiet move makes no three and no four, but gets more attacks ready than anyone could stop. This one is hard, so take a hint if you like.</source>
        <translation>Тихий ход не строит ни тройки, ни четвёрки, зато готовит столько атак, что все не отбить. Задача трудная, так что можно взять подсказку.</translation>
    </message>
    <message>
        <source>Exact five and Renju</source>
        <translation>Ровно пять и рэндзю</translation>
    </message>
    <message>
        <source>Six is too many</source>
        <translation>Шесть — это слишком</translation>
    </message>
    <message>
        <source>In this game only exactly five in a row wins, and six does not count. Pick the right line.</source>
        <translation>В этой игре побеждают ровно пять в ряд, а шесть не считаются. Выберите нужную линию.</translation>
    </message>
    <message>
        <source>Black&apos;s fouls</source>
        <translation>Фолы чёрных</translation>
    </message>
    <message>
        <source>In Renju, Black may not make a double three, a double four or six in a row: those are fouls. A four-three is allowed, so win with that.</source>
        <translation>В рэндзю чёрным нельзя ставить вилки 3×3 и 4×4 и шесть в ряд: это фолы. А вилка 4×3 разрешена — победите с её помощью.</translation>
    </message>
    <message>
        <source>Force a foul</source>
        <translation>Поймайте на фол</translation>
    </message>
    <message>
        <source>Now you are White, who has no fouls. Make a four that Black could block only with a double three.</source>
        <translation>Теперь вы играете белыми, а у них фолов нет. Поставьте четвёрку, которую чёрные могли бы закрыть только вилкой 3×3.</translation>
    </message>
    <message>
        <source>Two more traps</source>
        <translation>Ещё две ловушки</translation>
    </message>
    <message>
        <source>Black may not play where two fours would meet. Aim your four at that point.</source>
        <translation>Чёрным нельзя ходить туда, где сойдутся две четвёрки. Нацельте свою четвёрку на этот пункт.</translation>
    </message>
    <message>
        <source>Black may not make six in a row, even to block. Spring the trap!</source>
        <translation>Чёрным нельзя ставить шесть в ряд даже для защиты. Захлопните ловушку!</translation>
    </message>
    <message>
        <source>Four in a row, with gravity</source>
        <translation>Четыре в ряд с гравитацией</translation>
    </message>
    <message>
        <source>Falling discs</source>
        <translation>Падающие фишки</translation>
    </message>
    <message>
        <source>Here your disc falls to the bottom of its column, and four in a row wins. Finish your tower!</source>
        <translation>Здесь фишка падает на дно столбца, а побеждают четыре в ряд. Достройте свою башню!</translation>
    </message>
    <message>
        <source>A slanting row needs other discs to stand on. Where is yours ready?</source>
        <translation>Косому ряду нужна опора из других фишек. Где она для вас уже готова?</translation>
    </message>
    <message>
        <source>Room at both ends</source>
        <translation>Место с двух сторон</translation>
    </message>
    <message>
        <source>Make three along the bottom, with room at both ends. Your opponent can block only one of them.</source>
        <translation>Поставьте внизу три в ряд так, чтобы с обеих сторон осталось место. Соперник закроет только одну.</translation>
    </message>
    <message>
        <source>Now your opponent is trying the same trick. Stop it before it starts.</source>
        <translation>Теперь ту же хитрость задумал соперник. Помешайте ему заранее.</translation>
    </message>
    <message>
        <source>One above the other</source>
        <translation>Одна над другой</translation>
    </message>
    <message>
        <source>Every disc is a step for the next one. Make your opponent block right under the place where you would win.</source>
        <translation>Каждая фишка — ступенька для следующей. Заставьте соперника закрыться прямо под клеткой, которая принесёт вам победу.</translation>
    </message>
    <message>
        <source>Two of your winning places lie one above the other. Build up to them!</source>
        <translation>Две ваши победные клетки лежат одна над другой. Доберитесь до них!</translation>
    </message>
    <message>
        <source>Connect6</source>
        <translation>Connect6</translation>
    </message>
    <message>
        <source>Two stones a turn</source>
        <translation>Два камня за ход</translation>
    </message>
    <message>
        <source>In Connect6 you place two stones each turn, and six in a row wins. So four in a row is nearly there!</source>
        <translation>В Connect6 за ход ставят два камня, а побеждают шесть в ряд. Так что четыре в ряд — это почти победа!</translation>
    </message>
    <message>
        <source>Your opponent has four in a row, open at both ends. You will need both your stones to stop it.</source>
        <translation>У соперника четыре в ряд, и оба конца свободны. Чтобы его остановить, понадобятся оба ваших камня.</translation>
    </message>
    <message>
        <source>Three threats</source>
        <translation>Три угрозы</translation>
    </message>
    <message>
        <source>Two stones can block only two threats, so make three. An open four counts as two, and a four that is blocked at one end as one.</source>
        <translation>Два камня отбивают только две угрозы, поэтому создайте три. Открытая четвёрка считается за две, а закрытая с одного конца — за одну.</translation>
    </message>
    <message>
        <source>winning row</source>
        <translation>выигрышный ряд</translation>
    </message>
    <message>
        <source>open four</source>
        <translation>открытая четвёрка</translation>
    </message>
    <message>
        <source>double four</source>
        <translation>вилка 4×4</translation>
    </message>
    <message>
        <source>four-three</source>
        <translation>вилка 4×3</translation>
    </message>
    <message>
        <source>double three</source>
        <translation>вилка 3×3</translation>
    </message>
    <message>
        <source>run of fours</source>
        <translation>серия четвёрок</translation>
    </message>
    <message>
        <source>threes and fours</source>
        <translation>тройки и четвёрки</translation>
    </message>
    <message>
        <source>quiet move</source>
        <translation>тихий ход</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>вилка</translation>
    </message>
    <message>
        <source>one threat above another</source>
        <translation>угроза над угрозой</translation>
    </message>
    <message>
        <source>run of threats</source>
        <translation>серия угроз</translation>
    </message>
    <message>
        <source>no safe move left</source>
        <translation>цугцванг</translation>
    </message>
    <message>
        <source>triple threat</source>
        <translation>тройная угроза</translation>
    </message>
    <message>
        <source>run of double threats</source>
        <translation>серия двойных угроз</translation>
    </message>
    <message>
        <source>double-three foul</source>
        <translation>фол 3×3</translation>
    </message>
    <message>
        <source>double-four foul</source>
        <translation>фол 4×4</translation>
    </message>
    <message>
        <source>overline foul</source>
        <translation>фол «длинный ряд»</translation>
    </message>
    <message>
        <source>its board is %1×%2, and the tree&apos;s is %3×%4</source>
        <translation>её доска — %1×%2, а у дерева — %3×%4</translation>
    </message>
    <message>
        <source>it has another length of row, number of players or stones a turn</source>
        <translation>в ней другая длина ряда, число игроков или камней за ход</translation>
    </message>
    <message>
        <source>it starts from another position</source>
        <translation>она начинается с другой позиции</translation>
    </message>
    <message>
        <source>%1 would leave the board</source>
        <translation>ход %1 оказался бы за пределами доски</translation>
    </message>
    <message>
        <source>stones fall in this game, so it can only be mirrored or shifted sideways</source>
        <translation>в этой игре камни падают, поэтому отражать и сдвигать её можно только по горизонтали</translation>
    </message>
    <message>
        <source>the mark on %1 would leave the board</source>
        <translation>пометка на %1 оказалась бы за пределами доски</translation>
    </message>
    <message>
        <source>%1 would have another result</source>
        <translation>ход %1 привёл бы к другому результату</translation>
    </message>
    <message>
        <source>swap, since the other colour stands better</source>
        <translation>сменить цвет: у другого цвета позиция лучше</translation>
    </message>
    <message>
        <source>keep your colour, which stands no worse</source>
        <translation>оставить свой цвет: его позиция не хуже</translation>
    </message>
    <message>
        <source>declare %1, the number of fifth moves that leaves the game most even</source>
        <translation>заказать %1: при таком числе пятых ходов игра самая равная</translation>
    </message>
    <message>
        <source>offer %1, the strongest fifth move that is left</source>
        <translation>предложить %1, сильнейший из оставшихся пятых ходов</translation>
    </message>
    <message>
        <source>is the weakest of the fifth moves that are offered</source>
        <translation>оставляет слабейший из предложенных пятых ходов</translation>
    </message>
    <message numerus="yes">
        <source>allowed a forced win in %n, according to %2</source>
        <translation>
            <numerusform>%2 считает, что соперник форсированно выигрывает в %n ход</numerusform>
            <numerusform>%2 считает, что соперник форсированно выигрывает в %n хода</numerusform>
            <numerusform>%2 считает, что соперник форсированно выигрывает в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>allowed a forced win, according to %1</source>
        <translation>%1 считает, что соперник получает форсированный выигрыш</translation>
    </message>
    <message numerus="yes">
        <source>missed a win in %n, according to %2</source>
        <translation>
            <numerusform>%2 считает, что упущен выигрыш в %n ход</numerusform>
            <numerusform>%2 считает, что упущен выигрыш в %n хода</numerusform>
            <numerusform>%2 считает, что упущен выигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>missed a forced win, according to %1</source>
        <translation>%1 считает, что упущен форсированный выигрыш</translation>
    </message>
    <message>
        <source>lowered the winning chances from about %1% to %2%, according to %3</source>
        <translation>%3 считает, что шансы на победу упали примерно с %1% до %2%</translation>
    </message>
    <message>
        <source>Kansei</source>
        <translation>Кансэй</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>Кэйгэцу</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>Сосэй</translation>
    </message>
    <message>
        <source>Kagetsu</source>
        <translation>Кагэцу</translation>
    </message>
    <message>
        <source>Zangetsu</source>
        <translation>Дзангэцу</translation>
    </message>
    <message>
        <source>Ugetsu</source>
        <translation>Угэцу</translation>
    </message>
    <message>
        <source>Kinsei</source>
        <translation>Кинсэй</translation>
    </message>
    <message>
        <source>Shogetsu</source>
        <translation>Сёгэцу</translation>
    </message>
    <message>
        <source>Kyugetsu</source>
        <translation>Кюгэцу</translation>
    </message>
    <message>
        <source>Shingetsu</source>
        <translation>Сингэцу</translation>
    </message>
    <message>
        <source>Zuisei</source>
        <translation>Дзуйсэй</translation>
    </message>
    <message>
        <source>Sangetsu</source>
        <translation>Сангэцу</translation>
    </message>
    <message>
        <source>Yusei</source>
        <translation>Юсэй</translation>
    </message>
    <message>
        <source>Chosei</source>
        <translation>Тёсэй</translation>
    </message>
    <message>
        <source>Kyogetsu</source>
        <translation>Кёгэцу</translation>
    </message>
    <message>
        <source>Kosei</source>
        <translation>Косэй</translation>
    </message>
    <message>
        <source>Suigetsu</source>
        <translation>Суйгэцу</translation>
    </message>
    <message>
        <source>Ryusei</source>
        <translation>Рюсэй</translation>
    </message>
    <message>
        <source>Ungetsu</source>
        <translation>Унгэцу</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>Хогэцу</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>Рангэцу</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>Гингэцу</translation>
    </message>
    <message>
        <source>Myojo</source>
        <translation>Мёдзё</translation>
    </message>
    <message>
        <source>Shagetsu</source>
        <translation>Сягэцу</translation>
    </message>
    <message>
        <source>Meigetsu</source>
        <translation>Мэйгэцу</translation>
    </message>
    <message>
        <source>Suisei</source>
        <translation>Суйсэй</translation>
    </message>
    <message>
        <source>this opening starts in the centre, where a falling stone cannot stay</source>
        <translation>этот дебют начинается в центре, а падающий камень там не удержится</translation>
    </message>
    <message>
        <source>this opening needs a board of at least %1×%1</source>
        <translation>этому дебюту нужна доска не меньше %1×%1</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>РИФ</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>Ямагучи</translation>
    </message>
    <message>
        <source>Soosyrv-8</source>
        <translation>Соосырв-8</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>Тарагучи-10</translation>
    </message>
    <message>
        <source>%1 is too far from the centre for this opening</source>
        <translation>пункт %1 слишком далеко от центра для этого дебюта</translation>
    </message>
    <message>
        <source>%1 must wait until the number of fifth moves is declared</source>
        <translation>перед ходом %1 нужно заказать число пятых ходов</translation>
    </message>
    <message>
        <source>%1 must wait until all the fifth moves are offered</source>
        <translation>перед ходом %1 нужно предложить все пятые ходы</translation>
    </message>
    <message>
        <source>%1 is not one of the offered fifth moves</source>
        <translation>пункта %1 нет среди предложенных пятых ходов</translation>
    </message>
    <message>
        <source>%1 is already offered</source>
        <translation>ход %1 уже предложен</translation>
    </message>
    <message>
        <source>%1 is symmetrical to a fifth move that is already offered</source>
        <translation>ход %1 симметричен уже предложенному пятому ходу</translation>
    </message>
    <message>
        <source>%1 is symmetrical to %2, which is already offered</source>
        <translation>ход %1 симметричен уже предложенному %2</translation>
    </message>
    <message>
        <source>%1 is outside the central %2×%2, where this stone must go</source>
        <translation>пункт %1 вне центрального квадрата %2×%2, куда нужно поставить этот камень</translation>
    </message>
    <message>
        <source>a number of fifth moves from 1 to %1 must be declared here</source>
        <translation>сейчас нужно заказать число пятых ходов, от 1 до %1</translation>
    </message>
    <message>
        <source>%1 cannot be offered: no offer of a fifth move is due</source>
        <translation>предложить %1 нельзя: сейчас пятые ходы не предлагают</translation>
    </message>
    <message>
        <source>%1 must wait for the choice to swap or keep</source>
        <translation>перед ходом %1 нужно решить, менять ли цвет</translation>
    </message>
    <message>
        <source>passing is not allowed until move 6 is played</source>
        <translation>пока не сделан ход 6, пасовать нельзя</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>X</source>
        <translation>крестики</translation>
    </message>
    <message>
        <source>O</source>
        <translation>нолики</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>треугольники</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>квадраты</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ромбы</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>плюсы</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>звёзды</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>шестиугольники</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>чёрные</translation>
    </message>
    <message>
        <source>White</source>
        <translation>белые</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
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
        <source>Casual</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Знаток</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Разрядник</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Сильный игрок</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>%1 takes the first colour</source>
        <translation>%1 берёт первый цвет</translation>
    </message>
    <message>
        <source>%1 takes the second colour</source>
        <translation>%1 берёт второй цвет</translation>
    </message>
    <message>
        <source>%1 adds two</source>
        <translation>%1 добавляет два камня</translation>
    </message>
    <message>
        <source>Draw agreed</source>
        <translation>Ничья по соглашению</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 сдаётся</translation>
    </message>
    <message>
        <source>%1 is out of time</source>
        <translation>%1: время вышло</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1: техническое поражение</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Рэндзю</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>Поддавки</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Гравитация</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>Каро</translation>
    </message>
    <message>
        <source>Connect%1</source>
        <translation>Connect%1</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Гомоку</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Крестики-нолики</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row loses</source>
        <translation>
            <numerusform>%n в ряд — проигрыш</numerusform>
            <numerusform>%n в ряд — проигрыш</numerusform>
            <numerusform>%n в ряд — проигрыш</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>ровно %n в ряд</numerusform>
            <numerusform>ровно %n в ряд</numerusform>
            <numerusform>ровно %n в ряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n в ряд</numerusform>
            <numerusform>%n в ряд</numerusform>
            <numerusform>%n в ряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Организатор</translation>
    </message>
    <message>
        <source>Connect6</source>
        <translation>Connect6</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>This and the next seven name the player of such discs, as &quot;Black&quot; does for stones.</extracomment>
        <translation>красные</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>жёлтые</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>зелёные</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>фиолетовые</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>оранжевые</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>синие</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>розовые</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>серые</translation>
    </message>
    <message>
        <source>%1 swaps</source>
        <extracomment>A player exchanges colours with the opponent.</extracomment>
        <translation>%1 меняет цвет</translation>
    </message>
    <message>
        <source>%1 does not swap</source>
        <translation>%1 не меняет цвет</translation>
    </message>
    <message>
        <source>%1 declares %2</source>
        <extracomment>A player says how many fifth moves must be offered.</extracomment>
        <translation>%1 заказывает %2</translation>
    </message>
    <message>
        <source>%1 offers %2</source>
        <extracomment>A player offers a point as the fifth move.</extracomment>
        <translation>%1 предлагает %2</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Get three in a row.</source>
        <translation>Выстройте три в ряд.</translation>
    </message>
    <message>
        <source>Get five or more in a row.</source>
        <translation>Выстройте пять или больше в ряд.</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Три игрока</translation>
    </message>
    <message>
        <source>Three of you race to four in a row.</source>
        <translation>Кто из троих первым соберёт четыре в ряд?</translation>
    </message>
    <message>
        <source>Four players</source>
        <translation>Четыре игрока</translation>
    </message>
    <message>
        <source>Four of you race to four in a row.</source>
        <translation>Кто из четверых первым соберёт четыре в ряд?</translation>
    </message>
    <message>
        <source>Huge board</source>
        <translation>Огромная доска</translation>
    </message>
    <message>
        <source>Five in a row, with a million points to play on.</source>
        <translation>Пять в ряд на доске в миллион пунктов.</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Ровно пять</translation>
    </message>
    <message>
        <source>Five in a row wins, and six does not.</source>
        <translation>Пять в ряд выигрывают, а шесть — нет.</translation>
    </message>
    <message>
        <source>Five in a row, with some moves barred to Black.</source>
        <translation>Пять в ряд, с фолами для чёрных.</translation>
    </message>
    <message>
        <source>Five in a row wins, unless both ends are blocked.</source>
        <translation>Пять в ряд, не закрытые с обоих концов.</translation>
    </message>
    <message>
        <source>Place two stones a turn. Get six in a row.</source>
        <translation>Два камня за ход. Выстройте шесть в ряд.</translation>
    </message>
    <message>
        <source>Whoever gets three in a row loses.</source>
        <translation>Кто выстроит три в ряд, тот проиграл.</translation>
    </message>
    <message>
        <source>Tournament Gomoku</source>
        <translation>Турнирное гомоку</translation>
    </message>
    <message>
        <source>Exactly five, after the fair Swap2 opening.</source>
        <translation>Ровно пять, с честным дебютом Swap2.</translation>
    </message>
    <message>
        <source>Pieces fall to the bottom. Get four in a row.</source>
        <translation>Фишки падают вниз. Выстройте четыре в ряд.</translation>
    </message>
    <message>
        <source>Tournament Renju</source>
        <translation>Турнирное рэндзю</translation>
    </message>
    <message>
        <source>Renju, after the Taraguchi-10 opening.</source>
        <translation>Рэндзю с дебютом Тарагучи-10.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>Find a defence</source>
        <translation>Найдите защиту</translation>
    </message>
    <message>
        <source>Find the only defence</source>
        <translation>Найдите единственную защиту</translation>
    </message>
    <message>
        <source>Force a foul</source>
        <extracomment>Under Renju: make a four that Black could block only on a forbidden point.</extracomment>
        <translation>Поймайте на фол</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <extracomment>A task, in the imperative: win in so many turns of your own.</extracomment>
        <translation>
            <numerusform>Выиграйте в %n ход</numerusform>
            <numerusform>Выиграйте в %n хода</numerusform>
            <numerusform>Выиграйте в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the win</source>
        <translation>Найдите выигрыш</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Найдите ход лучше</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Playing</source>
        <translation>Ход игры</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>Фолы</translation>
    </message>
    <message>
        <source>The %1 opening</source>
        <translation>Дебют %1</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Take turns to play on an empty point. %1 starts.</source>
        <translation>Игроки по очереди ходят в свободные пункты. Начинают %1.</translation>
    </message>
    <message>
        <source>You may pass. Two passes in a row are a draw.</source>
        <translation>Можно пасовать. Два паса подряд — ничья.</translation>
    </message>
    <message>
        <source>A player who resigns drops out, and the rest play on.</source>
        <translation>Сдавшийся выбывает, остальные играют дальше.</translation>
    </message>
    <message numerus="yes">
        <source>The first to get %n or more in a row wins.</source>
        <translation>
            <numerusform>Побеждает тот, кто первым выстроит в ряд %n камень или больше.</numerusform>
            <numerusform>Побеждает тот, кто первым выстроит в ряд %n камня или больше.</numerusform>
            <numerusform>Побеждает тот, кто первым выстроит в ряд %n камней или больше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to get exactly %n in a row wins. A longer row does nothing.</source>
        <translation>
            <numerusform>Побеждает тот, кто первым выстроит в ряд ровно %n камень. Длинный ряд ничего не даёт.</numerusform>
            <numerusform>Побеждает тот, кто первым выстроит в ряд ровно %n камня. Длинный ряд ничего не даёт.</numerusform>
            <numerusform>Побеждает тот, кто первым выстроит в ряд ровно %n камней. Длинный ряд ничего не даёт.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer row does nothing.</source>
        <translation>Длинный ряд ничего не даёт.</translation>
    </message>
    <message>
        <source>A longer row always wins.</source>
        <translation>Длинный ряд выигрывает всегда.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever gets %n in a row is out, and the last player left wins.</source>
        <translation>
            <numerusform>Кто выстроит %n в ряд, тот выбывает; побеждает последний оставшийся.</numerusform>
            <numerusform>Кто выстроит %n в ряд, тот выбывает; побеждает последний оставшийся.</numerusform>
            <numerusform>Кто выстроит %n в ряд, тот выбывает; побеждает последний оставшийся.</numerusform>
        </translation>
    </message>
    <message>
        <source>A row runs across, down or diagonally, with no gap. If the board fills up first, the game is a draw.</source>
        <translation>Ряд идёт по горизонтали, вертикали или диагонали, без разрывов. Если доска заполнится раньше, будет ничья.</translation>
    </message>
    <message>
        <source>%1 needs exactly five, and may not make an overline (six or more), two fours at once, or two open threes at once. A move that makes five is always allowed. A three counts only if it could become an open four by a move that is allowed. Forbidden points carry a red cross: point at one to see why. %2 has no limits.</source>
        <translation>В рэндзю %1 должны построить ровно пять и не могут ставить длинный ряд (шесть и больше), вилку 4×4 и вилку 3×3. Ход, дающий пятёрку, разрешён всегда. Тройка считается открытой, только если разрешённым ходом её можно превратить в открытую четвёрку. Фолы отмечены красным крестом: наведите на него указатель, чтобы увидеть причину. А %2 играют без ограничений.</translation>
    </message>
    <message>
        <source>%1 moves next.</source>
        <translation>Следующими ходят %1.</translation>
    </message>
    <message>
        <source>You have %1 for each turn.</source>
        <translation>На каждый ход даётся %1.</translation>
    </message>
    <message>
        <source>You have %1 for the whole game.</source>
        <translation>На всю партию даётся %1.</translation>
    </message>
    <message>
        <source>Each turn adds %1.</source>
        <translation>За каждый ход добавляется %1.</translation>
    </message>
    <message>
        <source>The clocks start after the first move. A player who runs out of time is out.</source>
        <translation>Часы запускаются после первого хода. Кто просрочит время, тот выбывает.</translation>
    </message>
    <message>
        <source>The first player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>%1 starts in the centre.</source>
        <translation>Ход 1 (%1) — в центр.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must place the next stone at least %n points away from the centre. Barred points are shaded.</source>
        <translation>
            <numerusform>Следующий свой камень %1 ставят не ближе чем за %n пункт от центра. Запрещённые пункты затенены.</numerusform>
            <numerusform>Следующий свой камень %1 ставят не ближе чем за %n пункта от центра. Запрещённые пункты затенены.</numerusform>
            <numerusform>Следующий свой камень %1 ставят не ближе чем за %n пунктов от центра. Запрещённые пункты затенены.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player then picks a colour, so it pays to make the position even.</source>
        <translation>Затем соперник выбирает цвет, поэтому позицию выгодно делать равной.</translation>
    </message>
    <message>
        <source>%1 starts with one piece. After that, every turn is two.</source>
        <translation>Сначала %1 ставят один камень. Дальше за каждый ход ставят по два.</translation>
    </message>
    <message>
        <source>Choose a column, and your piece falls to its lowest empty point.</source>
        <translation>Выберите столбец, и фишка упадёт в его нижнюю свободную клетку.</translation>
    </message>
    <message numerus="yes">
        <source>The first to get %n in a row wins, unless opposing pieces touch both ends of it. The edge does not block.</source>
        <translation>
            <numerusform>Побеждает тот, кто первым выстроит %n в ряд, если к ряду с обоих концов не примыкают камни соперника. Край доски ряд не закрывает.</numerusform>
            <numerusform>Побеждает тот, кто первым выстроит %n в ряд, если к ряду с обоих концов не примыкают камни соперника. Край доски ряд не закрывает.</numerusform>
            <numerusform>Побеждает тот, кто первым выстроит %n в ряд, если к ряду с обоих концов не примыкают камни соперника. Край доски ряд не закрывает.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 places %n pieces, of each colour in turn.</source>
        <translation>
            <numerusform>%1 ставит %n камень, чередуя цвета.</numerusform>
            <numerusform>%1 ставит %n камня, чередуя цвета.</numerusform>
            <numerusform>%1 ставит %n камней, чередуя цвета.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player then picks a colour, or adds one more piece of each colour and hands the choice back. So it pays to make the position even.</source>
        <translation>Затем соперник выбирает цвет или добавляет по камню каждого цвета и возвращает право выбора. Поэтому позицию выгодно делать равной.</translation>
    </message>
    <message>
        <source>%1 may swap colours.</source>
        <translation>Затем %1 могут сменить цвет.</translation>
    </message>
    <message>
        <source>%1 declares how many fifth moves there will be, from 1 to %2.</source>
        <translation>Число пятых ходов, от 1 до %2, заказывают %1.</translation>
    </message>
    <message>
        <source>%1 offers that many, no two of them symmetrical.</source>
        <translation>Столько ходов и предлагают %1, причём симметричных среди них быть не должно.</translation>
    </message>
    <message numerus="yes">
        <source>%1 offers %n fifth moves, no two of them symmetrical.</source>
        <translation>
            <numerusform>Затем %1 предлагают %n пятый ход, без симметричных.</numerusform>
            <numerusform>Затем %1 предлагают %n пятых хода, без симметричных.</numerusform>
            <numerusform>Затем %1 предлагают %n пятых ходов, без симметричных.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps one of them, and plays move 6.</source>
        <translation>Один из них %1 оставляют и делают ход 6.</translation>
    </message>
    <message>
        <source>%1 plays move %2 anywhere.</source>
        <translation>Ход %2 (%1) — в любой пункт.</translation>
    </message>
    <message>
        <source>%1 plays move %2 in the central %3×%3.</source>
        <translation>Ход %2 (%1) — в центральный квадрат %3×%3.</translation>
    </message>
    <message>
        <source>A swap changes no stone, so it pays to keep the position even. Nobody may pass until move 6 is played.</source>
        <translation>При смене цвета камни остаются на местах, поэтому выгодно держать позицию равной. Пока не сделан ход 6, пасовать нельзя.</translation>
    </message>
    <message>
        <source>Then either, if there was no swap after move 4:</source>
        <translation>Затем либо, если после хода 4 не было смены цвета:</translation>
    </message>
    <message>
        <source>Or, in any case:</source>
        <translation>Либо, в любом случае:</translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation>Выбирает %1</translation>
    </message>
    <message>
        <source>%1, place a stone for %2</source>
        <translation>%1, поставьте камень за %2</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Ходит %1</translation>
    </message>
    <message>
        <source>The first stone goes in the centre.</source>
        <translation>Первый камень ставится в центр.</translation>
    </message>
    <message>
        <source>Play anywhere.</source>
        <translation>Ходите куда угодно.</translation>
    </message>
    <message>
        <source>Play outside the shaded square.</source>
        <translation>Ходите вне затенённого квадрата.</translation>
    </message>
    <message>
        <source>%1 moves next.</source>
        <translation>Следующими ходят %1.</translation>
    </message>
    <message>
        <source>One stone left to place.</source>
        <translation>Осталось поставить один камень.</translation>
    </message>
    <message>
        <source>Two stones to place.</source>
        <translation>Поставьте два камня.</translation>
    </message>
    <message>
        <source>The last move was a pass. Another would draw the game.</source>
        <translation>Последним ходом был пас. Ещё один — и ничья.</translation>
    </message>
    <message>
        <source>Out of the game: %1.</source>
        <translation>Вне игры: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row, from %1 to %2.</source>
        <translation>
            <numerusform>%n в ряд, от %1 до %2.</numerusform>
            <numerusform>%n в ряд, от %1 до %2.</numerusform>
            <numerusform>%n в ряд, от %1 до %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 made a row.</source>
        <translation>%1 выстраивает ряд.</translation>
    </message>
    <message>
        <source>%1 played a forbidden point, %2.</source>
        <translation>Фол в пункте %2 (%1).</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1: время вышло.</translation>
    </message>
    <message>
        <source>%1 forfeited the game.</source>
        <translation>%1 получает техническое поражение.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Доска заполнена.</translation>
    </message>
    <message>
        <source>Both players passed.</source>
        <translation>Оба игрока спасовали.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Игроки согласились на ничью.</translation>
    </message>
    <message>
        <source>Stone %1 of %2. Keep it even: %3 then picks a colour.</source>
        <translation>Камень %1 из %2. Держите равновесие: цвет выберет %3.</translation>
    </message>
    <message>
        <source>%1, how many fifth moves?</source>
        <translation>%1, сколько пятых ходов?</translation>
    </message>
    <message>
        <source>%1, offer a fifth move</source>
        <translation>%1, предложите пятый ход</translation>
    </message>
    <message>
        <source>%1, keep one fifth move</source>
        <translation>%1, оставьте один пятый ход</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Play inside the central %1×%1.</source>
        <translation>Ходите в центральный квадрат %1×%1.</translation>
    </message>
    <message>
        <source>%1 may then swap.</source>
        <translation>Затем %1 может сменить цвет.</translation>
    </message>
    <message>
        <source>Disc %1 of %2. Keep it even: %3 then picks a colour.</source>
        <translation>Фишка %1 из %2. Держите равновесие: цвет выберет %3.</translation>
    </message>
    <message>
        <source>Play anywhere. %1 may then swap.</source>
        <translation>Ходите куда угодно. Затем %1 может сменить цвет.</translation>
    </message>
    <message>
        <source>Fifth moves: %1.</source>
        <translation>Пятых ходов: %1.</translation>
    </message>
    <message>
        <source>Offer %1 of %2. No two may be symmetrical.</source>
        <translation>Ход %1 из %2. Симметричные не допускаются.</translation>
    </message>
    <message>
        <source>The offers are %1.</source>
        <translation>Предложены: %1.</translation>
    </message>
    <message>
        <source>One disc left to drop.</source>
        <translation>Осталось бросить одну фишку.</translation>
    </message>
    <message>
        <source>Two discs to drop.</source>
        <translation>Бросьте две фишки.</translation>
    </message>
    <message>
        <source>%1, swap colours?</source>
        <translation>%1, сменить цвет?</translation>
    </message>
    <message>
        <source>With no swap, %1 plays move 5, or offers %2 fifth moves.</source>
        <translation>Без смены цвета %1 делают ход 5 или предлагают %2 пятых ходов.</translation>
    </message>
    <message>
        <source>A high number favours %1.</source>
        <translation>Чем больше число, тем лучше стоят %1.</translation>
    </message>
    <message>
        <source>The colours are swapped.</source>
        <translation>Произошла смена цвета.</translation>
    </message>
</context>
<context>
    <name>ViewOptions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Как в &amp;системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;ветлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Board style</source>
        <translation>&amp;Стиль доски</translation>
    </message>
    <message>
        <source>To suit the &amp;game</source>
        <translation>По &amp;игре</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Знаки</translation>
    </message>
    <message>
        <source>&amp;Stones</source>
        <translation>&amp;Камни</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>&amp;Координаты</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>&amp;Номера ходов</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>At &amp;levels 1 to 3</source>
        <translation>На &amp;уровнях 1–3</translation>
    </message>
    <message>
        <source>&amp;Always</source>
        <translation>&amp;Всегда</translation>
    </message>
    <message>
        <source>&amp;Never</source>
        <translation>&amp;Никогда</translation>
    </message>
</context>
<context>
    <name>inarow::AnalysisPage</name>
    <message>
        <source>Best moves</source>
        <translation>Лучшие ходы</translation>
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
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Anal&amp;ysis</source>
        <translation>Анали&amp;з</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 вариант</translation>
    </message>
    <message numerus="yes">
        <source>%n lines</source>
        <translation>
            <numerusform>%n вариант</numerusform>
            <numerusform>%n варианта</numerusform>
            <numerusform>%n вариантов</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>Число вариантов</translation>
    </message>
    <message>
        <source>Depth %1 · %L2k nodes</source>
        <translation>Глубина %1 · %L2 тыс. узлов</translation>
    </message>
    <message>
        <source>Who analyses and reviews</source>
        <translation>Кто анализирует и разбирает партии</translation>
    </message>
    <message>
        <source>By the computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>Who analyses and reviews; %1 is an engine&apos;s name.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Глубина %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1. The computer analyses instead.</source>
        <translation>%1. Вместо него анализирует компьютер.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>inarow::Annotator</name>
    <message>
        <source>Co&amp;mment on this move</source>
        <translation>Ко&amp;мментарий к ходу</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Mar&amp;k</source>
        <translation>Пом&amp;етка</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>&amp;Круг</translation>
    </message>
    <message>
        <source>&amp;Square</source>
        <translation>К&amp;вадрат</translation>
    </message>
    <message>
        <source>&amp;Triangle</source>
        <translation>&amp;Треугольник</translation>
    </message>
    <message>
        <source>Cr&amp;oss</source>
        <translation>К&amp;рест</translation>
    </message>
    <message>
        <source>&amp;Letter</source>
        <translation>&amp;Буква</translation>
    </message>
    <message>
        <source>Clear &amp;all marks</source>
        <translation>&amp;Убрать все пометки</translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation>Alt+0</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Комментарий к ходу</translation>
    </message>
</context>
<context>
    <name>inarow::BackgroundJob</name>
    <message>
        <source>It could not be done (%1).</source>
        <translation>Не удалось выполнить (%1).</translation>
    </message>
</context>
<context>
    <name>inarow::BoardControls</name>
    <message>
        <source>Click %1 again to play there.</source>
        <translation>Щёлкните %1 ещё раз, чтобы сделать ход.</translation>
    </message>
    <message>
        <source>“%1” is not a point. Type a column and a row, such as %2.</source>
        <translation>«%1» — не пункт. Наберите латинскую букву и число, например %2.</translation>
    </message>
</context>
<context>
    <name>inarow::BoardNavigator</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Fit to the window</source>
        <translation>По размеру &amp;окна</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Go to the &amp;last move</source>
        <translation>К &amp;последнему ходу</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Follow the next a&amp;rrow</source>
        <translation>По сл&amp;едующей стрелке</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Show the &amp;whole board</source>
        <translation>Показать &amp;всю доску</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
</context>
<context>
    <name>inarow::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>%1 – Enter plays it</source>
        <translation>%1 — Enter делает ход</translation>
    </message>
</context>
<context>
    <name>inarow::Card</name>
    <message>
        <source>%1: %2</source>
        <extracomment>What a screen reader calls a card: its caption, such as &quot;Lesson 3&quot;, and its title.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, done</source>
        <extracomment>%1 is a lesson or a puzzle.</extracomment>
        <translation>%1, выполнено</translation>
    </message>
</context>
<context>
    <name>inarow::ChanceGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Шансы на победу</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>inarow::ChatPage</name>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Ваше сообщение</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Напишите что-нибудь</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>(watching) %1:</source>
        <translation>(зритель) %1:</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <translation>Чат (%1)</translation>
    </message>
</context>
<context>
    <name>inarow::ChoicesForm</name>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Length of a row</source>
        <translation>Длина ряда</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>That many in a row, or more</source>
        <translation>Столько в ряд или больше</translation>
    </message>
    <message>
        <source>Exactly that many</source>
        <translation>Ровно столько</translation>
    </message>
    <message>
        <source>Caro: exactly, and not blocked</source>
        <translation>Каро: ровно и не закрыт</translation>
    </message>
    <message>
        <source>Caro, and longer rows win</source>
        <translation>Каро с длинным рядом</translation>
    </message>
    <message>
        <source>Misère: a row loses</source>
        <translation>Поддавки: ряд проигрывает</translation>
    </message>
    <message>
        <source>Restriction</source>
        <translation>Ограничение</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Renju fouls</source>
        <translation>Фолы рэндзю</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Гравитация</translation>
    </message>
    <message>
        <source>Stones per turn</source>
        <translation>Камней за ход</translation>
    </message>
    <message>
        <source>One stone a turn</source>
        <translation>Один камень за ход</translation>
    </message>
    <message>
        <source>Two stones a turn</source>
        <translation>Два камня за ход</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Per move</source>
        <translation>На ход</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>На партию</translation>
    </message>
    <message>
        <source>Seconds per move</source>
        <translation>Секунд на ход</translation>
    </message>
    <message>
        <source>Minutes in all</source>
        <translation>Минут на партию</translation>
    </message>
    <message>
        <source>Seconds added each turn</source>
        <translation>Добавка секунд за ход</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source> min</source>
        <translation> мин</translation>
    </message>
    <message>
        <source>+ </source>
        <translation>+ </translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>In a &amp;row (K)</source>
        <translation>В &amp;ряд (K)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Игроки</translation>
    </message>
    <message>
        <source>To &amp;win</source>
        <translation>&amp;Победа</translation>
    </message>
    <message>
        <source>Res&amp;triction</source>
        <translation>О&amp;граничение</translation>
    </message>
    <message>
        <source>&amp;Opening</source>
        <translation>Д&amp;ебют</translation>
    </message>
    <message>
        <source>C&amp;lock</source>
        <translation>&amp;Часы</translation>
    </message>
    <message>
        <source>&amp;Customise</source>
        <translation>&amp;Настроить</translation>
    </message>
    <message>
        <source>&amp;Board (N)</source>
        <translation>&amp;Доска (N)</translation>
    </message>
</context>
<context>
    <name>inarow::Coach</name>
    <message>
        <source>Thinking…</source>
        <translation>Думает…</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Подсказка: %1.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <comment>a move and what it does</comment>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Mark &amp;threats</source>
        <translation>Отмечать у&amp;грозы</translation>
    </message>
    <message>
        <source>Look here. Ask again for the reason.</source>
        <translation>Посмотрите сюда. Спросите ещё раз, чтобы узнать почему.</translation>
    </message>
    <message>
        <source>The move %1. Ask again to see it.</source>
        <extracomment>%1 says what the move does, such as &quot;blocks an open three&quot;.</extracomment>
        <translation>Этот ход %1. Спросите ещё раз, чтобы его увидеть.</translation>
    </message>
</context>
<context>
    <name>inarow::CollectionList</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>inarow::CoursePage</name>
    <message>
        <source>Lessons done</source>
        <translation>Пройдено уроков</translation>
    </message>
    <message>
        <source>Lessons done: %1 of %2</source>
        <translation>Пройдено уроков: %1 из %2</translation>
    </message>
    <message>
        <source>Lesson %1 · up next</source>
        <translation>Урок %1 · следующий</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Урок %1</translation>
    </message>
</context>
<context>
    <name>inarow::DrillActions</name>
    <message>
        <source>Drill thi&amp;s tree</source>
        <extracomment>To practise the lines of an opening repertoire.</extracomment>
        <translation>&amp;Тренировать это дерево</translation>
    </message>
    <message>
        <source>Recall the moves of %1</source>
        <extracomment>%1 is a colour, such as Black or X.</extracomment>
        <translation>Вспомнить, как ходят %1</translation>
    </message>
</context>
<context>
    <name>inarow::DrillArea</name>
    <message>
        <source>Show answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The tree does not have %1 here. Try again.</source>
        <translation>В дереве здесь нет хода %1. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>%1 is right too, but the line that you missed goes another way.</source>
        <translation>%1 тоже верно, но вариант, в котором вы ошиблись, идёт иначе.</translation>
    </message>
    <message>
        <source>The line goes on with %1. Play it.</source>
        <translation>Дальше в варианте идёт %1. Сделайте этот ход.</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Подготовка…</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Nothing to recall</source>
        <translation>Вспоминать нечего</translation>
    </message>
    <message>
        <source>The tree has no move for this side.</source>
        <translation>В дереве нет ходов за эту сторону.</translation>
    </message>
    <message>
        <source>Lines to go: %L1 of %L2</source>
        <translation>Осталось вариантов: %L1 из %L2</translation>
    </message>
    <message>
        <source>Your move after %1</source>
        <translation>Ваш ход после %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Every line is recalled</source>
        <translation>Вы вспомнили все варианты</translation>
    </message>
    <message>
        <source>This line will come back</source>
        <translation>Этот вариант ещё повторится</translation>
    </message>
    <message>
        <source>Line recalled</source>
        <translation>Вариант пройден</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Сначала</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>The comment on your move</source>
        <translation>Комментарий к вашему ходу</translation>
    </message>
    <message>
        <source>Offer fifth move %1 of %2</source>
        <translation>Предложите пятый ход: %1 из %2</translation>
    </message>
    <message>
        <source>Which fifth move do you keep?</source>
        <translation>Какой пятый ход вы оставите?</translation>
    </message>
</context>
<context>
    <name>inarow::EdgeArrows</name>
    <message>
        <source>Out of view: %1</source>
        <translation>За краем экрана. %1</translation>
    </message>
    <message>
        <source>%1 can complete a row at %2.</source>
        <translation>%1: угроза завершить ряд на %2.</translation>
    </message>
    <message>
        <source>The last move is %1.</source>
        <translation>Последний ход: %1.</translation>
    </message>
    <message>
        <source>A recent move is %1.</source>
        <translation>Недавний ход: %1.</translation>
    </message>
</context>
<context>
    <name>inarow::EngineAnalyst</name>
    <message>
        <source>cannot play this game: %1</source>
        <translation>не может играть в эту игру: %1</translation>
    </message>
    <message>
        <source>refused these rules or settings: “%1”</source>
        <translation>отказался от этих правил или настроек: «%1»</translation>
    </message>
    <message>
        <source>did not answer in time</source>
        <translation>не ответил вовремя</translation>
    </message>
    <message>
        <source>%1; its last words were “%2”</source>
        <translation>%1; его последнее сообщение: «%2»</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>An engine&apos;s name and what it did, such as &quot;wine crashed&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>inarow::EnginePlayer</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Add this engine under Edit, Engines.</source>
        <translation>Добавьте этот движок в меню «Правка», «Движки».</translation>
    </message>
</context>
<context>
    <name>inarow::EngineProcess</name>
    <message>
        <source>could not be started: %1</source>
        <translation>не запускается: %1</translation>
    </message>
    <message>
        <source>flooded its output</source>
        <translation>выводит слишком много данных</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>аварийно завершился</translation>
    </message>
    <message>
        <source>quit with exit status %1</source>
        <translation>завершился с кодом %1</translation>
    </message>
</context>
<context>
    <name>inarow::EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>Движки</translation>
    </message>
    <message>
        <source>Added engines</source>
        <translation>Добавленные движки</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Добавить…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Choose an engine&apos;s program</source>
        <translation>Выберите программу движка</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 is not a program, or is not marked as executable.</source>
        <translation>Файл %1 — не программа или не отмечен как исполняемый.</translation>
    </message>
    <message>
        <source>&amp;Use it for analysis and reviews</source>
        <translation>&amp;Использовать для анализа и разбора</translation>
    </message>
    <message>
        <source>Add any program that speaks the Gomocup protocol. It can then take a seat in the New game dialog, or analyse and review your games.</source>
        <translation>Добавьте любую программу с протоколом Gomocup. Она сможет занять место в окне «Новая игра», анализировать и разбирать ваши партии.</translation>
    </message>
    <message>
        <source>As the engine likes</source>
        <translation>На усмотрение движка</translation>
    </message>
    <message>
        <source>&amp;Threads</source>
        <translation>&amp;Потоки</translation>
    </message>
    <message>
        <source>&amp;Memory, in MB</source>
        <translation>Па&amp;мять, МБ</translation>
    </message>
</context>
<context>
    <name>inarow::EvenMoveFinder</name>
    <message>
        <source>Find an even move</source>
        <translation>Найти уравнивающий ход</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думает…</translation>
    </message>
    <message>
        <source>The most even found is %1, at about %2 for Black.</source>
        <extracomment>One point or several, and a percentage.</extracomment>
        <translation>Самый ровный из найденных: %1, шансы чёрных около %2.</translation>
    </message>
</context>
<context>
    <name>inarow::ExplorerPage</name>
    <message>
        <source>E&amp;xplorer</source>
        <translation>&amp;База партий</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>База</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Идёт поиск…</translation>
    </message>
    <message>
        <source>Explore %1 %2×%3</source>
        <extracomment>%1 is a game, such as &quot;Renju&quot;, and %2×%3 its board.</extracomment>
        <translation>Смотреть: %1 %2×%3</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>База партий недоступна: %1.</translation>
    </message>
    <message>
        <source>Your library and the database have no game on this board. The Game menu imports more.</source>
        <translation>Ни в библиотеке, ни в базе нет партий на этой доске. Импортировать их можно через меню «Игра».</translation>
    </message>
    <message>
        <source>Type years as 2019 or 2015-2020.</source>
        <translation>Укажите годы так: 2019 или 2015-2020.</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>Эта позиция не встречалась ни в одной партии.</translation>
    </message>
    <message>
        <source>No game here fits the filters.</source>
        <translation>Под фильтры здесь не подходит ни одна партия.</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 партия</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 %3</source>
        <extracomment>%1 is &quot;12 games&quot;, %2 a colour such as &quot;Black&quot;, and %3 its score, such as &quot;54%&quot;.</extracomment>
        <translation>%1 · %2 %3</translation>
    </message>
    <message>
        <source>The game cannot be opened: %1.</source>
        <translation>Не удалось открыть партию: %1.</translation>
    </message>
</context>
<context>
    <name>inarow::ExportActions</name>
    <message>
        <source>With move &amp;numbers</source>
        <translation>С &amp;номерами ходов</translation>
    </message>
    <message>
        <source>&amp;Picture of the board</source>
        <translation>И&amp;зображение доски</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Copy as &amp;PNG</source>
        <translation>&amp;Копировать как PNG</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as &amp;SVG</source>
        <translation>Ко&amp;пировать как SVG</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>&amp;Копировать ходы</translation>
    </message>
    <message>
        <source>There are no moves to copy.</source>
        <translation>Нет ходов для копирования.</translation>
    </message>
    <message>
        <source>The moves are copied.</source>
        <translation>Ходы скопированы.</translation>
    </message>
    <message>
        <source> It has no room for move numbers.</source>
        <translation> Для номеров ходов на нём нет места.</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Изображение скопировано.</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Экспорт изображения</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Рисунок SVG (*.svg)</translation>
    </message>
</context>
<context>
    <name>inarow::Exporter</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Another &amp;name…</source>
        <translation>Другое &amp;имя…</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Заменить файл?</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>Файл %1 уже существует.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>Не удалось сохранить %1: %2.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
</context>
<context>
    <name>inarow::ExternalEngine</name>
    <message>
        <source>cannot play this game: %1</source>
        <translation>не может играть в эту игру: %1</translation>
    </message>
    <message>
        <source>refused a %1×%2 board: “%3”</source>
        <translation>отказался от доски %1×%2: «%3»</translation>
    </message>
    <message>
        <source>refused to move: “%1”</source>
        <translation>отказался ходить: «%1»</translation>
    </message>
    <message>
        <source>played an illegal move, “%1”: %2</source>
        <translation>сделал недопустимый ход «%1»: %2</translation>
    </message>
    <message>
        <source>it is off the board</source>
        <translation>он за пределами доски</translation>
    </message>
    <message>
        <source>did not answer START in time</source>
        <translation>не ответил вовремя на START</translation>
    </message>
    <message>
        <source>did not move in time</source>
        <translation>не сделал ход вовремя</translation>
    </message>
    <message>
        <source>%1; its last words were “%2”</source>
        <translation>%1; его последнее сообщение: «%2»</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>An engine&apos;s name and what it did, such as &quot;wine crashed&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>inarow::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>The player&apos;s colour</source>
        <translation>Цвет игрока</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Годы</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Games to search</source>
        <translation>Где искать</translation>
    </message>
    <message>
        <source>A year, or a range such as 2015-2020 or 2015-</source>
        <translation>Год или промежуток, например 2015-2020 или 2015-</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Из импорта</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Моя библиотека</translation>
    </message>
    <message>
        <source>Filters</source>
        <extracomment>A button that shows more filters. %1 is how many of them are in use.</extracomment>
        <translation>Фильтры</translation>
    </message>
    <message>
        <source>Filters (%1)</source>
        <translation>Фильтры (%1)</translation>
    </message>
    <message>
        <source>As any colour</source>
        <translation>Любой цвет</translation>
    </message>
    <message>
        <source>As %1</source>
        <extracomment>%1 is the colour that the player had, such as &quot;White&quot; or &quot;X&quot;.</extracomment>
        <translation>За %1</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>Любые правила</translation>
    </message>
</context>
<context>
    <name>inarow::FoundGames</name>
    <message>
        <source>Games that reached this position</source>
        <translation>Партии с этой позицией</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Без результата</translation>
    </message>
    <message>
        <source>Drawn</source>
        <extracomment>%1 is a colour, such as &quot;X&quot;.</extracomment>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Победили %1</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Моя библиотека</translation>
    </message>
</context>
<context>
    <name>inarow::GameActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Реванш</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>P&amp;ass</source>
        <translation>П&amp;ас</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>&amp;Сдаться</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>Предложить &amp;ничью</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Па&amp;уза</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Move now</source>
        <translation>&amp;Ходи сейчас</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Back to game</source>
        <translation>&amp;К партии</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Ask to &amp;take back</source>
        <translation>Попросить вернуть &amp;ход</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>&amp;Continue the game</source>
        <translation>Продол&amp;жить партию</translation>
    </message>
    <message>
        <source>Play on from &amp;here against the computer</source>
        <translation>&amp;Играть отсюда с компьютером</translation>
    </message>
    <message>
        <source>Play on vs computer</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>&amp;Undo the change of game</source>
        <translation>&amp;Отменить смену партии</translation>
    </message>
    <message>
        <source>&amp;Undo the change of players</source>
        <translation>&amp;Отменить смену игроков</translation>
    </message>
    <message>
        <source>&amp;Undo Promote</source>
        <translation>&amp;Отменить перенос варианта</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>&amp;Отменить удаление</translation>
    </message>
    <message>
        <source>&amp;Undo Clear all marks</source>
        <translation>&amp;Отменить удаление пометок</translation>
    </message>
    <message>
        <source>&amp;Undo Rotate or shift</source>
        <translation>&amp;Отменить поворот или сдвиг</translation>
    </message>
    <message>
        <source>&amp;Undo Merge</source>
        <translation>&amp;Отменить объединение</translation>
    </message>
    <message>
        <source>&amp;Undo the change of title</source>
        <translation>&amp;Отменить смену названия</translation>
    </message>
</context>
<context>
    <name>inarow::GameChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Выберите партию</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Идёт поиск…</translation>
    </message>
    <message>
        <source>No game matches the search.</source>
        <translation>Подходящих партий нет.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games in %1</source>
        <translation>
            <numerusform>%1: %Ln партия</numerusform>
            <numerusform>%1: %Ln партии</numerusform>
            <numerusform>%1: %Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%2, найдено: %L1</translation>
    </message>
</context>
<context>
    <name>inarow::GameListView</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
</context>
<context>
    <name>inarow::GameRater</name>
    <message>
        <source>A first win against %1!</source>
        <translation>%1 впервые вам проигрывает!</translation>
    </message>
    <message>
        <source>%1 is now rated %2 (%3).</source>
        <extracomment>A name, the new rating and its change, as in &quot;Ann is now rated 650 (+50).&quot;</extracomment>
        <translation>%1: рейтинг теперь %2 (%3).</translation>
    </message>
    <message>
        <source>This game has been rated, and counts only once.</source>
        <translation>Эта партия уже учтена в рейтинге, а учитывается она один раз.</translation>
    </message>
    <message>
        <source>Not rated: %1 has no profile.</source>
        <translation>Без рейтинга: %1 играет без профиля.</translation>
    </message>
    <message>
        <source>%1 is a guest. For a rated game, click here and choose a profile.</source>
        <extracomment>It is shown under the players, where a click changes them.</extracomment>
        <translation>%1 играет как гость. Для рейтинговой партии нажмите здесь и выберите профиль.</translation>
    </message>
    <message>
        <source>Not rated: there was an undo, a hint, a threat mark or other help.</source>
        <translation>Без рейтинга: была отмена хода, подсказка, отметка угрозы или другая помощь.</translation>
    </message>
</context>
<context>
    <name>inarow::GameSaver</name>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Сохранить как…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln games.</source>
        <translation>
            <numerusform>В файле %1 %Ln партия.</numerusform>
            <numerusform>В файле %1 %Ln партии.</numerusform>
            <numerusform>В файле %1 %Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replacing the file would erase them all.</source>
        <translation>Если заменить файл, все они будут стёрты.</translation>
    </message>
    <message>
        <source>&amp;Replace them all</source>
        <translation>&amp;Заменить все</translation>
    </message>
    <message>
        <source>This one can go back in its place, and the others stay as they are.</source>
        <translation>Эту партию можно записать на её место, а остальные не изменятся.</translation>
    </message>
    <message>
        <source>&amp;Replace game %1</source>
        <translation>&amp;Заменить партию %1</translation>
    </message>
    <message>
        <source>%1 will leave out:
• %2</source>
        <translation>В %1 не попадут:
• %2</translation>
    </message>
    <message>
        <source>The game cannot be saved as %1: %2.</source>
        <translation>Партию нельзя сохранить как %1: %2.</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>Всё равно &amp;сохранить</translation>
    </message>
    <message>
        <source>Another &amp;format…</source>
        <translation>Другой &amp;формат…</translation>
    </message>
    <message>
        <source>An .inarow file holds everything.</source>
        <translation>Файл .inarow сохраняет всё.</translation>
    </message>
</context>
<context>
    <name>inarow::GameStarter</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>Play the &amp;computer</source>
        <translation>С &amp;компьютером</translation>
    </message>
    <message>
        <source>&amp;Quick start</source>
        <translation>&amp;Быстрый старт</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
</context>
<context>
    <name>inarow::HandoutActions</name>
    <message>
        <source>With the &amp;variations</source>
        <translation>С &amp;вариантами</translation>
    </message>
    <message>
        <source>Diagrams &amp;with comments</source>
        <translation>Диаграммы с комментари&amp;ями</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Export to PDF…</source>
        <translation>&amp;Экспорт в PDF…</translation>
    </message>
    <message>
        <source>The game would take more than %1 diagrams, which is the limit.</source>
        <translation>Для этой партии нужно слишком много диаграмм: предел — %1.</translation>
    </message>
    <message>
        <source>The variations are too many, so it has only the line on view.</source>
        <translation>Вариантов слишком много, поэтому вошёл только показанный.</translation>
    </message>
    <message>
        <source>Export to PDF</source>
        <translation>Экспорт в PDF</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The diagrams are sent to print.</source>
        <translation>Диаграммы отправлены на печать.</translation>
    </message>
    <message>
        <source>The diagrams could not be printed.</source>
        <translation>Не удалось напечатать диаграммы.</translation>
    </message>
</context>
<context>
    <name>inarow::HistoryModel</name>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Set-up position</source>
        <translation>Расставленная позиция</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <comment>a move&apos;s number, who made it, and the move</comment>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a move and its grade</comment>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>inarow::HomePage</name>
    <message>
        <source>Start a game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Последняя партия</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <extracomment>The days in a row on which the daily puzzle was solved.</extracomment>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Всё пройдено</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <extracomment>Of the lessons.</extracomment>
        <translation>Пройдено %1 из %2</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Следующий соперник</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>%2 is a game, as in &quot;Level 3 · Gomoku&quot;.</extracomment>
        <translation>Уровень %1 · %2</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Any board, any row, and up to eight players.</source>
        <translation>Любая доска, любой ряд и до восьми игроков.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Who you have beaten, and your ratings.</source>
        <translation>Кого вы обыграли, и ваши рейтинги.</translation>
    </message>
    <message>
        <source>Meet them…</source>
        <extracomment>Opens the ladder of opponents. Keep it short.</extracomment>
        <translation>Показать…</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>A button that starts a game against people at this screen. Keep it short.</extracomment>
        <translation>С другом</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>С друзьями</translation>
    </message>
    <message>
        <source>%1, against a friend</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>%1, с другом</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A button that starts a game against the computer. Keep it short.</extracomment>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>%1, against the computer</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>%1, с компьютером</translation>
    </message>
</context>
<context>
    <name>inarow::HostDialog</name>
    <message>
        <source>Allow &amp;hints</source>
        <translation>Разрешить подска&amp;зки</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Создание сетевой игры</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Только этот компьютер</translation>
    </message>
    <message>
        <source>My network</source>
        <translation>Моя сеть</translation>
    </message>
    <message>
        <source>Through a server</source>
        <translation>Через сервер</translation>
    </message>
    <message>
        <source>Address of the server</source>
        <translation>Адрес сервера</translation>
    </message>
    <message>
        <source>host:port, or wss://host</source>
        <translation>узел:порт или wss://узел</translation>
    </message>
    <message>
        <source>Players may use hints and analysis during the game</source>
        <translation>Игрокам доступны подсказки и анализ во время партии</translation>
    </message>
    <message>
        <source>&amp;Open to</source>
        <translation>Дос&amp;туп</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Give the server&apos;s address, such as example.org:%1 or wss://example.org.</source>
        <translation>Укажите адрес сервера, например example.org:%1 или wss://example.org.</translation>
    </message>
    <message>
        <source>Only other windows on this computer can join.</source>
        <translation>Присоединиться могут только другие окна на этом компьютере.</translation>
    </message>
    <message>
        <source>Anyone on your network who has a link can join, at %1. The connection is not encrypted.</source>
        <translation>Присоединиться может любой в вашей сети, у кого есть ссылка, по адресу %1. Соединение не шифруется.</translation>
    </message>
    <message>
        <source>This computer is not on a local network. Use a server instead.</source>
        <translation>Этот компьютер не подключён к локальной сети. Используйте сервер.</translation>
    </message>
    <message>
        <source>Anyone who has a link and can reach the server can join. The game goes on while this window is closed.</source>
        <translation>Присоединиться может любой, у кого есть ссылка и доступ к серверу. Игра продолжается, даже если закрыть это окно.</translation>
    </message>
</context>
<context>
    <name>inarow::ImportActions</name>
    <message>
        <source>Import to the &amp;database</source>
        <translation>Импорт в б&amp;азу партий</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Show which</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation>&amp;Файлы…</translation>
    </message>
    <message>
        <source>&amp;A folder…</source>
        <translation>&amp;Папка…</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>Импорт папки с партиями</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Импорт партий</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>Партии (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Импорт: %1…</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n files…</source>
        <translation>
            <numerusform>Импорт %n файла…</numerusform>
            <numerusform>Импорт %n файлов…</numerusform>
            <numerusform>Импорт %n файлов…</numerusform>
        </translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Импорт отменён.</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>База партий недоступна: %1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Добавлено партий: %L1.</translation>
    </message>
    <message>
        <source>Already in the database: %L1.</source>
        <translation>Уже были в базе: %L1.</translation>
    </message>
    <message>
        <source>Games or files left out: %L1.</source>
        <translation>Пропущено партий или файлов: %L1.</translation>
    </message>
    <message>
        <source>Read with a warning: %L1.</source>
        <translation>Прочитано с предупреждением: %L1.</translation>
    </message>
    <message>
        <source>Other kinds of file, passed over: %L1.</source>
        <translation>Пропущено файлов других типов: %L1.</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Что не удалось прочитать</translation>
    </message>
</context>
<context>
    <name>inarow::JoinDialog</name>
    <message>
        <source>Join a game</source>
        <translation>Присоединение к игре</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Присоединиться</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Ссылка</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ваше &amp;имя</translation>
    </message>
    <message>
        <source>A game at %1.</source>
        <translation>Игра на %1.</translation>
    </message>
    <message>
        <source>Paste the link that the host gave you.</source>
        <translation>Вставьте ссылку, которую дал организатор.</translation>
    </message>
    <message>
        <source>That is not a whole link to a game.</source>
        <translation>Это неполная ссылка на игру.</translation>
    </message>
</context>
<context>
    <name>inarow::Ladder</name>
    <message>
        <source>You have won against this opponent.</source>
        <translation>Этого соперника вы уже побеждали.</translation>
    </message>
    <message>
        <source>An even game for you.</source>
        <translation>Соперник вам по силам.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
</context>
<context>
    <name>inarow::LanguageChoice</name>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for a person who has chosen the wrong language.</extracomment>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Как в &amp;системе</translation>
    </message>
    <message>
        <source>So that this game is not disturbed, the language will change when you next start In a Row.</source>
        <translation>Чтобы не мешать этой партии, язык сменится при следующем запуске In a Row.</translation>
    </message>
</context>
<context>
    <name>inarow::LearnPages</name>
    <message>
        <source>Ho&amp;me</source>
        <translation>Г&amp;лавная</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Home: games, puzzles and lessons</source>
        <translation>Главная: игры, задачи и уроки</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Задачи</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Back to game</source>
        <translation>&amp;К партии</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>К партии</translation>
    </message>
</context>
<context>
    <name>inarow::LessonPage</name>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Lesson %1 · %2</source>
        <extracomment>%2 is the chapter, such as &quot;Five in a row&quot;.</extracomment>
        <translation>Урок %1 · %2</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Пройдено шагов</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>Урок пройден!</translation>
    </message>
</context>
<context>
    <name>inarow::LibraryDialog</name>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>&amp;Undo delete</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 партия</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%2, найдено: %L1</translation>
    </message>
    <message>
        <source>Every game you play is kept here.</source>
        <translation>Здесь хранятся все ваши партии.</translation>
    </message>
    <message>
        <source>No game matches the search.</source>
        <translation>Подходящих партий нет.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Показать все партии</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>Под эти фильтры не подходит ни одна партия.</translation>
    </message>
    <message>
        <source>The search finds %L1, but the filters leave none.</source>
        <translation>Найдено: %L1, но под фильтры ничего не подходит.</translation>
    </message>
</context>
<context>
    <name>inarow::LibraryFilters</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>Любой игрок</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The kind of game, such as Renju.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Любая игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой результат</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Games that the chosen player won.</extracomment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Games that the chosen player lost.</extracomment>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Неоконченные</translation>
    </message>
</context>
<context>
    <name>inarow::LibraryList</name>
    <message>
        <source>Cannot delete: %1.</source>
        <translation>Не удалось удалить: %1.</translation>
    </message>
    <message>
        <source>Cannot undo: %1.</source>
        <translation>Не удалось восстановить: %1.</translation>
    </message>
    <message>
        <source>Saved %1 %2</source>
        <translation>Сохранена %1 %2</translation>
    </message>
</context>
<context>
    <name>inarow::MainWindow</name>
    <message>
        <source>Set &amp;up a position</source>
        <translation>Расс&amp;тавить позицию</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Qui&amp;t</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Con&amp;firm each click</source>
        <translation>Под&amp;тверждать каждый ход</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Движки…</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Ход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Rules of this game</source>
        <translation>&amp;Правила этой игры</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;About In a Row</source>
        <translation>&amp;О программе In a Row</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>Быстрый старт</translation>
    </message>
    <message>
        <source>Change the pla&amp;yers…</source>
        <translation>С&amp;менить игроков…</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>&amp;Звуки</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
</context>
<context>
    <name>inarow::MergeActions</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Merge &amp;files into this tree…</source>
        <translation>Объединить файл&amp;ы с этим деревом…</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>Объединение файлов</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>Партии (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Объединение…</translation>
    </message>
    <message>
        <source>Games merged: %L1.</source>
        <translation>Объединено партий: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Пропущено: %L1.</translation>
    </message>
</context>
<context>
    <name>inarow::Minimap</name>
    <message>
        <source>Map of the board</source>
        <translation>Карта доски</translation>
    </message>
</context>
<context>
    <name>inarow::MoveAnnouncer</name>
    <message>
        <source>%1 is short of time</source>
        <translation>%1: время на исходе</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>Снова начало партии</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>После хода %1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>A player, the colour of the stone and the move, as in &quot;Ann, X: b2&quot;.</extracomment>
        <translation>%1, %2: %3</translation>
    </message>
</context>
<context>
    <name>inarow::MoveList</name>
    <message>
        <source>1 variation</source>
        <translation>1 вариант</translation>
    </message>
    <message numerus="yes">
        <source>%n variations</source>
        <translation>
            <numerusform>%n вариант</numerusform>
            <numerusform>%n варианта</numerusform>
            <numerusform>%n вариантов</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>inarow::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>When you move</source>
        <translation>Очерёдность вашего хода</translation>
    </message>
    <message>
        <source>First</source>
        <extracomment>&quot;You move: first, second, or first and second by turns from game to game.&quot;</extracomment>
        <translation>Первый</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Второй</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>&amp;You move</source>
        <translation>&amp;Ваш ход</translation>
    </message>
</context>
<context>
    <name>inarow::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>inarow::Notices</name>
    <message>
        <source>Changes are not being saved: %1. You can play on, and saving will be tried again.</source>
        <translation>Изменения не сохраняются: %1. Можно играть дальше, попытки сохранить продолжатся.</translation>
    </message>
</context>
<context>
    <name>inarow::OnlineActions</name>
    <message>
        <source>&amp;Back to the online game</source>
        <translation>Вернуться в с&amp;етевую игру</translation>
    </message>
    <message>
        <source>&amp;Host a game…</source>
        <translation>Соз&amp;дать сетевую игру…</translation>
    </message>
    <message>
        <source>&amp;Join a game…</source>
        <translation>&amp;Присоединиться к игре…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>%1 would rather not play again.</source>
        <translation>%1 не хочет играть ещё раз.</translation>
    </message>
    <message>
        <source>%1 would rather play on.</source>
        <translation>%1 хочет играть дальше.</translation>
    </message>
    <message>
        <source>You have stopped hosting. The others are kept waiting until you go back, from the Game menu.</source>
        <translation>Вы остановили свою сетевую игру. Остальные будут ждать, пока вы не вернётесь через меню «Игра».</translation>
    </message>
    <message>
        <source>You have left the online game. The Game menu leads back.</source>
        <translation>Вы покинули сетевую игру. Вернуться можно через меню «Игра».</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>Остановить сетевую игру?</translation>
    </message>
    <message>
        <source>Another game stops the one that you are hosting. The others are kept waiting until you go back, from the Game menu.</source>
        <translation>Другая партия остановит сетевую игру, которую вы ведёте. Остальным придётся ждать, пока вы не вернётесь в неё через меню «Игра».</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Your seat is held, so hints stay off in this game.</source>
        <translation>Место остаётся за вами, поэтому подсказок в этой партии не будет.</translation>
    </message>
</context>
<context>
    <name>inarow::OpenActions</name>
    <message>
        <source>&amp;Paste a game</source>
        <translation>&amp;Вставить партию</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>Б&amp;иблиотека…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>Недавние &amp;файлы</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открытие партии</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>Партии (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Очистить список</translation>
    </message>
    <message>
        <source>There is no file or text to open.</source>
        <translation>Нет ни файла, ни текста, чтобы открыть.</translation>
    </message>
    <message>
        <source>Another game of the last collect&amp;ion…</source>
        <translation>Дру&amp;гая партия из последнего сборника…</translation>
    </message>
</context>
<context>
    <name>inarow::OpeningActions</name>
    <message>
        <source>Play one instead</source>
        <translation>Сделать один ход</translation>
    </message>
    <message>
        <source>Offer %1 instead</source>
        <extracomment>So many fifth moves, in place of one.</extracomment>
        <translation>Предложить %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>За %1</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>Ещё два</translation>
    </message>
    <message>
        <source>Swap to %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Взять %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>Оставить %1</translation>
    </message>
    <message>
        <source>Fifth moves: %1</source>
        <translation>Пятых ходов: %1</translation>
    </message>
</context>
<context>
    <name>inarow::OpponentCard</name>
    <message>
        <source>An even game for you.</source>
        <translation>Соперник вам по силам.</translation>
    </message>
    <message>
        <source>For an even game, try %1.</source>
        <translation>Равный вам соперник — %1.</translation>
    </message>
</context>
<context>
    <name>inarow::OptionWording</name>
    <message>
        <source>A rule set, with its own size and K: %1.</source>
        <translation>Набор правил со своими размером и K: %1.</translation>
    </message>
    <message>
        <source>The board, such as 15 or 7x6 (width x height); 2 to 1000.</source>
        <translation>Доска, например 15 или 7x6 (ширина x высота); от 2 до 1000.</translation>
    </message>
    <message>
        <source>How many in a row win. Default: the shorter side, at most 5.</source>
        <translation>Сколько в ряд нужно для победы. По умолчанию: меньшая сторона, но не больше 5.</translation>
    </message>
    <message>
        <source>The number of players, 2 to 8.</source>
        <translation>Число игроков, от 2 до 8.</translation>
    </message>
    <message>
        <source>Stones in each turn after the first, 1 or 2.</source>
        <translation>Камней за каждый ход после первого, 1 или 2.</translation>
    </message>
    <message>
        <source>How the game opens: %1.</source>
        <translation>Дебютный регламент: %1.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1 принимает %2, а не «%3»</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>a size such as 15 or 7x6</source>
        <translation>размер вида 15 или 7x6</translation>
    </message>
</context>
<context>
    <name>inarow::PanelSplitter</name>
    <message>
        <source>Wide side &amp;panel</source>
        <translation>&amp;Широкая боковая панель</translation>
    </message>
    <message>
        <source>Width of the side panel</source>
        <translation>Ширина боковой панели</translation>
    </message>
</context>
<context>
    <name>inarow::PlayArea</name>
    <message>
        <source>%1 would rather play on.</source>
        <translation>%1 хочет играть дальше.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This move is for %1.</source>
        <translation>Сейчас ходит %1.</translation>
    </message>
    <message>
        <source>%1 made a row, and is out.</source>
        <translation>%1 выстраивает ряд и выбывает.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>Столбец %1 заполнен.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>The area is from %1 to %2.</source>
        <translation>Область от %1 до %2.</translation>
    </message>
</context>
<context>
    <name>inarow::PlayedMoves</name>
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
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands and millions of games, in at most four characters on a point of the board.</extracomment>
        <translation>%1к</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1М</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>Won: %L1. Drawn: %L2. Lost: %L3.</source>
        <translation>Побед: %L1. Ничьих: %L2. Поражений: %L3.</translation>
    </message>
    <message>
        <source>By symmetry it also counts %1.</source>
        <translation>По симметрии учтены также %1.</translation>
    </message>
    <message>
        <source>Games: %1. Score: %2.</source>
        <translation>Партий: %1. Очки: %2.</translation>
    </message>
</context>
<context>
    <name>inarow::PlayerCards</name>
    <message>
        <source>Games won in this series</source>
        <translation>Побед в этой серии</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Ходи сейчас</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Место свободно</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Не в сети</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думает…</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Вне игры</translation>
    </message>
    <message>
        <source>Draws: %1</source>
        <translation>Ничьих: %1</translation>
    </message>
    <message>
        <source>Click to change names or the computer&apos;s level</source>
        <translation>Щёлкните, чтобы изменить имена или уровень компьютера</translation>
    </message>
</context>
<context>
    <name>inarow::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>inarow::PresetList</name>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
</context>
<context>
    <name>inarow::ProfileSwitcher</name>
    <message>
        <source>Who is playing</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>Профиль: %1</translation>
    </message>
    <message>
        <source>&amp;Add a profile…</source>
        <translation>&amp;Добавить профиль…</translation>
    </message>
    <message>
        <source>&amp;Rename this profile…</source>
        <translation>&amp;Переименовать профиль…</translation>
    </message>
    <message>
        <source>Re&amp;move this profile…</source>
        <translation>&amp;Удалить профиль…</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Новый профиль</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>Переименование профиля</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>Remove the profile</source>
        <translation>Удаление профиля</translation>
    </message>
    <message>
        <source>Remove %1? The ratings, puzzles and lessons of this profile will be lost. Its games stay in the library.</source>
        <translation>Удалить профиль «%1»? Его рейтинги, решённые задачи и пройденные уроки пропадут. Партии останутся в библиотеке.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>&amp;Enter your name…</source>
        <translation>&amp;Ввести своё имя…</translation>
    </message>
</context>
<context>
    <name>inarow::Progress</name>
    <message>
        <source>A profile needs a name.</source>
        <translation>Профилю нужно имя.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have up to %n letters.</source>
        <translation>
            <numerusform>В имени может быть не больше %n буквы.</numerusform>
            <numerusform>В имени может быть не больше %n букв.</numerusform>
            <numerusform>В имени может быть не больше %n букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a profile called %1.</source>
        <translation>Профиль «%1» уже есть.</translation>
    </message>
    <message numerus="yes">
        <source>There can be up to %n profiles.</source>
        <translation>
            <numerusform>Можно создать не больше %n профиля.</numerusform>
            <numerusform>Можно создать не больше %n профилей.</numerusform>
            <numerusform>Можно создать не больше %n профилей.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>inarow::ProgressDialog</name>
    <message>
        <source>Pro&amp;gress…</source>
        <translation>&amp;Успехи…</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Побед: %1, ничьих: %2, поражений: %3</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Against each other, in all games</source>
        <translation>Друг против друга, во всех играх</translation>
    </message>
    <message>
        <source>Not yet rated</source>
        <translation>Рейтинга пока нет</translation>
    </message>
    <message>
        <source>Finish a game with no undo and no hints to get a rating.</source>
        <translation>Чтобы получить рейтинг, доиграйте партию без отмены ходов и подсказок.</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>Рейтинг около %1</translation>
    </message>
    <message>
        <source>Rated %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>Pick an opponent to play. %1 should give you an even game.</source>
        <translation>Выберите соперника. На равных с вами сыграет %1.</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <extracomment>Another profile&apos;s name, and &quot;Won 3, drawn 0, lost 1&quot;.</extracomment>
        <translation>Соперник — %1. %2</translation>
    </message>
    <message>
        <source>Give each member of the family a profile, with the button at the top, and their games against each other are counted here.</source>
        <translation>Заведите кнопкой вверху профиль каждому в семье, и здесь появится счёт ваших партий друг с другом.</translation>
    </message>
</context>
<context>
    <name>inarow::Puzzle</name>
    <message>
        <source>The stored proof does not hold. Review the game again.</source>
        <translation>Сохранённое доказательство неверно. Разберите партию заново.</translation>
    </message>
    <message>
        <source>The computer cannot tell if that works, so it does not count. Try another move.</source>
        <translation>Компьютер не может проверить этот ход, поэтому он не засчитан. Попробуйте другой.</translation>
    </message>
</context>
<context>
    <name>inarow::PuzzleArea</name>
    <message>
        <source>Show answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>The computer would play %1.</source>
        <translation>Выбор компьютера: %1.</translation>
    </message>
    <message>
        <source>Find the win</source>
        <translation>Найдите выигрыш</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Найдите ход лучше</translation>
    </message>
    <message>
        <source>%1 is right. Play on to the end.</source>
        <translation>Верно: %1. Доиграйте до конца.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думает…</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Не %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>That is the win.</source>
        <translation>Это и есть выигрыш.</translation>
    </message>
    <message>
        <source>%1 is as good as the computer&apos;s move.</source>
        <translation>Ход %1 не хуже хода компьютера.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>It loses by force.</source>
        <translation>Этот ход форсированно проигрывает.</translation>
    </message>
    <message>
        <source>It lets the win go.</source>
        <translation>Этот ход упускает выигрыш.</translation>
    </message>
    <message>
        <source>No forced win was found after it.</source>
        <translation>После него форсированный выигрыш не найден.</translation>
    </message>
    <message>
        <source>It leaves chances of about %1.</source>
        <translation>После него шансы около %1.</translation>
    </message>
    <message>
        <source>That is the win</source>
        <translation>Вот и выигрыш</translation>
    </message>
    <message>
        <source>Step back to try another defence.</source>
        <translation>Вернитесь и попробуйте другую защиту.</translation>
    </message>
    <message>
        <source>Try any defence.</source>
        <translation>Попробуйте любую защиту.</translation>
    </message>
    <message>
        <source>After %1, try any defence.</source>
        <translation>После %1 попробуйте любую защиту.</translation>
    </message>
    <message>
        <source>%1 is the computer&apos;s move too.</source>
        <translation>Компьютер тоже выбрал %1.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>%1 stops the attack.</source>
        <translation>%1 отбивает атаку.</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <extracomment>%1 is a colour or a mark, such as Black or X.</extracomment>
        <translation>Вы играете за %1.</translation>
    </message>
    <message>
        <source>%1 is right. Place your second stone.</source>
        <translation>Верно: %1. Поставьте второй камень.</translation>
    </message>
    <message>
        <source>%1 is right. The reply is %2.</source>
        <translation>Верно: %1. Соперник отвечает %2.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>%1 wins too, but more slowly. The reply is %2.</source>
        <translation>%1 тоже выигрывает, но медленнее. Ответ: %2.</translation>
    </message>
</context>
<context>
    <name>inarow::PuzzlePage</name>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Skip this puzzle</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>На рейтинг</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>The tactic that a puzzle is about.</extracomment>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Любая игра</translation>
    </message>
    <message>
        <source>Any theme</source>
        <translation>Любая тема</translation>
    </message>
    <message>
        <source>That is all for today</source>
        <translation>На сегодня всё</translation>
    </message>
    <message>
        <source>No mistakes to practise</source>
        <translation>Ошибок для повторения нет</translation>
    </message>
    <message>
        <source>The next mistake comes back on %1.</source>
        <translation>Следующее повторение: %1.</translation>
    </message>
    <message>
        <source>After a game, press Review. Your mistakes then become puzzles here.</source>
        <translation>После партии нажмите «Разбор», и ваши ошибки станут здесь задачами.</translation>
    </message>
    <message>
        <source>Solve rated puzzles</source>
        <translation>Решать на рейтинг</translation>
    </message>
    <message>
        <source>My mistakes (%1)</source>
        <extracomment>%1 is how many are due today.</extracomment>
        <translation>Мои ошибки (%1)</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Мои ошибки</translation>
    </message>
    <message>
        <source>In your game you played %1 here.</source>
        <translation>В партии вы сыграли здесь %1.</translation>
    </message>
    <message>
        <source>%1. This puzzle is rated %2.</source>
        <extracomment>%1 is a tactic, such as &quot;Four-three&quot;, and %2 a rating, such as 750.</extracomment>
        <translation>%1. Рейтинг задачи: %2.</translation>
    </message>
</context>
<context>
    <name>inarow::PuzzleScores</name>
    <message>
        <source>Puzzle rating</source>
        <translation>Рейтинг в задачах</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>The number of days in a row on which the daily puzzle was solved.</extracomment>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Your puzzle rating is now %1.</source>
        <translation>Ваш рейтинг в задачах теперь %1.</translation>
    </message>
</context>
<context>
    <name>inarow::ReadingReport</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение: %1…</translation>
    </message>
    <message numerus="yes">
        <source>%n more warnings</source>
        <translation>
            <numerusform>ещё %n предупреждение</numerusform>
            <numerusform>ещё %n предупреждения</numerusform>
            <numerusform>ещё %n предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>Замечания (%1): %2.</translation>
    </message>
    <message>
        <source>;
</source>
        <translation>;
</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>Не удалось открыть %1: %2.</translation>
    </message>
    <message>
        <source>no rules are named, so it was read as %1</source>
        <translation>правила не указаны, поэтому выбраны такие: %1</translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation>Другие правила…</translation>
    </message>
    <message>
        <source>it was read as you last chose: %1</source>
        <translation>файл прочитан по правилам, выбранным в прошлый раз: %1</translation>
    </message>
</context>
<context>
    <name>inarow::ReplayBar</name>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>Перв&amp;ый ход</translation>
    </message>
    <message>
        <source>Pr&amp;evious move</source>
        <translation>Пре&amp;дыдущий ход</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Воспроизвести</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>С&amp;ледующий ход</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>&amp;Last move</source>
        <translation>П&amp;оследний ход</translation>
    </message>
    <message>
        <source>Previ&amp;ous variation</source>
        <translation>Предыду&amp;щий вариант</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Next &amp;variation</source>
        <translation>Следу&amp;ющий вариант</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Move on view</source>
        <translation>Показанный ход</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Скорость воспроизведения</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Stop the &amp;replay</source>
        <translation>Остановить &amp;воспроизведение</translation>
    </message>
</context>
<context>
    <name>inarow::ReviewActions</name>
    <message>
        <source>Revie&amp;w</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Предыдущая ошибка</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Close review</source>
        <translation>Закрыть разбор</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>At move %1 the game went %2.</source>
        <translation>На ходу %1 в партии было %2.</translation>
    </message>
    <message>
        <source>Play against the proof, and try any defence</source>
        <translation>Сыграть против доказательства и попробовать любую защиту</translation>
    </message>
    <message>
        <source>Spend ten times as much on this move</source>
        <translation>Потратить на этот ход в десять раз больше</translation>
    </message>
    <message>
        <source>Spend ten times as much on the whole game</source>
        <translation>Потратить на всю партию в десять раз больше</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Доказательство</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>Ход глубже</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Review deeper</source>
        <translation>Партию глубже</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
</context>
<context>
    <name>inarow::ReviewPage</name>
    <message>
        <source>Progress of the review</source>
        <translation>Ход разбора</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>This move is not in the line that was reviewed.</source>
        <translation>Этого хода нет в разобранном варианте.</translation>
    </message>
    <message>
        <source>%1 has winning chances of about %2.</source>
        <translation>%1: шансы на победу около %2.</translation>
    </message>
    <message>
        <source>It is proved that %1 wins.</source>
        <translation>Доказано, что %1 выигрывает.</translation>
    </message>
    <message>
        <source>It is proved that %1 loses against best play.</source>
        <translation>Доказано, что %1 проигрывает при лучшей игре соперника.</translation>
    </message>
    <message>
        <source>It is proved that best play draws.</source>
        <translation>Доказано, что при лучшей игре будет ничья.</translation>
    </message>
    <message>
        <source>%1 Better was %2.</source>
        <translation>%1 Лучше было: %2.</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>В варианты</translation>
    </message>
    <message>
        <source>Add the line that is drawn to the game, as a variation</source>
        <translation>Добавить показанное продолжение в партию как вариант</translation>
    </message>
    <message>
        <source>The game ends here. Click the graph, or step back through the mistakes.</source>
        <translation>Здесь партия кончается. Щёлкните по графику или вернитесь к ошибкам.</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Назад к %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Показать %1</translation>
    </message>
    <message>
        <source>Hide answer</source>
        <translation>Скрыть ответ</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>It loses by force.</source>
        <translation>Этот ход форсированно проигрывает.</translation>
    </message>
</context>
<context>
    <name>inarow::ReviewRunner</name>
    <message>
        <source>%1. The computer reviews instead.</source>
        <translation>%1. Вместо него партию разбирает компьютер.</translation>
    </message>
    <message>
        <source>The review has stopped: %1.</source>
        <translation>Разбор остановлен: %1.</translation>
    </message>
</context>
<context>
    <name>inarow::ReviewSummary</name>
    <message>
        <source>The game was lost slowly. These moves cost most:</source>
        <translation>Партия проиграна постепенно. Дороже всего обошлись ходы:</translation>
    </message>
    <message>
        <source>Turning point: %1</source>
        <translation>Перелом: %1</translation>
    </message>
    <message>
        <source>%1. %2 · −%3</source>
        <comment>a move&apos;s number, the move, and the chances it cost</comment>
        <translation>%1. %2 · −%3</translation>
    </message>
    <message>
        <source>Reviewed by %1.</source>
        <translation>Автор разбора — %1.</translation>
    </message>
    <message>
        <source>%1 gave moves but no chances, so the computer rated them.</source>
        <translation>%1 даёт ходы, но не шансы, поэтому их оценил компьютер.</translation>
    </message>
</context>
<context>
    <name>inarow::RoomBar</name>
    <message>
        <source>Links</source>
        <translation>Ссылки</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Для игры</translation>
    </message>
    <message>
        <source>To watch</source>
        <translation>Для зрителей</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>The game has a new address, so send the others these new links. %1</source>
        <translation>У игры новый адрес, поэтому отправьте остальным эти новые ссылки. %1</translation>
    </message>
    <message>
        <source>%1 Your seat is held. Trying again…</source>
        <translation>%1 Место остаётся за вами. Повторная попытка…</translation>
    </message>
    <message>
        <source>%1 Trying again…</source>
        <translation>%1 Повторная попытка…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Подключение к %1…</translation>
    </message>
    <message>
        <source>%1 Spectators: %2.</source>
        <translation>%1 Зрителей: %2.</translation>
    </message>
    <message>
        <source>You are playing online as %1.</source>
        <translation>Вы играете по сети как %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>You are hosting.</source>
        <translation>Вы организатор игры.</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>Все места заняты, поэтому вы зритель.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Вы зритель.</translation>
    </message>
    <message>
        <source>These links work on this computer only.</source>
        <translation>Эти ссылки работают только на этом компьютере.</translation>
    </message>
    <message>
        <source>Anyone on your network who has a link can use it.</source>
        <translation>Ссылкой может воспользоваться любой в вашей сети.</translation>
    </message>
    <message>
        <source>Anyone who can reach %1 and has a link can use it.</source>
        <translation>Ссылкой может воспользоваться любой, кому доступен %1.</translation>
    </message>
    <message>
        <source>%1 The connection is not encrypted.</source>
        <translation>%1 Соединение не шифруется.</translation>
    </message>
</context>
<context>
    <name>inarow::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search by player, title, event, rules, result or date</source>
        <translation>Игрок, название, турнир, правила, результат или дата</translation>
    </message>
</context>
<context>
    <name>inarow::SearchPage</name>
    <message>
        <source>Search the comments</source>
        <translation>Поиск в комментариях</translation>
    </message>
    <message>
        <source>Comments found</source>
        <translation>Найденные комментарии</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Found: %L1. The first %L2 are listed.</source>
        <translation>Найдено: %L1. Показаны первые %L2.</translation>
    </message>
    <message>
        <source>Found: %L1</source>
        <translation>Найдено: %L1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>&amp;Search the comments</source>
        <translation>По&amp;иск в комментариях</translation>
    </message>
</context>
<context>
    <name>inarow::SeatsForm</name>
    <message>
        <source>Name of player %1</source>
        <translation>Имя игрока %1</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>Кто играет за игрока %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>По сети</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>inarow::SecondLook</name>
    <message>
        <source>Look again</source>
        <translation>Подумать ещё</translation>
    </message>
    <message>
        <source>Keep my move</source>
        <translation>Оставить ход</translation>
    </message>
    <message>
        <source>Look again?</source>
        <translation>Подумаете ещё?</translation>
    </message>
    <message>
        <source>%1 could win at once.</source>
        <translation>%1 сможет сразу выиграть.</translation>
    </message>
    <message>
        <source>%1 could force a win.</source>
        <translation>%1 сможет выиграть форсированно.</translation>
    </message>
</context>
<context>
    <name>inarow::SetupArea</name>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расстановка позиции</translation>
    </message>
    <message>
        <source>Click a point to place a piece, or a piece to remove it.</source>
        <translation>Щёлкните по пункту, чтобы поставить камень, или по камню, чтобы убрать его.</translation>
    </message>
</context>
<context>
    <name>inarow::SetupBar</name>
    <message>
        <source>Place</source>
        <translation>Ставить</translation>
    </message>
    <message>
        <source>Who moves first</source>
        <translation>Кто ходит первым</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Ходят %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
</context>
<context>
    <name>inarow::SidePanel</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>inarow::StatusBanner</name>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Take its seat</source>
        <translation>Играть за него</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Объявить ничью</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>Viewing the start</source>
        <translation>Просмотр начала</translation>
    </message>
    <message>
        <source>Viewing move %1</source>
        <translation>Просмотр хода %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Nobody can make a row any more.</source>
        <translation>Выстроить ряд уже никто не сможет.</translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Ожидание игроков</translation>
    </message>
    <message>
        <source>Seats taken: %1 of %2.</source>
        <translation>Занято мест: %1 из %2.</translation>
    </message>
    <message>
        <source>%1 is away, and keeps the seat.</source>
        <translation>%1 не в сети, но место сохраняется.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Ваш ход.</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 предлагает ничью</translation>
    </message>
    <message>
        <source>%1 asks to take back a move</source>
        <translation>%1 просит вернуть ход</translation>
    </message>
    <message>
        <source>%1 offers a rematch</source>
        <translation>%1 предлагает реванш</translation>
    </message>
    <message>
        <source>Does %1 accept?</source>
        <translation>%1, вы согласны?</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Ждём, что ответит %1…</translation>
    </message>
    <message>
        <source>Do you accept?</source>
        <translation>Вы согласны?</translation>
    </message>
    <message numerus="yes">
        <source>Whoever gets %n in a row loses.</source>
        <translation>
            <numerusform>Кто выстроит %n в ряд, тот проиграл.</numerusform>
            <numerusform>Кто выстроит %n в ряд, тот проиграл.</numerusform>
            <numerusform>Кто выстроит %n в ряд, тот проиграл.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get exactly %n in a row to win.</source>
        <translation>
            <numerusform>Выстройте ровно %n в ряд.</numerusform>
            <numerusform>Выстройте ровно %n в ряд.</numerusform>
            <numerusform>Выстройте ровно %n в ряд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get %n in a row to win.</source>
        <translation>
            <numerusform>Выстройте %n в ряд.</numerusform>
            <numerusform>Выстройте %n в ряд.</numerusform>
            <numerusform>Выстройте %n в ряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>К предыдущей партии</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Изучение</translation>
    </message>
    <message>
        <source>Variation, move %1</source>
        <translation>Вариант, ход %1</translation>
    </message>
    <message>
        <source>A move starts a variation.</source>
        <translation>Ход начнёт вариант.</translation>
    </message>
    <message>
        <source>Offer the first of %1 fifth moves, anywhere.</source>
        <translation>Предложите первый из %1 пятых ходов, в любом пункте.</translation>
    </message>
</context>
<context>
    <name>inarow::StoredProgress</name>
    <message>
        <source>%1 cannot be locked</source>
        <translation>не удаётся заблокировать %1</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>не удаётся прочитать %1</translation>
    </message>
    <message>
        <source>The progress is from a newer version of In a Row. It is left as it is, and new results will not be saved.</source>
        <translation>Успехи записаны более новой версией In a Row. Они останутся как есть, а новые результаты не сохранятся.</translation>
    </message>
    <message>
        <source>The stored progress was damaged. What could be read is kept, and the old file is %1.</source>
        <translation>Сохранённые успехи повреждены. Всё, что удалось прочитать, осталось. Прежний файл: %1.</translation>
    </message>
</context>
<context>
    <name>inarow::StoredSettings</name>
    <message>
        <source>%1 cannot be read</source>
        <translation>не удаётся прочитать %1</translation>
    </message>
    <message>
        <source>The settings could not be read, so they were reset. The old file is %1.</source>
        <translation>Настройки не удалось прочитать, и они сброшены. Прежний файл: %1.</translation>
    </message>
    <message>
        <source>The settings are from a newer version of In a Row, so changes to them will not be saved.</source>
        <translation>Настройки созданы более новой версией In a Row, поэтому их изменения не сохранятся.</translation>
    </message>
</context>
<context>
    <name>inarow::TallyTable</name>
    <message>
        <source>Summary</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>inarow::ThreatActions</name>
    <message>
        <source>Forced wins</source>
        <translation>Форсированный выигрыш</translation>
    </message>
    <message>
        <source>&amp;Stop and clear</source>
        <translation>&amp;Остановить и очистить</translation>
    </message>
    <message>
        <source>Win by &amp;fours (VCF)</source>
        <translation>Выигрыш на &amp;четвёрках (VCF)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Win by &amp;threats (VCT)</source>
        <translation>Выигрыш на &amp;угрозах (VCT)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>What the &amp;last move threatens</source>
        <translation>Чем грозит &amp;последний ход</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Every move that &amp;defends</source>
        <translation>Все &amp;защиты</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
</context>
<context>
    <name>inarow::ThreatFinder</name>
    <message>
        <source>Searching… Esc stops it.</source>
        <translation>Идёт поиск… Esc — остановить.</translation>
    </message>
    <message>
        <source>%1 has no win by fours.</source>
        <translation>%1 не выигрывают на четвёрках.</translation>
    </message>
    <message>
        <source>%1 has no win by threes and fours.</source>
        <translation>%1 не выигрывают на тройках и четвёрках.</translation>
    </message>
    <message>
        <source>No win by fours was found for %1, but there may be one.</source>
        <translation>Выигрыш на четвёрках за %1 не найден, но он может быть.</translation>
    </message>
    <message>
        <source>No win by threes and fours was found for %1, but there may be one.</source>
        <translation>Выигрыш на тройках и четвёрках за %1 не найден, но он может быть.</translation>
    </message>
    <message>
        <source>%1 makes five at %2.</source>
        <translation>%1 ставят пятёрку ходом %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by fours in %n: %2.</source>
        <translation>
            <numerusform>%1 выигрывают на четвёрках в %n ход: %2.</numerusform>
            <numerusform>%1 выигрывают на четвёрках в %n хода: %2.</numerusform>
            <numerusform>%1 выигрывают на четвёрках в %n ходов: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by threes and fours in %n: %2.</source>
        <translation>
            <numerusform>%1 выигрывают на тройках и четвёрках в %n ход: %2.</numerusform>
            <numerusform>%1 выигрывают на тройках и четвёрках в %n хода: %2.</numerusform>
            <numerusform>%1 выигрывают на тройках и четвёрках в %n ходов: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 threatens no win by threes and fours.</source>
        <translation>%1 не грозят выиграть на тройках и четвёрках.</translation>
    </message>
    <message>
        <source>No threat was found for %1, but there may be one.</source>
        <translation>Угроза за %1 не найдена, но она может быть.</translation>
    </message>
    <message>
        <source>%1 threatens five at %2.</source>
        <translation>%1 грозят поставить пятёрку ходом %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 threatens to win by fours in %n: %2.</source>
        <translation>
            <numerusform>%1 грозят выиграть на четвёрках в %n ход: %2.</numerusform>
            <numerusform>%1 грозят выиграть на четвёрках в %n хода: %2.</numerusform>
            <numerusform>%1 грозят выиграть на четвёрках в %n ходов: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 threatens to win by threes and fours in %n: %2.</source>
        <translation>
            <numerusform>%1 грозят выиграть на тройках и четвёрках в %n ход: %2.</numerusform>
            <numerusform>%1 грозят выиграть на тройках и четвёрках в %n хода: %2.</numerusform>
            <numerusform>%1 грозят выиграть на тройках и четвёрках в %n ходов: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Defences (○): %1.</source>
        <translation>Защиты (○): %1.</translation>
    </message>
    <message>
        <source>Not settled (?): %1.</source>
        <extracomment>Moves that may or may not stop a threat.</extracomment>
        <translation>Неясно (?): %1.</translation>
    </message>
    <message>
        <source>Fours that only put it off (△): %1.</source>
        <translation>Четвёрки, дающие лишь отсрочку (△): %1.</translation>
    </message>
    <message>
        <source>No move defends.</source>
        <translation>Защиты нет.</translation>
    </message>
    <message>
        <source>No move was found that defends.</source>
        <translation>Защита не найдена.</translation>
    </message>
    <message>
        <source>Blocks that lose later (×): %1.</source>
        <extracomment>Moves that stop one threat, and allow another forced win.</extracomment>
        <translation>Защиты, проигрывающие позже (×): %1.</translation>
    </message>
    <message>
        <source>Moves far from the threat were not tried.</source>
        <translation>Ходы вдали от угрозы не проверялись.</translation>
    </message>
    <message>
        <source>No move defends at once.</source>
        <translation>Ни один ход не защищает сразу.</translation>
    </message>
</context>
<context>
    <name>inarow::TitleDialog</name>
    <message>
        <source>T&amp;itle, event and round…</source>
        <translation>&amp;Название, турнир и тур…</translation>
    </message>
    <message>
        <source>Title, event and round</source>
        <translation>Название, турнир и тур</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <extracomment>A tournament or a match.</extracomment>
        <translation>&amp;Турнир</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <extracomment>Of a tournament.</extracomment>
        <translation>Т&amp;ур</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>inarow::TransformActions</name>
    <message>
        <source>Rotate or s&amp;hift</source>
        <translation>Поворот и &amp;сдвиг</translation>
    </message>
    <message>
        <source>Rotate &amp;clockwise</source>
        <translation>Повернуть по &amp;часовой стрелке</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Rotate &amp;anticlockwise</source>
        <translation>Повернуть п&amp;ротив часовой стрелки</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>&amp;Отразить слева направо</translation>
    </message>
    <message>
        <source>Mirror &amp;top to bottom</source>
        <translation>Отразить &amp;сверху вниз</translation>
    </message>
    <message>
        <source>Mirror in the dia&amp;gonal</source>
        <translation>Отразить по &amp;диагонали</translation>
    </message>
    <message>
        <source>Shift &amp;left</source>
        <translation>Сдвинуть в&amp;лево</translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation>Alt+Shift+Left</translation>
    </message>
    <message>
        <source>Shift &amp;right</source>
        <translation>Сдвинуть в&amp;право</translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation>Alt+Shift+Right</translation>
    </message>
    <message>
        <source>Shift &amp;up</source>
        <translation>Сдвинуть &amp;вверх</translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation>Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Shift &amp;down</source>
        <translation>Сдвинуть в&amp;низ</translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation>Alt+Shift+Down</translation>
    </message>
    <message>
        <source>Moving the whole tree…</source>
        <translation>Перенос всего дерева…</translation>
    </message>
    <message>
        <source>The game is shifted.</source>
        <translation>Партия сдвинута.</translation>
    </message>
    <message>
        <source>The game is turned.</source>
        <translation>Партия повёрнута.</translation>
    </message>
    <message>
        <source>The game stays as it is: %1.</source>
        <translation>Партия осталась как была: %1.</translation>
    </message>
</context>
<context>
    <name>inarow::TranspositionView</name>
    <message>
        <source>Transposition</source>
        <extracomment>The same position, reached by another order of moves or turned.</extracomment>
        <translation>Перестановка ходов</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Go to where the tree has the same position, by another order or turned</source>
        <translation>Перейти к той же позиции в дереве, возникшей с перестановкой ходов или с поворотом</translation>
    </message>
    <message>
        <source>Play goes on with %1.</source>
        <translation>Продолжение: %1.</translation>
    </message>
</context>
<context>
    <name>inarow::UnsavedGames</name>
    <message>
        <source>If you leave this game, you cannot go back to it until saving works again.</source>
        <translation>Если выйти из этой партии, вернуться к ней не получится, пока не заработает сохранение.</translation>
    </message>
    <message>
        <source>&amp;Leave anyway</source>
        <translation>Всё равно &amp;выйти</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes to a game are lost.</source>
        <translation>Если выйти сейчас, последние изменения в партии пропадут.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, the latest changes to %n games are lost.</source>
        <translation>
            <numerusform>Если выйти сейчас, последние изменения в %n партии пропадут.</numerusform>
            <numerusform>Если выйти сейчас, последние изменения в %n партиях пропадут.</numerusform>
            <numerusform>Если выйти сейчас, последние изменения в %n партиях пропадут.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Всё равно &amp;выйти</translation>
    </message>
    <message>
        <source>Save somewhere else?</source>
        <translation>Сохранить в другом месте?</translation>
    </message>
    <message>
        <source>Changes are not being saved: %1.</source>
        <translation>Изменения не сохраняются: %1.</translation>
    </message>
    <message>
        <source>&amp;Save elsewhere…</source>
        <translation>&amp;Сохранить в другом месте…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>inarow::VariationGraph</name>
    <message>
        <source>Variation tree</source>
        <translation>Дерево вариантов</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
</context>
<context>
    <name>inarow::VariationPage</name>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>В главные</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Make this line the main line</source>
        <translation>Сделать этот вариант главным</translation>
    </message>
    <message>
        <source>Delete this move and all that follows it</source>
        <translation>Удалить этот ход и всё, что за ним следует</translation>
    </message>
    <message>
        <source>Make this line the first variation</source>
        <translation>Сделать этот вариант первым</translation>
    </message>
</context>
<context>
    <name>inarow::database::Wording</name>
    <message>
        <source>Qt&apos;s driver for SQLite is not installed</source>
        <translation>не установлен драйвер Qt для SQLite</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>файл не открывается</translation>
    </message>
    <message>
        <source>another program keeps the file locked</source>
        <translation>файл заблокирован другой программой</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>файл повреждён</translation>
    </message>
    <message>
        <source>the database no longer has that game</source>
        <translation>этой партии больше нет в базе</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>не удаётся прочитать папку</translation>
    </message>
    <message>
        <source>it has no moves</source>
        <translation>в ней нет ходов</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <extracomment>%1 is a file, and %2 the number of a game in it.</extracomment>
        <translation>%1, партия %2</translation>
    </message>
    <message>
        <source>left out: %1: %2</source>
        <translation>пропущено: %1: %2</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>предупреждение: %1: %2</translation>
    </message>
    <message>
        <source>the file is another program&apos;s database</source>
        <translation>это база данных другой программы</translation>
    </message>
    <message>
        <source>the file is from a newer version of In a Row</source>
        <translation>файл создан более новой версией In a Row</translation>
    </message>
</context>
<context>
    <name>inarow::formats::Wording</name>
    <message>
        <source>the text&apos;s character set is wrong or not stated; it was read as %1</source>
        <translation>кодировка текста неверна или не указана; он прочитан как %1</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>чтение отменено</translation>
    </message>
    <message>
        <source>the file has more than %1 million moves, which is the limit</source>
        <translation>в файле больше %1 млн ходов, а это предел</translation>
    </message>
    <message>
        <source>In a Row game</source>
        <translation>Партия In a Row</translation>
    </message>
    <message>
        <source>SGF game</source>
        <translation>Партия SGF</translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation>Партия Piskvork</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Список ходов</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>Библиотека RenLib</translation>
    </message>
    <message>
        <source>the property %1 cannot be “%2”</source>
        <translation>свойство %1 не может иметь значение «%2»</translation>
    </message>
    <message>
        <source>the file is from a newer version of In a Row (format %1, and this version reads format %2)</source>
        <translation>файл создан более новой версией In a Row (формат %1, а эта версия читает формат %2)</translation>
    </message>
    <message>
        <source>the property %1 is missing</source>
        <translation>нет свойства %1</translation>
    </message>
    <message>
        <source>SGF holds two players, and this game has %1</source>
        <translation>SGF рассчитан на двух игроков, а в этой партии их %1</translation>
    </message>
    <message>
        <source>SGF holds boards up to %1×%1, and this one is %2×%3</source>
        <translation>SGF рассчитан на доски до %1×%1, а эта — %2×%3</translation>
    </message>
    <message>
        <source>.psq holds two players, and this game has %1</source>
        <translation>.psq рассчитан на двух игроков, а в этой партии их %1</translation>
    </message>
    <message>
        <source>.psq holds one stone a turn, so the stones would change colour</source>
        <translation>.psq рассчитан на один камень за ход, поэтому камни поменяли бы цвет</translation>
    </message>
    <message>
        <source>.psq cannot hold a set-up position</source>
        <translation>в .psq нельзя записать расставленную позицию</translation>
    </message>
    <message>
        <source>.psq cannot hold a pass</source>
        <translation>в .psq нельзя записать пас</translation>
    </message>
    <message>
        <source>a move list cannot hold a set-up position</source>
        <translation>в список ходов нельзя записать расставленную позицию</translation>
    </message>
    <message>
        <source>a move list needs at least one move</source>
        <translation>в списке ходов должен быть хотя бы один ход</translation>
    </message>
    <message>
        <source>a move list cannot show who left a game of more than two players</source>
        <translation>список ходов не покажет, кто выбыл, если игроков больше двух</translation>
    </message>
    <message>
        <source>the board size</source>
        <translation>размер доски</translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>правила</translation>
    </message>
    <message>
        <source>the opening rule</source>
        <translation>дебютный регламент</translation>
    </message>
    <message>
        <source>the names</source>
        <translation>имена</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>результат</translation>
    </message>
    <message>
        <source>the reason for the result</source>
        <translation>причина результата</translation>
    </message>
    <message>
        <source>the variations and undone moves</source>
        <translation>варианты и отменённые ходы</translation>
    </message>
    <message>
        <source>the results of variations</source>
        <translation>результаты вариантов</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>комментарии</translation>
    </message>
    <message>
        <source>the marks and labels</source>
        <translation>пометки и подписи</translation>
    </message>
    <message>
        <source>the review or other programs&apos; properties</source>
        <translation>разбор или свойства других программ</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>дата</translation>
    </message>
    <message>
        <source>the move times</source>
        <translation>время ходов</translation>
    </message>
    <message>
        <source>the clock</source>
        <translation>часы</translation>
    </message>
    <message>
        <source>the computer&apos;s level</source>
        <translation>уровень компьютера</translation>
    </message>
    <message>
        <source>the series score</source>
        <translation>счёт серии</translation>
    </message>
    <message>
        <source>each line was read as a game of its own; if they are one game, join them</source>
        <translation>каждая строка прочитана как отдельная партия; если это одна партия, объедините строки</translation>
    </message>
    <message>
        <source>“%1” is not a move</source>
        <translation>«%1» — не ход</translation>
    </message>
    <message>
        <source>the “--” after move %1 was dropped; if it was a pass, the colours after it are the wrong way round</source>
        <translation>знак «--» после хода %1 пропущен; если это был пас, цвета после него перепутаны</translation>
    </message>
    <message>
        <source>the list has a column p and no column i, so it was read as 15×15 with i skipped</source>
        <translation>в списке есть столбец p и нет столбца i, поэтому он прочитан как 15×15 без буквы i</translation>
    </message>
    <message>
        <source>the list states no size and does not fit 15×15, so it was read as %1×%1</source>
        <translation>в списке не указан размер, и он не умещается в 15×15, поэтому прочитан как %1×%1</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>пункт %1 за пределами доски</translation>
    </message>
    <message>
        <source>the lines from “%1” on are neither moves nor a trailer</source>
        <translation>строки начиная с «%1» — не ходы и не окончание файла</translation>
    </message>
    <message>
        <source>the last line, “%1”, is not a move</source>
        <translation>последняя строка, «%1», — не ход</translation>
    </message>
    <message>
        <source>there is not enough memory to read the file</source>
        <translation>не хватает памяти, чтобы прочитать файл</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit</source>
        <translation>файл больше %1 МиБ, а это предел</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>this is not an .inarow file</source>
        <translation>это не файл .inarow</translation>
    </message>
    <message>
        <source>variations cut short in all: %1</source>
        <translation>всего оборвано вариантов: %1</translation>
    </message>
    <message>
        <source>%1 is played out of turn</source>
        <translation>ход %1 сделан вне очереди</translation>
    </message>
    <message>
        <source>move %1: %2; the game stops before it</source>
        <translation>ход %1: %2; партия обрывается перед ним</translation>
    </message>
    <message>
        <source>move %1 of a variation: %2; the variation stops before it</source>
        <translation>ход %1 в варианте: %2; вариант обрывается перед ним</translation>
    </message>
    <message>
        <source>the file names the winner but not the winner&apos;s colour, which was guessed from the move times</source>
        <translation>в файле назван победитель, но не его цвет; цвет определён по времени ходов</translation>
    </message>
    <message>
        <source>the file states another result than the board shows, so its rules may differ</source>
        <translation>результат в файле не совпадает с позицией на доске; возможно, правила другие</translation>
    </message>
    <message>
        <source>the file names no rules and its moves do not fit freestyle, so it was read as %1</source>
        <translation>в файле не указаны правила, а ходы не подходят под свободное гомоку, поэтому он прочитан как %1</translation>
    </message>
    <message>
        <source>the file stops inside its RenLib header</source>
        <translation>файл обрывается внутри заголовка RenLib</translation>
    </message>
    <message>
        <source>this is RenLib format %1.%2, and only those up to 3.4 are known</source>
        <translation>это формат RenLib %1.%2, а известны только версии до 3.4</translation>
    </message>
    <message>
        <source>the rules “%1” are not known</source>
        <translation>правила «%1» неизвестны</translation>
    </message>
    <message>
        <source>the result “%1” is not understood</source>
        <translation>результат «%1» не распознан</translation>
    </message>
    <message>
        <source>the file stops in the middle of the game</source>
        <translation>файл обрывается посреди партии</translation>
    </message>
    <message>
        <source>marks and set-up stones that are not on the board, such as “%1”, were left out</source>
        <translation>пометки и расставленные камни за пределами доски, например «%1», пропущены</translation>
    </message>
    <message>
        <source>stones are added or removed before it</source>
        <translation>перед ним добавляются или снимаются камни</translation>
    </message>
    <message>
        <source>stones that are added or removed during the game were left out</source>
        <translation>камни, добавленные или снятые по ходу партии, пропущены</translation>
    </message>
    <message>
        <source>column %1 is off the board</source>
        <translation>столбец %1 за пределами доски</translation>
    </message>
    <message>
        <source>column %1 is full</source>
        <translation>столбец %1 заполнен</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>ход %1: %2</translation>
    </message>
    <message>
        <source>the file is from a newer version of In a Row, and is not overwritten</source>
        <translation>файл создан более новой версией In a Row и не будет перезаписан</translation>
    </message>
    <message>
        <source>some of the text is in no known character set, and shows as “�”</source>
        <translation>кодировка части текста неизвестна, она показана знаками «�»</translation>
    </message>
    <message>
        <source>the rows of the diagram differ in length</source>
        <translation>строки диаграммы разной длины</translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation>База партий RenjuNet</translation>
    </message>
    <message>
        <source>Yixin-Board game</source>
        <translation>Партия Yixin-Board</translation>
    </message>
    <message>
        <source>RenLib position</source>
        <translation>Позиция RenLib</translation>
    </message>
    <message>
        <source>this is a game of %1, which In a Row does not play</source>
        <translation>это партия в %1, а In a Row в эту игру не играет</translation>
    </message>
    <message>
        <source>“%1” was kept as a comment, and not played</source>
        <translation>«%1» сохранено как комментарий и не сыграно</translation>
    </message>
    <message>
        <source>“%1” was not read as part of the game</source>
        <translation>«%1» не прочитано как часть партии</translation>
    </message>
    <message>
        <source>the list has one stone and then two a turn, so it was read as connect6</source>
        <translation>в списке сначала один камень, затем по два за ход, поэтому он прочитан как connect6</translation>
    </message>
    <message>
        <source>the points were read as x,y, counted from 0 at the top left</source>
        <translation>пункты прочитаны как x,y с отсчётом от 0 из левого верхнего угла</translation>
    </message>
    <message>
        <source>no game was found: this is not a .psq file with its header or a list of moves such as “h8 i9”; “%1” can be columns only under the rules of gravity</source>
        <translation>партия не найдена: это не файл .psq с заголовком и не список ходов вроде «h8 i9»; «%1» может означать столбцы только по правилам gravity</translation>
    </message>
    <message>
        <source>.%1 files can be read but not written</source>
        <translation>файлы .%1 можно читать, но не записывать</translation>
    </message>
    <message>
        <source>“%1” was read as a variation</source>
        <translation>«%1» прочитано как вариант</translation>
    </message>
    <message>
        <source>no game was found: this is not .inarow, SGF, .psq with its header, RenLib, .rif, .sav, .pos, or a list of moves such as “h8 i9”</source>
        <translation>партия не найдена: это не .inarow, SGF, .psq с заголовком, RenLib, .rif, .sav, .pos и не список ходов вида «h8 i9»</translation>
    </message>
    <message>
        <source>the file names no rules; its name, players or moves suggest %1, so it was read as that</source>
        <translation>правила в файле не указаны; судя по имени, игрокам или ходам, это %1 — так он и прочитан</translation>
    </message>
    <message>
        <source>this is XML, but not a RenjuNet database</source>
        <translation>это XML, но не база партий RenjuNet</translation>
    </message>
    <message>
        <source>the file no longer has a game %1</source>
        <translation>в файле больше нет партии %1</translation>
    </message>
    <message>
        <source>the game cannot be written there without changing the others</source>
        <translation>партию нельзя записать туда, не изменив остальные</translation>
    </message>
    <message>
        <source>the file gives its number of moves as %1, but it holds %2</source>
        <translation>в файле указано ходов: %1, а записано: %2</translation>
    </message>
    <message>
        <source>no game was found: the file is binary, or is UTF-16 text without its byte order mark; save such text as UTF-8</source>
        <translation>партия не найдена: файл двоичный или содержит текст в UTF-16 без метки порядка байтов; сохраните такой текст в UTF-8</translation>
    </message>
    <message>
        <source>the moves do not fit %1, so they were read as %2</source>
        <translation>ходы не соответствуют правилам %1, поэтому прочитаны по правилам %2</translation>
    </message>
    <message>
        <source>the file repeats very long names in too many games</source>
        <translation>в файле очень длинные имена повторяются в слишком многих партиях</translation>
    </message>
    <message>
        <source>the game marks or sets up more than %1 million points, which is the limit</source>
        <translation>в партии отмечено или расставлено более %1 млн пунктов, а это предел</translation>
    </message>
    <message>
        <source>RenLib holds only a 15×15 board, and this one is %1×%2</source>
        <translation>RenLib рассчитан только на доску 15×15, а эта — %1×%2</translation>
    </message>
    <message>
        <source>RenLib holds two players who place one stone a turn</source>
        <translation>RenLib рассчитан на двух игроков и один камень за ход</translation>
    </message>
    <message>
        <source>RenLib cannot hold a set-up position</source>
        <translation>в RenLib нельзя записать расставленную позицию</translation>
    </message>
    <message>
        <source>the place where play stands</source>
        <translation>место, на котором остановилась игра</translation>
    </message>
    <message>
        <source>the squares, triangles and crosses</source>
        <translation>квадраты, треугольники и кресты</translation>
    </message>
    <message>
        <source>letters beyond ASCII in a form that the RenLib program can show</source>
        <translation>буквы вне ASCII в виде, который покажет программа RenLib</translation>
    </message>
    <message>
        <source>which colour started</source>
        <translation>какой цвет начинал</translation>
    </message>
    <message>
        <source>the title, event and round</source>
        <translation>название, турнир и тур</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1, партия %2</translation>
    </message>
    <message>
        <source>the tree could pass %1 million moves, which is the limit</source>
        <translation>дерево может превысить %1 млн ходов, а это предел</translation>
    </message>
    <message>
        <source>the file is compressed with gzip; unpack it first</source>
        <translation>файл сжат gzip; сначала распакуйте его</translation>
    </message>
    <message>
        <source>the XML is damaged: the file stops before its end</source>
        <translation>XML повреждён: файл обрывается</translation>
    </message>
    <message>
        <source>its elements are nested too deeply</source>
        <translation>слишком глубокая вложенность элементов</translation>
    </message>
    <message>
        <source>the XML is damaged, and some names are missing</source>
        <translation>XML повреждён, и части имён нет</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML повреждён: %1</translation>
    </message>
    <message>
        <source>RenLib needs Black to start</source>
        <translation>в RenLib начинать должны чёрные</translation>
    </message>
    <message>
        <source>the offered fifth moves</source>
        <translation>предложенные пятые ходы</translation>
    </message>
    <message>
        <source>the opening rules differ, so the tree has a free opening with no swaps, and offered fifth moves are labels</source>
        <translation>дебютные регламенты различаются, поэтому в дереве свободный дебют без смен цвета, а предложенные пятые ходы стали метками</translation>
    </message>
</context>
<context>
    <name>inarow::net::Client</name>
    <message>
        <source>it acted in your name</source>
        <translation>он действовал от вашего имени</translation>
    </message>
</context>
<context>
    <name>inarow::net::OnlinePlay</name>
    <message>
        <source>That link is to the game that you are hosting. Give it to the others.</source>
        <translation>Это ссылка на вашу собственную игру. Передайте её остальным.</translation>
    </message>
    <message>
        <source>You are already in that game.</source>
        <translation>Вы уже в этой игре.</translation>
    </message>
    <message>
        <source>There is no online game to go back to.</source>
        <translation>Нет сетевой игры, в которую можно вернуться.</translation>
    </message>
    <message>
        <source>The game cannot be hosted: %1.</source>
        <translation>Не удалось создать сетевую игру: %1.</translation>
    </message>
    <message>
        <source>Your seat could not be saved, and will be lost if this window closes.</source>
        <translation>Ваше место не удалось сохранить: если закрыть это окно, оно будет потеряно.</translation>
    </message>
</context>
<context>
    <name>inarow::net::Server</name>
    <message>
        <source>cannot make the folder %1</source>
        <translation>не удаётся создать папку %1</translation>
    </message>
    <message>
        <source>another server is using %1</source>
        <translation>папку %1 использует другой сервер</translation>
    </message>
    <message>
        <source>cannot write in %1</source>
        <translation>нет возможности записи в %1</translation>
    </message>
    <message>
        <source>cannot listen on %1 port %2: %3</source>
        <translation>не удаётся открыть порт %2 на %1: %3</translation>
    </message>
    <message>
        <source>this system&apos;s Qt has no TLS</source>
        <translation>в Qt этой системы нет поддержки TLS</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate</source>
        <translation>в %1 нет сертификата PEM</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted PEM key for that certificate</source>
        <translation>в %1 нет незашифрованного ключа PEM для этого сертификата</translation>
    </message>
</context>
</TS>
