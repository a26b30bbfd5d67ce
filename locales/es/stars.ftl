stars-count = { $count } de 3 estrellas
