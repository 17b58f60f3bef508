from unlgen.cli import main

main(prog_name="unlgen")
