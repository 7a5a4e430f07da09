<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kansosen.Kansosen</id>
  <name>Kansosen</name>
  <summary>Play board games, and learn from them afterwards</summary>
  <summary xml:lang="ja">ボードゲームを対局し、感想戦で学ぶ</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Kansosen authors</developer_name>
  <description>
    <p>
      Play Othello, gomoku, draughts, minishogi, Nine Men's Morris, Connect Four, Kalah, Breakthrough
      and weighted tic-tac-toe against an AI or another person. Plugins add further games and AIs.
    </p>
    <p xml:lang="ja">オセロ、五目並べ、チェッカー、5五将棋、ナインメンズモリス、四目並べ、カラハ、ブレイクスルー、重み付き三目並べを、AIや人と対局できます。プラグインでゲームやAIを追加できます。</p>
    <p>
      Afterwards, the review grades each move, says why a mistake was one, and plays the refutation.
      Your mistakes come back as practice until you have learned them.
    </p>
    <p xml:lang="ja">対局後の感想戦では一手ずつ評価し、悪手の理由と咎め方を示します。間違えた局面は、身につくまで復習問題として出題されます。</p>
  </description>
  <launchable type="desktop-id">org.kansosen.Kansosen.desktop</launchable>
  <provides>
    <binary>kansosen</binary>
    <binary>kansosen-cli</binary>
  </provides>
  <supports>
    <control>touch</control>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
