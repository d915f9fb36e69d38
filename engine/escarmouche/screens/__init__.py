"""What the page draws of two fighters, and every change that it makes to them."""
