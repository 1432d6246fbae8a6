## hall
