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
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="ru">Партия Piskvork</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
    <magic priority="60">
      <match type="string" offset="0" value="Piskvorky "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="ru">Библиотека RenLib</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <magic priority="60">
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renjunet+xml">
    <comment>RenjuNet database</comment>
    <comment xml:lang="ru">База партий RenjuNet</comment>
    <comment xml:lang="zh_CN">RenjuNet 棋谱数据库</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>
