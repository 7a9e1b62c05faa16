"""What `diff` needs beside the engine: the content that a name stands for, and the report in words."""
