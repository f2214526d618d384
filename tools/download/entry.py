from chieubai.cli.frozen import main

main()
