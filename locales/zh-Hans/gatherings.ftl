made-up-guest = 游客{ $number }
# Without 的, since sentences put one after a name.
made-up-name = { $adjective }{ $animal }
made-up-adjectives =
    勇敢 聪明 快乐 开心 机灵 机智 活泼 可爱 友好 善良 温柔 温暖 阳光 幸运 勤劳 认真 细心 耐心 热心 真诚
    诚实 自信 乐观 开朗 坚强 坚定 沉着 冷静 从容 敏捷 灵巧 轻快 矫健 威武 英勇 好奇 好学 博学 优雅 闪亮
# Leave out animals that are also insults or slang, such as 猪, 狗, 鸡, 驴, 熊, 乌龟, 鸽子, 恐龙 and 羊驼.
made-up-animals =
    熊猫 海豚 企鹅 考拉 袋鼠 斑马 羚羊 骆驼 大象 狮子 雪豹 猎豹 小鹿 驯鹿 麋鹿 骏马 牦牛 刺猬 浣熊 河狸
    海狮 海象 蓝鲸 白鲸 海马 海星 海鸥 海燕 天鹅 白鹤 白鹭 大雁 云雀 喜鹊 百灵 黄鹂 翠鸟 山鹰 蜜蜂 蜻蜓

column-rank = 名次
column-name = 名字
column-score = 积分
column-performance = 表现分
column-sonneborn-berger = 索伯分
column-wins = 胜
column-draws = 平
column-losses = 负

push-your-move = 和{ $opponent }的对局轮到你了
push-days = 你有{ $days }天时间来下这一步。
