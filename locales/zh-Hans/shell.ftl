shell-name = Ninefold
shell-title = { $screen } · Ninefold
shell-title-count = ({ $count }) { $title }
shell-title-cue = ● { $call }

shell-sections = 栏目
shell-play = 下棋
shell-learn = 学习
shell-puzzles = 谜题
shell-analyse = 分析
# Chinese apps call this tab 我的.
shell-you = 我的
shell-my-games = 我的对局
shell-account = 账号
shell-rules = 规则

shell-close = 关闭
shell-cancel = 取消
shell-copied = 链接已复制
shell-copy-by-hand = 已经选中了，请手动复制。
shell-to-start = 开始一局

shell-loading = 加载中…
shell-try-again = 重试
shell-unreachable = 暂时连不上服务器。
shell-no-server = 本站需要WebAssembly，但这个浏览器把它关闭了。
shell-failed = 出了点问题，请再试一次。
shell-screen-failed = 这个页面加载失败。
shell-screen-failed-detail = 可能是网络断了，也可能是Ninefold更新了。
shell-not-found = 这里什么也没有
shell-not-found-detail = 找不到这个网址，可能输错或不完整。

settings-title = 设置
settings-language = 语言
settings-language-failed = 这种语言加载失败。第一次使用时需要联网。
settings-theme = 外观
settings-theme-auto = 自动
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-confirm-taps = 点两下落子
settings-confirm-taps-detail = 在触摸屏上，点第一下是预览，点第二下才落子。
settings-effects = 音效
settings-effects-volume = 音效音量
