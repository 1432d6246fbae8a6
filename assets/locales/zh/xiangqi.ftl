## xiangqi
