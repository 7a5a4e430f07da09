<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AccuracyChart</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>AiPicker</name>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>実力に合わせる</translation>
    </message>
    <message>
        <source>Follows your rating, so that you win about half your games. Next: %1.</source>
        <translation>勝率が5割ほどになるよう、レーティングに合わせます。次の相手：%1</translation>
    </message>
    <message>
        <source>Nobody here plays this game. Turn an AI on under Plugins.</source>
        <translation>このゲームの対戦相手がいません。「プラグイン」でAIを有効にしてください。</translation>
    </message>
</context>
<context>
    <name>ArchiveEntry</name>
    <message>
        <source>Add files of games</source>
        <translation>棋譜ファイルを追加</translation>
    </message>
</context>
<context>
    <name>ArchiveSheet</name>
    <message>
        <source>Archive</source>
        <translation>棋譜庫</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Add files of games</source>
        <translation>棋譜ファイルを追加</translation>
    </message>
    <message>
        <source>The explorer on the study board shows what these games played. Your own finished games are always among them.</source>
        <translation>研究盤の棋譜検索で、これらの棋譜が選んだ手を見られます。終了した自分の対局は常に含まれます。</translation>
    </message>
    <message>
        <source>The files of games that you add are listed here.</source>
        <translation>追加した棋譜ファイルがここに表示されます。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Remove from the archive?</source>
        <translation>棋譜庫から削除しますか？</translation>
    </message>
    <message>
        <source>The explorer forgets the games of %1, except those that another file has too. The file itself stays.</source>
        <translation>%1の棋譜は、ほかのファイルにもあるものを除いて検索されなくなります。元のファイルは残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>Arrivals</name>
    <message>
        <source>What you sent to Kansosen opens when you finish here.</source>
        <translation>この操作を終えると、Kansosenに送った内容を開きます。</translation>
    </message>
</context>
<context>
    <name>BackupEntry</name>
    <message>
        <source>Save the backup</source>
        <translation>バックアップを保存</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>バックアップを選択</translation>
    </message>
</context>
<context>
    <name>BackupSheet</name>
    <message>
        <source>Backup and restore</source>
        <translation>バックアップと復元</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>A backup is one file with your games, reviews, notes, progress and settings. Restore it on any phone or computer: it adds to what is there.</source>
        <translation>バックアップは、対局、感想戦、メモ、進捗、設定をまとめた1つのファイルです。どのスマートフォンやパソコンでも復元でき、今あるデータに追加されます。</translation>
    </message>
    <message>
        <source>The archive is not in a backup, so keep the files of games that you added to it. Nor are plugins, the options of AIs, passwords or your choice to share results.</source>
        <translation>棋譜庫はバックアップに含まれないので、追加した棋譜ファイルは保管しておいてください。プラグイン、AIのオプション、パスワード、成績を共有する設定も含まれません。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
</context>
<context>
    <name>BoardToolsSheet</name>
    <message>
        <source>Turn or number the board</source>
        <translation>盤の向きと手順番号</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>向きを戻す</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>標準の向きに</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>手順番号</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>Mirror across</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>対角線で反転</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>Mirror down</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Other diagonal</source>
        <translation>逆対角線で反転</translation>
    </message>
</context>
<context>
    <name>ChartCard</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>ClockPicker</name>
    <message>
        <source>Clock</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>Minutes for each side: %1</source>
        <translation>持ち時間：各%1分</translation>
    </message>
    <message>
        <source>Seconds added for each move: %1</source>
        <translation>1手ごとの加算：%1秒</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln局</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2局中%L1局</translation>
    </message>
    <message>
        <source>Name, event, date, result or moves</source>
        <translation>名前、大会、日付、結果、手順</translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation>棋譜を検索</translation>
    </message>
    <message>
        <source>%L1 cannot be read</source>
        <translation>%L1局は読み込めません</translation>
    </message>
    <message>
        <source>No game matches. Try part of a name, or a game&apos;s first moves.</source>
        <translation>該当する棋譜がありません。名前の一部や序盤の手順で試してください。</translation>
    </message>
    <message>
        <source>Keep in the archive</source>
        <translation>棋譜庫に入れる</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>CourseLessonPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>CoursePage</name>
    <message>
        <source>Learn %1</source>
        <translation>%1を学ぶ</translation>
    </message>
    <message>
        <source>%1 of %2 lessons done</source>
        <translation>全%2レッスン中 %1 完了</translation>
    </message>
    <message>
        <source>A guided game</source>
        <translation>ガイド付き対局</translation>
    </message>
    <message>
        <source>Play the gentlest opponent, with hints and a coach.</source>
        <translation>ヒントとコーチ付きで、いちばんやさしい相手と対局します。</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>In a guided game you play the gentlest opponent, with hints and a coach. It counts as assisted.</source>
        <translation>ガイド付き対局では、ヒントとコーチ付きでいちばんやさしい相手と対局します。成績は補助ありとして数えます。</translation>
    </message>
    <message>
        <source>Play a guided game</source>
        <translation>ガイド付きで対局</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰め問題</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>今日の一問</translation>
    </message>
</context>
<context>
    <name>CourseRow</name>
    <message>
        <source>%1, done. %2</source>
        <translation>%1、完了。%2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>CrashSheet</name>
    <message>
        <source>Turn off %1?</source>
        <translation>%1を無効にしますか？</translation>
    </message>
    <message>
        <source>Keep it on</source>
        <translation>有効のまま</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>無効にする</translation>
    </message>
    <message>
        <source>If you keep it on, it may crash again. You can change your mind under Plugins.</source>
        <translation>有効のままにすると、またクラッシュするかもしれません。後から「プラグイン」で変更できます。</translation>
    </message>
</context>
<context>
    <name>DailyPuzzleCard</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>今日の一問</translation>
    </message>
    <message>
        <source>%1 · done for today</source>
        <translation>%1 · 今日は挑戦済み</translation>
    </message>
    <message>
        <source>%1 · the same for everyone</source>
        <translation>%1 · 全員に同じ問題</translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop a game here to review it</source>
        <translation>棋譜をドロップすると感想戦を始めます</translation>
    </message>
</context>
<context>
    <name>DueCard</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>DutyRow</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>DutySheet</name>
    <message>
        <source>No plugin can do this. Turn one on, or install one.</source>
        <translation>対応するプラグインがありません。有効にするか、インストールしてください。</translation>
    </message>
</context>
<context>
    <name>EditorEntry</name>
    <message>
        <source>Edit this position</source>
        <translation>この局面を編集</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Edit position</source>
        <translation>局面の編集</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>盤全体</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Pick a tool, then use it on the board</source>
        <translation>ツールを選んでから盤をタップします</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Open games</source>
        <translation>棋譜を開く</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>棋譜を保存</translation>
    </message>
</context>
<context>
    <name>ExchangeEntries</name>
    <message>
        <source>Copy the moves</source>
        <translation>手順をコピー</translation>
    </message>
    <message>
        <source>Copy or save as…</source>
        <translation>形式を選んでコピー・保存…</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>棋譜を貼り付け</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Share or save as…</source>
        <translation>形式を選んで共有・保存…</translation>
    </message>
</context>
<context>
    <name>ExperienceSheet</name>
    <message>
        <source>Have you played %1?</source>
        <translation>%1の経験はありますか？</translation>
    </message>
    <message>
        <source>This picks your first opponent. After that, it follows your results.</source>
        <translation>最初の相手を決めます。その後は成績に合わせて変わります。</translation>
    </message>
    <message>
        <source>No, teach me</source>
        <translation>初めてなので教わる</translation>
    </message>
    <message>
        <source>No, but let me play</source>
        <translation>初めてだけど対局する</translation>
    </message>
    <message>
        <source>Yes, I have played</source>
        <translation>遊んだことがある</translation>
    </message>
    <message>
        <source>Yes, and I am strong</source>
        <translation>腕に自信がある</translation>
    </message>
    <message>
        <source>Skip and play</source>
        <translation>答えずに対局する</translation>
    </message>
</context>
<context>
    <name>ExploredGamesSheet</name>
    <message>
        <source>Games with this position</source>
        <translation>この局面を含む棋譜</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>続きを見る</translation>
    </message>
    <message>
        <source>Filter by player or year to see earlier games.</source>
        <translation>これより前の棋譜は、対局者や年で絞り込むと見られます。</translation>
    </message>
</context>
<context>
    <name>ExploredMoveRow</name>
    <message>
        <source>%1: games %L2, wins %L3, draws %L4, losses %L5</source>
        <translation>%1：%L2局、%L3勝、%L4分、%L5敗</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>評価値 %1</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>ここで選ばれた手</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>ExplorerFilterSheet</name>
    <message>
        <source>Filter the games</source>
        <translation>棋譜を絞り込む</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>解除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln局</numerusform>
        </translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>対局者名</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>どちらでも</translation>
    </message>
    <message>
        <source>From year</source>
        <translation>開始年</translation>
    </message>
    <message>
        <source>To year</source>
        <translation>終了年</translation>
    </message>
    <message>
        <source>Games from</source>
        <translation>対象の棋譜</translation>
    </message>
</context>
<context>
    <name>ExplorerPanel</name>
    <message>
        <source>Explorer</source>
        <translation>棋譜検索</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln局</numerusform>
        </translation>
    </message>
    <message>
        <source>Results for %1</source>
        <translation>%1から見た成績</translation>
    </message>
    <message>
        <source>Filter the games</source>
        <translation>棋譜を絞り込む</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>棋譜庫</translation>
    </message>
    <message>
        <source>Left known play at move %1</source>
        <translation>%1手目で前例を離れました</translation>
    </message>
    <message>
        <source>Add files of games</source>
        <translation>棋譜ファイルを追加</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Copy or save</source>
        <translation>コピー・保存</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>対局全体</translation>
    </message>
    <message>
        <source>Up to here</source>
        <translation>ここまで</translation>
    </message>
    <message>
        <source>Share or save</source>
        <translation>共有・保存</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>File name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>種類</translation>
    </message>
</context>
<context>
    <name>GameActions</name>
    <message>
        <source>Learn %1</source>
        <translation>%1を学ぶ</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>%1の詰め問題</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰め問題</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1の対局設定</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play %1</source>
        <translation>%1で対局</translation>
    </message>
</context>
<context>
    <name>GameChoiceSheet</name>
    <message>
        <source>Which game is this?</source>
        <translation>どのゲームの棋譜ですか？</translation>
    </message>
    <message>
        <source>%1 can be read as more than one game.</source>
        <translation>%1 は複数のゲームの棋譜として読めます。</translation>
    </message>
    <message>
        <source>What you pasted can be read as more than one game.</source>
        <translation>貼り付けた内容は複数のゲームの棋譜として読めます。</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Find a game</source>
        <translation>ゲームを探す</translation>
    </message>
    <message>
        <source>All %1 games</source>
        <translation>%1 個のゲームをすべて表示</translation>
    </message>
    <message>
        <source>No game has that name. More can be installed under Plugins.</source>
        <translation>その名前のゲームはありません。「プラグイン」から追加できます。</translation>
    </message>
    <message>
        <source>Every installed game appears here. Turn one on, or install one, under Plugins.</source>
        <translation>インストール済みのゲームがここに並びます。「プラグイン」で有効にするか、インストールしてください。</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Play %1</source>
        <translation>%1で対局</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>All %1 games in progress</source>
        <translation>対局中の%1局をすべて表示</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>この対局を破棄しますか？</translation>
    </message>
    <message>
        <source>It is deleted, and does not count as a result.</source>
        <translation>対局は削除され、成績には入りません。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Winning chances. %1</source>
        <translation>形勢グラフ。%1</translation>
    </message>
    <message>
        <source>Margin. %1</source>
        <translation>点差グラフ。%1</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Switches the graph between the margin and the winning chances</source>
        <translation>グラフを点差と勝率で切り替えます</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Kansosen</source>
        <translation>Kansosen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>プラグイン</translation>
    </message>
</context>
<context>
    <name>ImportBanner</name>
    <message>
        <source>Your side?</source>
        <translation>自分の手番は？</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>あなた：%1</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
</context>
<context>
    <name>ImportButtons</name>
    <message>
        <source>Paste a game</source>
        <translation>棋譜を貼り付け</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>取り込み済み</translation>
    </message>
</context>
<context>
    <name>ImportFailureSheet</name>
    <message>
        <source>This cannot be opened</source>
        <translation>開けません</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>ImportNotesSheet</name>
    <message>
        <source>Check what was read</source>
        <translation>読み込んだ内容の確認</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>If a move is missing or wrong, mend the text and open it again.</source>
        <translation>手が抜けていたり違っていたりしたら、テキストを直してもう一度開いてください。</translation>
    </message>
</context>
<context>
    <name>ImportedPage</name>
    <message>
        <source>Imported games</source>
        <translation>取り込んだ棋譜</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Every game that you paste or open for review is kept here.</source>
        <translation>貼り付けたり開いたりした棋譜は、ここに残ります。</translation>
    </message>
    <message>
        <source>Remove this game?</source>
        <translation>この棋譜を削除しますか？</translation>
    </message>
    <message>
        <source>Its review and variations go with it. Its practice cards and the file it came from stay.</source>
        <translation>感想戦と変化も削除されます。復習問題と元のファイルは残ります。</translation>
    </message>
    <message>
        <source>Fetching your games…</source>
        <translation>棋譜を読み込んでいます…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>棋譜庫</translation>
    </message>
</context>
<context>
    <name>InstallSheet</name>
    <message>
        <source>Install this plugin?</source>
        <translation>インストールしますか？</translation>
    </message>
    <message>
        <source>Checking the plugin</source>
        <translation>プラグインを検査中</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>インストール失敗</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>インストール完了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>レポートをコピー</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>A plugin is a program. It can read, change and send anything of yours, so install it only if you trust its author.</source>
        <translation>プラグインはプログラムです。あなたのデータを何でも読み取り、変更し、送信できます。作者を信頼できる場合だけインストールしてください。</translation>
    </message>
    <message>
        <source>Kansosen first runs it to check that it works. That catches mistakes. It is no sandbox, and does not stop a plugin that means harm.</source>
        <translation>Kansosenは最初にプラグインを実行して動作を検査します。これは不具合を見つけるためのもので、サンドボックスではありません。悪意のあるプラグインは防げません。</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Move the cursor on the board</source>
        <translation>盤上のカーソルを動かす</translation>
    </message>
    <message>
        <source>Play at the cursor</source>
        <translation>カーソルの位置に打つ</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>感想戦</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Review and practice</source>
        <translation>感想戦と復習</translation>
    </message>
    <message>
        <source>Previous or next move</source>
        <translation>前の手・次の手</translation>
    </message>
    <message>
        <source>Start or end of the game</source>
        <translation>開始局面・最終局面</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次の悪手</translation>
    </message>
    <message>
        <source>Show the cursor, to try a move</source>
        <translation>カーソルを出して手を試す</translation>
    </message>
    <message>
        <source>Hide the cursor</source>
        <translation>カーソルを隠す</translation>
    </message>
    <message>
        <source>Copy the moves</source>
        <translation>手順をコピー</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>棋譜を保存</translation>
    </message>
    <message>
        <source>Editing a position</source>
        <translation>局面の編集</translation>
    </message>
    <message>
        <source>Pick a tool</source>
        <translation>ツールを選ぶ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>次の項目へ</translation>
    </message>
    <message>
        <source>Go back, or close</source>
        <translation>戻る・閉じる</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>棋譜を貼り付け</translation>
    </message>
    <message>
        <source>Tabs of the home page</source>
        <translation>ホームのタブ</translation>
    </message>
    <message>
        <source>Larger or smaller text</source>
        <translation>文字の拡大・縮小</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>この一覧</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The board and graph in review</source>
        <translation>感想戦の盤とグラフ</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>手順番号</translation>
    </message>
    <message>
        <source>Turn right or left</source>
        <translation>右または左に回転</translation>
    </message>
    <message>
        <source>Mirror across or down</source>
        <translation>左右または上下に反転</translation>
    </message>
    <message>
        <source>Flip on either diagonal</source>
        <translation>対角線で反転</translation>
    </message>
    <message>
        <source>Undo all turns and flips</source>
        <translation>回転と反転を元に戻す</translation>
    </message>
    <message>
        <source>Normalise the game</source>
        <translation>棋譜を標準の向きにする</translation>
    </message>
    <message>
        <source>Margin or chances</source>
        <translation>点差と勝率の切り替え</translation>
    </message>
    <message>
        <source>Another variation</source>
        <translation>別の変化へ</translation>
    </message>
    <message>
        <source>Go deeper, or stop</source>
        <translation>深く読む／止める</translation>
    </message>
    <message>
        <source>Find a game, among many</source>
        <translation>ゲームを探す（数が多いとき）</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Inter</source>
        <extracomment>Font families in order of preference, with commas between them. Name those that have this language&apos;s forms of characters that other languages share.</extracomment>
        <translation>Inter,Noto Sans CJK JP,Noto Sans JP,Hiragino Sans,Yu Gothic UI,Meiryo,IPAexGothic</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation.</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>The language changes when you return to the home page.</source>
        <translation>言語はホーム画面に戻ると切り替わります。</translation>
    </message>
</context>
<context>
    <name>LegendSheet</name>
    <message>
        <source>How to read a review</source>
        <translation>感想戦の見方</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>わかりました</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The higher the line, the better your chances of winning. It is thick where the result is proved. Red triangles are your mistakes, and grey ones are your opponent&apos;s.</source>
        <translation>線が高いほど、あなたの勝率が高いことを表します。結果が読み切れているところは太線です。赤い三角はあなたの悪手、灰色の三角は相手の悪手です。</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>A gold ring or arrow marks a best move. A frame marks the move that was played, and is red if it was a poor one.</source>
        <translation>金色の輪や矢印は最善手です。枠は実際に選んだ手で、良くない手なら赤くなります。</translation>
    </message>
    <message>
        <source>The numbers are forecasts, and not the score now. +4 means that the move should win by 4 if both sides then play well, and 62% is its chance of winning. A filled number is proved.</source>
        <translation>数字は今の得点ではなく、予想です。+4 は、その後お互いがうまく進めれば 4 差で勝つという意味で、62% はその手の勝率です。塗りつぶされた数字は読み切りです。</translation>
    </message>
</context>
<context>
    <name>LibraryCard</name>
    <message>
        <source>Use %1</source>
        <translation>%1を使う</translation>
    </message>
</context>
<context>
    <name>LibrarySheet</name>
    <message>
        <source>Version %1, by %2</source>
        <translation>バージョン%1、作者：%2</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>バージョン%1</translation>
    </message>
    <message>
        <source>Use this plugin</source>
        <translation>このプラグインを使う</translation>
    </message>
    <message>
        <source>While it is off, your saved games and results are kept.</source>
        <translation>無効にしても、保存した対局と成績は残ります。</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>ファイル：%1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1を削除しますか？</translation>
    </message>
    <message>
        <source>Its file is deleted. Your saved games and results are kept, and open again if you reinstall it.</source>
        <translation>プラグインのファイルを削除します。保存した対局と成績は残り、再インストールすればまた開けます。</translation>
    </message>
</context>
<context>
    <name>LibrarySummary</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Its file has changed. Restart Kansosen to use the new one.</source>
        <translation>ファイルが変更されました。新しいものを使うにはKansosenを再起動してください。</translation>
    </message>
    <message>
        <source>Fill in &quot;%1&quot; to use it.</source>
        <translation>使うには「%1」を入力してください。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>It crashed last time, so it was not started.</source>
        <translation>前回クラッシュしたため、起動していません。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>AI</translation>
    </message>
    <message>
        <source>Stats store</source>
        <translation>成績の保存先</translation>
    </message>
    <message>
        <source>Checking it…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>Your own &quot;%1&quot; was here first. Choose &quot;%2&quot; to use this one.</source>
        <translation>自分で追加した「%1」が先にありました。こちらを使うには「%2」を選んでください。</translation>
    </message>
    <message>
        <source>Kansosen now has a &quot;%1&quot; too, listed as &quot;%2&quot;. Yours keeps its games and results.</source>
        <translation>標準にも「%1」が加わり、「%2」と表示されます。こちらの対局と成績はそのままです。</translation>
    </message>
</context>
<context>
    <name>LinePicker</name>
    <message>
        <source>Your line: %1</source>
        <translation>手順：%1</translation>
    </message>
    <message>
        <source>Play into one of your lines</source>
        <translation>レパートリーの手順で対局</translation>
    </message>
    <message>
        <source>Play into which line?</source>
        <translation>どの手順で対局しますか？</translation>
    </message>
    <message>
        <source>The computer follows the line for as long as you do, and then plays by itself. The game counts as assisted, so it is not rated.</source>
        <translation>あなたが手順どおりに進める間はコンピューターも手順に従い、その後は自分で考えます。補助ありの対局になるため、レーティングには反映されません。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>The computer chooses all its moves</source>
        <translation>コンピューターがすべての手を自分で選びます</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, proved</source>
        <translation>%1（確定）</translation>
    </message>
</context>
<context>
    <name>LinesPanel</name>
    <message>
        <source>Best lines</source>
        <translation>最善の進行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>止める</translation>
    </message>
    <message>
        <source>Go deeper</source>
        <translation>深く読む</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>読み切る</translation>
    </message>
    <message>
        <source>The game is over here. Step back to see the best lines.</source>
        <translation>ここで終局です。手を戻すと最善の進行が見られます。</translation>
    </message>
    <message>
        <source>The best lines will appear here.</source>
        <translation>最善の進行がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>ListedGame</name>
    <message>
        <source>A position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Kansosen</source>
        <translation>Kansosen</translation>
    </message>
    <message>
        <source>Press Back again to leave</source>
        <translation>もう一度「戻る」で終了します</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Move %1, %2</source>
        <translation>%1手目、%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The moves will appear here</source>
        <translation>ここに棋譜が表示されます</translation>
    </message>
</context>
<context>
    <name>MovePrompt</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Moves and variations</source>
        <translation>棋譜と変化</translation>
    </message>
    <message>
        <source>Play any move on the board, and it is kept here as a variation.</source>
        <translation>盤上で手を打つと、変化としてここに残ります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete this variation</source>
        <translation>この変化を削除</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>繰り上げ</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <translation>この変化を繰り上げる</translation>
    </message>
</context>
<context>
    <name>NoteCard</name>
    <message>
        <source>Add a note</source>
        <translation>メモを追加</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>メモを編集</translation>
    </message>
</context>
<context>
    <name>NoteEntry</name>
    <message>
        <source>Edit the note</source>
        <translation>メモを編集</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>メモを追加</translation>
    </message>
</context>
<context>
    <name>NoteSheet</name>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>変更を破棄</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>NumberSheet</name>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Change the sign</source>
        <translation>符号を反転</translation>
    </message>
</context>
<context>
    <name>NumbersPanel</name>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Each move&apos;s value and loss will appear here</source>
        <translation>ここに各手の評価値と損失が表示されます</translation>
    </message>
</context>
<context>
    <name>OpeningNote</name>
    <message>
        <source>Assisted: %1 won, %2 drawn, %3 lost</source>
        <translation>補助あり：%1勝 %3敗 %2分</translation>
    </message>
    <message>
        <source>You give away %1 a game (%2 reviewed)</source>
        <translation>1局あたり%1の損（解析済み%2局）</translation>
    </message>
    <message>
        <source>You give nothing away (%1 reviewed)</source>
        <translation>損はありません（解析済み%1局）</translation>
    </message>
</context>
<context>
    <name>OpeningsCard</name>
    <message>
        <source>By opening</source>
        <translation>定石別</translation>
    </message>
    <message>
        <source>Most played first</source>
        <translation>対局の多い順</translation>
    </message>
    <message>
        <source>All %1 openings</source>
        <translation>%1件の定石をすべて表示</translation>
    </message>
</context>
<context>
    <name>OptionField</name>
    <message>
        <source>Less</source>
        <translation>減らす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>増やす</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>参照</translation>
    </message>
</context>
<context>
    <name>PageHeader</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>PastGameRow</name>
    <message>
        <source>Review %1, %2, %3</source>
        <translation>感想戦：%1、%2、%3</translation>
    </message>
    <message>
        <source>%1 · assisted · %2</source>
        <translation>%1 · 補助あり · %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>PathDialogs</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>There is already a file of that name. What it holds will be lost.</source>
        <translation>同じ名前のファイルがすでにあります。その内容は失われます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>Take back</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>次のヒント</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>ヒントを隠す</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>Back to review</source>
        <translation>感想戦に戻る</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>感想戦</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>New game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>投了しますか？</translation>
    </message>
    <message>
        <source>It counts as a loss. You can review it afterwards.</source>
        <translation>負けとして記録されます。後で感想戦ができます。</translation>
    </message>
    <message>
        <source>This game is not counted in your statistics.</source>
        <translation>この対局は成績に入りません。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Trial game</source>
        <translation>検討対局</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>The move was taken back</source>
        <translation>待ったをしました</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>From an edited position, so not counted</source>
        <translation>編集した局面のため成績には入りません</translation>
    </message>
    <message>
        <source>Played in review, so not counted</source>
        <translation>感想戦での対局のため成績には入りません</translation>
    </message>
    <message>
        <source>Your first finish stays the result</source>
        <translation>成績には最初の結果が残ります</translation>
    </message>
    <message>
        <source>Counted as an assisted game</source>
        <translation>補助ありの対局として記録します</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>残り時間：%1</translation>
    </message>
</context>
<context>
    <name>PluginsTab</name>
    <message>
        <source>Added by you</source>
        <translation>追加したプラグイン</translation>
    </message>
    <message>
        <source>Plugins add games, opponents and places to keep your results. Those you add appear here.</source>
        <translation>プラグインでゲーム、対戦相手、成績の保存先を増やせます。追加したものはここに並びます。</translation>
    </message>
    <message>
        <source>Install from a file</source>
        <translation>ファイルからインストール</translation>
    </message>
    <message>
        <source>Choose a plugin</source>
        <translation>プラグインを選択</translation>
    </message>
    <message>
        <source>Or put the file in %1</source>
        <translation>ファイルを%1に置いても追加できます</translation>
    </message>
    <message>
        <source>Hints and review</source>
        <translation>ヒントと感想戦</translation>
    </message>
    <message>
        <source>This AI gives your hints and reviews, whoever the opponent is. The strongest comes first.</source>
        <translation>対戦相手に関係なく、このAIがヒントと感想戦を担当します。強い順に並んでいます。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Results are kept in</source>
        <translation>成績の保存先</translation>
    </message>
    <message>
        <source>Keep results in</source>
        <translation>成績の保存先</translation>
    </message>
    <message>
        <source>New results go here, and Stats shows what is here. Earlier ones stay where they are.</source>
        <translation>新しい結果はここに保存され、「成績」にはここの内容が表示されます。以前の結果は元の場所に残ります。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>標準のプラグイン</translation>
    </message>
    <message>
        <source>All %1 games</source>
        <translation>%1 個のゲームをすべて表示</translation>
    </message>
</context>
<context>
    <name>PracticeCallout</name>
    <message>
        <source>Practise your mistakes</source>
        <translation>悪手を復習</translation>
    </message>
</context>
<context>
    <name>PracticeChoice</name>
    <message>
        <source>Practise which game?</source>
        <translation>どのゲームを復習しますか？</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>All games (%1)</source>
        <translation>すべてのゲーム（%1）</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Remove this card?</source>
        <translation>この問題を外しますか？</translation>
    </message>
    <message>
        <source>It leaves your practice. The game and its review stay.</source>
        <translation>復習には出なくなります。棋譜と感想戦は残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>復習から外す</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>手順を見る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Open a plugin without installing it, apart from your data.</source>
        <translation>プラグインをインストールせずに開きます。あなたのデータは使いません。</translation>
    </message>
    <message>
        <source>Write a plugin&apos;s board to the PNG file named by --output.</source>
        <translation>プラグインの盤面を、--output で指定した PNG ファイルに書き出します。</translation>
    </message>
    <message>
        <source>Which of its games to show. By default, the first.</source>
        <translation>表示するゲーム。省略すると最初のゲームです。</translation>
    </message>
    <message>
        <source>Set one of that game&apos;s options. May repeat.</source>
        <translation>そのゲームのオプションを設定します。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>For a start that depends on chance.</source>
        <translation>開始局面がランダムに決まる場合のシード。</translation>
    </message>
    <message>
        <source>Start from this position.</source>
        <translation>この局面から始めます。</translation>
    </message>
    <message>
        <source>Play these moves first.</source>
        <translation>先にこれらの手を進めます。</translation>
    </message>
    <message>
        <source>The picture&apos;s file.</source>
        <translation>画像のファイル。</translation>
    </message>
    <message>
        <source>Whose side the picture is seen from: 0 or 1.</source>
        <translation>どちらの側から見た画像にするか（0 か 1）。</translation>
    </message>
    <message>
        <source>The picture&apos;s longer side, in pixels.</source>
        <translation>画像の長辺のピクセル数。</translation>
    </message>
    <message>
        <source>The picture&apos;s colours: light or dark.</source>
        <translation>画像の配色（light か dark）。</translation>
    </message>
</context>
<context>
    <name>PrivacyEntry</name>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
</context>
<context>
    <name>PrivacySheet</name>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>Kansosen has no accounts, advertisements, tracking or crash reports, and sends nothing to its authors. It works without a network.</source>
        <translation>Kansosenには、アカウント、広告、追跡、クラッシュ報告がなく、作者には何も送りません。ネットワークがなくても使えます。</translation>
    </message>
    <message>
        <source>On your device</source>
        <translation>端末に保存するもの</translation>
    </message>
    <message>
        <source>It keeps your games, results, reviews, notes, progress and settings, the games that you import with their players&apos; names, and a log of problems. It reads the clipboard only when you paste.</source>
        <translation>対局、成績、感想戦、メモ、学習の記録、設定のほか、取り込んだ棋譜とその対局者名、問題を記録したログを保存します。クリップボードを読むのは、貼り付けたときだけです。</translation>
    </message>
    <message>
        <source>You can delete games in the app. On Android, uninstalling deletes everything, and nothing goes into the system&apos;s cloud backup. On a computer, delete the folder that Settings names.</source>
        <translation>対局はアプリの中で削除できます。Androidでは、アンインストールするとすべて消え、システムのクラウドバックアップにも入りません。パソコンでは、設定に表示されるフォルダーを削除してください。</translation>
    </message>
    <message>
        <source>If you share your results</source>
        <translation>成績を共有する場合</translation>
    </message>
    <message>
        <source>Sharing is off until you enter a server&apos;s address in Stats. That server then gets each game that you finish against an AI without help: a random number for the game, its rules, start and moves, your side, the AI with its version and level, and whether you resigned or ran out of time. It gets no name and no device id.</source>
        <translation>「成績」でサーバーのアドレスを入力するまで、共有はオフです。入力すると、補助なしで終えたAIとの対局ごとに、その対局用の乱数、ルール、開始局面と手順、あなたの側、AIとそのバージョンとレベル、投了や時間切れの有無をそのサーバーに送ります。名前や端末のIDは送りません。</translation>
    </message>
    <message>
        <source>The server also sees your network address, and which games you have installed, because the app asks for their totals. The connection is encrypted only if the server&apos;s address starts with https.</source>
        <translation>サーバーには、ネットワークのアドレスも見えます。また、アプリがゲームごとの集計を問い合わせるため、インストール済みのゲームもわかります。通信が暗号化されるのは、サーバーのアドレスがhttpsで始まる場合だけです。</translation>
    </message>
    <message>
        <source>Kansosen&apos;s server program keeps each game with the time when it arrived, and shows totals to anyone. It uses your network address to limit requests, and neither saves nor logs it. Whoever runs the server could record more, so choose one that you trust.</source>
        <translation>Kansosenのサーバープログラムは、各対局を届いた時刻とともに保存し、集計を誰にでも公開します。ネットワークのアドレスはアクセス数の制限に使うだけで、保存せず、ログにも残しません。ただし、運営者がそれ以上を記録することは可能です。信頼できるサーバーを選んでください。</translation>
    </message>
    <message>
        <source>Backups and exported files</source>
        <translation>バックアップと書き出したファイル</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>プラグイン</translation>
    </message>
    <message>
        <source>A plugin or an engine that you add is a program, which this page does not cover. It can read, change and send anything that Kansosen can. If you choose a database server to keep your results, your games and reviews go to it.</source>
        <translation>追加したプラグインやエンジンはプログラムであり、このページの対象外です。Kansosenが扱えるものは何でも読み取り、変更し、送信できます。成績の保存先にデータベースサーバーを選ぶと、対局と感想戦はそこに送られます。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>お問い合わせ</translation>
    </message>
    <message>
        <source>Use the contact on the page where you got Kansosen. For games that you have shared, ask whoever runs the server.</source>
        <translation>Kansosenを入手したページにある連絡先をご利用ください。共有した対局については、サーバーの運営者にお尋ねください。</translation>
    </message>
    <message>
        <source>Games stay there until you choose “Take back my games” in Stats, or the server&apos;s owner removes them. Deleting a game here does not delete it there. Take them back before you uninstall, because only this device knows which are yours.</source>
        <translation>送った対局は、「成績」で「送った対局を取り下げる」を選ぶか、運営者が削除するまで残ります。端末で対局を削除しても、サーバーからは消えません。どれがあなたの対局かはこの端末にしかわからないため、アンインストールする前に取り下げてください。</translation>
    </message>
    <message>
        <source>A backup holds your own and imported games with their times and players&apos; names, results, reviews, notes, progress and settings, but no plugin, password or consent to share. Results that you restore are never sent to a stats server. Backups and exported games go only where you send them. They are not encrypted, so anyone who has the file can read it.</source>
        <translation>バックアップには、自分の対局と取り込んだ棋譜（日時と対局者名を含む）、成績、感想戦、メモ、学習の記録、設定が入ります。プラグイン、パスワード、共有への同意は入りません。復元した成績が成績の共有先に送られることはありません。バックアップや書き出した棋譜は、あなたが選んだ場所にだけ渡ります。暗号化はされないため、ファイルを持つ人は誰でも読めます。</translation>
    </message>
</context>
<context>
    <name>ProgressCharts</name>
    <message>
        <source>Your progress in %1</source>
        <translation>%1の上達記録</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>上達記録</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>勝敗</translation>
    </message>
    <message>
        <source>Wins up and losses down, on your own</source>
        <translation>補助なしの対局（上が勝ち、下が負け）</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正確度</translation>
    </message>
    <message>
        <source>Where you slip</source>
        <translation>ミスの多い場面</translation>
    </message>
    <message>
        <source>Winning chances lost per move</source>
        <translation>1手あたりに失った勝率</translation>
    </message>
    <message>
        <source>Your accuracy appears here once a game has been reviewed.</source>
        <translation>感想戦が済むと、ここに正確度が表示されます。</translation>
    </message>
    <message>
        <source>Your commonest mistake</source>
        <translation>いちばん多い悪手</translation>
    </message>
</context>
<context>
    <name>ProgressController</name>
    <message>
        <source>The results were not exported to %1. %2. Choose another place.</source>
        <translation>成績を%1に書き出せませんでした。%2。別の場所を選んでください。</translation>
    </message>
</context>
<context>
    <name>ProgressGameChoice</name>
    <message>
        <source>Choose another game</source>
        <translation>別のゲームを選ぶ</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Do you want to go first or second?</source>
        <translation>先手と後手、どちらにしますか？</translation>
    </message>
    <message>
        <source>Play this board?</source>
        <translation>この盤面で対局しますか？</translation>
    </message>
    <message>
        <source>I go first</source>
        <translation>先手で対局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>I go second</source>
        <translation>後手で対局</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>2人で対局</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>別の盤面</translation>
    </message>
    <message>
        <source>Type a board</source>
        <translation>入力する</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>コンピューター同士</translation>
    </message>
</context>
<context>
    <name>PuzzleSolvingPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>今日の一問</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰め問題</translation>
    </message>
    <message>
        <source>Difficulty %1 of 5</source>
        <translation>難易度 %1/5</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>もう一度探す</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Puzzle rating: %1</source>
        <translation>詰め問題のレーティング: %1</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>Your rating</source>
        <translation>レーティング</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>%1, give or take %2</source>
        <translation>%1（誤差 ±%2）</translation>
    </message>
    <message>
        <source>Finish a game without help, against a rated opponent, to get a rating.</source>
        <translation>レーティングのある相手と、補助なしで1局終えるとレーティングがつきます。</translation>
    </message>
    <message>
        <source>This is Kansosen&apos;s own scale, on which random play is 0. It does not compare with a club&apos;s or a website&apos;s. Your true strength is probably within the band.</source>
        <translation>Kansosen独自の尺度で、でたらめに打つと0です。連盟やウェブサイトのレーティングとは比べられません。本当の実力はおそらく帯の範囲内にあります。</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>実力に合わせる</translation>
    </message>
</context>
<context>
    <name>ReadingSheet</name>
    <message>
        <source>Reading games…</source>
        <translation>棋譜を読み込み中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Games so far: %L1</source>
        <translation>読み込み済み：%L1局</translation>
    </message>
</context>
<context>
    <name>RepertoireCallout</name>
    <message>
        <source>Practise your openings</source>
        <translation>定石を練習</translation>
    </message>
</context>
<context>
    <name>RepertoireEntry</name>
    <message>
        <source>Add to your repertoire</source>
        <translation>レパートリーに追加</translation>
    </message>
    <message>
        <source>Go to the position where your line ends. The moves up to it are added.</source>
        <translation>手順の最後の局面を表示してください。そこまでの手が追加されます。</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>%1で</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>レパートリー</translation>
    </message>
</context>
<context>
    <name>RepertoireList</name>
    <message>
        <source>Lines that you add in a review appear here, and come back for practice on the home page.</source>
        <translation>感想戦で追加した手順がここに並び、ホームで練習に出題されます。</translation>
    </message>
    <message>
        <source>Remove this line?</source>
        <translation>この手順を削除しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>この手順を削除</translation>
    </message>
</context>
<context>
    <name>RepertoireSheet</name>
    <message>
        <source>Your repertoire</source>
        <translation>レパートリー</translation>
    </message>
    <message>
        <source>Practise what is due</source>
        <translation>出題中の手順を練習</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>出題中の手順はありません</translation>
    </message>
</context>
<context>
    <name>ReplaceAiSheet</name>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Your opponent could not move</source>
        <translation>相手が着手できませんでした</translation>
    </message>
    <message>
        <source>Change opponent</source>
        <translation>相手を変える</translation>
    </message>
    <message>
        <source>With another opponent or level, the game counts as assisted.</source>
        <translation>相手やレベルを変えると、補助ありの対局として数えます。</translation>
    </message>
</context>
<context>
    <name>ReplaySheet</name>
    <message>
        <source>Rematch</source>
        <translation>最初から再戦</translation>
    </message>
    <message>
        <source>I go first</source>
        <translation>先手で対局</translation>
    </message>
    <message>
        <source>I go second</source>
        <translation>後手で対局</translation>
    </message>
    <message>
        <source>Play the computer from the same start, on either side. It is not counted as a result.</source>
        <translation>同じ開始局面から、好きな側でコンピューターと対局します。成績には数えません。</translation>
    </message>
</context>
<context>
    <name>ResultBar</name>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>%1勝 %3敗 %2分</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>対局なし</translation>
    </message>
</context>
<context>
    <name>ResultsChart</name>
    <message>
        <source>%1: %L2 won, %L3 drawn, %L4 lost</source>
        <translation>%1：%L2勝、%L4敗、%L3引き分け</translation>
    </message>
</context>
<context>
    <name>ReviewActions</name>
    <message>
        <source>Back</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>悪手なし</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次の悪手</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>One sentence after another.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>読み切り</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>ここまでの対局</translation>
    </message>
    <message>
        <source>Step through it freely. Analysing it now makes it an assisted game.</source>
        <translation>手順は自由に見返せます。今解析すると、補助ありの対局になります。</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の番です</translation>
    </message>
    <message>
        <source>Reviewing, from the last move back… %1%</source>
        <translation>最終手からさかのぼって解析中… %1%</translation>
    </message>
    <message>
        <source>There was no choice, so it is not graded.</source>
        <translation>ほかに手がないため、評価しません。</translation>
    </message>
    <message>
        <source>Looking at it…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>Variation: %1</source>
        <translation>変化：%1</translation>
    </message>
    <message>
        <source>Variation: %1 (%2)</source>
        <translation>変化：%1（%2）</translation>
    </message>
    <message>
        <source>It is part of a dealt opening, so it is not graded.</source>
        <translation>指定された序盤の手なので、評価しません。</translation>
    </message>
    <message>
        <source>Try moves on the board, or play on against the computer.</source>
        <translation>盤上で手を試すか、コンピューターを相手に続きを対局できます。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1 / %2手</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>%1手目の後</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>正確度：%1</translation>
    </message>
</context>
<context>
    <name>ReviewCounter</name>
    <message>
        <source>%1 : %2</source>
        <translation>%1 : %2</translation>
    </message>
</context>
<context>
    <name>ReviewLesson</name>
    <message>
        <source>Back to the game</source>
        <translation>本譜に戻る</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>続きを見る</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>手順を見る</translation>
    </message>
    <message>
        <source>Your side?</source>
        <translation>自分の手番は？</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>あなた：%1</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>最初から再戦</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから対局</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>With this move the game left known play.</source>
        <translation>この手で前例を離れました。</translation>
    </message>
</context>
<context>
    <name>ReviewMenu</name>
    <message>
        <source>Review</source>
        <translation>感想戦</translation>
    </message>
    <message>
        <source>Moves and variations</source>
        <translation>棋譜と変化</translation>
    </message>
    <message>
        <source>Play any move on the board, and it is kept here as a variation.</source>
        <translation>盤上で手を打つと、変化としてここに残ります。</translation>
    </message>
    <message>
        <source>Players and your side</source>
        <translation>対局者と自分の手番</translation>
    </message>
    <message>
        <source>Look deeper at this position</source>
        <translation>この局面を深く読む</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから対局</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>最初から再戦</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Grade only from this move on</source>
        <translation>この手から先だけを評価する</translation>
    </message>
    <message>
        <source>How to read a review</source>
        <translation>感想戦の見方</translation>
    </message>
    <message>
        <source>Turn or number the board</source>
        <translation>盤の向きと手順番号</translation>
    </message>
    <message>
        <source>Simple review</source>
        <translation>かんたん表示</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>研究盤</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>感想戦</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Clear the search</source>
        <translation>検索をクリア</translation>
    </message>
</context>
<context>
    <name>ServerHelpSheet</name>
    <message>
        <source>Get a server</source>
        <translation>サーバーの用意</translation>
    </message>
    <message>
        <source>A server adds up a group&apos;s results. Beside your own wins and losses against each opponent, you then see how the whole group does. Everything else in Kansosen works without one.</source>
        <translation>サーバーは、仲間の成績を集計します。対戦相手ごとに、自分の勝敗と並べて仲間全体の成績を見られます。Kansosenのほかの機能は、サーバーがなくてもすべて使えます。</translation>
    </message>
    <message>
        <source>Join one</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>If someone in your group runs a server, ask them for its address. Choose “Set up sharing” and type it in. You need no account.</source>
        <translation>仲間の誰かがサーバーを動かしていれば、アドレスを教えてもらい、「共有を設定」で入力します。アカウントは要りません。</translation>
    </message>
    <message>
        <source>Run your own</source>
        <translation>自分で動かす</translation>
    </message>
    <message>
        <source>You need a Linux computer that stays on, and that the others can reach. Install the free program kansosen-stats-server there, and give everyone its address.</source>
        <translation>常に動いていて、仲間が接続できるLinuxのコンピューターが必要です。そこに無料のプログラム kansosen-stats-server をインストールし、アドレスをみんなに伝えます。</translation>
    </message>
    <message>
        <source>The program comes with Kansosen&apos;s source code, where docs/stats-server.md has the steps.</source>
        <translation>このプログラムはKansosenのソースコードに含まれています。手順は、その中の docs/stats-server.md にあります。</translation>
    </message>
</context>
<context>
    <name>ServerLink</name>
    <message>
        <source>The server&apos;s secure connection failed. Check the address.</source>
        <translation>サーバーとの安全な接続に失敗しました。アドレスを確認してください。</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>サーバーに接続できません。</translation>
    </message>
    <message>
        <source>The server is busy.</source>
        <translation>サーバーが混み合っています。</translation>
    </message>
    <message>
        <source>That does not answer as a stats server does. Check the address.</source>
        <translation>成績サーバーの応答ではありません。アドレスを確認してください。</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Mark the legal moves</source>
        <translation>打てる場所を表示</translation>
    </message>
    <message>
        <source>Coach: offer a take-back after a blunder</source>
        <translation>コーチ：大悪手で待ったを提案</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>効果音オフ</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Kansosen %1. Your games and the log are in %2</source>
        <translation>Kansosen %1。対局とログの保存先：%2</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>特大</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Backup and restore</source>
        <translation>バックアップと復元</translation>
    </message>
</context>
<context>
    <name>SetupSheet</name>
    <message>
        <source>See the board</source>
        <translation>盤面を見る</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>2人で対局</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Your side (%1 moves first)</source>
        <translation>あなたの手番（%1が先手）</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>局面を作る</translation>
    </message>
    <message>
        <source>Type a start position</source>
        <translation>開始局面を入力</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Learn on the board</source>
        <translation>盤の上で学ぶ</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>ひとりで</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
</context>
<context>
    <name>SharingCard</name>
    <message>
        <source>Everyone</source>
        <translation>みんな</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>今すぐ送信</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Set up sharing</source>
        <translation>共有を設定</translation>
    </message>
    <message>
        <source>Sharing with %1</source>
        <translation>%1 と共有中</translation>
    </message>
    <message>
        <source>Your games wait here, and are sent later.</source>
        <translation>対局はこの端末で待機し、後で送信されます。</translation>
    </message>
    <message>
        <source>Kansosen will try again later.</source>
        <translation>後でもう一度試します。</translation>
    </message>
    <message>
        <source>Compare your results with those of your club, class or friends. Kansosen has no server of its own, so one of you runs one and the others join it. Sharing is off.</source>
        <translation>クラブやクラス、友だちと成績を比べられます。Kansosenには公式のサーバーがないため、仲間の1人がサーバーを動かし、ほかの人がそこに参加します。共有は現在オフです。</translation>
    </message>
    <message>
        <source>Get a server</source>
        <translation>サーバーの用意</translation>
    </message>
</context>
<context>
    <name>SharingSheet</name>
    <message>
        <source>Share your results</source>
        <translation>成績を共有</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>共有をやめる</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有する</translation>
    </message>
    <message>
        <source>The server&apos;s address</source>
        <translation>サーバーのアドレス</translation>
    </message>
    <message>
        <source>What is sent</source>
        <translation>送信される内容</translation>
    </message>
    <message>
        <source>No name, no device id and no time of play. Like any website, the server sees your network address. You can take your games back at any time.</source>
        <translation>名前、端末の ID、対局した時刻は送りません。ほかのウェブサイトと同じく、サーバーにはネットワークのアドレスが見えます。送った対局はいつでも取り下げられます。</translation>
    </message>
    <message>
        <source>Take back my games</source>
        <translation>送った対局を取り下げる</translation>
    </message>
    <message>
        <source>This stops sharing, and deletes every game that you have sent from the server. Your own results stay here.</source>
        <translation>共有をやめ、これまでに送った対局をすべてサーバーから削除します。この端末の成績は残ります。</translation>
    </message>
    <message>
        <source>Each game that you finish from now on against an AI, without help: a random number for that game, its rules, start and moves, your side, the AI with its version and level, and whether you resigned or ran out of time, which counts as a loss.</source>
        <translation>今後、補助なしで終えたAIとの対局ごとに、その対局用の乱数、ルール、開始局面と手順、あなたの側、AIとそのバージョンとレベル、投了や時間切れの有無（どちらも負けになります）を送ります。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>SideSheet</name>
    <message>
        <source>Which side was yours?</source>
        <translation>あなたはどちら側でしたか？</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>どちらでもない</translation>
    </message>
    <message>
        <source>That side&apos;s worst mistakes join your practice. An imported game never counts as a result.</source>
        <translation>選んだ側の大きな悪手が復習に加わります。取り込んだ棋譜は成績には入りません。</translation>
    </message>
</context>
<context>
    <name>SideTotals</name>
    <message>
        <source>Accuracy</source>
        <translation>正確度</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>In endgame</source>
        <translation>うち終盤</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>評価値</translation>
    </message>
</context>
<context>
    <name>StatsTab</name>
    <message>
        <source>Your results cannot be shown. %1. Games that you finish are kept until that is mended.</source>
        <translation>成績を表示できません。%1。解決するまで、終えた対局は別に保管します。</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>この対局を削除しますか？</translation>
    </message>
    <message>
        <source>It leaves your statistics, and can no longer be reviewed.</source>
        <translation>成績から除かれ、感想戦もできなくなります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>On your own (%L1)</source>
        <translation>補助なし（%L1）</translation>
    </message>
    <message>
        <source>Assisted (%L1)</source>
        <translation>補助あり（%L1）</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>過去の対局</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>さらに前の対局</translation>
    </message>
    <message>
        <source>Export your results</source>
        <translation>成績を書き出す</translation>
    </message>
    <message>
        <source>Fetching your results…</source>
        <translation>成績を読み込んでいます…</translation>
    </message>
    <message>
        <source>Finish a game and it appears here, with your wins, draws and losses against each opponent.</source>
        <translation>対局を終えると、相手ごとの勝ち・引き分け・負けとともにここに表示されます。</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>コンピューターとの対戦</translation>
    </message>
    <message>
        <source>Games with a hint, a take-back or a change of opponent are counted here.</source>
        <translation>ヒント、待った、相手の変更があった対局はここに数えます。</translation>
    </message>
    <message>
        <source>Games that you finish against the computer without help are counted here.</source>
        <translation>補助なしで終えたコンピューターとの対局はここに数えます。</translation>
    </message>
    <message>
        <source>Export for a spreadsheet</source>
        <translation>表計算ソフト用に書き出す</translation>
    </message>
</context>
<context>
    <name>StudyPanels</name>
    <message>
        <source>Explorer</source>
        <translation>棋譜検索</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>読み筋</translation>
    </message>
</context>
<context>
    <name>TotalRow</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>みんな</translation>
    </message>
</context>
<context>
    <name>TreeMove</name>
    <message>
        <source>Move %1, %2</source>
        <translation>%1手目、%2</translation>
    </message>
    <message>
        <source>has a note</source>
        <translation>メモあり</translation>
    </message>
    <message>
        <source>left known play</source>
        <translation>前例を離れた手</translation>
    </message>
</context>
<context>
    <name>TwoLineEntry</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>TypedStartSheet</name>
    <message>
        <source>Your own board</source>
        <translation>自作の盤面</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>決定</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Continue %1, %2, %3</source>
        <translation>再開：%1、%2、%3</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>ValuedMove</name>
    <message>
        <source>Move %1, %2</source>
        <translation>%1手目、%2</translation>
    </message>
    <message>
        <source>%1, value %2, loss %3</source>
        <translation>%1、評価値 %2、損失 %3</translation>
    </message>
    <message>
        <source>%1, value %2</source>
        <translation>%1、評価値 %2</translation>
    </message>
</context>
<context>
    <name>VariationList</name>
    <message>
        <source>Delete this variation</source>
        <translation>この変化を削除</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <translation>この変化を繰り上げる</translation>
    </message>
</context>
<context>
    <name>VariationRemover</name>
    <message>
        <source>Delete this variation?</source>
        <translation>この変化を削除しますか？</translation>
    </message>
    <message>
        <source>Your notes on its moves are deleted with it.</source>
        <translation>この変化の手に書いたメモも削除されます。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::AiChoice</name>
    <message>
        <source>%1, rated %2</source>
        <translation>%1（R%2）</translation>
    </message>
    <message>
        <source>Nobody here plays this game. Turn an AI on under Plugins.</source>
        <translation>このゲームの対戦相手がいません。「プラグイン」でAIを有効にしてください。</translation>
    </message>
    <message>
        <source>No opponent</source>
        <translation>対戦相手なし</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::App</name>
    <message>
        <source>Another copy of Kansosen is running. You can play in both: neither overwrites the other&apos;s games.</source>
        <translation>別のKansosenが起動しています。どちらでも対局でき、互いの対局を上書きすることはありません。</translation>
    </message>
    <message>
        <source>This position is from your game in progress, which now counts as assisted.</source>
        <translation>これは進行中の対局の局面なので、その対局は補助ありになります。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::AppSettings</name>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>システム</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ArchiveController</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1を削除しました。</translation>
    </message>
    <message>
        <source>Nothing was changed. %1.</source>
        <translation>何も変更されていません。%1。</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>%L1局を追加しました。</translation>
    </message>
    <message>
        <source>Already in the archive: %L1.</source>
        <translation>%L1局はすでに棋譜庫にあります。</translation>
    </message>
    <message>
        <source>Not readable: %L1. The first is %2: %3.</source>
        <translation>%L1件は読み込めません。最初は%2：%3。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Adding game %L1 of %L2…</source>
        <translation>追加中：%L1 / %L2局…</translation>
    </message>
    <message>
        <source>Games read so far: %L1</source>
        <translation>読み込み済み：%L1局</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kansosen::gui::BackupController</name>
    <message>
        <source>Writing the backup…</source>
        <translation>バックアップを書き出しています…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>バックアップを確認しています…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元しています…</translation>
    </message>
    <message>
        <source>Choose the other file again when this has finished.</source>
        <translation>この処理が終わってから、もう一度ファイルを選んでください。</translation>
    </message>
    <message>
        <source>The backup has been written.</source>
        <translation>バックアップを書き出しました。</translation>
    </message>
    <message>
        <source>No backup was made. %1.</source>
        <translation>バックアップは作成されませんでした。%1。</translation>
    </message>
    <message>
        <source>%1 was made on %2. Restoring adds what is missing here, and keeps all that you have.</source>
        <translation>%1は%2に作成されました。復元すると、ここにないデータが追加されます。今あるデータはすべて残ります。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Everything in the backup was here already.</source>
        <translation>バックアップの内容はすべてここにありました。</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>バックアップを復元しました。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The day on which a backup was made, as a format for QLocale.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::BoardModel</name>
    <message>
        <source>%1; %2</source>
        <extracomment>Joins what a screen reader says about cells that act as one, such as a column&apos;s.</extracomment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1, selected</source>
        <translation>%1、選択中</translation>
    </message>
    <message>
        <source>%1, legal move</source>
        <translation>%1、着手可能</translation>
    </message>
    <message>
        <source>%1, last move</source>
        <translation>%1、直前の手</translation>
    </message>
    <message>
        <source>%1, best move</source>
        <translation>%1、最善手</translation>
    </message>
    <message>
        <source>%1, candidate</source>
        <translation>%1、候補手</translation>
    </message>
    <message>
        <source>%1, played</source>
        <translation>%1、実戦の手</translation>
    </message>
    <message>
        <source>%1, played, a mistake</source>
        <translation>%1、実戦の手、悪手</translation>
    </message>
    <message>
        <source>%1, proved value %2</source>
        <translation>%1、確定値%2</translation>
    </message>
    <message>
        <source>%1, estimated value %2</source>
        <translation>%1、推定値%2</translation>
    </message>
    <message>
        <source>%1, move %2</source>
        <translation>%1、%2手目</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>この手の続きを選んでください</translation>
    </message>
    <message>
        <source>%1, can be taken</source>
        <translation>%1、取れます</translation>
    </message>
    <message>
        <source>%1, can move</source>
        <translation>%1、動かせます</translation>
    </message>
    <message>
        <source>%1, just taken</source>
        <translation>%1、直前に取られた場所</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::BoardTools</name>
    <message>
        <source>This game already lies the standard way.</source>
        <translation>この対局はすでに標準の向きです。</translation>
    </message>
    <message>
        <source>A game in progress can be normalised once you have tapped Analyse.</source>
        <translation>対局中は、「解析」をタップすると標準の向きにできます。</translation>
    </message>
    <message>
        <source>Normalising opens a copy that lies the standard way, with its moves renamed. The game itself stays as it was played.</source>
        <translation>「標準の向きに」は、盤の向きと手の表記をそろえたコピーを開きます。元の対局は変わりません。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ChancesGraph</name>
    <message>
        <source>Solved</source>
        <translation>読み切り</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ClockChoice</name>
    <message>
        <source>No clock</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1分＋%2秒</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ClockDisplay</name>
    <message numerus="yes">
        <source>You have %n second(s) left</source>
        <translation>
            <numerusform>残り%n秒です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n second(s) left</source>
        <translation>
            <numerusform>%1は残り%n秒です</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kansosen::gui::CollectionModel</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>貼り付けた棋譜</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::CourseLessonController</name>
    <message>
        <source>Right. Lesson complete</source>
        <translation>正解。レッスン完了です</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>その手ではありません</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>あなたは%1です</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>正解は%1です</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::DrillController</name>
    <message>
        <source>Yes, %1 is in your repertoire too</source>
        <translation>正解です。%1もレパートリーにあります</translation>
    </message>
    <message>
        <source>You have another move here. Play that one for this line.</source>
        <translation>この局面には別の手も登録されています。この手順ではそちらを選んでください。</translation>
    </message>
    <message>
        <source>%1 may be a good move, but it is not in your repertoire.</source>
        <translation>%1も良い手かもしれませんが、レパートリーにはありません。</translation>
    </message>
    <message>
        <source>You know this line</source>
        <translation>この手順は覚えています</translation>
    </message>
    <message>
        <source>That is the whole line</source>
        <translation>手順はここまでです</translation>
    </message>
    <message>
        <source>It comes back %1.</source>
        <translation>次回の出題は%1です。</translation>
    </message>
    <message>
        <source>Your line goes on with %1</source>
        <translation>この手順の次の手は%1です</translation>
    </message>
    <message>
        <source>Play it to go on.</source>
        <translation>その手を選ぶと先へ進みます。</translation>
    </message>
    <message>
        <source>Play your line as %1</source>
        <translation>%1で手順どおりに進めてください</translation>
    </message>
    <message>
        <source>The other side&apos;s moves are played for you.</source>
        <translation>相手の手は自動で進みます。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::EditorController</name>
    <message>
        <source>%1 %2 · %3 %4</source>
        <translation>%1 %2 · %3 %4</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2</source>
        <translation>%1から%2までの整数</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1番</translation>
    </message>
    <message>
        <source>%1 has no move and passes</source>
        <translation>%1は打てる手がないため、パスします</translation>
    </message>
    <message>
        <source>Ready to analyse or play</source>
        <translation>解析も対局もできます</translation>
    </message>
    <message>
        <source>Analyse or Play makes your open game assisted</source>
        <translation>解析や対局をすると、進行中の対局は補助ありになります</translation>
    </message>
    <message>
        <source>This is your last draft. Undo clears it</source>
        <translation>前回の下書きです。「元に戻す」で消せます</translation>
    </message>
    <message>
        <source>Last draft</source>
        <translation>前回の下書き</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ExplorerController</name>
    <message>
        <source>This game is in progress. The archive&apos;s moves appear here once you have it analysed.</source>
        <translation>この対局は進行中です。解析を始めると、棋譜庫の手がここに表示されます。</translation>
    </message>
    <message>
        <source>No game in the archive goes on from here.</source>
        <translation>この先に続く棋譜は棋譜庫にありません。</translation>
    </message>
    <message>
        <source>No game that passes the filter has this position.</source>
        <translation>条件に合う棋譜にこの局面はありません。</translation>
    </message>
    <message>
        <source>No game in the archive has this position.</source>
        <translation>この局面を含む棋譜は棋譜庫にありません。</translation>
    </message>
    <message>
        <source>Add files of games to see here what others have played.</source>
        <translation>棋譜ファイルを追加すると、ほかの人が選んだ手がここに表示されます。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ExplorerFilter</name>
    <message>
        <source>All games</source>
        <translation>すべての棋譜</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>自分の対局</translation>
    </message>
    <message>
        <source>Added files</source>
        <translation>追加したファイル</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ExportController</name>
    <message>
        <source>The board as it is shown, as a PNG image.</source>
        <translation>表示中の盤面をPNG画像にします。</translation>
    </message>
    <message>
        <source>The whole game, with all its variations.</source>
        <translation>すべての変化を含む棋譜全体です。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1に保存しました</translation>
    </message>
    <message>
        <source>%1 was not saved. %2. Choose another place.</source>
        <translation>%1を保存できませんでした。%2。別の場所を選んでください。</translation>
    </message>
    <message>
        <source>Open a game first.</source>
        <translation>先に棋譜を開いてください。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>The whole game, without variations.</source>
        <translation>変化を除いた、対局全体です。</translation>
    </message>
    <message>
        <source>The moves that lead to the position on the board.</source>
        <translation>表示中の局面までの手順です。</translation>
    </message>
    <message>
        <source>Copied up to move %1 of %2</source>
        <translation>全%2手のうち%1手目までをコピーしました</translation>
    </message>
    <message>
        <source>Each move as a numbered piece, with the players and the result, as a PNG image.</source>
        <translation>すべての手に番号を付け、対局者と結果を添えた PNG 画像です。</translation>
    </message>
    <message>
        <source>Numbered diagram</source>
        <translation>棋譜図</translation>
    </message>
    <message>
        <source>The game was not shared. %1. Save it instead.</source>
        <translation>棋譜を共有できませんでした。%1。代わりに保存してください。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::GameNumbers</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>パス</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::HomeController</name>
    <message>
        <source>%L1 won, %L2 lost</source>
        <translation>%L1勝 %L2敗</translation>
    </message>
    <message>
        <source>Tap to play</source>
        <translation>タップして対局</translation>
    </message>
    <message>
        <source>Not working</source>
        <translation>動作しません</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>2人で対局</translation>
    </message>
    <message>
        <source>Move %1, your turn</source>
        <translation>%1手目、あなたの番</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>レーティング %1</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>コンピューター同士</translation>
    </message>
    <message>
        <source>Kept until this game is installed again</source>
        <translation>このゲームが再びインストールされるまで保管します</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ImportController</name>
    <message>
        <source>Choose another file, or mend this one and open it again.</source>
        <translation>別のファイルを選ぶか、このファイルを直して開き直してください。</translation>
    </message>
    <message>
        <source>Copy a game&apos;s moves, a position or a game file, and paste again.</source>
        <translation>手順、局面、棋譜ファイルのいずれかをコピーして、もう一度貼り付けてください。</translation>
    </message>
    <message>
        <source>A paste is limited to %1 MB</source>
        <translation>貼り付けは%1 MBまでです</translation>
    </message>
    <message>
        <source>Save it as a file, and open that.</source>
        <translation>ファイルに保存してから開いてください。</translation>
    </message>
    <message>
        <source>There is no text to paste</source>
        <translation>貼り付けるテキストがありません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Mend it in its file and open that again. The rest can be reviewed.</source>
        <translation>ファイルを直して開き直してください。ほかの棋譜は感想戦ができます。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>There are more like these: %L1.</source>
        <translation>同様の箇所がほかに%L1件あります。</translation>
    </message>
    <message>
        <source>Kansosen does not visit links, so a link must have the moves in it. In the other app, share or copy the game&apos;s moves instead.</source>
        <translation>Kansosenはリンク先にアクセスしないため、手順を含むリンクしか読めません。送り元のアプリで、棋譜そのものを共有するかコピーしてください。</translation>
    </message>
    <message>
        <source>Share a game&apos;s moves, a position or a game file.</source>
        <translation>手順、局面、棋譜ファイルのいずれかを共有してください。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ImportedController</name>
    <message>
        <source>You: %1</source>
        <translation>あなた：%1</translation>
    </message>
    <message>
        <source>Cannot be opened now</source>
        <translation>今は開けません</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::Inbox</name>
    <message>
        <source>Copy the game&apos;s moves and paste them, or use Open a file.</source>
        <translation>手順をコピーして貼り付けるか、「ファイルを開く」を使ってください。</translation>
    </message>
    <message>
        <source>The other app sent only the file&apos;s address, not the file</source>
        <translation>送り元のアプリから届いたのはファイルの場所だけで、ファイルそのものは届いていません</translation>
    </message>
    <message>
        <source>The other app sent neither a text nor a file</source>
        <translation>送り元のアプリから、テキストもファイルも届いていません</translation>
    </message>
    <message>
        <source>No more than %1 things can wait to be opened. Send the last ones again later.</source>
        <translation>開くのを待てるのは%1件までです。残りは後でもう一度送ってください。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::InstallController</name>
    <message>
        <source>Loading it</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Check %L1 of %L2</source>
        <translation>検査 %L1 / %L2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>It failed its checks. Its author can mend it with this report.</source>
        <translation>検査に合格しませんでした。このレポートを作者に送ると、修正に役立ちます。</translation>
    </message>
    <message>
        <source>It cannot be loaded. Check that this is the right file, and that it was made for this device.</source>
        <translation>読み込めません。正しいファイルか、この端末用に作られたものかを確認してください。</translation>
    </message>
    <message>
        <source>Restart Kansosen to use this version of %1.</source>
        <translation>このバージョンの%1を使うには、Kansosenを再起動してください。</translation>
    </message>
    <message>
        <source>%1 cannot be used yet. %2.</source>
        <translation>%1はまだ使えません。%2。</translation>
    </message>
    <message>
        <source>%1 passed its checks and is ready.</source>
        <translation>%1は検査に合格しました。すぐに使えます。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::LinesController</name>
    <message>
        <source>Best play after %1 (%2)</source>
        <translation>%1からの最善の進行（%2）</translation>
    </message>
    <message>
        <source>Every move is solved</source>
        <translation>すべての手を読み切りました</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2手中%1手を読み切り</translation>
    </message>
    <message>
        <source>Depth %1 at %2%</source>
        <translation>深さ%1（%2%）</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深さ%1</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>%1M positions/s</source>
        <translation>%1M局面/秒</translation>
    </message>
    <message>
        <source>The analysis has stopped, and keeps what it found. %1.</source>
        <translation>解析は止まりましたが、結果は残っています。%1。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::NoteController</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Note on the game</source>
        <translation>対局のメモ</translation>
    </message>
    <message>
        <source>Note on move %1, %2</source>
        <translation>%1手目 %2 のメモ</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::PlayController</name>
    <message>
        <source>Your rating is %1</source>
        <translation>あなたのレーティングは%1です</translation>
    </message>
    <message>
        <source>Your rating rises by %1 to %2</source>
        <translation>レーティングが%1上がって%2になりました</translation>
    </message>
    <message>
        <source>Your rating falls by %1 to %2</source>
        <translation>レーティングが%1下がって%2になりました</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::PositionDisplay</name>
    <message>
        <source>pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Looking at the position…</source>
        <translation>局面を解析中…</translation>
    </message>
    <message>
        <source>The best move is among those marked</source>
        <translation>最善手は印のどれかです</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>推定中…</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>読み切り</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>着手 %1</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::PracticeController</name>
    <message>
        <source>More than %1 positions are due</source>
        <translation>復習する局面が%1問以上あります</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due</source>
        <translation>
            <numerusform>復習する局面が%n問あります</numerusform>
        </translation>
    </message>
    <message>
        <source>All done. The next is due %1</source>
        <translation>すべて完了。次は%1です</translation>
    </message>
    <message>
        <source>Find a better move for %1</source>
        <translation>%1のもっと良い手を探しましょう</translation>
    </message>
    <message>
        <source>In the game, move %1 was %2.</source>
        <translation>実戦の%1手目は%2でした。</translation>
    </message>
    <message>
        <source>Yes, %1 is best</source>
        <translation>正解です。%1が最善手です</translation>
    </message>
    <message>
        <source>Yes, %1 is as good</source>
        <translation>正解です。%1も同じくらい良い手です</translation>
    </message>
    <message>
        <source>No, there is better than %1</source>
        <translation>残念、%1より良い手があります</translation>
    </message>
    <message>
        <source>What was wrong with %1</source>
        <translation>%1の問題点</translation>
    </message>
    <message>
        <source>This position comes back %1.</source>
        <translation>この問題の次回の出題は%1です。</translation>
    </message>
    <message>
        <source>You have learned this one.</source>
        <translation>この問題は習得しました。</translation>
    </message>
    <message>
        <source>Close, but there is better than %1</source>
        <translation>惜しい！%1よりも良い手があります</translation>
    </message>
    <message>
        <source>You have one more try.</source>
        <translation>もう一度挑戦できます。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ProgressController</name>
    <message>
        <source>d MMM</source>
        <extracomment>A day under a bar of a chart, as a format for QLocale.</extracomment>
        <translation>M/d</translation>
    </message>
    <message>
        <source>%1% in your last game</source>
        <translation>直近の対局で%1%</translation>
    </message>
    <message>
        <source>%1% in your last %2 games</source>
        <translation>直近%2局で%1%</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>序盤</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>中盤</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>終盤</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>You are ready for level %1.</source>
        <translation>次はレベル%1です。</translation>
    </message>
    <message>
        <source>Level %1 would give you closer games.</source>
        <translation>レベル%1なら、もっと接戦になりそうです。</translation>
    </message>
    <message>
        <source>Stay at level %1.</source>
        <translation>レベル%1で続けましょう。</translation>
    </message>
    <message>
        <source>You won %1 of your last %2 against %3. %4</source>
        <translation>%3との直近%2局で%1勝しました。%4</translation>
    </message>
    <message>
        <source>Games exported: %L1</source>
        <translation>%L1局を書き出しました</translation>
    </message>
    <message>
        <source>Exporting… %L1</source>
        <translation>書き出し中… %L1</translation>
    </message>
    <message>
        <source>%1 of your last %2 mistakes</source>
        <translation>最近の悪手 %2 回のうち %1 回</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::PuzzleController</name>
    <message>
        <source>Finding a puzzle…</source>
        <translation>問題を探しています…</translation>
    </message>
    <message>
        <source>No puzzle was found</source>
        <translation>問題が見つかりませんでした</translation>
    </message>
    <message>
        <source>A puzzle needs a position where few moves win and every move is proved. None turned up in this game.</source>
        <translation>問題にできるのは、勝てる手が少なく、すべての手を読み切れる局面です。このゲームでは見つかりませんでした。</translation>
    </message>
    <message>
        <source>You got there</source>
        <translation>勝ち切りました</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解です</translation>
    </message>
    <message>
        <source>That lets the win go</source>
        <translation>その手では勝ちを逃します</translation>
    </message>
    <message>
        <source>Your opponent can now force a win.</source>
        <translation>相手に必勝の手順があります。</translation>
    </message>
    <message>
        <source>Your opponent can now hold a draw.</source>
        <translation>相手は引き分けに持ち込めます。</translation>
    </message>
    <message>
        <source>This puzzle will come back in Practice.</source>
        <translation>この問題は復習でもう一度出題されます。</translation>
    </message>
    <message>
        <source>This puzzle cannot go on</source>
        <translation>この問題は続けられません</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>正解は%1です</translation>
    </message>
    <message>
        <source>Win as %1</source>
        <translation>%1の番です。勝ってください</translation>
    </message>
    <message>
        <source>Only one move wins. Find it, and play the game out.</source>
        <translation>勝てる手は1つだけです。見つけて、最後まで進めましょう。</translation>
    </message>
    <message>
        <source>Few moves win. Find one, and play the game out.</source>
        <translation>勝てる手はわずかです。1つ見つけて、最後まで進めましょう。</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>その手を確かめています…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>That may win too</source>
        <translation>その手でも勝てるかもしれません</translation>
    </message>
    <message>
        <source>Your move. Keep the win.</source>
        <translation>あなたの番です。勝ちを逃さないようにしましょう。</translation>
    </message>
    <message>
        <source>Each marked move wins.</source>
        <translation>印のある手はどれも勝ちです。</translation>
    </message>
    <message>
        <source>That does not win in time</source>
        <translation>それでは手数内に勝てません</translation>
    </message>
    <message>
        <source>Your opponent can now last beyond your %1 moves.</source>
        <translation>相手は、あなたの%1手をしのげるようになりました。</translation>
    </message>
    <message>
        <source>Win in %1 moves, against any defence.</source>
        <translation>相手がどう受けても、自分の%1手で勝ってください。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::RepertoireController</name>
    <message>
        <source>Added. It is ready to practise.</source>
        <translation>追加しました。すぐに練習できます。</translation>
    </message>
    <message>
        <source>Added, in place of the shorter line that it goes on from.</source>
        <translation>途中までの短い手順と入れ替えて追加しました。</translation>
    </message>
    <message>
        <source>Your repertoire has these moves already.</source>
        <translation>この手順はすでにレパートリーにあります。</translation>
    </message>
    <message>
        <source>It was not added. %1.</source>
        <translation>追加できませんでした。%1。</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>出題中</translation>
    </message>
    <message>
        <source>Due %1</source>
        <translation>次回は%1</translation>
    </message>
    <message>
        <source>1 line due</source>
        <translation>1本の手順が出題中</translation>
    </message>
    <message>
        <source>%1 lines due</source>
        <translation>%1本の手順が出題中</translation>
    </message>
    <message>
        <source>All done. The next is due %1</source>
        <translation>すべて完了。次は%1です</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::ReviewController</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The review has stopped, and keeps what it found. %1.</source>
        <translation>解析が中断しました。ここまでの結果は残っています。%1。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::SetupController</name>
    <message>
        <source>Your own board</source>
        <translation>自作の盤面</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::SharingController</name>
    <message>
        <source>Games sent: %L1. Waiting: %L2.</source>
        <translation>送信済み%L1局、送信待ち%L2局。</translation>
    </message>
    <message>
        <source>Games sent: %L1.</source>
        <translation>送信済み%L1局。</translation>
    </message>
    <message>
        <source>Refused: %L1. The last reason: %2</source>
        <translation>%L1局が拒否されました。最後の理由：%2</translation>
    </message>
    <message>
        <source>Games still to be taken back: %L1.</source>
        <translation>取り下げ待ちの対局: %L1局。</translation>
    </message>
</context>
<context>
    <name>kansosen::gui::StatsController</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>2人で対局</translation>
    </message>
    <message>
        <source>Cannot be opened now</source>
        <translation>今は開けません</translation>
    </message>
    <message>
        <source>%1, varying level</source>
        <translation>%1（レベル可変）</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>コンピューター同士</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Play board games, and learn from them afterwards.</source>
        <translation>ボードゲームを対局し、感想戦で学びます。</translation>
    </message>
    <message>
        <source>Play each game once, apart from your data, and report whether all works.</source>
        <translation>あなたのデータとは別に各ゲームを1局ずつ打ち、正しく動くかを報告します。</translation>
    </message>
    <message>
        <source>Files of games to review.</source>
        <translation>感想戦をする棋譜ファイル。</translation>
    </message>
    <message>
        <source>Start another copy, even if Kansosen is running.</source>
        <translation>Kansosenが起動中でも、もう1つ起動します。</translation>
    </message>
    <message>
        <source>Kansosen is already running, so its window is used. To start another copy, add --new-copy.</source>
        <translation>Kansosenはすでに起動しているため、そのウィンドウを使います。もう1つ起動するには、--new-copyを付けてください。</translation>
    </message>
</context>
</TS>
