<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>The Chinese and Russian texts are model-translated.</source>
        <translatorcomment>This whole catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>中文和俄文文本由语言模型翻译。</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>forbidden</source>
        <comment>a point of the board</comment>
        <translation>禁止落子</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a point of the board</comment>
        <translation>空</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>winning row</source>
        <translation>获胜的连线</translation>
    </message>
    <message>
        <source>losing row</source>
        <translation>落败的连线</translation>
    </message>
    <message>
        <source>highlighted</source>
        <comment>a point of the board</comment>
        <translation>已突出显示</translation>
    </message>
    <message>
        <source>marked</source>
        <comment>a point of the board</comment>
        <translation>已标记</translation>
    </message>
    <message>
        <source>threat of a row by %1</source>
        <translation>%1即将连成一线</translation>
    </message>
    <message>
        <source>open three of %1</source>
        <translation>%1的活三</translation>
    </message>
    <message>
        <source>offered</source>
        <comment>a point of the board, as a fifth move</comment>
        <translation>打点</translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message>
        <source>take Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>take White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>add two</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>缓手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>错失胜机</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>和</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>%n 步胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>必胜</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>%n 步负</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>必败</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>a win in so many moves</comment>
        <translation>胜%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>a loss in so many moves</comment>
        <translation>负%1</translation>
    </message>
    <message>
        <source>D</source>
        <comment>a draw</comment>
        <translation>和</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>黑方 %1</translation>
    </message>
    <message>
        <source>Black is the colour to take.</source>
        <translation>应选择执黑。</translation>
    </message>
    <message>
        <source>White is the colour to take.</source>
        <translation>应选择执白。</translation>
    </message>
    <message>
        <source>The most even placing is %1. The nearer Black is to 50%, the better.</source>
        <translation>最均衡的摆法是 %1。黑方胜率越接近 50% 越好。</translation>
    </message>
    <message>
        <source>The most even two to add are %1.</source>
        <translation>再摆两子时，最均衡的是 %1。</translation>
    </message>
    <message>
        <source>swap</source>
        <comment>to exchange colours</comment>
        <translation>交换</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>不交换</translation>
    </message>
    <message>
        <source>declare %1</source>
        <comment>a number of fifth moves</comment>
        <translation>声明 %1 打</translation>
    </message>
    <message>
        <source>offer %1</source>
        <comment>a point, as a fifth move</comment>
        <translation>打点 %1</translation>
    </message>
    <message>
        <source>won?</source>
        <comment>an engine&apos;s claim, which is not proved</comment>
        <translation>胜？</translation>
    </message>
    <message>
        <source>lost?</source>
        <comment>an engine&apos;s claim, which is not proved</comment>
        <translation>负？</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>an engine&apos;s claim, such as Win in 3</comment>
        <translation>%1？</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>an engine&apos;s claim, such as W3</comment>
        <translation>%1?</translation>
    </message>
    <message>
        <source>A result with a question mark is a claim of %1, and not a proof.</source>
        <translation>带问号的结果是 %1 的判断，未经证明。</translation>
    </message>
    <message>
        <source>%1 gives no chances here, only a score on its own scale.</source>
        <translation>%1 在此不给出胜率，只给出它自己的评分。</translation>
    </message>
    <message>
        <source>%1 gives no chances here, only its move.</source>
        <translation>%1 在此不给出胜率，只给出着法。</translation>
    </message>
    <message numerus="yes">
        <source>%1 claims that %2 wins in %n.</source>
        <translation>
            <numerusform>%1 认为 %2 可在 %n 步内获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claims that %2 wins.</source>
        <translation>%1 认为 %2 必胜。</translation>
    </message>
    <message numerus="yes">
        <source>%1 claims that %2 loses in %n.</source>
        <translation>
            <numerusform>%1 认为 %2 将在 %n 步内告负。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claims that %2 loses.</source>
        <translation>%1 认为 %2 必败。</translation>
    </message>
    <message>
        <source>%1 gives %2 winning chances of about %3.</source>
        <translation>%1 认为 %2 的胜率约为 %3。</translation>
    </message>
    <message>
        <source>It is better to swap.</source>
        <translation>交换更好。</translation>
    </message>
    <message>
        <source>It is better not to swap.</source>
        <translation>不交换更好。</translation>
    </message>
    <message>
        <source>These are the strongest fifth moves. White will keep the weakest on offer.</source>
        <translation>这些是最强的第五手打点。白方会留下其中最弱的一个。</translation>
    </message>
    <message>
        <source>The most even number of fifth moves is %1.</source>
        <translation>最均衡的打点数是 %1。</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a chick.</extracomment>
        <translation>啾啾</translation>
    </message>
    <message>
        <source>A chick who has just hatched, and forgets to block.</source>
        <translation>刚出壳的小鸡，常常忘了防守。</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit.</extracomment>
        <translation>蹦蹦</translation>
    </message>
    <message>
        <source>A rabbit who hops first and looks afterwards.</source>
        <translation>小兔子，总是先跳了再看。</translation>
    </message>
    <message>
        <source>Moss</source>
        <extracomment>The name of a frog.</extracomment>
        <translation>呱呱</translation>
    </message>
    <message>
        <source>A frog who blocks your rows, but never sees a fork coming.</source>
        <translation>小青蛙，会挡你的棋，却总看不出双杀。</translation>
    </message>
    <message>
        <source>Ginger</source>
        <extracomment>The name of a cat.</extracomment>
        <translation>小橘</translation>
    </message>
    <message>
        <source>A cat who waits for a slip, and pounces.</source>
        <translation>小猫，等你一失误就扑上来。</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>The name of a panda.</extracomment>
        <translation>竹竹</translation>
    </message>
    <message>
        <source>A panda who takes it slowly, and plans a few moves ahead.</source>
        <translation>熊猫，不慌不忙，能提前想好几步。</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>红尾巴</translation>
    </message>
    <message>
        <source>A fox who sets traps all over the board.</source>
        <translation>狐狸，满盘都是它设的陷阱。</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of an owl.</extracomment>
        <translation>咕咕博士</translation>
    </message>
    <message>
        <source>An owl who sees a win from far away.</source>
        <translation>猫头鹰，老远就能看到胜机。</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a dragon.</extracomment>
        <translation>焰焰</translation>
    </message>
    <message>
        <source>A dragon who guards the top of the ladder.</source>
        <translation>巨龙，守在天梯的最顶端。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Plays every K-in-a-row game, from tic-tac-toe to Gomoku.</source>
        <translation>从井字棋到五子棋，各种连子棋都能下。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>A game to open, - for standard input, or a link to an online game. With none and no game options, the last game opens.</source>
        <translation>要打开的棋谱、表示标准输入的 -，或联机对局的链接。 若未指定且没有对局选项，则打开上一局。</translation>
    </message>
    <message>
        <source>Make the computer repeat its play.</source>
        <translation>让电脑的着法可以重现。</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation>多余的参数“%1”</translation>
    </message>
    <message>
        <source>that is not a whole link to a game</source>
        <translation>这不是完整的对局链接</translation>
    </message>
    <message>
        <source>--seed must be a whole number, 0 or more</source>
        <translation>--seed 必须是不小于 0 的整数</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>the folder %1 cannot be made</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
</context>
<context>
    <name>DrillFile</name>
    <message>
        <source>%1 cannot be read</source>
        <translation>无法读取 %1</translation>
    </message>
</context>
<context>
    <name>EngineAnalysis</name>
    <message>
        <source>%1 cannot play this game: %2</source>
        <translation>%1 无法下这种棋：%2</translation>
    </message>
    <message>
        <source>%1 is not asked until the opening&apos;s first stones are placed</source>
        <translation>开局的前几手摆好之前不使用 %1</translation>
    </message>
    <message>
        <source>%1 is not asked about a four whose block is a foul</source>
        <translation>冲四的防点是禁手时不使用 %1</translation>
    </message>
    <message>
        <source>%1 judges the stones alone: these are Black&apos;s best moves.</source>
        <translation>%1 只评估盘面：这些是黑方的最佳着法。</translation>
    </message>
    <message>
        <source>%1 judges the stones alone: these are White&apos;s best moves.</source>
        <translation>%1 只评估盘面：这些是白方的最佳着法。</translation>
    </message>
    <message>
        <source>%1 is not asked which fifth move to keep</source>
        <translation>选择留下哪个打点时不使用 %1</translation>
    </message>
</context>
<context>
    <name>ErrorCode</name>
    <message>
        <source>That seat is not yours</source>
        <translation>这不是你的座位</translation>
    </message>
    <message>
        <source>The game starts when every seat is taken</source>
        <translation>所有座位坐满后对局才会开始</translation>
    </message>
    <message>
        <source>The game has moved on</source>
        <translation>局面已经变化</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>还没轮到你</translation>
    </message>
    <message>
        <source>That move is not allowed</source>
        <translation>不能这样下</translation>
    </message>
    <message>
        <source>That cannot be asked now</source>
        <translation>现在不能提出这个请求</translation>
    </message>
    <message>
        <source>This room&apos;s history is full; host a new game</source>
        <translation>房间的记录已满，请创建新的对局</translation>
    </message>
    <message>
        <source>That is too long for the chat</source>
        <translation>聊天消息太长</translation>
    </message>
    <message>
        <source>The host could not write to its disk</source>
        <translation>主机无法写入磁盘</translation>
    </message>
    <message>
        <source>The host refused</source>
        <translation>主机拒绝了请求</translation>
    </message>
    <message>
        <source>Too many messages were sent too quickly</source>
        <translation>消息发送得太频繁</translation>
    </message>
    <message>
        <source>Joining took too long</source>
        <translation>加入超时</translation>
    </message>
    <message>
        <source>The connection could not keep up</source>
        <translation>连接速度跟不上</translation>
    </message>
    <message>
        <source>The server has no connection to spare</source>
        <translation>服务器的连接数已满</translation>
    </message>
    <message>
        <source>The room has no space for another spectator</source>
        <translation>房间的观战席已满</translation>
    </message>
    <message>
        <source>The host has stopped</source>
        <translation>主机已停止</translation>
    </message>
    <message>
        <source>The host cannot be reached</source>
        <translation>无法连接到主机</translation>
    </message>
    <message>
        <source>A message could not be read</source>
        <translation>有一条消息无法解析</translation>
    </message>
    <message>
        <source>A message was too large</source>
        <translation>有一条消息过大</translation>
    </message>
    <message>
        <source>The two sides speak different versions</source>
        <translation>双方的协议版本不同</translation>
    </message>
    <message>
        <source>The link is wrong, or its room has closed</source>
        <translation>链接有误，或房间已关闭</translation>
    </message>
    <message>
        <source>That game cannot be played</source>
        <translation>无法按这套规则对局</translation>
    </message>
    <message>
        <source>That name is too long</source>
        <translation>名字太长</translation>
    </message>
    <message>
        <source>The server has no room to spare</source>
        <translation>服务器没有空余的房间</translation>
    </message>
    <message>
        <source>The server has no space for so large a board</source>
        <translation>服务器容纳不下这么大的棋盘</translation>
    </message>
    <message>
        <source>Your place was taken up in another window</source>
        <translation>你的座位已由另一个窗口接管</translation>
    </message>
    <message>
        <source>The host has lost part of the game</source>
        <translation>主机丢失了部分对局记录</translation>
    </message>
    <message>
        <source>This web page may not use the server</source>
        <translation>此网页不得使用该服务器</translation>
    </message>
    <message>
        <source>The server&apos;s certificate cannot be trusted</source>
        <translation>服务器的证书不可信</translation>
    </message>
    <message>
        <source>The host broke the rules</source>
        <translation>主机违反了规则</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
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
        <translation>无法打开</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 won by resignation</source>
        <translation>%1 获胜（对方认输）</translation>
    </message>
    <message>
        <source>%1 won on time</source>
        <translation>%1 获胜（对方超时）</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 手</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>won win wins winner beat beats</source>
        <extracomment>Words that a search may use for a result, in every usual form, with spaces between.</extracomment>
        <translation>获胜 胜 赢 赢了 胜了 胜者 战胜 击败</translation>
    </message>
    <message>
        <source>lost lose loses loss losses loser</source>
        <translation>输 负 败 输了 输给 负于 落败 告负</translation>
    </message>
    <message>
        <source>drew draw draws drawn tie tied</source>
        <translation>和棋 平局 和 平 战平 和了</translation>
    </message>
    <message>
        <source>resigned resign resigns</source>
        <translation>认输 认输了</translation>
    </message>
    <message>
        <source>to against with vs</source>
        <extracomment>Words that a search skips, as in &quot;mia lost to bob&quot;, with spaces between.</extracomment>
        <translation>对 与 了</translation>
    </message>
</context>
<context>
    <name>GameSlot</name>
    <message>
        <source>the folder %1 is full or read-only</source>
        <translation>文件夹 %1 已满或只读</translation>
    </message>
</context>
<context>
    <name>GameSource</name>
    <message>
        <source>the text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>the damaged file is kept as %1</source>
        <translation>损坏的文件已保留为 %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Diagram %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>moves %1 to %2</source>
        <translation>第 %1–%2 手</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>instead of move %1 in diagram %2</source>
        <translation>图 %2 第 %1 手的变化</translation>
    </message>
    <message>
        <source>%1, after diagram %2</source>
        <extracomment>%1 is such as &quot;moves 11 to 20&quot;.</extracomment>
        <translation>%1，接图 %2</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>Round %1</source>
        <extracomment>A round of a tournament.</extracomment>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>%1, round %2</source>
        <extracomment>A tournament and its round.</extracomment>
        <translation>%1，第 %2 轮</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Rules of this game</source>
        <translation>本局规则</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>棋盘上</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Arrows; with Shift, ten at a time</source>
        <translation>方向键；按住 Shift 每次十格</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>在光标处落子</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter 或空格</translation>
    </message>
    <message>
        <source>Play a point by name</source>
        <translation>按坐标落子</translation>
    </message>
    <message>
        <source>Type it, such as h8, then Enter</source>
        <translation>输入坐标（如 h8），再按 Enter</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>In a Row %1</source>
        <translation>In a Row %1</translation>
    </message>
    <message>
        <source>Every K-in-a-row game, from tic-tac-toe to Gomoku.</source>
        <translation>从井字棋到五子棋，各种连子棋都能下。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1.</source>
        <translation>以 MIT 许可证发布的自由软件，使用 Qt %1 开发。</translation>
    </message>
    <message>
        <source>About In a Row</source>
        <translation>关于 In a Row</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>逐手浏览</translation>
    </message>
    <message>
        <source>Left and Right, while there is no cursor</source>
        <translation>没有光标时按左右方向键</translation>
    </message>
    <message>
        <source>Show or hide the cursor</source>
        <translation>显示或隐藏光标</translation>
    </message>
    <message>
        <source>Up or Down; Esc</source>
        <translation>上下方向键；Esc</translation>
    </message>
</context>
<context>
    <name>LeaveGuard</name>
    <message>
        <source>Stay in this game</source>
        <translation>留在本局</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>completes a row and wins</source>
        <translation>连成一线，直接获胜</translation>
    </message>
    <message>
        <source>threatens to win in two places at once</source>
        <translation>同时形成两个成棋点</translation>
    </message>
    <message>
        <source>makes a four and an open three at once</source>
        <translation>冲四活三，形成四三</translation>
    </message>
    <message>
        <source>makes a four, which must be answered</source>
        <translation>冲四，对方必须应</translation>
    </message>
    <message>
        <source>threatens to complete a row</source>
        <translation>下一手就能连成一线</translation>
    </message>
    <message>
        <source>makes two open threes at once</source>
        <translation>形成双活三</translation>
    </message>
    <message>
        <source>makes an open three</source>
        <translation>形成活三</translation>
    </message>
    <message>
        <source>builds a line that has room to become a row</source>
        <translation>发展一条有空间连成的线</translation>
    </message>
    <message>
        <source>starts a line that has room to become a row</source>
        <translation>开辟一条有空间连成的线</translation>
    </message>
    <message>
        <source>is as good a move as the computer can find</source>
        <translation>这是电脑能找到的最好一手</translation>
    </message>
    <message>
        <source>blocks a four</source>
        <translation>挡住冲四</translation>
    </message>
    <message>
        <source>blocks a row that lacks only one stone</source>
        <translation>挡住只差一子的连线</translation>
    </message>
    <message>
        <source>blocks a row that lacks only two stones</source>
        <translation>挡住只差两子的连线</translation>
    </message>
    <message>
        <source>blocks an open three</source>
        <translation>挡住活三</translation>
    </message>
    <message>
        <source>takes the cell where an opponent would threaten twice</source>
        <translation>抢占对方能形成双重威胁的点</translation>
    </message>
    <message>
        <source>prevents a four and an open three</source>
        <translation>防住对方的四三</translation>
    </message>
    <message>
        <source>prevents two open threes</source>
        <translation>防住对方的双活三</translation>
    </message>
    <message>
        <source>gets in the way of an opponent&apos;s line</source>
        <translation>阻挡对方的一条线</translation>
    </message>
    <message>
        <source>takes Black, and leaves White to move next</source>
        <translation>执黑，接下来由白方落子</translation>
    </message>
    <message>
        <source>takes White, who moves next</source>
        <translation>执白，并下下一手</translation>
    </message>
    <message>
        <source>leaves the choice of colour to the opponent</source>
        <translation>把选色权交给对方</translation>
    </message>
    <message>
        <source>gives up the turn</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>takes the centre, as this opening requires</source>
        <translation>按开局规则下在天元</translation>
    </message>
    <message>
        <source>sets up a position in which the opponent will choose a colour</source>
        <translation>摆出开局，供对方选色</translation>
    </message>
    <message>
        <source>completes a row, which loses</source>
        <translation>连成一线，因此告负</translation>
    </message>
    <message>
        <source>is safe, since it completes no row</source>
        <translation>不会连成一线，是安全的</translation>
    </message>
    <message>
        <source>a Gomocup engine plays only five in a row, for two, one stone a turn</source>
        <translation>Gomocup 引擎只下双人、每手一子的五子棋</translation>
    </message>
    <message>
        <source>a Gomocup engine plays only freestyle, exact five, Renju and Caro</source>
        <translation>Gomocup 引擎只支持无禁手、标准五子棋、连珠和 Caro 规则</translation>
    </message>
    <message>
        <source>made an overline, which is a foul</source>
        <translation>长连禁手</translation>
    </message>
    <message>
        <source>made a double three, which is a foul</source>
        <translation>三三禁手</translation>
    </message>
    <message>
        <source>made a double four, which is a foul</source>
        <translation>四四禁手</translation>
    </message>
    <message>
        <source>missed a forced win</source>
        <translation>错过了必胜的机会</translation>
    </message>
    <message numerus="yes">
        <source>missed a win in %n</source>
        <translation>
            <numerusform>错过了 %n 步取胜的机会</numerusform>
        </translation>
    </message>
    <message>
        <source>left an open three unblocked</source>
        <translation>没有挡住活三</translation>
    </message>
    <message>
        <source>allowed a double four at %1</source>
        <translation>让对方在 %1 形成四四</translation>
    </message>
    <message>
        <source>allowed a fork at %1</source>
        <translation>让对方在 %1 形成双杀</translation>
    </message>
    <message>
        <source>allowed a four-three at %1</source>
        <translation>让对方在 %1 形成四三</translation>
    </message>
    <message>
        <source>allowed a double three at %1</source>
        <translation>让对方在 %1 形成三三</translation>
    </message>
    <message>
        <source>allowed a forced win</source>
        <translation>给了对方必胜的机会</translation>
    </message>
    <message>
        <source>will be forced to complete a row</source>
        <translation>此后将被迫连成一线</translation>
    </message>
    <message>
        <source>left a row to be completed at %1</source>
        <translation>让对方可以在 %1 连成一线</translation>
    </message>
    <message>
        <source>played under the winning cell %1</source>
        <translation>垫在了制胜点 %1 的下方</translation>
    </message>
    <message>
        <source>left a four unblocked</source>
        <translation>没有挡住冲四</translation>
    </message>
    <message numerus="yes">
        <source>allowed a forced win in %n</source>
        <translation>
            <numerusform>让对方可以 %n 步必胜</numerusform>
        </translation>
    </message>
    <message>
        <source>completed a row, which loses</source>
        <translation>连成了一线，因此告负</translation>
    </message>
    <message>
        <source>lowered the winning chances from about %1% to %2%</source>
        <translation>胜率从约 %1% 降到了 %2%</translation>
    </message>
    <message>
        <source>the width must be %1 to %2, not %3</source>
        <translation>宽度须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>the height must be %1 to %2, not %3</source>
        <translation>高度须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>K, the length of a row, must be %1 to %2 on this board, not %3</source>
        <translation>在此棋盘上，连子数 K 须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>the number of players must be %1 to %2, not %3</source>
        <translation>人数须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>the stones per turn must be %1 to %2, not %3</source>
        <translation>每手落子数须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>Renju&apos;s fouls balance Black against White, so it needs two players</source>
        <translation>连珠的禁手用于平衡黑白双方，所以只能两人对局</translation>
    </message>
    <message>
        <source>Renju&apos;s fouls are defined for five in a row, so K must be 5</source>
        <translation>连珠的禁手针对五连而定，所以 K 必须是 5</translation>
    </message>
    <message>
        <source>Renju has its own way to win: exactly five for Black, five or more for White</source>
        <translation>连珠有自己的胜利条件：黑方恰好五连，白方五连或长连</translation>
    </message>
    <message>
        <source>Renju&apos;s fouls are defined for one stone a turn</source>
        <translation>连珠的禁手只适用于每手一子</translation>
    </message>
    <message>
        <source>a Pro opening starts in the centre, where a falling stone cannot stay</source>
        <translation>Pro 开局须从天元开始，而下落的棋子无法停在那里</translation>
    </message>
    <message>
        <source>this opening needs a larger board, with room outside the central %1×%1</source>
        <translation>此开局需要更大的棋盘，中央 %1×%1 区域之外须有空位</translation>
    </message>
    <message>
        <source>a swap opening exchanges two colours, so it needs two players</source>
        <translation>交换开局要互换两种颜色，所以只能两人对局</translation>
    </message>
    <message>
        <source>this opening needs K of %1 or more, or its stones could make a row</source>
        <translation>此开局要求 K 至少为 %1，否则开局的棋子就可能连成一线</translation>
    </message>
    <message>
        <source>with two stones a turn the opening must be free: the single first stone already balances the game</source>
        <translation>每手两子时只能自由开局：第一手只下一子，已经起到平衡作用</translation>
    </message>
    <message>
        <source>%1 cannot be played: the game is over</source>
        <translation>不能下 %1：对局已结束</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>%1 在棋盘之外</translation>
    </message>
    <message>
        <source>%1 is already taken</source>
        <translation>%1 已有棋子</translation>
    </message>
    <message>
        <source>%1 must wait until a colour is chosen</source>
        <translation>选定颜色后才能下 %1</translation>
    </message>
    <message>
        <source>%1 has an empty cell below it, and stones fall</source>
        <translation>%1 下方是空的，棋子会下落</translation>
    </message>
    <message>
        <source>%1 is not the centre, where this opening starts</source>
        <translation>此开局须从天元开始，不能下 %1</translation>
    </message>
    <message>
        <source>%1 is too near the centre for this opening</source>
        <translation>按此开局规则，%1 离天元太近</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes an overline</source>
        <translation>%1 是长连禁手</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes a double four</source>
        <translation>%1 是四四禁手</translation>
    </message>
    <message>
        <source>%1 is forbidden: it makes a double three</source>
        <translation>%1 是三三禁手</translation>
    </message>
    <message>
        <source>passing is not allowed here</source>
        <translation>此时不能停一手</translation>
    </message>
    <message>
        <source>the choice &quot;%1&quot; is not on offer</source>
        <translation>现在不能选择“%1”</translation>
    </message>
    <message>
        <source>that player is not in the game</source>
        <translation>该棋手不在对局中</translation>
    </message>
    <message>
        <source>%1 can be played</source>
        <translation>可以下 %1</translation>
    </message>
    <message>
        <source>the colour to move is not in the game</source>
        <translation>行棋方的颜色不在对局中</translation>
    </message>
    <message>
        <source>the colour at %1 is not in the game</source>
        <translation>%1 处棋子的颜色不在对局中</translation>
    </message>
    <message>
        <source>the board is full, so nobody could move</source>
        <translation>棋盘已满，无处落子</translation>
    </message>
    <message>
        <source>there is already a row from %1 to %2</source>
        <translation>从 %1 到 %2 已经连成一线</translation>
    </message>
    <message>
        <source>passing is not allowed in the first three moves</source>
        <translation>前三手不能停一手</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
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
        <translation>三手交换</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>a Gomocup engine cannot play the Pro, Long Pro or Swap opening</source>
        <translation>Gomocup 引擎不支持 Pro、Long Pro 和三手交换开局</translation>
    </message>
    <message>
        <source>let the win slip to a draw</source>
        <translation>把胜局下成了和棋</translation>
    </message>
    <message>
        <source>left no forced win that the computer can find</source>
        <translation>此后电脑找不到必胜的下法</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三子连线</translation>
    </message>
    <message>
        <source>Make a row</source>
        <translation>连成一线</translation>
    </message>
    <message>
        <source>Three of your marks in a straight line win the game. You have two already. Where does the third go?</source>
        <translation>把你的三个棋子连成一条直线就赢啦。你已经有两个了，第三个该放在哪里？</translation>
    </message>
    <message>
        <source>A row can go across, up and down, or from corner to corner. Find this one!</source>
        <translation>横着、竖着、斜着连都可以。找找这一条吧！</translation>
    </message>
    <message>
        <source>Block a row</source>
        <translation>挡住对手</translation>
    </message>
    <message>
        <source>Watch out: your opponent needs just one more. Get in the way!</source>
        <translation>小心，对手只差一个就连成了。快挡住！</translation>
    </message>
    <message>
        <source>Before you block, look at your own marks. If you can win right now, there is no need to block.</source>
        <translation>防守之前，先看看自己的棋。如果马上就能赢，就不用挡啦。</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>A fork is a move that gives you two ways to win, and your opponent can block only one. Make a fork, then finish your row.</source>
        <translation>一步棋下出两条取胜的路，对手只能挡住一条，这就叫双杀。先下出双杀，再连成一线吧。</translation>
    </message>
    <message>
        <source>Sometimes a block makes a fork too. Can you do both at once?</source>
        <translation>有时候，防守的一步也能形成双杀。你能一举两得吗？</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>防住双杀</translation>
    </message>
    <message>
        <source>Your opponent wants an empty corner, to make a fork. Make two in a row that they must block somewhere else.</source>
        <translation>对手想占一个空角来做双杀。把两个棋子连起来，逼对手去别处防守。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子连线</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>连成五子</translation>
    </message>
    <message>
        <source>On a big board you need five in a row. Finish yours!</source>
        <translation>在大棋盘上，要五子连成一线才算赢。把你的连完吧！</translation>
    </message>
    <message>
        <source>The last stone can go in the middle of a row, too. Look along the slants.</source>
        <translation>最后一子也可以下在中间。顺着斜线找一找。</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>挡住冲四</translation>
    </message>
    <message>
        <source>A line that needs just one more stone is called a four. Your opponent has one, so block it now.</source>
        <translation>再下一子就能连成五，这叫冲四。对手已经冲四了，赶快挡住。</translation>
    </message>
    <message>
        <source>A four with a gap in it is easy to miss. Can you spot this one?</source>
        <translation>中间有空位的冲四很容易看漏。你能找到它吗？</translation>
    </message>
    <message>
        <source>The open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Four in a row with room at both ends is an open four, and nobody can stop it. Make one, and win.</source>
        <translation>四子相连、两头都空着，就是活四，谁也挡不住。下出活四，赢下这一局吧。</translation>
    </message>
    <message>
        <source>Filling a gap can make an open four as well.</source>
        <translation>把中间的空位补上，也能形成活四。</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Three stones that can become an open four are an open three. Block this one while there is still time.</source>
        <translation>再下一子就能变成活四的三个棋子，叫作活三。趁还来得及，快挡住它。</translation>
    </message>
    <message>
        <source>An open three can have a gap in it. Block this one too.</source>
        <translation>活三中间也可以有空位，叫作跳活三。把这个也挡住吧。</translation>
    </message>
    <message>
        <source>You both have an open three, but it is your turn. Who gets there first?</source>
        <translation>双方都有活三，不过现在轮到你。谁会更快呢？</translation>
    </message>
    <message>
        <source>The double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Each of your lines is blocked at one end. Play where they cross, and you will have two fours at once.</source>
        <translation>你的两条线都有一头被挡住了。下在它们交叉的地方，就能同时形成两个冲四。</translation>
    </message>
    <message>
        <source>The double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Make two open threes with one stone. Your opponent blocks one, and the other becomes an open four.</source>
        <translation>用一子同时形成两个活三。对手挡住一个，另一个就能变成活四。</translation>
    </message>
    <message>
        <source>The four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Make a four and an open three with one stone. Your opponent must block the four, and has no time for the three.</source>
        <translation>用一子同时形成冲四和活三。对手必须挡冲四，就来不及挡活三了。</translation>
    </message>
    <message>
        <source>Your opponent has an open three, but a four must be answered first. Find your four-three!</source>
        <translation>对手有活三，可是冲四必须先应。找出你的四三吧！</translation>
    </message>
    <message>
        <source>See it coming</source>
        <translation>提前看出危险</translation>
    </message>
    <message>
        <source>Now your opponent is one move from a four-three. Find where their lines cross, and get there first.</source>
        <translation>这回是对手只差一步就成四三了。找到那两条线的交叉点，抢先占住它。</translation>
    </message>
    <message>
        <source>Block the right end</source>
        <translation>挡对方向</translation>
    </message>
    <message>
        <source>An open three has two ends, and one is often more dangerous. Block the end that meets another line.</source>
        <translation>活三有两头，往往有一头更危险。挡住会和另一条线相交的那一头。</translation>
    </message>
    <message>
        <source>Keep attacking</source>
        <translation>连续进攻</translation>
    </message>
    <message>
        <source>A run of fours</source>
        <translation>连续冲四</translation>
    </message>
    <message>
        <source>While you make fours, your opponent can only block. Make one four, then use that new stone for a four-three.</source>
        <translation>只要你一直冲四，对手就只能防守。先冲一个四，再借这颗新棋子做成四三。</translation>
    </message>
    <message>
        <source>This run is one four longer. Picture each stone and its block before you begin.</source>
        <translation>这一次要多冲一个四。动手之前，先想好每一步和对手会挡在哪里。</translation>
    </message>
    <message>
        <source>Threes force too</source>
        <translation>活三也是先手</translation>
    </message>
    <message>
        <source>An open three must be answered as well. Start with one, and follow it with a double three.</source>
        <translation>活三也是非应不可的。先下一个活三，再做成三三。</translation>
    </message>
    <message>
        <source>The quiet move</source>
        <translation>做棋</translation>
    </message>
    <message>
        <source>A quiet move makes no three and no four, but gets more attacks ready than anyone could stop. This one is hard, so take a hint if you like.</source>
        <translation>做棋的一手既不是活三，也不是冲四，却准备好了多路进攻，让对手防不过来。这题有点难，可以看看提示。</translation>
    </message>
    <message>
        <source>Exact five and Renju</source>
        <translation>标准五子棋与连珠</translation>
    </message>
    <message>
        <source>Six is too many</source>
        <translation>六个就太多了</translation>
    </message>
    <message>
        <source>In this game only exactly five in a row wins, and six does not count. Pick the right line.</source>
        <translation>这种棋要恰好五连才算赢，六连不算。选对那条线吧。</translation>
    </message>
    <message>
        <source>Black&apos;s fouls</source>
        <translation>黑方的禁手</translation>
    </message>
    <message>
        <source>In Renju, Black may not make a double three, a double four or six in a row: those are fouls. A four-three is allowed, so win with that.</source>
        <translation>在连珠里，黑方不能下三三、四四和长连，这些叫作禁手。四三是可以下的，就用它来取胜吧。</translation>
    </message>
    <message>
        <source>Force a foul</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Now you are White, who has no fouls. Make a four that Black could block only with a double three.</source>
        <translation>现在你执白，白方没有禁手。冲一个四，让黑方只能挡在三三禁手点上。</translation>
    </message>
    <message>
        <source>Two more traps</source>
        <translation>还有两个陷阱</translation>
    </message>
    <message>
        <source>Black may not play where two fours would meet. Aim your four at that point.</source>
        <translation>会同时形成两个四的点，黑方不能下。让你的冲四对准那个点。</translation>
    </message>
    <message>
        <source>Black may not make six in a row, even to block. Spring the trap!</source>
        <translation>哪怕是为了防守，黑方也不能连成六子。让对手掉进陷阱吧！</translation>
    </message>
    <message>
        <source>Four in a row, with gravity</source>
        <translation>重力四子棋</translation>
    </message>
    <message>
        <source>Falling discs</source>
        <translation>会下落的棋子</translation>
    </message>
    <message>
        <source>Here your disc falls to the bottom of its column, and four in a row wins. Finish your tower!</source>
        <translation>这里的棋子会落到一列的最下面，四子连成一线就赢。把你的高塔搭完吧！</translation>
    </message>
    <message>
        <source>A slanting row needs other discs to stand on. Where is yours ready?</source>
        <translation>要斜着连，下面得有别的棋子垫着。你的哪条线已经垫好了？</translation>
    </message>
    <message>
        <source>Room at both ends</source>
        <translation>两头都留空</translation>
    </message>
    <message>
        <source>Make three along the bottom, with room at both ends. Your opponent can block only one of them.</source>
        <translation>在最下面一行连成三个，两头都留出空位。对手只能挡住一头。</translation>
    </message>
    <message>
        <source>Now your opponent is trying the same trick. Stop it before it starts.</source>
        <translation>现在对手也想用这一招。趁早拦住吧。</translation>
    </message>
    <message>
        <source>One above the other</source>
        <translation>上下连环</translation>
    </message>
    <message>
        <source>Every disc is a step for the next one. Make your opponent block right under the place where you would win.</source>
        <translation>每颗棋子都是下一颗的台阶。逼对手正好挡在你的制胜点下面。</translation>
    </message>
    <message>
        <source>Two of your winning places lie one above the other. Build up to them!</source>
        <translation>你有两个制胜点，一上一下紧挨着。往上搭吧！</translation>
    </message>
    <message>
        <source>Connect6</source>
        <translation>六子棋</translation>
    </message>
    <message>
        <source>Two stones a turn</source>
        <translation>每手两子</translation>
    </message>
    <message>
        <source>In Connect6 you place two stones each turn, and six in a row wins. So four in a row is nearly there!</source>
        <translation>六子棋每手下两子，六子连成一线就赢。所以连成四个，就快赢啦！</translation>
    </message>
    <message>
        <source>Your opponent has four in a row, open at both ends. You will need both your stones to stop it.</source>
        <translation>对手有四子相连，两头都空着。你得把两颗棋子都用上才挡得住。</translation>
    </message>
    <message>
        <source>Three threats</source>
        <translation>三重威胁</translation>
    </message>
    <message>
        <source>Two stones can block only two threats, so make three. An open four counts as two, and a four that is blocked at one end as one.</source>
        <translation>两颗棋子只能挡住两个威胁，所以要做出三个。活四算两个，一头被挡住的四算一个。</translation>
    </message>
    <message>
        <source>winning row</source>
        <translation>连成一线</translation>
    </message>
    <message>
        <source>open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>run of fours</source>
        <translation>连续冲四</translation>
    </message>
    <message>
        <source>threes and fours</source>
        <translation>活三与冲四</translation>
    </message>
    <message>
        <source>quiet move</source>
        <translation>做棋</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>one threat above another</source>
        <translation>上下连环</translation>
    </message>
    <message>
        <source>run of threats</source>
        <translation>连续进攻</translation>
    </message>
    <message>
        <source>no safe move left</source>
        <translation>无棋可走</translation>
    </message>
    <message>
        <source>triple threat</source>
        <translation>三重威胁</translation>
    </message>
    <message>
        <source>run of double threats</source>
        <translation>连续双重威胁</translation>
    </message>
    <message>
        <source>double-three foul</source>
        <translation>三三禁手</translation>
    </message>
    <message>
        <source>double-four foul</source>
        <translation>四四禁手</translation>
    </message>
    <message>
        <source>overline foul</source>
        <translation>长连禁手</translation>
    </message>
    <message>
        <source>its board is %1×%2, and the tree&apos;s is %3×%4</source>
        <translation>它的棋盘是 %1×%2，而变化树的是 %3×%4</translation>
    </message>
    <message>
        <source>it has another length of row, number of players or stones a turn</source>
        <translation>它的连子数、人数或每手落子数不同</translation>
    </message>
    <message>
        <source>it starts from another position</source>
        <translation>它的起始局面不同</translation>
    </message>
    <message>
        <source>%1 would leave the board</source>
        <translation>%1 会移出棋盘</translation>
    </message>
    <message>
        <source>stones fall in this game, so it can only be mirrored or shifted sideways</source>
        <translation>这种棋的棋子会下落，所以只能左右翻转或左右平移</translation>
    </message>
    <message>
        <source>the mark on %1 would leave the board</source>
        <translation>%1 上的标记会移出棋盘</translation>
    </message>
    <message>
        <source>%1 would have another result</source>
        <translation>%1 的结果会改变</translation>
    </message>
    <message>
        <source>swap, since the other colour stands better</source>
        <translation>交换，因为另一方形势更好</translation>
    </message>
    <message>
        <source>keep your colour, which stands no worse</source>
        <translation>不交换，己方形势并不差</translation>
    </message>
    <message>
        <source>declare %1, the number of fifth moves that leaves the game most even</source>
        <translation>声明 %1 打，这个打点数最均衡</translation>
    </message>
    <message>
        <source>offer %1, the strongest fifth move that is left</source>
        <translation>打点 %1，这是剩下的第五手中最强的</translation>
    </message>
    <message>
        <source>is the weakest of the fifth moves that are offered</source>
        <translation>留下最弱的一个打点</translation>
    </message>
    <message numerus="yes">
        <source>allowed a forced win in %n, according to %2</source>
        <translation>
            <numerusform>据 %2 判断，让对方可以 %n 步必胜</numerusform>
        </translation>
    </message>
    <message>
        <source>allowed a forced win, according to %1</source>
        <translation>据 %1 判断，给了对方必胜的机会</translation>
    </message>
    <message numerus="yes">
        <source>missed a win in %n, according to %2</source>
        <translation>
            <numerusform>据 %2 判断，错过了 %n 步取胜的机会</numerusform>
        </translation>
    </message>
    <message>
        <source>missed a forced win, according to %1</source>
        <translation>据 %1 判断，错过了必胜的机会</translation>
    </message>
    <message>
        <source>lowered the winning chances from about %1% to %2%, according to %3</source>
        <translation>据 %3 判断，胜率从约 %1% 降到了 %2%</translation>
    </message>
    <message>
        <source>Kansei</source>
        <translation>寒星</translation>
    </message>
    <message>
        <source>Keigetsu</source>
        <translation>溪月</translation>
    </message>
    <message>
        <source>Sosei</source>
        <translation>疏星</translation>
    </message>
    <message>
        <source>Kagetsu</source>
        <translation>花月</translation>
    </message>
    <message>
        <source>Zangetsu</source>
        <translation>残月</translation>
    </message>
    <message>
        <source>Ugetsu</source>
        <translation>雨月</translation>
    </message>
    <message>
        <source>Kinsei</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Shogetsu</source>
        <translation>松月</translation>
    </message>
    <message>
        <source>Kyugetsu</source>
        <translation>丘月</translation>
    </message>
    <message>
        <source>Shingetsu</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Zuisei</source>
        <translation>瑞星</translation>
    </message>
    <message>
        <source>Sangetsu</source>
        <translation>山月</translation>
    </message>
    <message>
        <source>Yusei</source>
        <translation>游星</translation>
    </message>
    <message>
        <source>Chosei</source>
        <translation>长星</translation>
    </message>
    <message>
        <source>Kyogetsu</source>
        <translation>峡月</translation>
    </message>
    <message>
        <source>Kosei</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Suigetsu</source>
        <translation>水月</translation>
    </message>
    <message>
        <source>Ryusei</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Ungetsu</source>
        <translation>云月</translation>
    </message>
    <message>
        <source>Hogetsu</source>
        <translation>浦月</translation>
    </message>
    <message>
        <source>Rangetsu</source>
        <translation>岚月</translation>
    </message>
    <message>
        <source>Gingetsu</source>
        <translation>银月</translation>
    </message>
    <message>
        <source>Myojo</source>
        <translation>明星</translation>
    </message>
    <message>
        <source>Shagetsu</source>
        <translation>斜月</translation>
    </message>
    <message>
        <source>Meigetsu</source>
        <translation>名月</translation>
    </message>
    <message>
        <source>Suisei</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>this opening starts in the centre, where a falling stone cannot stay</source>
        <translation>此开局须从天元开始，而下落的棋子无法停在那里</translation>
    </message>
    <message>
        <source>this opening needs a board of at least %1×%1</source>
        <translation>此开局需要至少 %1×%1 的棋盘</translation>
    </message>
    <message>
        <source>RIF</source>
        <translation>五手两打</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>山口</translation>
    </message>
    <message>
        <source>Soosyrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>%1 is too far from the centre for this opening</source>
        <translation>按此开局规则，%1 离天元太远</translation>
    </message>
    <message>
        <source>%1 must wait until the number of fifth moves is declared</source>
        <translation>声明打点数后才能下 %1</translation>
    </message>
    <message>
        <source>%1 must wait until all the fifth moves are offered</source>
        <translation>摆完所有打点后才能下 %1</translation>
    </message>
    <message>
        <source>%1 is not one of the offered fifth moves</source>
        <translation>%1 不是给出的打点</translation>
    </message>
    <message>
        <source>%1 is already offered</source>
        <translation>%1 已经是打点</translation>
    </message>
    <message>
        <source>%1 is symmetrical to a fifth move that is already offered</source>
        <translation>%1 与已有的打点对称</translation>
    </message>
    <message>
        <source>%1 is symmetrical to %2, which is already offered</source>
        <translation>%1 与已有的打点 %2 对称</translation>
    </message>
    <message>
        <source>%1 is outside the central %2×%2, where this stone must go</source>
        <translation>这一子须下在中央 %2×%2 区域内，而 %1 在区域之外</translation>
    </message>
    <message>
        <source>a number of fifth moves from 1 to %1 must be declared here</source>
        <translation>此时须声明打点数，范围是 1 到 %1</translation>
    </message>
    <message>
        <source>%1 cannot be offered: no offer of a fifth move is due</source>
        <translation>不能在 %1 打点：现在不是摆打点的时候</translation>
    </message>
    <message>
        <source>%1 must wait for the choice to swap or keep</source>
        <translation>决定是否交换后才能下 %1</translation>
    </message>
    <message>
        <source>passing is not allowed until move 6 is played</source>
        <translation>第 6 手落子前不能停一手</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X 方</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O 方</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角方</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方块方</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形方</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字方</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形方</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六角方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>棋手 %1</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>初学</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>棋社水平</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>%1 takes the first colour</source>
        <translation>%1 选择先手方</translation>
    </message>
    <message>
        <source>%1 takes the second colour</source>
        <translation>%1 选择后手方</translation>
    </message>
    <message>
        <source>%1 adds two</source>
        <translation>%1 再摆两子</translation>
    </message>
    <message>
        <source>Draw agreed</source>
        <translation>双方议和</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 认输</translation>
    </message>
    <message>
        <source>%1 is out of time</source>
        <translation>%1 超时</translation>
    </message>
    <message>
        <source>%1 forfeits</source>
        <translation>%1 被判负</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>反连棋</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力棋</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>Caro 棋</translation>
    </message>
    <message>
        <source>Connect%1</source>
        <translation>连%1棋</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>自由规则</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row loses</source>
        <translation>
            <numerusform>%n 连判负</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>恰好 %n 连</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n 连</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Connect6</source>
        <translation>六子棋</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>This and the next seven name the player of such discs, as &quot;Black&quot; does for stones.</extracomment>
        <translation>红方</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄方</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿方</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫方</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙方</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉方</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰方</translation>
    </message>
    <message>
        <source>%1 swaps</source>
        <extracomment>A player exchanges colours with the opponent.</extracomment>
        <translation>%1 交换</translation>
    </message>
    <message>
        <source>%1 does not swap</source>
        <translation>%1 不交换</translation>
    </message>
    <message>
        <source>%1 declares %2</source>
        <extracomment>A player says how many fifth moves must be offered.</extracomment>
        <translation>%1 声明 %2 打</translation>
    </message>
    <message>
        <source>%1 offers %2</source>
        <extracomment>A player offers a point as the fifth move.</extracomment>
        <translation>%1 打点 %2</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Get three in a row.</source>
        <translation>三子连成一线即胜。</translation>
    </message>
    <message>
        <source>Get five or more in a row.</source>
        <translation>五子或更多连成一线即胜，无禁手。</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>三人对局</translation>
    </message>
    <message>
        <source>Three of you race to four in a row.</source>
        <translation>三人争先，四连即胜。</translation>
    </message>
    <message>
        <source>Four players</source>
        <translation>四人对局</translation>
    </message>
    <message>
        <source>Four of you race to four in a row.</source>
        <translation>四人争先，四连即胜。</translation>
    </message>
    <message>
        <source>Huge board</source>
        <translation>超大棋盘</translation>
    </message>
    <message>
        <source>Five in a row, with a million points to play on.</source>
        <translation>在一百万个交叉点上下五子棋。</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>标准五子棋</translation>
    </message>
    <message>
        <source>Five in a row wins, and six does not.</source>
        <translation>恰好五连获胜，长连不算。</translation>
    </message>
    <message>
        <source>Five in a row, with some moves barred to Black.</source>
        <translation>五连获胜，黑方有禁手。</translation>
    </message>
    <message>
        <source>Five in a row wins, unless both ends are blocked.</source>
        <translation>五连获胜，两端都被堵住则不算。</translation>
    </message>
    <message>
        <source>Place two stones a turn. Get six in a row.</source>
        <translation>每手下两子，六连即胜。</translation>
    </message>
    <message>
        <source>Whoever gets three in a row loses.</source>
        <translation>谁先三连谁就输。</translation>
    </message>
    <message>
        <source>Tournament Gomoku</source>
        <translation>比赛五子棋</translation>
    </message>
    <message>
        <source>Exactly five, after the fair Swap2 opening.</source>
        <translation>公平的 Swap2 开局，恰好五连获胜。</translation>
    </message>
    <message>
        <source>Pieces fall to the bottom. Get four in a row.</source>
        <translation>棋子会落到底部，四连即胜。</translation>
    </message>
    <message>
        <source>Tournament Renju</source>
        <translation>比赛连珠</translation>
    </message>
    <message>
        <source>Renju, after the Taraguchi-10 opening.</source>
        <translation>采用塔拉山口-10 开局的连珠。</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>Find a defence</source>
        <translation>找出防守点</translation>
    </message>
    <message>
        <source>Find the only defence</source>
        <translation>找出唯一防点</translation>
    </message>
    <message>
        <source>Force a foul</source>
        <extracomment>Under Renju: make a four that Black could block only on a forbidden point.</extracomment>
        <translation>抓禁手</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <extracomment>A task, in the imperative: win in so many turns of your own.</extracomment>
        <translation>
            <numerusform>%n 步取胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the win</source>
        <translation>找出胜着</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的一手</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Playing</source>
        <translation>下法</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>The %1 opening</source>
        <translation>%1 开局</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Take turns to play on an empty point. %1 starts.</source>
        <translation>各方轮流在空位落子，%1先行。</translation>
    </message>
    <message>
        <source>You may pass. Two passes in a row are a draw.</source>
        <translation>可以停一手；双方连续停一手即为和棋。</translation>
    </message>
    <message>
        <source>A player who resigns drops out, and the rest play on.</source>
        <translation>认输者退出，其余棋手继续对局。</translation>
    </message>
    <message numerus="yes">
        <source>The first to get %n or more in a row wins.</source>
        <translation>
            <numerusform>先将 %n 子或更多连成一线者胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to get exactly %n in a row wins. A longer row does nothing.</source>
        <translation>
            <numerusform>先将恰好 %n 子连成一线者胜，长连不算。</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer row does nothing.</source>
        <translation>长连不算。</translation>
    </message>
    <message>
        <source>A longer row always wins.</source>
        <translation>长连一律获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Whoever gets %n in a row is out, and the last player left wins.</source>
        <translation>
            <numerusform>将 %n 子连成一线者出局，留到最后的棋手获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>A row runs across, down or diagonally, with no gap. If the board fills up first, the game is a draw.</source>
        <translation>横、竖、斜向均可，中间不能有间隔。棋盘下满仍未分胜负则为和棋。</translation>
    </message>
    <message>
        <source>%1 needs exactly five, and may not make an overline (six or more), two fours at once, or two open threes at once. A move that makes five is always allowed. A three counts only if it could become an open four by a move that is allowed. Forbidden points carry a red cross: point at one to see why. %2 has no limits.</source>
        <translation>%1须恰好五连，且不得下出长连（六子或更多）、四四或三三禁手。能成五的一手总是允许的。只有再下一手非禁手就能成为活四的三，才算活三。禁手点标有红叉，将指针移上去可查看原因。%2没有禁手。</translation>
    </message>
    <message>
        <source>%1 moves next.</source>
        <translation>接下来由%1落子。</translation>
    </message>
    <message>
        <source>You have %1 for each turn.</source>
        <translation>每手限时 %1。</translation>
    </message>
    <message>
        <source>You have %1 for the whole game.</source>
        <translation>全局限时 %1。</translation>
    </message>
    <message>
        <source>Each turn adds %1.</source>
        <translation>每手加时 %1。</translation>
    </message>
    <message>
        <source>The clocks start after the first move. A player who runs out of time is out.</source>
        <translation>第一手之后开始计时，超时者出局。</translation>
    </message>
    <message>
        <source>The first player</source>
        <translation>第一位棋手</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>第二位棋手</translation>
    </message>
    <message>
        <source>%1 starts in the centre.</source>
        <translation>%1第一手下在天元。</translation>
    </message>
    <message numerus="yes">
        <source>%1 must place the next stone at least %n points away from the centre. Barred points are shaded.</source>
        <translation>
            <numerusform>%1的下一手须距天元至少 %n 路。不能落子的区域以阴影标出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player then picks a colour, so it pays to make the position even.</source>
        <translation>再由对方选色，所以局面越均衡越好。</translation>
    </message>
    <message>
        <source>%1 starts with one piece. After that, every turn is two.</source>
        <translation>%1先下一子，此后每手下两子。</translation>
    </message>
    <message>
        <source>Choose a column, and your piece falls to its lowest empty point.</source>
        <translation>选择一列，棋子会落到该列最低的空位。</translation>
    </message>
    <message numerus="yes">
        <source>The first to get %n in a row wins, unless opposing pieces touch both ends of it. The edge does not block.</source>
        <translation>
            <numerusform>先将 %n 子连成一线者胜，但两端都被对方棋子堵住则不算。棋盘边缘不算封堵。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 places %n pieces, of each colour in turn.</source>
        <translation>
            <numerusform>%1摆 %n 子，两种颜色交替。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player then picks a colour, or adds one more piece of each colour and hands the choice back. So it pays to make the position even.</source>
        <translation>再由对方选色；对方也可以两种颜色各加一子，把选色权交回。所以局面越均衡越好。</translation>
    </message>
    <message>
        <source>%1 may swap colours.</source>
        <translation>%1可以交换。</translation>
    </message>
    <message>
        <source>%1 declares how many fifth moves there will be, from 1 to %2.</source>
        <translation>%1声明第五手的打点数，范围是 1 到 %2。</translation>
    </message>
    <message>
        <source>%1 offers that many, no two of them symmetrical.</source>
        <translation>%1按此数目摆出打点，各点不得互相对称。</translation>
    </message>
    <message numerus="yes">
        <source>%1 offers %n fifth moves, no two of them symmetrical.</source>
        <translation>
            <numerusform>%1摆出第五手的 %n 个打点，各点不得互相对称。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps one of them, and plays move 6.</source>
        <translation>%1留下其中一个，并下第 6 手。</translation>
    </message>
    <message>
        <source>%1 plays move %2 anywhere.</source>
        <translation>%1的第 %2 手可下在任意位置。</translation>
    </message>
    <message>
        <source>%1 plays move %2 in the central %3×%3.</source>
        <translation>%1的第 %2 手须下在中央 %3×%3 区域内。</translation>
    </message>
    <message>
        <source>A swap changes no stone, so it pays to keep the position even. Nobody may pass until move 6 is played.</source>
        <translation>交换不改变盘上的棋子，所以局面越均衡越好。下完第 6 手之前不能停一手。</translation>
    </message>
    <message>
        <source>Then either, if there was no swap after move 4:</source>
        <translation>此后，若第 4 手后没有交换，可以：</translation>
    </message>
    <message>
        <source>Or, in any case:</source>
        <translation>或者，无论是否交换：</translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 to choose</source>
        <translation>请 %1 选色</translation>
    </message>
    <message>
        <source>%1, place a stone for %2</source>
        <translation>%1，请替%2摆一子</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>The first stone goes in the centre.</source>
        <translation>第一手须下在天元。</translation>
    </message>
    <message>
        <source>Play anywhere.</source>
        <translation>可在任意位置落子。</translation>
    </message>
    <message>
        <source>Play outside the shaded square.</source>
        <translation>请下在阴影区域之外。</translation>
    </message>
    <message>
        <source>%1 moves next.</source>
        <translation>接下来由%1落子。</translation>
    </message>
    <message>
        <source>One stone left to place.</source>
        <translation>还要再下一子。</translation>
    </message>
    <message>
        <source>Two stones to place.</source>
        <translation>请下两子。</translation>
    </message>
    <message>
        <source>The last move was a pass. Another would draw the game.</source>
        <translation>对方停了一手，再停一手即为和棋。</translation>
    </message>
    <message>
        <source>Out of the game: %1.</source>
        <translation>已出局：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row, from %1 to %2.</source>
        <translation>
            <numerusform>从 %1 到 %2，%n 子连成一线。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 made a row.</source>
        <translation>%1 连成了一线。</translation>
    </message>
    <message>
        <source>%1 played a forbidden point, %2.</source>
        <translation>%1下了禁手 %2。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 认输。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 超时。</translation>
    </message>
    <message>
        <source>%1 forfeited the game.</source>
        <translation>%1 被判负。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盘已下满。</translation>
    </message>
    <message>
        <source>Both players passed.</source>
        <translation>双方都停了一手。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>Stone %1 of %2. Keep it even: %3 then picks a colour.</source>
        <translation>第 %1 子，共 %2 子。请保持均衡：随后由 %3 选色。</translation>
    </message>
    <message>
        <source>%1, how many fifth moves?</source>
        <translation>%1，要几个打点？</translation>
    </message>
    <message>
        <source>%1, offer a fifth move</source>
        <translation>%1，请摆打点</translation>
    </message>
    <message>
        <source>%1, keep one fifth move</source>
        <translation>%1，请留下一个打点</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Play inside the central %1×%1.</source>
        <translation>请下在中央 %1×%1 区域内。</translation>
    </message>
    <message>
        <source>%1 may then swap.</source>
        <translation>随后 %1 可以交换。</translation>
    </message>
    <message>
        <source>Disc %1 of %2. Keep it even: %3 then picks a colour.</source>
        <translation>第 %1 子，共 %2 子。请保持均衡：随后由 %3 选色。</translation>
    </message>
    <message>
        <source>Play anywhere. %1 may then swap.</source>
        <translation>可在任意位置落子。随后 %1 可以交换。</translation>
    </message>
    <message>
        <source>Fifth moves: %1.</source>
        <translation>打点数：%1。</translation>
    </message>
    <message>
        <source>Offer %1 of %2. No two may be symmetrical.</source>
        <translation>第 %1 个打点，共 %2 个。各点不得对称。</translation>
    </message>
    <message>
        <source>The offers are %1.</source>
        <translation>打点为 %1。</translation>
    </message>
    <message>
        <source>One disc left to drop.</source>
        <translation>还要再投一子。</translation>
    </message>
    <message>
        <source>Two discs to drop.</source>
        <translation>请投两子。</translation>
    </message>
    <message>
        <source>%1, swap colours?</source>
        <translation>%1，要交换吗？</translation>
    </message>
    <message>
        <source>With no swap, %1 plays move 5, or offers %2 fifth moves.</source>
        <translation>若不交换，%1下第 5 手，或摆出 %2 个打点。</translation>
    </message>
    <message>
        <source>A high number favours %1.</source>
        <translation>打点越多，对%1越有利。</translation>
    </message>
    <message>
        <source>The colours are swapped.</source>
        <translation>双方已交换。</translation>
    </message>
</context>
<context>
    <name>ViewOptions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Board style</source>
        <translation>棋盘样式(&amp;B)</translation>
    </message>
    <message>
        <source>To suit the &amp;game</source>
        <translation>随棋种而定(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>符号(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Stones</source>
        <translation>棋子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>坐标(&amp;C)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>At &amp;levels 1 to 3</source>
        <translation>仅 1 至 3 级(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Always</source>
        <translation>始终(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Never</source>
        <translation>从不(&amp;N)</translation>
    </message>
</context>
<context>
    <name>inarow::AnalysisPage</name>
    <message>
        <source>Best moves</source>
        <translation>推荐着法</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Anal&amp;ysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 个变化</translation>
    </message>
    <message numerus="yes">
        <source>%n lines</source>
        <translation>
            <numerusform>%n 个变化</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>显示的变化数</translation>
    </message>
    <message>
        <source>Depth %1 · %L2k nodes</source>
        <translation>深度 %1 · %L2 千节点</translation>
    </message>
    <message>
        <source>Who analyses and reviews</source>
        <translation>由谁分析和复盘</translation>
    </message>
    <message>
        <source>By the computer</source>
        <translation>由电脑分析</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>Who analyses and reviews; %1 is an engine&apos;s name.</extracomment>
        <translation>由 %1 分析</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1. The computer analyses instead.</source>
        <translation>%1。改由电脑分析。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>inarow::Annotator</name>
    <message>
        <source>Co&amp;mment on this move</source>
        <translation>评注这一手</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Mar&amp;k</source>
        <translation>标记(&amp;K)</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>&amp;Square</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>&amp;Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Cr&amp;oss</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>&amp;Letter</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Clear &amp;all marks</source>
        <translation>清除所有标记</translation>
    </message>
    <message>
        <source>Alt+0</source>
        <translation>Alt+0</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>评注这一手</translation>
    </message>
</context>
<context>
    <name>inarow::BackgroundJob</name>
    <message>
        <source>It could not be done (%1).</source>
        <translation>无法完成（%1）。</translation>
    </message>
</context>
<context>
    <name>inarow::BoardControls</name>
    <message>
        <source>Click %1 again to play there.</source>
        <translation>再次点击 %1 即可落子。</translation>
    </message>
    <message>
        <source>“%1” is not a point. Type a column and a row, such as %2.</source>
        <translation>“%1”不是坐标。请输入列和行，例如 %2。</translation>
    </message>
</context>
<context>
    <name>inarow::BoardNavigator</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>&amp;Fit to the window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Go to the &amp;last move</source>
        <translation>定位到最后一手</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Follow the next a&amp;rrow</source>
        <translation>前往下一个箭头所指处</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Show the &amp;whole board</source>
        <translation>显示整个棋盘</translation>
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
        <translation>棋盘</translation>
    </message>
    <message>
        <source>%1 – Enter plays it</source>
        <translation>%1：按 Enter 落子</translation>
    </message>
</context>
<context>
    <name>inarow::Card</name>
    <message>
        <source>%1: %2</source>
        <extracomment>What a screen reader calls a card: its caption, such as &quot;Lesson 3&quot;, and its title.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, done</source>
        <extracomment>%1 is a lesson or a puzzle.</extracomment>
        <translation>%1，已完成</translation>
    </message>
</context>
<context>
    <name>inarow::ChanceGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>inarow::ChatPage</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>你的消息</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>(watching) %1:</source>
        <translation>（观战）%1：</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <translation>聊天（%1）</translation>
    </message>
</context>
<context>
    <name>inarow::ChoicesForm</name>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Length of a row</source>
        <translation>连子数</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>胜利条件</translation>
    </message>
    <message>
        <source>That many in a row, or more</source>
        <translation>达到或超过连子数</translation>
    </message>
    <message>
        <source>Exactly that many</source>
        <translation>恰好达到连子数</translation>
    </message>
    <message>
        <source>Caro: exactly, and not blocked</source>
        <translation>Caro：恰好且未被两端封堵</translation>
    </message>
    <message>
        <source>Caro, and longer rows win</source>
        <translation>Caro，长连也获胜</translation>
    </message>
    <message>
        <source>Misère: a row loses</source>
        <translation>反连棋：连成者负</translation>
    </message>
    <message>
        <source>Restriction</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Renju fouls</source>
        <translation>连珠禁手</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力棋</translation>
    </message>
    <message>
        <source>Stones per turn</source>
        <translation>每手落子数</translation>
    </message>
    <message>
        <source>One stone a turn</source>
        <translation>每手一子</translation>
    </message>
    <message>
        <source>Two stones a turn</source>
        <translation>每手两子</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Per move</source>
        <translation>每手限时</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>全局限时</translation>
    </message>
    <message>
        <source>Seconds per move</source>
        <translation>每手秒数</translation>
    </message>
    <message>
        <source>Minutes in all</source>
        <translation>全局分钟数</translation>
    </message>
    <message>
        <source>Seconds added each turn</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分</translation>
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
        <translation>连子数 K(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>人数(&amp;P)</translation>
    </message>
    <message>
        <source>To &amp;win</source>
        <translation>胜利条件(&amp;W)</translation>
    </message>
    <message>
        <source>Res&amp;triction</source>
        <translation>限制(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Opening</source>
        <translation>开局规则(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;lock</source>
        <translation>计时(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Customise</source>
        <translation>自定义(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Board (N)</source>
        <translation>棋盘 N(&amp;B)</translation>
    </message>
</context>
<context>
    <name>inarow::Coach</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <comment>a move and what it does</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Mark &amp;threats</source>
        <translation>标出威胁(&amp;T)</translation>
    </message>
    <message>
        <source>Look here. Ask again for the reason.</source>
        <translation>看看这里。再点一次提示可了解原因。</translation>
    </message>
    <message>
        <source>The move %1. Ask again to see it.</source>
        <extracomment>%1 says what the move does, such as &quot;blocks an open three&quot;.</extracomment>
        <translation>思路：%1。再点一次提示可看到这一手。</translation>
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
        <translation>已学完的课程</translation>
    </message>
    <message>
        <source>Lessons done: %1 of %2</source>
        <translation>已学完 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Lesson %1 · up next</source>
        <translation>第 %1 课 · 接着学</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 课</translation>
    </message>
</context>
<context>
    <name>inarow::DrillActions</name>
    <message>
        <source>Drill thi&amp;s tree</source>
        <extracomment>To practise the lines of an opening repertoire.</extracomment>
        <translation>背谱练习(&amp;S)</translation>
    </message>
    <message>
        <source>Recall the moves of %1</source>
        <extracomment>%1 is a colour, such as Black or X.</extracomment>
        <translation>回忆%1的着法</translation>
    </message>
</context>
<context>
    <name>inarow::DrillArea</name>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The tree does not have %1 here. Try again.</source>
        <translation>变化树在这里没有 %1，请再试一次。</translation>
    </message>
    <message>
        <source>%1 is right too, but the line that you missed goes another way.</source>
        <translation>%1 也对，但你上次记错的那个变化不是这样下的。</translation>
    </message>
    <message>
        <source>The line goes on with %1. Play it.</source>
        <translation>这个变化的下一手是 %1，请下出来。</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>背谱</translation>
    </message>
    <message>
        <source>Nothing to recall</source>
        <translation>没有可背的着法</translation>
    </message>
    <message>
        <source>The tree has no move for this side.</source>
        <translation>变化树中没有这一方的着法。</translation>
    </message>
    <message>
        <source>Lines to go: %L1 of %L2</source>
        <translation>还剩 %L1 个变化，共 %L2 个</translation>
    </message>
    <message>
        <source>Your move after %1</source>
        <translation>%1 之后，轮到你了</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Every line is recalled</source>
        <translation>所有变化都记住了</translation>
    </message>
    <message>
        <source>This line will come back</source>
        <translation>这个变化稍后还会再练</translation>
    </message>
    <message>
        <source>Line recalled</source>
        <translation>这个变化记住了</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>The comment on your move</source>
        <translation>这一手的注释</translation>
    </message>
    <message>
        <source>Offer fifth move %1 of %2</source>
        <translation>请摆第 %1 个打点，共 %2 个</translation>
    </message>
    <message>
        <source>Which fifth move do you keep?</source>
        <translation>你要留下哪个打点？</translation>
    </message>
</context>
<context>
    <name>inarow::EdgeArrows</name>
    <message>
        <source>Out of view: %1</source>
        <translation>视野之外：%1</translation>
    </message>
    <message>
        <source>%1 can complete a row at %2.</source>
        <translation>%1可在 %2 连成一线。</translation>
    </message>
    <message>
        <source>The last move is %1.</source>
        <translation>最后一手是 %1。</translation>
    </message>
    <message>
        <source>A recent move is %1.</source>
        <translation>最近的一手在 %1。</translation>
    </message>
</context>
<context>
    <name>inarow::EngineAnalyst</name>
    <message>
        <source>cannot play this game: %1</source>
        <translation>无法下这种棋：%1</translation>
    </message>
    <message>
        <source>refused these rules or settings: “%1”</source>
        <translation>拒绝了这些规则或设置：“%1”</translation>
    </message>
    <message>
        <source>did not answer in time</source>
        <translation>未及时回应</translation>
    </message>
    <message>
        <source>%1; its last words were “%2”</source>
        <translation>%1；它最后的输出是“%2”</translation>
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
        <translation>%1。</translation>
    </message>
    <message>
        <source>Add this engine under Edit, Engines.</source>
        <translation>请在“编辑”菜单的“引擎”中添加此引擎。</translation>
    </message>
</context>
<context>
    <name>inarow::EngineProcess</name>
    <message>
        <source>could not be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>flooded its output</source>
        <translation>输出的内容过多</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>崩溃了</translation>
    </message>
    <message>
        <source>quit with exit status %1</source>
        <translation>已退出，退出码为 %1</translation>
    </message>
</context>
<context>
    <name>inarow::EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Added engines</source>
        <translation>已添加的引擎</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Choose an engine&apos;s program</source>
        <translation>选择引擎程序</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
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
        <translation>%1 不是程序，或没有可执行权限。</translation>
    </message>
    <message>
        <source>&amp;Use it for analysis and reviews</source>
        <translation>用它分析和复盘(&amp;U)</translation>
    </message>
    <message>
        <source>Add any program that speaks the Gomocup protocol. It can then take a seat in the New game dialog, or analyse and review your games.</source>
        <translation>可添加任何支持 Gomocup 协议的程序。之后可在“新对局”对话框中让它入座，或用它分析和复盘你的对局。</translation>
    </message>
    <message>
        <source>As the engine likes</source>
        <translation>由引擎决定</translation>
    </message>
    <message>
        <source>&amp;Threads</source>
        <translation>线程数(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Memory, in MB</source>
        <translation>内存，MB(&amp;M)</translation>
    </message>
</context>
<context>
    <name>inarow::EvenMoveFinder</name>
    <message>
        <source>Find an even move</source>
        <translation>寻找平衡点</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>The most even found is %1, at about %2 for Black.</source>
        <extracomment>One point or several, and a percentage.</extracomment>
        <translation>找到的最均衡着法是 %1，黑方胜率约为 %2。</translation>
    </message>
</context>
<context>
    <name>inarow::ExplorerPage</name>
    <message>
        <source>E&amp;xplorer</source>
        <translation>棋谱检索</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>检索</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Explore %1 %2×%3</source>
        <extracomment>%1 is a game, such as &quot;Renju&quot;, and %2×%3 its board.</extracomment>
        <translation>检索%1 %2×%3</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>无法使用数据库：%1。</translation>
    </message>
    <message>
        <source>Your library and the database have no game on this board. The Game menu imports more.</source>
        <translation>棋谱库和数据库中都没有这种棋盘的棋谱。可从“对局”菜单导入。</translation>
    </message>
    <message>
        <source>Type years as 2019 or 2015-2020.</source>
        <translation>年份请写成 2019 或 2015-2020。</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>没有棋谱出现过这个局面。</translation>
    </message>
    <message>
        <source>No game here fits the filters.</source>
        <translation>这里没有符合筛选条件的棋谱。</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 局</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 %3</source>
        <extracomment>%1 is &quot;12 games&quot;, %2 a colour such as &quot;Black&quot;, and %3 its score, such as &quot;54%&quot;.</extracomment>
        <translation>%1 · %2 %3</translation>
    </message>
    <message>
        <source>The game cannot be opened: %1.</source>
        <translation>无法打开棋谱：%1。</translation>
    </message>
</context>
<context>
    <name>inarow::ExportActions</name>
    <message>
        <source>With move &amp;numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Picture of the board</source>
        <translation>棋盘图片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Copy as &amp;PNG</source>
        <translation>复制为 PNG</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as &amp;SVG</source>
        <translation>复制为 SVG(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>复制着法</translation>
    </message>
    <message>
        <source>There are no moves to copy.</source>
        <translation>没有可复制的着法。</translation>
    </message>
    <message>
        <source>The moves are copied.</source>
        <translation>着法已复制。</translation>
    </message>
    <message>
        <source> It has no room for move numbers.</source>
        <translation>图中放不下手数。</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>图片已复制。</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
</context>
<context>
    <name>inarow::Exporter</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Another &amp;name…</source>
        <translation>另取名称(&amp;N)…</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>替换文件？</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>inarow::ExternalEngine</name>
    <message>
        <source>cannot play this game: %1</source>
        <translation>无法下这种棋：%1</translation>
    </message>
    <message>
        <source>refused a %1×%2 board: “%3”</source>
        <translation>拒绝了 %1×%2 的棋盘：“%3”</translation>
    </message>
    <message>
        <source>refused to move: “%1”</source>
        <translation>拒绝落子：“%1”</translation>
    </message>
    <message>
        <source>played an illegal move, “%1”: %2</source>
        <translation>下了不合规则的一手“%1”：%2</translation>
    </message>
    <message>
        <source>it is off the board</source>
        <translation>该点在棋盘之外</translation>
    </message>
    <message>
        <source>did not answer START in time</source>
        <translation>未及时回应 START</translation>
    </message>
    <message>
        <source>did not move in time</source>
        <translation>未及时落子</translation>
    </message>
    <message>
        <source>%1; its last words were “%2”</source>
        <translation>%1；它最后的输出是“%2”</translation>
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
        <translation>棋手</translation>
    </message>
    <message>
        <source>The player&apos;s colour</source>
        <translation>棋手所执的颜色</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Games to search</source>
        <translation>检索范围</translation>
    </message>
    <message>
        <source>A year, or a range such as 2015-2020 or 2015-</source>
        <translation>某一年，或 2015-2020、2015- 这样的范围</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部棋谱</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的棋谱</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的棋谱库</translation>
    </message>
    <message>
        <source>Filters</source>
        <extracomment>A button that shows more filters. %1 is how many of them are in use.</extracomment>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filters (%1)</source>
        <translation>筛选（%1）</translation>
    </message>
    <message>
        <source>As any colour</source>
        <translation>不限颜色</translation>
    </message>
    <message>
        <source>As %1</source>
        <extracomment>%1 is the colour that the player had, such as &quot;White&quot; or &quot;X&quot;.</extracomment>
        <translation>作为%1</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>不限规则</translation>
    </message>
</context>
<context>
    <name>inarow::FoundGames</name>
    <message>
        <source>Games that reached this position</source>
        <translation>出现过这个局面的棋谱</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Drawn</source>
        <extracomment>%1 is a colour, such as &quot;X&quot;.</extracomment>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1胜</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的棋谱库</translation>
    </message>
</context>
<context>
    <name>inarow::GameActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>P&amp;ass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>认输(&amp;G)</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>提和(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Move now</source>
        <translation>立即落子</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Back to game</source>
        <translation>回到对局</translation>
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
        <translation>请求悔棋</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>&amp;Continue the game</source>
        <translation>继续对局</translation>
    </message>
    <message>
        <source>Play on from &amp;here against the computer</source>
        <translation>从这里开始与电脑对弈</translation>
    </message>
    <message>
        <source>Play on vs computer</source>
        <translation>与电脑接着下</translation>
    </message>
    <message>
        <source>&amp;Undo the change of game</source>
        <translation>撤销更换对局</translation>
    </message>
    <message>
        <source>&amp;Undo the change of players</source>
        <translation>撤销更换棋手</translation>
    </message>
    <message>
        <source>&amp;Undo Promote</source>
        <translation>撤销提升变化</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>&amp;Undo Clear all marks</source>
        <translation>撤销清除所有标记</translation>
    </message>
    <message>
        <source>&amp;Undo Rotate or shift</source>
        <translation>撤销旋转或平移</translation>
    </message>
    <message>
        <source>&amp;Undo Merge</source>
        <translation>撤销合并</translation>
    </message>
    <message>
        <source>&amp;Undo the change of title</source>
        <translation>撤销更改标题</translation>
    </message>
</context>
<context>
    <name>inarow::GameChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>选择棋谱</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No game matches the search.</source>
        <translation>没有符合条件的棋谱。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games in %1</source>
        <translation>
            <numerusform>%Ln 局（%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>找到 %L1 局，共 %2</translation>
    </message>
</context>
<context>
    <name>inarow::GameListView</name>
    <message>
        <source>Games</source>
        <translation>棋谱</translation>
    </message>
</context>
<context>
    <name>inarow::GameRater</name>
    <message>
        <source>A first win against %1!</source>
        <translation>首次战胜%1！</translation>
    </message>
    <message>
        <source>%1 is now rated %2 (%3).</source>
        <extracomment>A name, the new rating and its change, as in &quot;Ann is now rated 650 (+50).&quot;</extracomment>
        <translation>%1 的等级分现在是 %2（%3）。</translation>
    </message>
    <message>
        <source>This game has been rated, and counts only once.</source>
        <translation>本局已计过等级分，只计一次。</translation>
    </message>
    <message>
        <source>Not rated: %1 has no profile.</source>
        <translation>不计等级分：%1 没有档案。</translation>
    </message>
    <message>
        <source>%1 is a guest. For a rated game, click here and choose a profile.</source>
        <extracomment>It is shown under the players, where a click changes them.</extracomment>
        <translation>%1 是访客。要计等级分，请点击这里选择档案。</translation>
    </message>
    <message>
        <source>Not rated: there was an undo, a hint, a threat mark or other help.</source>
        <translation>不计等级分：用过悔棋、提示、威胁标记或其他帮助。</translation>
    </message>
</context>
<context>
    <name>inarow::GameSaver</name>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存为…</translation>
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
        <translation>另存为</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln games.</source>
        <translation>
            <numerusform>%1 中有 %Ln 局棋。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replacing the file would erase them all.</source>
        <translation>替换该文件会将它们全部清除。</translation>
    </message>
    <message>
        <source>&amp;Replace them all</source>
        <translation>全部替换(&amp;R)</translation>
    </message>
    <message>
        <source>This one can go back in its place, and the others stay as they are.</source>
        <translation>本局可以写回原处，其余对局保持不变。</translation>
    </message>
    <message>
        <source>&amp;Replace game %1</source>
        <translation>替换第 %1 局(&amp;R)</translation>
    </message>
    <message>
        <source>%1 will leave out:
• %2</source>
        <translation>%1 将不包含：
• %2</translation>
    </message>
    <message>
        <source>The game cannot be saved as %1: %2.</source>
        <translation>无法将棋谱保存为 %1：%2。</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>Another &amp;format…</source>
        <translation>换一种格式(&amp;F)…</translation>
    </message>
    <message>
        <source>An .inarow file holds everything.</source>
        <translation>.inarow 文件可以保存全部内容。</translation>
    </message>
</context>
<context>
    <name>inarow::GameStarter</name>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局…</translation>
    </message>
    <message>
        <source>Play the &amp;computer</source>
        <translation>人机对弈</translation>
    </message>
    <message>
        <source>&amp;Quick start</source>
        <translation>快速开始(&amp;Q)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
</context>
<context>
    <name>inarow::HandoutActions</name>
    <message>
        <source>With the &amp;variations</source>
        <translation>包含变化(&amp;V)</translation>
    </message>
    <message>
        <source>Diagrams &amp;with comments</source>
        <translation>带评注的棋图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Export to PDF…</source>
        <translation>导出为 PDF(&amp;E)…</translation>
    </message>
    <message>
        <source>The game would take more than %1 diagrams, which is the limit.</source>
        <translation>本局所需的棋图超过了 %1 幅的上限。</translation>
    </message>
    <message>
        <source>The variations are too many, so it has only the line on view.</source>
        <translation>变化太多，因此只包含正在查看的这一个。</translation>
    </message>
    <message>
        <source>Export to PDF</source>
        <translation>导出为 PDF</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>The diagrams are sent to print.</source>
        <translation>棋图已送去打印。</translation>
    </message>
    <message>
        <source>The diagrams could not be printed.</source>
        <translation>无法打印棋图。</translation>
    </message>
</context>
<context>
    <name>inarow::HistoryModel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Set-up position</source>
        <translation>摆好的局面</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <comment>a move&apos;s number, who made it, and the move</comment>
        <translation>%1. %2：%3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a move and its grade</comment>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>inarow::HomePage</name>
    <message>
        <source>Start a game</source>
        <translation>开始对局</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <extracomment>The days in a row on which the daily puzzle was solved.</extracomment>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>全部学完</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <extracomment>Of the lessons.</extracomment>
        <translation>已学完 %1 / %2</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>下一位对手</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>%2 is a game, as in &quot;Level 3 · Gomoku&quot;.</extracomment>
        <translation>%1 级 · %2</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Any board, any row, and up to eight players.</source>
        <translation>任意棋盘，任意连子数，最多八人。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Who you have beaten, and your ratings.</source>
        <translation>你战胜过的对手和你的等级分。</translation>
    </message>
    <message>
        <source>Meet them…</source>
        <extracomment>Opens the ladder of opponents. Keep it short.</extracomment>
        <translation>去看看…</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>A button that starts a game against people at this screen. Keep it short.</extracomment>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>%1, against a friend</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>%1，与朋友对弈</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A button that starts a game against the computer. Keep it short.</extracomment>
        <translation>电脑</translation>
    </message>
    <message>
        <source>%1, against the computer</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>%1，与电脑对弈</translation>
    </message>
</context>
<context>
    <name>inarow::HostDialog</name>
    <message>
        <source>Allow &amp;hints</source>
        <translation>允许提示(&amp;H)</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>创建联机对局</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>My network</source>
        <translation>局域网</translation>
    </message>
    <message>
        <source>Through a server</source>
        <translation>通过服务器</translation>
    </message>
    <message>
        <source>Address of the server</source>
        <translation>服务器地址</translation>
    </message>
    <message>
        <source>host:port, or wss://host</source>
        <translation>主机:端口，或 wss://主机</translation>
    </message>
    <message>
        <source>Players may use hints and analysis during the game</source>
        <translation>棋手可在对局中使用提示和分析</translation>
    </message>
    <message>
        <source>&amp;Open to</source>
        <translation>开放范围(&amp;E)</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Give the server&apos;s address, such as example.org:%1 or wss://example.org.</source>
        <translation>请填写服务器地址，例如 example.org:%1 或 wss://example.org。</translation>
    </message>
    <message>
        <source>Only other windows on this computer can join.</source>
        <translation>只有本机上的其他窗口可以加入。</translation>
    </message>
    <message>
        <source>Anyone on your network who has a link can join, at %1. The connection is not encrypted.</source>
        <translation>局域网内持有链接的人都可以通过 %1 加入。连接未加密。</translation>
    </message>
    <message>
        <source>This computer is not on a local network. Use a server instead.</source>
        <translation>本机不在局域网中，请改用服务器。</translation>
    </message>
    <message>
        <source>Anyone who has a link and can reach the server can join. The game goes on while this window is closed.</source>
        <translation>持有链接且能访问服务器的人都可以加入。关闭本窗口后对局仍会继续。</translation>
    </message>
</context>
<context>
    <name>inarow::ImportActions</name>
    <message>
        <source>Import to the &amp;database</source>
        <translation>导入数据库(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show which</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;A folder…</source>
        <translation>文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>导入棋谱文件夹</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>导入棋谱</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>棋谱 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>正在导入 %1…</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n files…</source>
        <translation>
            <numerusform>正在导入 %n 个文件…</numerusform>
        </translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>无法使用数据库：%1。</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>已添加 %L1 局。</translation>
    </message>
    <message>
        <source>Already in the database: %L1.</source>
        <translation>数据库中已有 %L1 局。</translation>
    </message>
    <message>
        <source>Games or files left out: %L1.</source>
        <translation>略去的棋谱或文件：%L1。</translation>
    </message>
    <message>
        <source>Read with a warning: %L1.</source>
        <translation>读取时有警告：%L1。</translation>
    </message>
    <message>
        <source>Other kinds of file, passed over: %L1.</source>
        <translation>跳过的其他类型文件：%L1。</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>未能读取的内容</translation>
    </message>
</context>
<context>
    <name>inarow::JoinDialog</name>
    <message>
        <source>Join a game</source>
        <translation>加入联机对局</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>链接(&amp;L)</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>A game at %1.</source>
        <translation>位于 %1 的对局。</translation>
    </message>
    <message>
        <source>Paste the link that the host gave you.</source>
        <translation>请粘贴房主给你的链接。</translation>
    </message>
    <message>
        <source>That is not a whole link to a game.</source>
        <translation>这不是完整的对局链接。</translation>
    </message>
</context>
<context>
    <name>inarow::Ladder</name>
    <message>
        <source>You have won against this opponent.</source>
        <translation>你战胜过这位对手。</translation>
    </message>
    <message>
        <source>An even game for you.</source>
        <translation>和你旗鼓相当。</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
</context>
<context>
    <name>inarow::LanguageChoice</name>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for a person who has chosen the wrong language.</extracomment>
        <translation>语言 Language(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>So that this game is not disturbed, the language will change when you next start In a Row.</source>
        <translation>为了不打断这一局，语言将在下次启动 In a Row 时更改。</translation>
    </message>
</context>
<context>
    <name>inarow::LearnPages</name>
    <message>
        <source>Ho&amp;me</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Home: games, puzzles and lessons</source>
        <translation>首页：对局、习题和课程</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>习题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Back to game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>回到对局</translation>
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
        <translation>第 %1 课 · %2</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>已完成的小题</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Lesson done!</source>
        <translation>这一课学完啦！</translation>
    </message>
</context>
<context>
    <name>inarow::LibraryDialog</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo delete</source>
        <translation>撤销删除(&amp;U)</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>棋谱库</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 局</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>找到 %L1 局，共 %2</translation>
    </message>
    <message>
        <source>Every game you play is kept here.</source>
        <translation>你下过的每一局都保存在这里。</translation>
    </message>
    <message>
        <source>No game matches the search.</source>
        <translation>没有符合条件的棋谱。</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>显示全部棋谱</translation>
    </message>
    <message>
        <source>No game matches these filters.</source>
        <translation>没有符合筛选条件的棋谱。</translation>
    </message>
    <message>
        <source>The search finds %L1, but the filters leave none.</source>
        <translation>搜索到 %L1 局，但都不符合筛选条件。</translation>
    </message>
</context>
<context>
    <name>inarow::LibraryFilters</name>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Any player</source>
        <translation>不限棋手</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The kind of game, such as Renju.</extracomment>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>不限棋种</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>不限结果</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Games that the chosen player won.</extracomment>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Games that the chosen player lost.</extracomment>
        <translation>负局</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
</context>
<context>
    <name>inarow::LibraryList</name>
    <message>
        <source>Cannot delete: %1.</source>
        <translation>无法删除：%1。</translation>
    </message>
    <message>
        <source>Cannot undo: %1.</source>
        <translation>无法撤销：%1。</translation>
    </message>
    <message>
        <source>Saved %1 %2</source>
        <translation>保存于 %1 %2</translation>
    </message>
</context>
<context>
    <name>inarow::MainWindow</name>
    <message>
        <source>Set &amp;up a position</source>
        <translation>摆棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>Qui&amp;t</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Con&amp;firm each click</source>
        <translation>落子前确认(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>引擎(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>行棋(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules of this game</source>
        <translation>本局规则</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;About In a Row</source>
        <translation>关于 In a Row(&amp;A)</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>快速开始</translation>
    </message>
    <message>
        <source>Change the pla&amp;yers…</source>
        <translation>更换棋手(&amp;Y)…</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>音效</translation>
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
        <translation>取消</translation>
    </message>
    <message>
        <source>Merge &amp;files into this tree…</source>
        <translation>将文件合并到此变化树(&amp;F)…</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>合并文件</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>棋谱 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Games merged: %L1.</source>
        <translation>已合并 %L1 局。</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>略去 %L1 局。</translation>
    </message>
</context>
<context>
    <name>inarow::Minimap</name>
    <message>
        <source>Map of the board</source>
        <translation>棋盘缩略图</translation>
    </message>
</context>
<context>
    <name>inarow::MoveAnnouncer</name>
    <message>
        <source>%1 is short of time</source>
        <translation>%1的时间快用完了</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>已回到起始局面</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>上一手是%1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>A player, the colour of the stone and the move, as in &quot;Ann, X: b2&quot;.</extracomment>
        <translation>%1，%2：%3</translation>
    </message>
</context>
<context>
    <name>inarow::MoveList</name>
    <message>
        <source>1 variation</source>
        <translation>1 个变化</translation>
    </message>
    <message numerus="yes">
        <source>%n variations</source>
        <translation>
            <numerusform>%n 个变化</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
</context>
<context>
    <name>inarow::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>When you move</source>
        <translation>你的行棋顺序</translation>
    </message>
    <message>
        <source>First</source>
        <extracomment>&quot;You move: first, second, or first and second by turns from game to game.&quot;</extracomment>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>&amp;You move</source>
        <translation>你下(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>inarow::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>inarow::Notices</name>
    <message>
        <source>Changes are not being saved: %1. You can play on, and saving will be tried again.</source>
        <translation>更改未能保存：%1。你可以继续下棋，稍后会再次尝试保存。</translation>
    </message>
</context>
<context>
    <name>inarow::OnlineActions</name>
    <message>
        <source>&amp;Back to the online game</source>
        <translation>回到联机对局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Host a game…</source>
        <translation>创建联机对局(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join a game…</source>
        <translation>加入联机对局…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>%1 would rather not play again.</source>
        <translation>%1 不想再下一局。</translation>
    </message>
    <message>
        <source>%1 would rather play on.</source>
        <translation>%1 想继续下。</translation>
    </message>
    <message>
        <source>You have stopped hosting. The others are kept waiting until you go back, from the Game menu.</source>
        <translation>你已停止主持对局。其他人会一直等待，直到你从“对局”菜单返回。</translation>
    </message>
    <message>
        <source>You have left the online game. The Game menu leads back.</source>
        <translation>你已离开联机对局，可从“对局”菜单返回。</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>停止主持？</translation>
    </message>
    <message>
        <source>Another game stops the one that you are hosting. The others are kept waiting until you go back, from the Game menu.</source>
        <translation>开始另一局会中断你主持的对局。其他人要等到你从“对局”菜单回来才能继续。</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>停止主持</translation>
    </message>
    <message>
        <source>Your seat is held, so hints stay off in this game.</source>
        <translation>你的座位仍然保留，所以本局仍不能使用提示。</translation>
    </message>
</context>
<context>
    <name>inarow::OpenActions</name>
    <message>
        <source>&amp;Paste a game</source>
        <translation>粘贴棋谱</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>棋谱库…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>棋谱库</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Games (%1)</source>
        <translation>棋谱 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>There is no file or text to open.</source>
        <translation>没有可打开的文件或文本。</translation>
    </message>
    <message>
        <source>Another game of the last collect&amp;ion…</source>
        <translation>上一个棋谱集中的另一局…</translation>
    </message>
</context>
<context>
    <name>inarow::OpeningActions</name>
    <message>
        <source>Play one instead</source>
        <translation>改为直接落子</translation>
    </message>
    <message>
        <source>Offer %1 instead</source>
        <extracomment>So many fifth moves, in place of one.</extracomment>
        <translation>改为 %1 打</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>选%1</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>Swap to %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>换为%1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <extracomment>%1 is a colour.</extracomment>
        <translation>仍为%1</translation>
    </message>
    <message>
        <source>Fifth moves: %1</source>
        <translation>打点数：%1</translation>
    </message>
</context>
<context>
    <name>inarow::OpponentCard</name>
    <message>
        <source>An even game for you.</source>
        <translation>和你旗鼓相当。</translation>
    </message>
    <message>
        <source>For an even game, try %1.</source>
        <translation>想要旗鼓相当，试试%1。</translation>
    </message>
</context>
<context>
    <name>inarow::OptionWording</name>
    <message>
        <source>A rule set, with its own size and K: %1.</source>
        <translation>规则，各有其棋盘大小和 K： %1。</translation>
    </message>
    <message>
        <source>The board, such as 15 or 7x6 (width x height); 2 to 1000.</source>
        <translation>棋盘，如 15 或 7x6（宽 x 高）；2 到 1000。</translation>
    </message>
    <message>
        <source>How many in a row win. Default: the shorter side, at most 5.</source>
        <translation>获胜所需的连子数。默认为短边长度，最多 5。</translation>
    </message>
    <message>
        <source>The number of players, 2 to 8.</source>
        <translation>人数，2 到 8。</translation>
    </message>
    <message>
        <source>Stones in each turn after the first, 1 or 2.</source>
        <translation>第一手之后每手的落子数，1 或 2。</translation>
    </message>
    <message>
        <source>How the game opens: %1.</source>
        <translation>开局规则：%1。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1 的值应为%2，而不是“%3”</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>a size such as 15 or 7x6</source>
        <translation>形如 15 或 7x6 的尺寸</translation>
    </message>
</context>
<context>
    <name>inarow::PanelSplitter</name>
    <message>
        <source>Wide side &amp;panel</source>
        <translation>加宽侧栏(&amp;P)</translation>
    </message>
    <message>
        <source>Width of the side panel</source>
        <translation>侧栏宽度</translation>
    </message>
</context>
<context>
    <name>inarow::PlayArea</name>
    <message>
        <source>%1 would rather play on.</source>
        <translation>%1 想继续下。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This move is for %1.</source>
        <translation>这一手该 %1 下。</translation>
    </message>
    <message>
        <source>%1 made a row, and is out.</source>
        <translation>%1 连成了一线，出局。</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>%1 列已满。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>The area is from %1 to %2.</source>
        <translation>范围是 %1 到 %2。</translation>
    </message>
</context>
<context>
    <name>inarow::PlayedMoves</name>
    <message>
        <source>Moves played here</source>
        <translation>此局面下的着法</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands and millions of games, in at most four characters on a point of the board.</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Won: %L1. Drawn: %L2. Lost: %L3.</source>
        <translation>胜 %L1，和 %L2，负 %L3。</translation>
    </message>
    <message>
        <source>By symmetry it also counts %1.</source>
        <translation>对称的 %1 也计算在内。</translation>
    </message>
    <message>
        <source>Games: %1. Score: %2.</source>
        <translation>局数：%1。得分率：%2。</translation>
    </message>
</context>
<context>
    <name>inarow::PlayerCards</name>
    <message>
        <source>Games won in this series</source>
        <translation>本轮对抗的胜局数</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>立即落子</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>已离线</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>已出局</translation>
    </message>
    <message>
        <source>Draws: %1</source>
        <translation>和棋：%1</translation>
    </message>
    <message>
        <source>Click to change names or the computer&apos;s level</source>
        <translation>点击可更改名字或电脑的等级</translation>
    </message>
</context>
<context>
    <name>inarow::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>inarow::PresetList</name>
    <message>
        <source>Games</source>
        <translation>棋种</translation>
    </message>
</context>
<context>
    <name>inarow::ProfileSwitcher</name>
    <message>
        <source>Who is playing</source>
        <translation>谁在下棋</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>档案：%1</translation>
    </message>
    <message>
        <source>&amp;Add a profile…</source>
        <translation>添加档案(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Rename this profile…</source>
        <translation>重命名此档案(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move this profile…</source>
        <translation>删除此档案(&amp;M)…</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>添加档案</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>重命名档案</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名字(&amp;N)</translation>
    </message>
    <message>
        <source>Remove the profile</source>
        <translation>删除档案</translation>
    </message>
    <message>
        <source>Remove %1? The ratings, puzzles and lessons of this profile will be lost. Its games stay in the library.</source>
        <translation>删除 %1？此档案的等级分、习题和课程记录将会丢失，棋谱仍保留在棋谱库中。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Enter your name…</source>
        <translation>输入你的名字(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>inarow::Progress</name>
    <message>
        <source>A profile needs a name.</source>
        <translation>档案需要一个名字。</translation>
    </message>
    <message numerus="yes">
        <source>A name can have up to %n letters.</source>
        <translation>
            <numerusform>名字最多 %n 个字。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a profile called %1.</source>
        <translation>已经有名为 %1 的档案了。</translation>
    </message>
    <message numerus="yes">
        <source>There can be up to %n profiles.</source>
        <translation>
            <numerusform>最多只能有 %n 个档案。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>inarow::ProgressDialog</name>
    <message>
        <source>Pro&amp;gress…</source>
        <translation>成绩(&amp;G)…</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>%1 胜 %2 和 %3 负</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Against each other, in all games</source>
        <translation>相互战绩（所有棋种）</translation>
    </message>
    <message>
        <source>Not yet rated</source>
        <translation>尚无等级分</translation>
    </message>
    <message>
        <source>Finish a game with no undo and no hints to get a rating.</source>
        <translation>不悔棋、不用提示下完一局，就能获得等级分。</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>等级分约 %1</translation>
    </message>
    <message>
        <source>Rated %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>Pick an opponent to play. %1 should give you an even game.</source>
        <translation>选一位对手来下吧。%1应该和你旗鼓相当。</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <extracomment>Another profile&apos;s name, and &quot;Won 3, drawn 0, lost 1&quot;.</extracomment>
        <translation>对 %1：%2</translation>
    </message>
    <message>
        <source>Give each member of the family a profile, with the button at the top, and their games against each other are counted here.</source>
        <translation>用顶部的按钮为每位家人建一个档案，相互之间的战绩就会记在这里。</translation>
    </message>
</context>
<context>
    <name>inarow::Puzzle</name>
    <message>
        <source>The stored proof does not hold. Review the game again.</source>
        <translation>保存的证明不成立。请重新复盘。</translation>
    </message>
    <message>
        <source>The computer cannot tell if that works, so it does not count. Try another move.</source>
        <translation>电脑无法判断这一手是否可行，所以不算。请换一手试试。</translation>
    </message>
</context>
<context>
    <name>inarow::PuzzleArea</name>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>The computer would play %1.</source>
        <translation>电脑会下 %1。</translation>
    </message>
    <message>
        <source>Find the win</source>
        <translation>找出胜着</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的一手</translation>
    </message>
    <message>
        <source>%1 is right. Play on to the end.</source>
        <translation>%1 正确，请接着下完。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>不是 %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>That is the win.</source>
        <translation>这就是胜法。</translation>
    </message>
    <message>
        <source>%1 is as good as the computer&apos;s move.</source>
        <translation>%1 和电脑的着法一样好。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>It loses by force.</source>
        <translation>这一手必败。</translation>
    </message>
    <message>
        <source>It lets the win go.</source>
        <translation>这一手错失胜机。</translation>
    </message>
    <message>
        <source>No forced win was found after it.</source>
        <translation>这一手之后未找到必胜。</translation>
    </message>
    <message>
        <source>It leaves chances of about %1.</source>
        <translation>这一手之后胜率约为 %1。</translation>
    </message>
    <message>
        <source>That is the win</source>
        <translation>胜负已分</translation>
    </message>
    <message>
        <source>Step back to try another defence.</source>
        <translation>后退一步，试试别的防守。</translation>
    </message>
    <message>
        <source>Try any defence.</source>
        <translation>可以尝试任何防守。</translation>
    </message>
    <message>
        <source>After %1, try any defence.</source>
        <translation>%1 之后，可以尝试任何防守。</translation>
    </message>
    <message>
        <source>%1 is the computer&apos;s move too.</source>
        <translation>电脑选的也是 %1。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>%1 stops the attack.</source>
        <translation>%1 挡住了进攻。</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <extracomment>%1 is a colour or a mark, such as Black or X.</extracomment>
        <translation>你是%1。</translation>
    </message>
    <message>
        <source>%1 is right. Place your second stone.</source>
        <translation>%1 正确，请下第二子。</translation>
    </message>
    <message>
        <source>%1 is right. The reply is %2.</source>
        <translation>%1 正确，对方应 %2。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>退回重试</translation>
    </message>
    <message>
        <source>%1 wins too, but more slowly. The reply is %2.</source>
        <translation>%1 也能赢，但比较慢。对方应 %2。</translation>
    </message>
</context>
<context>
    <name>inarow::PuzzlePage</name>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Skip this puzzle</source>
        <translation>跳过此题</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>计分习题</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>The tactic that a puzzle is about.</extracomment>
        <translation>主题</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>不限棋种</translation>
    </message>
    <message>
        <source>Any theme</source>
        <translation>不限主题</translation>
    </message>
    <message>
        <source>That is all for today</source>
        <translation>今天的都做完了</translation>
    </message>
    <message>
        <source>No mistakes to practise</source>
        <translation>没有要练的错题</translation>
    </message>
    <message>
        <source>The next mistake comes back on %1.</source>
        <translation>下一道错题将在 %1 再次出现。</translation>
    </message>
    <message>
        <source>After a game, press Review. Your mistakes then become puzzles here.</source>
        <translation>下完一局后点“复盘”，你的失误就会变成这里的习题。</translation>
    </message>
    <message>
        <source>Solve rated puzzles</source>
        <translation>去做计分习题</translation>
    </message>
    <message>
        <source>My mistakes (%1)</source>
        <extracomment>%1 is how many are due today.</extracomment>
        <translation>错题本（%1）</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>In your game you played %1 here.</source>
        <translation>实战中你在这里下了 %1。</translation>
    </message>
    <message>
        <source>%1. This puzzle is rated %2.</source>
        <extracomment>%1 is a tactic, such as &quot;Four-three&quot;, and %2 a rating, such as 750.</extracomment>
        <translation>%1。本题难度分为 %2。</translation>
    </message>
</context>
<context>
    <name>inarow::PuzzleScores</name>
    <message>
        <source>Puzzle rating</source>
        <translation>解题等级分</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>The number of days in a row on which the daily puzzle was solved.</extracomment>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Your puzzle rating is now %1.</source>
        <translation>你的解题等级分现在是 %1。</translation>
    </message>
</context>
<context>
    <name>inarow::ReadingReport</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message numerus="yes">
        <source>%n more warnings</source>
        <translation>
            <numerusform>另有 %n 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>%1 中：%2。</translation>
    </message>
    <message>
        <source>;
</source>
        <translation>；
</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>no rules are named, so it was read as %1</source>
        <translation>未注明规则，因此按“%1”读取</translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation>改按其他规则读取…</translation>
    </message>
    <message>
        <source>it was read as you last chose: %1</source>
        <translation>已按你上次的选择读取：%1</translation>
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
        <translation>第一手</translation>
    </message>
    <message>
        <source>Pr&amp;evious move</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>&amp;Last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>Previ&amp;ous variation</source>
        <translation>上一个变化</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Next &amp;variation</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Move on view</source>
        <translation>正在查看的一手</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Stop the &amp;replay</source>
        <translation>停止回放</translation>
    </message>
</context>
<context>
    <name>inarow::ReviewActions</name>
    <message>
        <source>Revie&amp;w</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>上一处失误</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重下这一手</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Close review</source>
        <translation>关闭复盘</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>At move %1 the game went %2.</source>
        <translation>实战第 %1 手下的是 %2。</translation>
    </message>
    <message>
        <source>Play against the proof, and try any defence</source>
        <translation>与证明对弈，尝试任何防守</translation>
    </message>
    <message>
        <source>Spend ten times as much on this move</source>
        <translation>用十倍的计算量分析这一手</translation>
    </message>
    <message>
        <source>Spend ten times as much on the whole game</source>
        <translation>用十倍的计算量分析整局</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>演示原因</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>深入分析</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Review deeper</source>
        <translation>深入复盘</translation>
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
        <translation>复盘进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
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
        <translation>这一手不在已复盘的变化中。</translation>
    </message>
    <message>
        <source>%1 has winning chances of about %2.</source>
        <translation>%1 的胜率约为 %2。</translation>
    </message>
    <message>
        <source>It is proved that %1 wins.</source>
        <translation>已证明 %1 必胜。</translation>
    </message>
    <message>
        <source>It is proved that %1 loses against best play.</source>
        <translation>已证明在对方应对无误时 %1 必败。</translation>
    </message>
    <message>
        <source>It is proved that best play draws.</source>
        <translation>已证明双方应对无误则为和棋。</translation>
    </message>
    <message>
        <source>%1 Better was %2.</source>
        <translation>%1更好的是 %2。</translation>
    </message>
    <message>
        <source>Add line</source>
        <translation>加入变化</translation>
    </message>
    <message>
        <source>Add the line that is drawn to the game, as a variation</source>
        <translation>将棋盘上显示的着法作为变化加入棋谱</translation>
    </message>
    <message>
        <source>The game ends here. Click the graph, or step back through the mistakes.</source>
        <translation>对局到此结束。可点击图表，或往回逐个查看失误。</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>回到 %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Hide answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>It loses by force.</source>
        <translation>这一手必败。</translation>
    </message>
</context>
<context>
    <name>inarow::ReviewRunner</name>
    <message>
        <source>%1. The computer reviews instead.</source>
        <translation>%1。改由电脑复盘。</translation>
    </message>
    <message>
        <source>The review has stopped: %1.</source>
        <translation>复盘已停止：%1。</translation>
    </message>
</context>
<context>
    <name>inarow::ReviewSummary</name>
    <message>
        <source>The game was lost slowly. These moves cost most:</source>
        <translation>这局棋是逐渐输掉的。损失最大的几手：</translation>
    </message>
    <message>
        <source>Turning point: %1</source>
        <translation>转折点：%1</translation>
    </message>
    <message>
        <source>%1. %2 · −%3</source>
        <comment>a move&apos;s number, the move, and the chances it cost</comment>
        <translation>%1. %2 · −%3</translation>
    </message>
    <message>
        <source>Reviewed by %1.</source>
        <translation>由 %1 复盘。</translation>
    </message>
    <message>
        <source>%1 gave moves but no chances, so the computer rated them.</source>
        <translation>%1 只给出着法而没有胜率，因此由电脑评估。</translation>
    </message>
</context>
<context>
    <name>inarow::RoomBar</name>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>对局链接</translation>
    </message>
    <message>
        <source>To watch</source>
        <translation>观战链接</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>停止主持</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>The game has a new address, so send the others these new links. %1</source>
        <translation>对局的地址变了，请把这些新链接发给其他人。%1</translation>
    </message>
    <message>
        <source>%1 Your seat is held. Trying again…</source>
        <translation>%1你的座位仍然保留。正在重试…</translation>
    </message>
    <message>
        <source>%1 Trying again…</source>
        <translation>%1正在重试…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>%1 Spectators: %2.</source>
        <translation>%1观战人数：%2。</translation>
    </message>
    <message>
        <source>You are playing online as %1.</source>
        <translation>你正以 %1 的身份联机对局。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>You are hosting.</source>
        <translation>你是房主。</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>座位已满，你正在观战。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在观战。</translation>
    </message>
    <message>
        <source>These links work on this computer only.</source>
        <translation>这些链接只能在本机使用。</translation>
    </message>
    <message>
        <source>Anyone on your network who has a link can use it.</source>
        <translation>局域网内持有链接的人都可以使用。</translation>
    </message>
    <message>
        <source>Anyone who can reach %1 and has a link can use it.</source>
        <translation>能访问 %1 且持有链接的人都可以使用。</translation>
    </message>
    <message>
        <source>%1 The connection is not encrypted.</source>
        <translation>%1连接未加密。</translation>
    </message>
</context>
<context>
    <name>inarow::SearchField</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by player, title, event, rules, result or date</source>
        <translation>按棋手、标题、赛事、规则、结果或日期搜索</translation>
    </message>
</context>
<context>
    <name>inarow::SearchPage</name>
    <message>
        <source>Search the comments</source>
        <translation>搜索评注</translation>
    </message>
    <message>
        <source>Comments found</source>
        <translation>找到的评注</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Found: %L1. The first %L2 are listed.</source>
        <translation>找到 %L1 条，列出前 %L2 条。</translation>
    </message>
    <message>
        <source>Found: %L1</source>
        <translation>找到 %L1 条</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>&amp;Search the comments</source>
        <translation>搜索评注</translation>
    </message>
</context>
<context>
    <name>inarow::SeatsForm</name>
    <message>
        <source>Name of player %1</source>
        <translation>棋手 %1 的名字</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>由谁担任棋手 %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>棋手 %1</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>远程棋手</translation>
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
        <translation>再想想</translation>
    </message>
    <message>
        <source>Keep my move</source>
        <translation>就这样下</translation>
    </message>
    <message>
        <source>Look again?</source>
        <translation>再想想？</translation>
    </message>
    <message>
        <source>%1 could win at once.</source>
        <translation>%1 下一手就能赢。</translation>
    </message>
    <message>
        <source>%1 could force a win.</source>
        <translation>%1 将有必胜的下法。</translation>
    </message>
</context>
<context>
    <name>inarow::SetupArea</name>
    <message>
        <source>Play from here</source>
        <translation>从这里开始下</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Click a point to place a piece, or a piece to remove it.</source>
        <translation>点击空位放上棋子，点击棋子将其拿走。</translation>
    </message>
</context>
<context>
    <name>inarow::SetupBar</name>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Who moves first</source>
        <translation>哪一方先行</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1先行</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>inarow::SidePanel</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
</context>
<context>
    <name>inarow::StatusBanner</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Take its seat</source>
        <translation>接替它</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续下</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>判为和棋</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不了，谢谢</translation>
    </message>
    <message>
        <source>Viewing the start</source>
        <translation>正在查看初始局面</translation>
    </message>
    <message>
        <source>Viewing move %1</source>
        <translation>正在查看第 %1 手</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Nobody can make a row any more.</source>
        <translation>已经没有人能连成一线了。</translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>等待棋手加入</translation>
    </message>
    <message>
        <source>Seats taken: %1 of %2.</source>
        <translation>已入座 %1 人，共 %2 个座位。</translation>
    </message>
    <message>
        <source>%1 is away, and keeps the seat.</source>
        <translation>%1 已离线，座位仍然保留。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 提议和棋</translation>
    </message>
    <message>
        <source>%1 asks to take back a move</source>
        <translation>%1 请求悔棋</translation>
    </message>
    <message>
        <source>%1 offers a rematch</source>
        <translation>%1 邀请再来一局</translation>
    </message>
    <message>
        <source>Does %1 accept?</source>
        <translation>%1 是否同意？</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Do you accept?</source>
        <translation>你是否同意？</translation>
    </message>
    <message numerus="yes">
        <source>Whoever gets %n in a row loses.</source>
        <translation>
            <numerusform>谁先 %n 连谁就输。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get exactly %n in a row to win.</source>
        <translation>
            <numerusform>恰好 %n 子连成一线即胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get %n in a row to win.</source>
        <translation>
            <numerusform>%n 子连成一线即胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the previous game</source>
        <translation>回到上一局</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Variation, move %1</source>
        <translation>变化，第 %1 手</translation>
    </message>
    <message>
        <source>A move starts a variation.</source>
        <translation>落子即开始一个变化。</translation>
    </message>
    <message>
        <source>Offer the first of %1 fifth moves, anywhere.</source>
        <translation>请在任意位置摆出 %1 个打点中的第一个。</translation>
    </message>
</context>
<context>
    <name>inarow::StoredProgress</name>
    <message>
        <source>%1 cannot be locked</source>
        <translation>无法锁定 %1</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>The progress is from a newer version of In a Row. It is left as it is, and new results will not be saved.</source>
        <translation>成绩记录来自更新版本的 In a Row，将保持原样，新的成绩不会保存。</translation>
    </message>
    <message>
        <source>The stored progress was damaged. What could be read is kept, and the old file is %1.</source>
        <translation>保存的成绩已损坏。能读出的部分已保留，原文件为 %1。</translation>
    </message>
</context>
<context>
    <name>inarow::StoredSettings</name>
    <message>
        <source>%1 cannot be read</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>The settings could not be read, so they were reset. The old file is %1.</source>
        <translation>无法读取设置，已恢复默认值。原文件为 %1。</translation>
    </message>
    <message>
        <source>The settings are from a newer version of In a Row, so changes to them will not be saved.</source>
        <translation>设置来自更新版本的 In a Row，对它们的更改不会保存。</translation>
    </message>
</context>
<context>
    <name>inarow::TallyTable</name>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>inarow::ThreatActions</name>
    <message>
        <source>Forced wins</source>
        <translation>算杀</translation>
    </message>
    <message>
        <source>&amp;Stop and clear</source>
        <translation>停止并清除</translation>
    </message>
    <message>
        <source>Win by &amp;fours (VCF)</source>
        <translation>连续冲四胜（VCF）</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Win by &amp;threats (VCT)</source>
        <translation>连续进攻胜（VCT）</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>What the &amp;last move threatens</source>
        <translation>最后一手的威胁</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Every move that &amp;defends</source>
        <translation>所有防点</translation>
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
        <translation>正在计算…按 Esc 停止。</translation>
    </message>
    <message>
        <source>%1 has no win by fours.</source>
        <translation>%1没有 VCF。</translation>
    </message>
    <message>
        <source>%1 has no win by threes and fours.</source>
        <translation>%1没有 VCT。</translation>
    </message>
    <message>
        <source>No win by fours was found for %1, but there may be one.</source>
        <translation>未找到%1的 VCF，但不排除存在。</translation>
    </message>
    <message>
        <source>No win by threes and fours was found for %1, but there may be one.</source>
        <translation>未找到%1的 VCT，但不排除存在。</translation>
    </message>
    <message>
        <source>%1 makes five at %2.</source>
        <translation>%1在 %2 成五。</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by fours in %n: %2.</source>
        <translation>
            <numerusform>%1有 %n 步 VCF：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins by threes and fours in %n: %2.</source>
        <translation>
            <numerusform>%1有 %n 步 VCT：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 threatens no win by threes and fours.</source>
        <translation>%1没有 VCT 的威胁。</translation>
    </message>
    <message>
        <source>No threat was found for %1, but there may be one.</source>
        <translation>未找到%1的威胁，但不排除存在。</translation>
    </message>
    <message>
        <source>%1 threatens five at %2.</source>
        <translation>%1威胁在 %2 成五。</translation>
    </message>
    <message numerus="yes">
        <source>%1 threatens to win by fours in %n: %2.</source>
        <translation>
            <numerusform>%1威胁以 %n 步 VCF 取胜：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 threatens to win by threes and fours in %n: %2.</source>
        <translation>
            <numerusform>%1威胁以 %n 步 VCT 取胜：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Defences (○): %1.</source>
        <translation>防点（○）：%1。</translation>
    </message>
    <message>
        <source>Not settled (?): %1.</source>
        <extracomment>Moves that may or may not stop a threat.</extracomment>
        <translation>尚无定论（?）：%1。</translation>
    </message>
    <message>
        <source>Fours that only put it off (△): %1.</source>
        <translation>只能拖延的冲四（△）：%1。</translation>
    </message>
    <message>
        <source>No move defends.</source>
        <translation>没有防点。</translation>
    </message>
    <message>
        <source>No move was found that defends.</source>
        <translation>未找到防点。</translation>
    </message>
    <message>
        <source>Blocks that lose later (×): %1.</source>
        <extracomment>Moves that stop one threat, and allow another forced win.</extracomment>
        <translation>挡住后仍会输的点（×）：%1。</translation>
    </message>
    <message>
        <source>Moves far from the threat were not tried.</source>
        <translation>未尝试远离威胁的着法。</translation>
    </message>
    <message>
        <source>No move defends at once.</source>
        <translation>没有能直接防住的着法。</translation>
    </message>
</context>
<context>
    <name>inarow::TitleDialog</name>
    <message>
        <source>T&amp;itle, event and round…</source>
        <translation>标题、赛事和轮次(&amp;I)…</translation>
    </message>
    <message>
        <source>Title, event and round</source>
        <translation>标题、赛事和轮次</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <extracomment>A tournament or a match.</extracomment>
        <translation>赛事(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <extracomment>Of a tournament.</extracomment>
        <translation>轮次(&amp;R)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>inarow::TransformActions</name>
    <message>
        <source>Rotate or s&amp;hift</source>
        <translation>旋转或平移(&amp;H)</translation>
    </message>
    <message>
        <source>Rotate &amp;clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Rotate &amp;anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>左右翻转(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;top to bottom</source>
        <translation>上下翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Mirror in the dia&amp;gonal</source>
        <translation>沿对角线翻转(&amp;G)</translation>
    </message>
    <message>
        <source>Shift &amp;left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation>Alt+Shift+Left</translation>
    </message>
    <message>
        <source>Shift &amp;right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation>Alt+Shift+Right</translation>
    </message>
    <message>
        <source>Shift &amp;up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation>Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Shift &amp;down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation>Alt+Shift+Down</translation>
    </message>
    <message>
        <source>Moving the whole tree…</source>
        <translation>正在移动整棵变化树…</translation>
    </message>
    <message>
        <source>The game is shifted.</source>
        <translation>棋谱已平移。</translation>
    </message>
    <message>
        <source>The game is turned.</source>
        <translation>棋谱已翻转或旋转。</translation>
    </message>
    <message>
        <source>The game stays as it is: %1.</source>
        <translation>棋谱保持不变：%1。</translation>
    </message>
</context>
<context>
    <name>inarow::TranspositionView</name>
    <message>
        <source>Transposition</source>
        <extracomment>The same position, reached by another order of moves or turned.</extracomment>
        <translation>同形局面</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Go to where the tree has the same position, by another order or turned</source>
        <translation>前往变化树中的同一局面（次序不同或经过旋转）</translation>
    </message>
    <message>
        <source>Play goes on with %1.</source>
        <translation>后续着法：%1。</translation>
    </message>
</context>
<context>
    <name>inarow::UnsavedGames</name>
    <message>
        <source>If you leave this game, you cannot go back to it until saving works again.</source>
        <translation>如果离开本局，在保存恢复正常之前将无法返回。</translation>
    </message>
    <message>
        <source>&amp;Leave anyway</source>
        <translation>仍然离开(&amp;L)</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes to a game are lost.</source>
        <translation>如果现在退出，对局的最新更改将会丢失。</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, the latest changes to %n games are lost.</source>
        <translation>
            <numerusform>如果现在退出，%n 局棋的最新更改将会丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>仍然退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Save somewhere else?</source>
        <translation>保存到别处？</translation>
    </message>
    <message>
        <source>Changes are not being saved: %1.</source>
        <translation>更改未能保存：%1。</translation>
    </message>
    <message>
        <source>&amp;Save elsewhere…</source>
        <translation>保存到别处(&amp;S)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>inarow::VariationGraph</name>
    <message>
        <source>Variation tree</source>
        <translation>变化树</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>inarow::VariationPage</name>
    <message>
        <source>Tree</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>Make this line the main line</source>
        <translation>将此变化设为主线</translation>
    </message>
    <message>
        <source>Delete this move and all that follows it</source>
        <translation>删除这一手及其后的所有着法</translation>
    </message>
    <message>
        <source>Make this line the first variation</source>
        <translation>将此变化设为第一个变化</translation>
    </message>
</context>
<context>
    <name>inarow::database::Wording</name>
    <message>
        <source>Qt&apos;s driver for SQLite is not installed</source>
        <translation>未安装 Qt 的 SQLite 驱动</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>another program keeps the file locked</source>
        <translation>文件被另一个程序锁定</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>the database no longer has that game</source>
        <translation>数据库中已没有这一局</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>无法读取文件夹</translation>
    </message>
    <message>
        <source>it has no moves</source>
        <translation>其中没有着法</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <extracomment>%1 is a file, and %2 the number of a game in it.</extracomment>
        <translation>%1，第 %2 局</translation>
    </message>
    <message>
        <source>left out: %1: %2</source>
        <translation>已略去：%1：%2</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>the file is another program&apos;s database</source>
        <translation>该文件是其他程序的数据库</translation>
    </message>
    <message>
        <source>the file is from a newer version of In a Row</source>
        <translation>文件来自更新版本的 In a Row</translation>
    </message>
</context>
<context>
    <name>inarow::formats::Wording</name>
    <message>
        <source>the text&apos;s character set is wrong or not stated; it was read as %1</source>
        <translation>文本的字符集有误或未注明，已按 %1 读取</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>the file has more than %1 million moves, which is the limit</source>
        <translation>文件中的着法超过了 %1 百万手的上限</translation>
    </message>
    <message>
        <source>In a Row game</source>
        <translation>In a Row 棋谱</translation>
    </message>
    <message>
        <source>SGF game</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation>Piskvork 棋谱</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>着法列表</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>RenLib 棋谱库</translation>
    </message>
    <message>
        <source>the property %1 cannot be “%2”</source>
        <translation>属性 %1 不能是“%2”</translation>
    </message>
    <message>
        <source>the file is from a newer version of In a Row (format %1, and this version reads format %2)</source>
        <translation>文件来自更新版本的 In a Row（格式 %1，而本版本读取格式 %2）</translation>
    </message>
    <message>
        <source>the property %1 is missing</source>
        <translation>缺少属性 %1</translation>
    </message>
    <message>
        <source>SGF holds two players, and this game has %1</source>
        <translation>SGF 只能记录两位棋手，而本局有 %1 位</translation>
    </message>
    <message>
        <source>SGF holds boards up to %1×%1, and this one is %2×%3</source>
        <translation>SGF 最大支持 %1×%1 的棋盘，而本局为 %2×%3</translation>
    </message>
    <message>
        <source>.psq holds two players, and this game has %1</source>
        <translation>.psq 只能记录两位棋手，而本局有 %1 位</translation>
    </message>
    <message>
        <source>.psq holds one stone a turn, so the stones would change colour</source>
        <translation>.psq 每手只记一子，棋子的颜色会错乱</translation>
    </message>
    <message>
        <source>.psq cannot hold a set-up position</source>
        <translation>.psq 无法记录摆好的局面</translation>
    </message>
    <message>
        <source>.psq cannot hold a pass</source>
        <translation>.psq 无法记录停一手</translation>
    </message>
    <message>
        <source>a move list cannot hold a set-up position</source>
        <translation>着法列表无法记录摆好的局面</translation>
    </message>
    <message>
        <source>a move list needs at least one move</source>
        <translation>着法列表至少要有一手</translation>
    </message>
    <message>
        <source>a move list cannot show who left a game of more than two players</source>
        <translation>着法列表无法记录多人对局中是谁退出</translation>
    </message>
    <message>
        <source>the board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>the opening rule</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>the names</source>
        <translation>棋手的名字</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>the reason for the result</source>
        <translation>胜负的原因</translation>
    </message>
    <message>
        <source>the variations and undone moves</source>
        <translation>变化和悔掉的着法</translation>
    </message>
    <message>
        <source>the results of variations</source>
        <translation>各变化的结果</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>the marks and labels</source>
        <translation>标记和标签</translation>
    </message>
    <message>
        <source>the review or other programs&apos; properties</source>
        <translation>复盘结果或其他程序的属性</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the move times</source>
        <translation>每手用时</translation>
    </message>
    <message>
        <source>the clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>the computer&apos;s level</source>
        <translation>电脑的等级</translation>
    </message>
    <message>
        <source>the series score</source>
        <translation>对抗比分</translation>
    </message>
    <message>
        <source>each line was read as a game of its own; if they are one game, join them</source>
        <translation>每一行都被当作单独的一局；如果是同一局，请把它们合为一行</translation>
    </message>
    <message>
        <source>“%1” is not a move</source>
        <translation>“%1”不是着法</translation>
    </message>
    <message>
        <source>the “--” after move %1 was dropped; if it was a pass, the colours after it are the wrong way round</source>
        <translation>第 %1 手之后的“--”已被忽略；如果它表示停一手，此后的颜色就是反的</translation>
    </message>
    <message>
        <source>the list has a column p and no column i, so it was read as 15×15 with i skipped</source>
        <translation>列表中有 p 列而没有 i 列，因此按跳过 i 的 15×15 棋盘读取</translation>
    </message>
    <message>
        <source>the list states no size and does not fit 15×15, so it was read as %1×%1</source>
        <translation>列表未注明棋盘大小且超出 15×15，因此按 %1×%1 读取</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>%1 在棋盘之外</translation>
    </message>
    <message>
        <source>the lines from “%1” on are neither moves nor a trailer</source>
        <translation>从“%1”起的各行既不是着法，也不是文件尾</translation>
    </message>
    <message>
        <source>the last line, “%1”, is not a move</source>
        <translation>最后一行“%1”不是着法</translation>
    </message>
    <message>
        <source>there is not enough memory to read the file</source>
        <translation>内存不足，无法读取文件</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>this is not an .inarow file</source>
        <translation>这不是 .inarow 文件</translation>
    </message>
    <message>
        <source>variations cut short in all: %1</source>
        <translation>共有 %1 个变化被截断</translation>
    </message>
    <message>
        <source>%1 is played out of turn</source>
        <translation>%1 没有按行棋顺序落下</translation>
    </message>
    <message>
        <source>move %1: %2; the game stops before it</source>
        <translation>第 %1 手：%2；棋谱在此之前中止</translation>
    </message>
    <message>
        <source>move %1 of a variation: %2; the variation stops before it</source>
        <translation>某变化的第 %1 手：%2；该变化在此之前中止</translation>
    </message>
    <message>
        <source>the file names the winner but not the winner&apos;s colour, which was guessed from the move times</source>
        <translation>文件注明了胜者但没有注明其颜色，颜色是根据每手用时推测的</translation>
    </message>
    <message>
        <source>the file states another result than the board shows, so its rules may differ</source>
        <translation>文件记录的结果与盘面不符，规则可能不同</translation>
    </message>
    <message>
        <source>the file names no rules and its moves do not fit freestyle, so it was read as %1</source>
        <translation>文件未注明规则，着法也不符合无禁手规则，因此按 %1 读取</translation>
    </message>
    <message>
        <source>the file stops inside its RenLib header</source>
        <translation>文件在 RenLib 文件头中间就结束了</translation>
    </message>
    <message>
        <source>this is RenLib format %1.%2, and only those up to 3.4 are known</source>
        <translation>这是 RenLib %1.%2 格式，而目前只支持到 3.4</translation>
    </message>
    <message>
        <source>the rules “%1” are not known</source>
        <translation>无法识别规则“%1”</translation>
    </message>
    <message>
        <source>the result “%1” is not understood</source>
        <translation>无法识别结果“%1”</translation>
    </message>
    <message>
        <source>the file stops in the middle of the game</source>
        <translation>文件在棋谱中途就结束了</translation>
    </message>
    <message>
        <source>marks and set-up stones that are not on the board, such as “%1”, were left out</source>
        <translation>已略去棋盘之外的标记和摆子，例如“%1”</translation>
    </message>
    <message>
        <source>stones are added or removed before it</source>
        <translation>在它之前有添加或移除棋子</translation>
    </message>
    <message>
        <source>stones that are added or removed during the game were left out</source>
        <translation>已略去对局中途添加或移除的棋子</translation>
    </message>
    <message>
        <source>column %1 is off the board</source>
        <translation>%1 列在棋盘之外</translation>
    </message>
    <message>
        <source>column %1 is full</source>
        <translation>%1 列已满</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>the file is from a newer version of In a Row, and is not overwritten</source>
        <translation>文件来自更新版本的 In a Row，不会被覆盖</translation>
    </message>
    <message>
        <source>some of the text is in no known character set, and shows as “�”</source>
        <translation>部分文本的字符集未知，显示为“�”</translation>
    </message>
    <message>
        <source>the rows of the diagram differ in length</source>
        <translation>棋图各行的长度不一致</translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation>RenjuNet 棋谱数据库</translation>
    </message>
    <message>
        <source>Yixin-Board game</source>
        <translation>Yixin-Board 棋谱</translation>
    </message>
    <message>
        <source>RenLib position</source>
        <translation>RenLib 局面</translation>
    </message>
    <message>
        <source>this is a game of %1, which In a Row does not play</source>
        <translation>这是 %1 的棋谱，In a Row 不支持这种棋</translation>
    </message>
    <message>
        <source>“%1” was kept as a comment, and not played</source>
        <translation>“%1”已保留为注释，未作为着法</translation>
    </message>
    <message>
        <source>“%1” was not read as part of the game</source>
        <translation>“%1”未作为棋谱的一部分读入</translation>
    </message>
    <message>
        <source>the list has one stone and then two a turn, so it was read as connect6</source>
        <translation>列表中先下一子，之后每回合两子，因此按 connect6 读入</translation>
    </message>
    <message>
        <source>the points were read as x,y, counted from 0 at the top left</source>
        <translation>各点按 x,y 读入，从左上角的 0 算起</translation>
    </message>
    <message>
        <source>no game was found: this is not a .psq file with its header or a list of moves such as “h8 i9”; “%1” can be columns only under the rules of gravity</source>
        <translation>未找到棋谱：这既不是带文件头的 .psq 文件，也不是“h8 i9”这样的着法列表；“%1”只有在 gravity 规则下才能表示列</translation>
    </message>
    <message>
        <source>.%1 files can be read but not written</source>
        <translation>.%1 文件只能读取，不能写入</translation>
    </message>
    <message>
        <source>“%1” was read as a variation</source>
        <translation>“%1”已作为变化读入</translation>
    </message>
    <message>
        <source>no game was found: this is not .inarow, SGF, .psq with its header, RenLib, .rif, .sav, .pos, or a list of moves such as “h8 i9”</source>
        <translation>未找到棋局：这不是 .inarow、SGF、带文件头的 .psq、RenLib、.rif、.sav、.pos，也不是“h8 i9”这样的着法列表</translation>
    </message>
    <message>
        <source>the file names no rules; its name, players or moves suggest %1, so it was read as that</source>
        <translation>文件未注明规则；根据文件名、对局者或着法，已按 %1 读取</translation>
    </message>
    <message>
        <source>this is XML, but not a RenjuNet database</source>
        <translation>这是 XML，但不是 RenjuNet 棋谱数据库</translation>
    </message>
    <message>
        <source>the file no longer has a game %1</source>
        <translation>文件中已没有第 %1 局</translation>
    </message>
    <message>
        <source>the game cannot be written there without changing the others</source>
        <translation>无法在不改动其他棋局的情况下写入此棋局</translation>
    </message>
    <message>
        <source>the file gives its number of moves as %1, but it holds %2</source>
        <translation>文件标明有 %1 手，实际有 %2 手</translation>
    </message>
    <message>
        <source>no game was found: the file is binary, or is UTF-16 text without its byte order mark; save such text as UTF-8</source>
        <translation>未找到对局：文件是二进制文件，或是没有字节顺序标记的 UTF-16 文本；请将此类文本另存为 UTF-8</translation>
    </message>
    <message>
        <source>the moves do not fit %1, so they were read as %2</source>
        <translation>着法不符合 %1 规则，因此按 %2 规则读取</translation>
    </message>
    <message>
        <source>the file repeats very long names in too many games</source>
        <translation>文件在过多的对局中重复了很长的名称</translation>
    </message>
    <message>
        <source>the game marks or sets up more than %1 million points, which is the limit</source>
        <translation>对局中标记或摆放的点超过了 %1 百万个的上限</translation>
    </message>
    <message>
        <source>RenLib holds only a 15×15 board, and this one is %1×%2</source>
        <translation>RenLib 只支持 15×15 的棋盘，而本局为 %1×%2</translation>
    </message>
    <message>
        <source>RenLib holds two players who place one stone a turn</source>
        <translation>RenLib 只能记录双人、每手一子的对局</translation>
    </message>
    <message>
        <source>RenLib cannot hold a set-up position</source>
        <translation>RenLib 无法记录摆好的局面</translation>
    </message>
    <message>
        <source>the place where play stands</source>
        <translation>对局当前进行到的位置</translation>
    </message>
    <message>
        <source>the squares, triangles and crosses</source>
        <translation>方块、三角和叉号</translation>
    </message>
    <message>
        <source>letters beyond ASCII in a form that the RenLib program can show</source>
        <translation>能在 RenLib 程序中显示的非 ASCII 文字</translation>
    </message>
    <message>
        <source>which colour started</source>
        <translation>哪一方先行</translation>
    </message>
    <message>
        <source>the title, event and round</source>
        <translation>标题、赛事和轮次</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1，第 %2 局</translation>
    </message>
    <message>
        <source>the tree could pass %1 million moves, which is the limit</source>
        <translation>变化树可能超过 %1 百万手的上限</translation>
    </message>
    <message>
        <source>the file is compressed with gzip; unpack it first</source>
        <translation>文件是 gzip 压缩包，请先解压</translation>
    </message>
    <message>
        <source>the XML is damaged: the file stops before its end</source>
        <translation>XML 已损坏：文件不完整</translation>
    </message>
    <message>
        <source>its elements are nested too deeply</source>
        <translation>元素嵌套过深</translation>
    </message>
    <message>
        <source>the XML is damaged, and some names are missing</source>
        <translation>XML 已损坏，部分名字缺失</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>RenLib needs Black to start</source>
        <translation>RenLib 要求黑方先行</translation>
    </message>
    <message>
        <source>the offered fifth moves</source>
        <translation>第五手打点</translation>
    </message>
    <message>
        <source>the opening rules differ, so the tree has a free opening with no swaps, and offered fifth moves are labels</source>
        <translation>开局规则不同，因此棋谱树采用没有交换的自由开局，打点改为标注</translation>
    </message>
</context>
<context>
    <name>inarow::net::Client</name>
    <message>
        <source>it acted in your name</source>
        <translation>它冒用了你的名义</translation>
    </message>
</context>
<context>
    <name>inarow::net::OnlinePlay</name>
    <message>
        <source>That link is to the game that you are hosting. Give it to the others.</source>
        <translation>这是你自己创建的对局的链接，请把它发给其他人。</translation>
    </message>
    <message>
        <source>You are already in that game.</source>
        <translation>你已经在这个对局中了。</translation>
    </message>
    <message>
        <source>There is no online game to go back to.</source>
        <translation>没有可以返回的联机对局。</translation>
    </message>
    <message>
        <source>The game cannot be hosted: %1.</source>
        <translation>无法创建联机对局：%1。</translation>
    </message>
    <message>
        <source>Your seat could not be saved, and will be lost if this window closes.</source>
        <translation>无法保存你的座位，关闭本窗口后将会失去它。</translation>
    </message>
</context>
<context>
    <name>inarow::net::Server</name>
    <message>
        <source>cannot make the folder %1</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>another server is using %1</source>
        <translation>另一个服务器正在使用 %1</translation>
    </message>
    <message>
        <source>cannot write in %1</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>cannot listen on %1 port %2: %3</source>
        <translation>无法监听 %1 的端口 %2：%3</translation>
    </message>
    <message>
        <source>this system&apos;s Qt has no TLS</source>
        <translation>本系统的 Qt 不支持 TLS</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate</source>
        <translation>%1 中没有 PEM 证书</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted PEM key for that certificate</source>
        <translation>%1 中没有与该证书对应的未加密 PEM 密钥</translation>
    </message>
</context>
</TS>
