<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kansosen-record">
    <comment>Kansosen game record</comment>
    <comment xml:lang="ja">Kansosenの棋譜</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.kansosen"/>
  </mime-type>
  <mime-type type="application/x-kansosen-backup">
    <comment>Kansosen backup</comment>
    <comment xml:lang="ja">Kansosenのバックアップ</comment>
    <glob pattern="*.kansosen-backup"/>
  </mime-type>
  <mime-type type="application/x-othello-ggf">
    <comment>Othello games (GGF)</comment>
    <comment xml:lang="ja">オセロの棋譜 (GGF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="(;GM[Othello]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-othello-wthor">
    <comment>Othello games (WTHOR)</comment>
    <comment xml:lang="ja">オセロの棋譜 (WTHOR)</comment>
    <glob pattern="*.wtb"/>
  </mime-type>
  <mime-type type="application/x-othello-obf">
    <comment>Othello positions (OBF)</comment>
    <comment xml:lang="ja">オセロの局面 (OBF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.obf"/>
  </mime-type>
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts games (PDN)</comment>
    <comment xml:lang="ja">ドラフツの棋譜 (PDN)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn" weight="40"/>
  </mime-type>
  <!-- Most KIF files are of full shogi, so it has no glob. The last two are in Shift JIS. -->
  <mime-type type="application/x-minishogi-kif">
    <comment>Minishogi game (KIF)</comment>
    <comment xml:lang="ja">5五将棋の棋譜 (KIF)</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60">
      <match type="string" offset="0:512" value="手合割：５五将棋"/>
      <match type="string" offset="0:512" value="手合割：五々将棋"/>
      <match type="string" offset="0:512" value="\x8e\xe8\x8d\x87\x8a\x84\x81\x46\x82\x54\x8c\xdc\x8f\xab\x8a\xfb"/>
      <match type="string" offset="0:512" value="\x8e\xe8\x8d\x87\x8a\x84\x81\x46\x8c\xdc\x81\x58\x8f\xab\x8a\xfb"/>
    </magic>
  </mime-type>

  <!-- Go and chess own these two extensions, at weight 50. Only its content makes a file ours. -->
  <mime-type type="application/x-othello-sgf">
    <comment>Othello games (SGF)</comment>
    <comment xml:lang="ja">オセロの棋譜 (SGF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="GM[2]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-breakthrough-sgf">
    <comment>Breakthrough games (SGF)</comment>
    <comment xml:lang="ja">ブレイクスルーの棋譜 (SGF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="GM[41]"/>
    </magic>
  </mime-type>
  <!-- No game of chess opens with these moves, or writes a file's letter as a capital. -->
  <mime-type type="application/x-othello-pgn">
    <comment>Othello games (PGN)</comment>
    <comment xml:lang="ja">オセロの棋譜 (PGN)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pgn" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="\n1. f5 d6"/>
      <match type="string" offset="0:1024" value="\n1. f5 f6"/>
      <match type="string" offset="0:1024" value="\n1. f5 f4"/>
      <match type="string" offset="0:1024" value="\n1. F5 "/>
      <match type="string" offset="0:1024" value="\n1. E6 "/>
      <match type="string" offset="0:1024" value="\n1. D3 "/>
      <match type="string" offset="0:1024" value="\n1. C4 "/>
    </magic>
  </mime-type>
</mime-info>
