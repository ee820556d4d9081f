<?xml version="1.0" encoding="UTF-8"?>
<!-- The Chinese and Russian texts are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-inarow">
    <comment>In a Row game</comment>
    <comment xml:lang="ru">Партия In a Row</comment>
    <comment xml:lang="zh_CN">In a Row 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="inarow"/>
    <glob pattern="*.inarow"/>
    <magic priority="60">
      <match type="string" offset="0" value="(;INAROW["/>
    </magic>
  </mime-type>
</mime-info>
