"""The way from records to graphs, which joins the stages."""
