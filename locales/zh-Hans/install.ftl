install-title = 把Ninefold装成应用
install-detail = 没有网络也能打开。
install-button = 安装
install-dismiss = 不再提示

install-steps-title = 安装Ninefold
# 共享 and 添加到主屏幕 are the system's own words.
install-step-share = 在浏览器的工具栏或菜单里，点“共享”。
install-step-add = 选择“添加到主屏幕”。可能要滑动一下才能找到。
install-steps-note = 请在有网络时先打开一次应用。应用里的对局和这个浏览器里的分开保存。
