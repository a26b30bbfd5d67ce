stars-count = 共3颗星，已得{ $count }颗
