"""Measuring and printing a draft for the page, each in a process that does nothing else. It is all internal.

A server imports only `orders` and `shapes`. The rest need `lab` and `printing`, and run in that process.
"""
