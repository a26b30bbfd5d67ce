share-open = 分享
share-not-loaded = 分享功能加载失败。请检查网络，再刷新页面。

share-game = { $x }对战{ $o }
share-game-won = { $winner }战胜了{ $loser }
share-game-drawn = { $x }和{ $o }打成平局
share-i-won = 我战胜了{ $opponent }！
share-i-lost = { $opponent }赢了我
share-i-drew = 我和{ $opponent }打成平局
share-game-facts = { $rules } · { $moves }步
