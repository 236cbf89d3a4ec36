women: >
  Adaeze Aigul Akari Alba Amina Anahi Asha Ayelet Bao Calla Chandra Dara Efua Eleni Esi Freya Gulnara
  Halima Hina Ilka Indira Isaura Jia Kaia Kalinda Katya Lior Lupe Maren Mirai Moana Nadira Nalini Nia
  Noor Oksana Paloma Rania Renata Sabela Sakura Samira Signe Soraya Tala Tova Valentina Xiu Yara Zuri
men: >
  Adisa Akira Alejo Amaru Anders Arash Bakari Batu Cai Chike Dacian Davit Demba Eero Emeka Enzo Farid
  Goran Hamid Haruto Ikaika Ilya Imran Jalen Jiro Joaquim Kaveh Kiran Kwame Lev Manu Matias Nikhil Nuru
  Osric Pascal Quan Radek Rohan Ronan Sefa Soren Tadeo Tenzin Thabo Timur Vikram Yaw Yuri Zoltan
families: >
  Abiodun Achterberg Akande Alvarado Amani Arslan Bakshi Barzani Bergstrom Calloway Castellan Chaudhari
  Cheng Dacosta Delgado Desai Drummond Eze Falk Farahani Fujita Galloway Gebre Halloran Hayashi Huang
  Ibarra Iwu Jovanovic Kahale Kamara Karimi Kovac Kuznets Laghari Larsen Lindgren Machado Makoa Mamani
  Marchetti Mbeki Moreno Mwangi Nakagawa Ndiaye Nyberg Obuya Okonkwo Oyelaran Park Pereira Qureshi Rao
  Rautio Sandoval Sarkis Seong Solberg Suleiman Takeda Tamm Tiwari Toure Tupou Ueda Valdez Vance Voss
  Wanjiru Xiang Yamada Yildiz Zamora Zhou
