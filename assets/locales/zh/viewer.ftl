# The record viewer
