stars-count = { $count } من أصل 3 نجوم
