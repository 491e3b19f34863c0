from zhiyin.cli import main

main()
