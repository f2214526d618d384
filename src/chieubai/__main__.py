from chieubai.cli import main

main()
