"""The process: start-up, the application, its pages and the tables' sockets."""
