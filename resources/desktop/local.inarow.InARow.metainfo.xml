<?xml version="1.0" encoding="UTF-8"?>
<!-- The Chinese and Russian texts are model-translated. -->
<component type="desktop-application">
  <!-- The project has no domain to name itself after. -->
  <id>local.inarow.InARow</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>In a Row</name>
  <summary>Play every K-in-a-row game</summary>
  <summary xml:lang="ru">Все игры «K в ряд»</summary>
  <summary xml:lang="zh_CN">畅玩各种连子棋</summary>
  <description>
    <p>
      Play tic-tac-toe, Gomoku, Renju, Caro, Connect6 and games with gravity, for 2 to 8 players,
      on boards from 2×2 to 1000×1000.
    </p>
    <p xml:lang="ru">
      Крестики-нолики, гомоку, рэндзю, каро, Connect6 и игры с падающими фишками: от 2 до 8 игроков
      на досках от 2×2 до 1000×1000.
    </p>
    <p xml:lang="zh_CN">井字棋、五子棋、连珠、Caro、六子棋和重力棋，可供 2 至 8 人对弈，棋盘从 2×2 到 1000×1000。</p>
    <p>
      Play friends at one screen or online, or the computer at eight levels. Every game is saved as
      you play. You can undo any move, review your mistakes, and open SGF, Piskvork and RenLib files.
    </p>
    <p xml:lang="ru">
      Играйте с друзьями за одним экраном или по сети либо с компьютером на восьми уровнях. Каждая
      партия сохраняется по ходу игры. Можно отменить любой ход, разобрать свои ошибки и открыть
      файлы SGF, Piskvork и RenLib.
    </p>
    <p xml:lang="zh_CN">可以和朋友同屏或联机对弈，也可以挑战八个级别的电脑。每盘棋都会随时自动保存。你可以随意悔棋、复盘查找失误，还能打开 SGF、Piskvork 和 RenLib 棋谱。</p>
  </description>
  <developer_name>The In a Row project</developer_name>
  <launchable type="desktop-id">inarow.desktop</launchable>
  <provides>
    <binary>inarow</binary>
    <binary>inarow-cli</binary>
    <binary>pbrain-inarow</binary>
    <mediatype>application/x-inarow</mediatype>
    <mediatype>x-scheme-handler/inarow</mediatype>
    <mediatype>x-scheme-handler/inarows</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <!-- Online games have a chat, which nobody moderates. -->
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
