# Made by queentab @version@. To make it again: @command@ -o FOLDER
name: @title@
validation: default
