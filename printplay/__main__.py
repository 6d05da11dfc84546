from printplay.cli import main

main(prog_name="printplay")
