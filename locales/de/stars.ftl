stars-count = { $count } von 3 Sternen
