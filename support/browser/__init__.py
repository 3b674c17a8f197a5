"""Driving the pages in Chromium."""
