"""wordhost: a hands-free, offline voice host for table word games."""
