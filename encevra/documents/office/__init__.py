"""Word documents, and the parts that they share with Excel workbooks."""
