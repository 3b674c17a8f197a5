"""What a store must do, and reading and changing tables through one."""
