"""What the tests of the pages' models need, in Node."""
